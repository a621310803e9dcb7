"""The attorney's text, and places in it."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

# One character for one, so that an offset in the plain text is an offset in the original.
_PLAIN = str.maketrans(
    dict.fromkeys("\t\r\n\x0b\x0c\x02\x05\u00a0\u202f\u2060\u3000\ufeff", " ")
    | dict.fromkeys(map(chr, range(0x2000, 0x200C)), " ")
    | dict.fromkeys("\u200e\u200f", " ")  # Word puts a direction mark before a cross-reference
    | dict.fromkeys("\x1e\u2010\u2011", "-")
)


def plain(text: str) -> str:
    """The text with Word's special spaces, hyphens and markers made ordinary; same length."""
    return text.translate(_PLAIN)


@dataclass(frozen=True)
class Paragraph:
    """A paragraph as Word holds it, with tracked changes accepted."""

    text: str
    label: str = ""  # Word's automatic number, such as "3." or "[0012]", which `text` lacks
    style: str = ""
    in_table: bool = False


@dataclass(frozen=True, order=True)
class Span:
    """A half-open range of one paragraph's text, in code points. Paragraphs count from 0."""

    paragraph: int
    start: int
    end: int

    def text(self, paragraphs: Sequence[Paragraph]) -> str:
        return paragraphs[self.paragraph].text[self.start : self.end]


@dataclass(frozen=True)
class Passage:
    """Plain text gathered from several spans, a line each, that remembers where it came from."""

    text: str
    pieces: tuple[Span, ...]

    @classmethod
    def gather(cls, paragraphs: Sequence[Paragraph], pieces: Iterable[Span]) -> "Passage":
        spans = tuple(pieces)
        return cls("\n".join(plain(span.text(paragraphs)) for span in spans), spans)

    @cached_property
    def _offsets(self) -> list[int]:
        return [0, *accumulate(piece.end - piece.start + 1 for piece in self.pieces[:-1])]

    def locate(self, start: int, end: int) -> Span:
        """Where `text[start:end]` stands in the draft, cut at the end of its first piece."""
        index = bisect_right(self._offsets, start) - 1
        piece = self.pieces[index]
        shift = piece.start - self._offsets[index]
        return Span(piece.paragraph, start + shift, min(end + shift, piece.end))
