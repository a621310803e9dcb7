"""Dividing a draft into its sections."""

import re
from collections.abc import Iterator, Sequence

from wherein.draft.claims import find_claims
from wherein.draft.figures import find_figures
from wherein.draft.headings import heading_kind, run_in_start
from wherein.draft.lines import prose
from wherein.draft.mentions import find_numerals
from wherein.draft.model import Section, SectionKind
from wherein.draft.paragraphs import Paragraph

TEXT_BOX_STYLE = "Text box"  # of the paragraphs that a DOCX keeps outside its body

_FRONT_MATTER = re.compile(
    r"(?:attorney|atty|docket|inventors?\b|applicants?\b|assignee|in the united states|"
    r"(?:u\.?s\.? |united states |utility |non-?provisional |provisional )*(?:patent )?application\b"
    r"(?! of| programm)|specification$|for$|by$|confidential|privileged|draft$|page \d)",
    re.IGNORECASE,
)


def read_sections(paragraphs: Sequence[Paragraph]) -> tuple[Section, ...]:
    """The sections in the draft's order. Every paragraph is a heading or in one body."""
    sections = list(_headed_sections(paragraphs))
    if not any(section.kind is SectionKind.CLAIMS for section in sections):
        sections = _with_unheaded_claims(paragraphs, sections)
    if sections and sections[0].heading is None and sections[0].kind is SectionKind.OTHER:
        sections[:1] = _front_sections(paragraphs, sections[0].body, sections[1:])
    return tuple(section for section in sections if section.heading is not None or section.body)


def _headed_sections(paragraphs: Sequence[Paragraph]) -> Iterator[Section]:
    kind, heading, start = SectionKind.OTHER, None, 0
    seen: set[SectionKind] = set()
    for index, paragraph in enumerate(paragraphs):
        if paragraph.style == TEXT_BOX_STYLE:
            yield Section(kind, heading, range(start, index))
            kind, heading, start = SectionKind.OTHER, None, index
            break
        found = heading_kind(paragraph.text)
        if found is None or _is_subheading(paragraph, found, kind, seen):
            continue
        yield Section(kind, heading, range(start, index))
        run_in = run_in_start(paragraph.text) is not None
        kind, heading, start = (found, None, index) if run_in else (found, index, index + 1)
        seen.add(kind)
    yield Section(kind, heading, range(start, len(paragraphs)))


def _is_subheading(
    paragraph: Paragraph, found: SectionKind, current: SectionKind, seen: set[SectionKind]
) -> bool:
    if paragraph.style.lower().startswith("toc"):
        return True
    if found is current:
        return found is not SectionKind.OTHER
    if found in (SectionKind.CLAIMS, SectionKind.ABSTRACT):
        return False
    return paragraph.in_table or (current is SectionKind.DETAILED_DESCRIPTION and found in seen)


def _with_unheaded_claims(
    paragraphs: Sequence[Paragraph], sections: list[Section]
) -> list[Section]:
    for place, section in reversed(list(enumerate(sections))):
        if claims := find_claims(paragraphs, section.body):
            return [
                *sections[:place],
                Section(section.kind, section.heading, range(section.body.start, claims.start)),
                Section(SectionKind.CLAIMS, None, claims),
                Section(SectionKind.OTHER, None, range(claims.stop, section.body.stop)),
                *sections[place + 1 :],
            ]
    return sections


def _front_sections(
    paragraphs: Sequence[Paragraph], front: range, later: list[Section]
) -> list[Section]:
    """What stands before any heading: a cover's lines, the title, or a description."""
    kinds = {section.kind for section in later}
    headed = kinds - {SectionKind.CLAIMS, SectionKind.ABSTRACT, SectionKind.OTHER}
    rest = SectionKind.OTHER if headed else SectionKind.DETAILED_DESCRIPTION
    title = None if SectionKind.TITLE in kinds else _title(paragraphs, front)
    start = front.start if title is None else title + 1
    if not any(_is_prose(prose(paragraphs[index])) for index in range(start, front.stop)):
        rest = SectionKind.OTHER
    sections = [Section(rest, None, range(start, front.stop))]
    if title is not None:
        cover = Section(SectionKind.OTHER, None, range(front.start, title))
        sections[:0] = [cover, Section(SectionKind.TITLE, None, range(title, title + 1))]
    return sections


def _title(paragraphs: Sequence[Paragraph], front: range) -> int | None:
    for index in front:
        if paragraphs[index].style.lower() == "title" and prose(paragraphs[index]):
            return index
    for index in front:
        words = prose(paragraphs[index])
        if words and not _FRONT_MATTER.match(words):
            return None if _is_prose(words) else index
    return None


def _is_prose(words: str) -> bool:
    is_sentence = words.endswith((".", ":", ",")) and not words.isupper() and words.count(" ") > 2
    return is_sentence or bool(find_figures(words) or find_numerals(words))
