"""Dividing a draft into its sections."""

from collections.abc import Iterator, Sequence

from wherein.draft.headings import heading_kind, run_in_start
from wherein.draft.lines import prose
from wherein.draft.model import Section, SectionKind
from wherein.draft.paragraphs import Paragraph
from wherein.draft.unheaded import with_unheaded

TEXT_BOX_STYLE = "Text box"  # of the paragraphs that a DOCX keeps outside its body

_OPENING_SECTIONS = (SectionKind.RELATED_APPLICATIONS, SectionKind.FIELD, SectionKind.BACKGROUND)


def read_sections(paragraphs: Sequence[Paragraph]) -> tuple[Section, ...]:
    """The sections in the draft's order. Every paragraph is a heading or in one body."""
    sections = [s for s in _headed_sections(paragraphs) if s.heading is not None or s.body]
    return tuple(with_unheaded(paragraphs, sections))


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
        if kind is SectionKind.CLAIMS and _continues_claim(paragraphs, index):
            continue
        # International applications put "Description" over everything but the claims.
        over_all = heading is not None and prose(paragraphs[heading]).lower() == "description"
        if over_all and len(seen) == 1 and found in _OPENING_SECTIONS:
            kind, seen = SectionKind.OTHER, set()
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
    if paragraph.in_table and not paragraph.text.isupper() and ":" not in paragraph.text:
        return True  # a column's caption
    if found in (SectionKind.CLAIMS, SectionKind.ABSTRACT):
        return False
    return current is SectionKind.DETAILED_DESCRIPTION and found in seen


def _continues_claim(paragraphs: Sequence[Paragraph], index: int) -> bool:
    """A feature's line, such as "field" while it is being typed, can read like a heading."""
    before = prose(paragraphs[index - 1])
    return prose(paragraphs[index])[:1].islower() and before.endswith((":", ";", ",", " and"))
