"""Sections that a draft has but does not announce with a heading."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from wherein.draft.claims import find_claims
from wherein.draft.figures import FoundFigures, figure_order, find_figures
from wherein.draft.headings import heading_kind, looks_like_heading
from wherein.draft.lines import prose, text_start
from wherein.draft.mentions import find_numerals
from wherein.draft.model import Section, SectionKind
from wherein.draft.paragraphs import Paragraph

LONGEST_BRIEF = 500  # characters

_COVER_LINE = re.compile(
    r"""attorney|atty|docket|inventors?\b|applicants?\b|assignee|confidential|privileged|page\s\d
    |(?:in\sthe\s)?united\sstates|www\.|https?:|(?:specification|for|by|draft)$|[\W\d]+$
    |(?:(?:u\.?s\.?|utility|(?:non-?)?provisional|patent)\s)+application\b|application(?:$|\s(?:for|no))""",
    re.IGNORECASE | re.VERBOSE,
)


def with_unheaded(paragraphs: Sequence[Paragraph], sections: list[Section]) -> list[Section]:
    for find in (_with_claims, _with_front, _with_brief, _with_description, _with_ends):
        sections = find(paragraphs, sections)
    return sections


def _divide(sections: list[Section], place: int, *starts: tuple[SectionKind, int]) -> list[Section]:
    """The sections, with new ones begun at these paragraphs of the one at `place`."""
    old = sections[place]
    stops = [start for _, start in starts] + [old.body.stop]
    parts = [Section(old.kind, old.heading, range(old.body.start, stops[0]))]
    for (kind, start), stop in zip(starts, stops[1:], strict=True):
        parts.append(Section(kind, None, range(start, stop)))
    kept = [part for part in parts if part.heading is not None or part.body]
    return [*sections[:place], *kept, *sections[place + 1 :]]


def _has(sections: list[Section], kind: SectionKind) -> bool:
    return any(section.kind is kind for section in sections)


def _with_claims(paragraphs: Sequence[Paragraph], sections: list[Section]) -> list[Section]:
    if not _has(sections, SectionKind.CLAIMS):
        for place, section in reversed(list(enumerate(sections))):
            if claims := find_claims(paragraphs, section.body):
                starts = (SectionKind.CLAIMS, claims.start), (SectionKind.OTHER, claims.stop)
                return _divide(sections, place, *starts)
    return sections


def _with_front(paragraphs: Sequence[Paragraph], sections: list[Section]) -> list[Section]:
    """What stands before any heading: a cover's lines, the title, or a description."""
    if not sections or sections[0].kind is not SectionKind.OTHER:
        return sections
    front = sections[0].body
    apart = (SectionKind.CLAIMS, SectionKind.ABSTRACT, SectionKind.OTHER)
    title = None if _has(sections, SectionKind.TITLE) else _title(paragraphs, front)
    start = front.start if title is None else title + 1
    describes = all(section.kind in apart for section in sections) and any(
        _is_prose(prose(paragraphs[index])) for index in range(start, front.stop)
    )
    rest = (SectionKind.DETAILED_DESCRIPTION if describes else SectionKind.OTHER, start)
    if title is not None:
        return _divide(sections, 0, (SectionKind.TITLE, title), rest)
    return _divide(sections, 0, rest) if describes else sections


def _title(paragraphs: Sequence[Paragraph], front: range) -> int | None:
    for index in front:
        if paragraphs[index].style.lower() == "title" and prose(paragraphs[index]):
            return index
    for index in front:
        words = prose(paragraphs[index])
        if words and not _COVER_LINE.match(words):
            return None if _is_prose(words) else index
    return None


def _is_prose(words: str) -> bool:
    is_sentence = words.endswith((".", ":", ",")) and not words.isupper() and words.count(" ") > 2
    return is_sentence or bool(find_figures(words) or find_numerals(words))


