"""A Word document's paragraphs, tied to the elements that store them."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from wherein.draft.paragraphs import Paragraph
from wherein.draft.sections import TEXT_BOX_STYLE
from wherein.errors import BadInput
from wherein.formats.safe_xml import Element
from wherein.formats.word.markup import W, child, switch
from wherein.formats.word.numbering import Numbering
from wherein.formats.word.package import Package
from wherein.formats.word.runs import Piece, is_read, read_content
from wherein.formats.word.styles import Styles

MOST_PARAGRAPHS = 100_000


@dataclass(frozen=True)
class Stored:
    """A paragraph and its place in the file."""

    paragraph: Paragraph
    element: Element  # the last, where deleted paragraph marks have joined several
    pieces: tuple[Piece, ...]


class Document:
    """The body's paragraphs in Word's order, then those of the text boxes."""

    def __init__(self, data: bytes) -> None:
        self.package = Package(data)
        if sum(1 for _ in self.package.body.iter(W + "p")) > MOST_PARAGRAPHS:
            raise BadInput(f"the document has more than {MOST_PARAGRAPHS:,} paragraphs")
        self.styles = Styles(self.package.part("styles"))
        self._numbering = Numbering(self.package.part("numbering"), self.styles)
        self._auto_numbers = count(1)
        self._text_boxes: list[Element] = []
        self.stored = list(self._read(self.package.body))
        self.body_length = len(self.stored)
        for box in self._text_boxes:
            self.stored += self._read(box, TEXT_BOX_STYLE)
        self.paragraphs = [stored.paragraph for stored in self.stored]

    def _read(self, story: Element, style: str = "") -> Iterator[Stored]:
        pieces: list[Piece] = []
        for element, in_table in _paragraph_elements(story, in_table=False):
            content = read_content(element, self.styles)
            self._text_boxes += content.text_boxes
            pieces += content.pieces
            if _joins_next(element, is_empty=not pieces):
                continue
            label = self._numbering.label(element)
            if content.auto_numbered:
                label = f"{next(self._auto_numbers)}."
            text = "".join(piece.text for piece in pieces)
            name = style or self.styles.name(self.styles.of(element))
            yield Stored(Paragraph(text, label, name, in_table), element, tuple(pieces))
            pieces = []


def _paragraph_elements(parent: Element, in_table: bool) -> Iterator[tuple[Element, bool]]:
    for element in parent:
        if element.tag == W + "p":
            yield element, in_table
        elif is_read(element) and child(element, "trPr", "del") is None:
            yield from _paragraph_elements(element, in_table or element.tag == W + "tbl")


def _joins_next(paragraph: Element, is_empty: bool) -> bool:
    """Whether the paragraph's mark is deleted, so that whatever it holds runs into the next."""
    mark = child(paragraph, "pPr", "rPr")
    if mark is None:
        return False
    deleted = child(mark, "del") is not None or child(mark, "moveFrom") is not None
    if is_empty:
        return deleted or bool(switch(mark, "vanish"))
    following = next(paragraph.itersiblings(W + "p", W + "tbl"), None)
    return deleted and following is not None and following.tag == W + "p"
