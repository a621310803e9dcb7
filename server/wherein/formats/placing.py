"""Where in a draft new paragraphs belong."""

import re
from collections.abc import Container

from wherein.draft.headings import looks_like_heading
from wherein.draft.lines import prose
from wherein.draft.model import Draft, Section, SectionKind
from wherein.draft.sections import TEXT_BOX_STYLE

_USUAL_ORDER = list(SectionKind)
_CLOSING_WORDS = re.compile(
    r"(?:while|although|though)\b[^.]{0,200}?\b(?:ha(?:s|ve) been|is|are) (?:\w+ ){0,3}?"
    r"(?:described|disclosed|shown|illustrated|set forth)"
    r"|the (?:foregoing|preceding|previous|above) (?:\w+ )?(?:description|disclosure|specification)"
    r"|[^§]{0,600}?\b(?:(?:appended|following|accompanying) claims|without departing from)",
    re.IGNORECASE,
)
_SIGN_LIST = re.compile(
    r"(?:\w+ of (?:the )?)?(?:reference (?:numerals?|numbers?|signs?|characters?)|parts(?= list))"
    r"(?: list)?:?",
    re.IGNORECASE,
)


def end_of_section(
    draft: Draft, section: Section, before_closing: bool = True, pictures: Container[int] = ()
) -> int:
    """The paragraph that new ones follow; -1 for the very start of the document.

    `pictures` are the paragraphs that hold something although they have no text.
    """
    filled = [index for index in section.body if _has_content(draft, index, pictures)]
    if section.kind is SectionKind.DETAILED_DESCRIPTION:
        filled = _without_sign_list(draft, filled)
        filled = _without_closing(draft, filled) if before_closing else filled
    listed = [f.span.paragraph for f in draft.figures if f.span.paragraph in section.body]
    if before_closing and listed:
        return max(listed)
    return filled[-1] if filled else section.body.start - 1


def place_for_section(draft: Draft, kind: SectionKind, pictures: Container[int] = ()) -> int:
    """The paragraph that a missing section follows: the end of all that usually precedes it."""
    earlier = _USUAL_ORDER[: _USUAL_ORDER.index(kind)]
    sections = list(draft.sections)
    before = [place for place, section in enumerate(sections) if section.kind in earlier]
    following = sections[before[-1] + 1 :] if before else sections
    if kind is SectionKind.ABSTRACT and before:
        stop = sections[before[-1]].body.stop
    else:
        starts = (_start(s) for s in following if s.kind is not SectionKind.OTHER)
        stop = next(starts, len(draft.paragraphs))
    return next((i for i in reversed(range(stop)) if _has_content(draft, i, pictures)), -1)


def _start(section: Section) -> int:
    return section.body.start if section.heading is None else section.heading


def _has_content(draft: Draft, index: int, pictures: Container[int]) -> bool:
    paragraph = draft.paragraphs[index]
    return paragraph.style != TEXT_BOX_STYLE and (bool(paragraph.text.strip()) or index in pictures)


def _without_sign_list(draft: Draft, filled: list[int]) -> list[int]:
    """A list of reference signs ends a European or Japanese description."""
    for place in reversed(range(len(filled))):
        words = prose(draft.paragraphs[filled[place]])
        if _SIGN_LIST.fullmatch(words):
            return filled[:place]
        if words.endswith(".") and not re.match(r"\w{0,2}\d", words):
            break
    return filled


def _without_closing(draft: Draft, filled: list[int]) -> list[int]:
    """Closing words such as "While examples have been described ..." stay last."""
    describing = {mention.span.paragraph for mention in draft.figure_mentions}
    describing |= {mention.numeral_span.paragraph for mention in draft.component_mentions}
    end = len(filled)
    for place in reversed(range(len(filled))):
        paragraph = draft.paragraphs[filled[place]]
        if filled[place] in describing:
            break
        closing = _CLOSING_WORDS.match(prose(paragraph))
        # A description may open with such words too, so its first paragraph is seldom taken so.
        if closing and (place or re.match(r"(?i)while|although|the foregoing", closing[0])):
            end = place
        elif end == place + 1 < len(filled) and looks_like_heading(paragraph):
            return filled[:place]
    return filled[:end]