def _with_brief(paragraphs: Sequence[Paragraph], sections: list[Section]) -> list[Section]:
    """A run of short paragraphs that each begin with a figure."""
    if _has(sections, SectionKind.BRIEF_DESCRIPTION):
        return sections
    for place, section in enumerate(sections):
        filled = [index for index in section.body if paragraphs[index].text.strip()]
        briefs = [_is_brief(paragraphs[index].text) for index in filled]
        if section.kind is SectionKind.CLAIMS or not any(briefs):
            continue
        first = briefs.index(True)
        rest = _after_list(paragraphs, filled[first:])
        if sum(briefs[first : len(filled) - len(rest)]) < 2:
            continue
        is_description = section.kind is SectionKind.DETAILED_DESCRIPTION
        after = [(section.kind if is_description else SectionKind.OTHER, i) for i in rest[:1]]
        if not is_description or section.heading is None:
            return _divide(sections, place, (SectionKind.BRIEF_DESCRIPTION, filled[first]), *after)
        # Some list the figures under "DETAILED DESCRIPTION OF THE DRAWINGS", then describe them.
        if first < 2 and _begins_again(paragraphs, rest):
            listing = replace(section, kind=SectionKind.BRIEF_DESCRIPTION)
            return _divide([*sections[:place], listing, *sections[place + 1 :]], place, *after)
    return sections


def _after_list(paragraphs: Sequence[Paragraph], filled: list[int]) -> list[int]:
    """The list goes on, however long an entry is, while the figures count upwards."""
    last = 0
    for place, index in enumerate(filled):
        text = paragraphs[index].text
        if not _opens_with_figure(text) or (number := _whole_number(find_figures(text)[0])) < last:
            return filled[place:]
        last = number
    return []


def _whole_number(found: FoundFigures) -> int:
    return figure_order(found.figures[0])[0][0]


def _begins_again(paragraphs: Sequence[Paragraph], rest: list[int]) -> bool:
    """Whether a second heading for the description follows, or FIG. 1 is taken up again."""
    if rest and heading_kind(paragraphs[rest[0]].text):
        return True
    mentions = (found for index in rest for found in find_figures(paragraphs[index].text))
    return any(_whole_number(found) == 1 for found in mentions)


def _is_brief(text: str) -> bool:
    return len(text) < LONGEST_BRIEF and _opens_with_figure(text) and len(find_numerals(text)) < 2


def _opens_with_figure(text: str) -> bool:
    figures = find_figures(text)
    return bool(figures) and figures[0].start == text_start(text)


def _with_description(paragraphs: Sequence[Paragraph], sections: list[Section]) -> list[Section]:
    """After the figures are listed, any heading or the first numerals open the description."""
    if _has(sections, SectionKind.DETAILED_DESCRIPTION):
        return sections
    listed = False
    for place, section in enumerate(sections):
        follows_list = listed and section.kind is SectionKind.OTHER and section.heading is None
        if section.kind is not SectionKind.BRIEF_DESCRIPTION and not follows_list:
            continue
        for index in section.body:
            text = paragraphs[index].text
            if _opens_with_figure(text):
                listed = True
            elif listed and (len(find_numerals(text)) > 2 or _is_capitals(paragraphs[index])):
                return _divide(sections, place, (SectionKind.DETAILED_DESCRIPTION, index))
    return sections


def _is_capitals(paragraph: Paragraph) -> bool:
    return paragraph.text.isupper() and " " in paragraph.text and looks_like_heading(paragraph)


def _with_ends(paragraphs: Sequence[Paragraph], sections: list[Section]) -> list[Section]:
    """The title and the abstract are short: the sheets or text that follow are not theirs."""
    for place, section in reversed(list(enumerate(sections))):
        if section.kind in (SectionKind.TITLE, SectionKind.ABSTRACT):
            filled = [index for index in section.body if prose(paragraphs[index])]
            for before, index in pairwise(filled):
                words = prose(paragraphs[index])
                is_title = section.kind is SectionKind.TITLE
                if _opens_with_figure(words) or (is_title and _is_prose(words)):
                    sections = _divide(sections, place, (SectionKind.OTHER, before + 1))
                    break
    return sections
