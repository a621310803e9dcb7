"""Paragraphs in, a draft out."""

from collections.abc import Sequence

from wherein.draft.briefs import read_figures
from wherein.draft.claims import read_claims
from wherein.draft.components import read_components
from wherein.draft.figures import find_figures
from wherein.draft.model import Draft, FigureMention, Section, SectionKind
from wherein.draft.paragraphs import Paragraph, Span
from wherein.draft.plain_text import text_paragraphs
from wherein.draft.sections import read_sections


def read_draft(paragraphs: Sequence[Paragraph]) -> Draft:
    """Read any paragraphs, however unfinished. Work on a paragraph is cached by its text."""
    sections = read_sections(paragraphs)
    numbering = read_components(paragraphs, sections)
    return Draft(
        paragraphs=tuple(paragraphs),
        sections=sections,
        claims=read_claims(paragraphs, _body(sections, SectionKind.CLAIMS)),
        figures=read_figures(paragraphs, _body(sections, SectionKind.BRIEF_DESCRIPTION)),
        figure_mentions=_figure_mentions(paragraphs),
        component_mentions=numbering.mentions,
        components=numbering.components,
        unnamed_numerals=numbering.unnamed,
    )


def read_text(text: str) -> Draft:
    return read_draft(text_paragraphs(text))


def _body(sections: Sequence[Section], kind: SectionKind) -> list[int]:
    return [index for section in sections if section.kind is kind for index in section.body]


def _figure_mentions(paragraphs: Sequence[Paragraph]) -> tuple[FigureMention, ...]:
    return tuple(
        FigureMention(found.figures, Span(index, found.start, found.end))
        for index, paragraph in enumerate(paragraphs)
        for found in find_figures(paragraph.text)
    )
