"""Writing new paragraphs into the attorney's own document."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass
from itertools import pairwise

from wherein.draft.model import Draft, SectionKind
from wherein.draft.reading import read_draft
from wherein.formats.paragraph_numbers import numbers_after
from wherein.formats.placing import end_of_section, place_for_section
from wherein.formats.safe_xml import Element
from wherein.formats.word.building import new_run, set_property
from wherein.formats.word.document import Document
from wherein.formats.word.looks import DESCRIPTION, Look, body_look, heading_look, typed_number
from wherein.formats.word.markup import W, new
from wherein.formats.word.revisions import Revisions
from wherein.formats.word.splicing import splice


@dataclass(frozen=True)
class Addition:
    section: SectionKind
    text: str
    after: int | None = None  # the paragraph to follow; by default, the end of the section
    bold: tuple[tuple[int, int], ...] = ()  # half-open ranges of `text`
    marked: tuple[tuple[int, int], ...] = ()  # highlighted, as words that a model added


def insert_paragraphs(
    source: bytes, additions: Iterable[Addition], *, tracked: bool = False
) -> bytes:
    """The DOCX with these paragraphs added in its own style, and a heading where one is missing."""
    document = Document(source)
    writer = _Writer(document, read_draft(document.paragraphs))
    places: dict[int, list[Addition]] = defaultdict(list)
    for addition in sorted(
        additions, key=lambda addition: list(SectionKind).index(addition.section)
    ):
        places[writer.place(addition)].append(addition)
    # All are made before any is placed, so that none is taken for the attorney's own.
    made = {after: list(writer.paragraphs(after, group)) for after, group in places.items()}
    revisions = Revisions(document.package.document) if tracked else None
    for after, paragraphs in made.items():
        splice(document, after, paragraphs, revisions)
    return document.package.save()


class _Writer:
    def __init__(self, document: Document, draft: Draft) -> None:
        self._document = document
        self._draft = draft
        self._typed = typed_number(document, draft)
        self._pictures = {
            index
            for index, stored in enumerate(document.stored)
            if next(stored.element.iter(W + "drawing", W + "pict", W + "object"), None) is not None
        }
        self._ends: dict[SectionKind, int] = {}
        self._looks: dict[SectionKind, Look] = {}

    def place(self, addition: Addition) -> int:
        if addition.after is not None:
            if not 0 <= addition.after < self._document.body_length:
                raise ValueError(f"the document has no paragraph {addition.after}")
            return addition.after
        kind = addition.section
        if kind not in self._ends:
            sections = [section for section in self._draft.sections if section.kind is kind]
            # Going before the closing words would put their typed numbers out of sequence.
            self._ends[kind] = (
                end_of_section(self._draft, sections[-1], not self._typed, self._pictures)
                if sections
                else place_for_section(self._draft, kind, self._pictures)
            )
        return self._ends[kind]

    def paragraphs(self, after: int, additions: Sequence[Addition]) -> Iterator[Element]:
        numbered = sum(addition.section in DESCRIPTION for addition in additions)
        digits = self._typed.digits if self._typed else 4
        numbers = iter(numbers_after(self._draft.paragraphs, after, numbered, digits))
        headed = {section.kind for section in self._draft.sections}
        for addition in additions:
            kind = addition.section
            if kind not in self._looks:
                self._looks[kind] = body_look(self._document, self._draft, kind)
            look = self._looks[kind]
            if addition.after is None and kind not in headed:
                headed.add(kind)
                yield from self._heading(kind, look, after)
            runs = list(_runs(addition, look.run))
            if self._typed and kind in DESCRIPTION:
                runs[:0] = [
                    new_run(next(numbers), self._typed.run),
                    new_run(self._typed.gap, look.run),
                ]
            yield from _spacer(look)
            yield new("p", deepcopy(look.paragraph), *runs)

    def _heading(self, kind: SectionKind, body: Look, after: int) -> Iterator[Element]:
        look, capitals = heading_look(self._document, self._draft, body)
        words = kind.upper() if capitals else kind.title().replace(" Of The ", " of the ")
        properties = deepcopy(look.paragraph)
        if kind is SectionKind.ABSTRACT:  # it takes a page of its own, by 37 CFR 1.72(b)
            set_property(properties, new("pageBreakBefore"))
        elif after >= 0:
            yield from _spacer(body)
        yield new("p", properties, new_run(words, look.run))


def _spacer(look: Look) -> Iterator[Element]:
    if look.spaced:
        properties = deepcopy(look.paragraph)
        set_property(properties, new("numPr", new("numId", val="0")))
        yield new("p", properties)


def _runs(addition: Addition, formatting: Element) -> Iterator[Element]:
    edges = {edge for stretch in (*addition.bold, *addition.marked) for edge in stretch}
    for start, end in pairwise(sorted({0, *edges, len(addition.text)})):
        look = deepcopy(formatting)
        if any(low <= start < high for low, high in addition.bold):
            set_property(look, new("b"))
        if any(low <= start < high for low, high in addition.marked):
            set_property(look, new("highlight", val="yellow"))
        yield new_run(addition.text[start:end], look)
