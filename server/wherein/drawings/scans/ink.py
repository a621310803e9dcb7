"""A sheet's ink, as separate marks."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

import cv2
import numpy as np

from wherein.drawings.model import Box
from wherein.drawings.scans.ocr import Gray
from wherein.drawings.sheets.shapes import Mask

_SPECK = 4  # pixels
_MAX_GLYPHS = 6000


@dataclass(frozen=True)
class Mark:
    """A connected piece of ink: a letter, a dash, a lead line or a whole drawing."""

    index: int
    box: Box
    area: int


class Ink:
    def __init__(self, gray: Gray) -> None:
        self.gray = gray
        _, mask = cv2.threshold(gray, 0, 1, cv2.THRESH_BINARY_INV | cv2.THRESH_OTSU)
        self.mask: Mask = np.asarray(mask, np.uint8)
        _, self.indexes, self._stats, _ = cv2.connectedComponentsWithStats(self.mask)

    def mark(self, index: int) -> Mark:
        x, y, width, height, area = self._stats[index].tolist()
        return Mark(index, Box(x, y, x + width, y + height), area)

    def window(self, box: Box) -> tuple[slice, slice]:
        rows = slice(max(round(box.top), 0), max(round(box.bottom), 0))
        return rows, slice(max(round(box.left), 0), max(round(box.right), 0))

    def marks_in(self, box: Box) -> dict[Mark, int]:
        """The marks that enter the box, and how many pixels each has there."""
        indexes, counts = np.unique(self.indexes[self.window(box)], return_counts=True)
        found = zip(indexes.tolist(), counts.tolist(), strict=True)
        return {self.mark(i): count for i, count in found if i and self._stats[i, 4] > _SPECK}

    def glyphs(self, shortest: float, tallest: float) -> list[Mark]:
        """The marks that have the height and build of a letter."""
        width, height, area = self._stats[:, 2:].T
        fits = (height >= shortest) & (height <= tallest) & (width < 1.6 * height)
        fits &= area > 0.13 * width * height
        return [self.mark(int(index)) for index in np.flatnonzero(fits)[:_MAX_GLYPHS] if index]

    def picture(self, marks: Sequence[Mark], box: Box, letter_height: float | None = None) -> Gray:
        """These marks alone, as far as they lie in the box, on white with a margin."""
        window = self.window(box)
        chosen = np.isin(self.indexes[window], [mark.index for mark in marks]).astype(np.uint8)
        soft_edges = cv2.dilate(chosen, np.ones((3, 3), np.uint8))
        picture = np.where(soft_edges, self.gray[window], 255).astype(np.uint8)
        down, across = (round(share * (letter_height or box.height)) + 1 for share in (0.2, 0.3))
        return np.pad(picture, ((down, down), (across, across)), constant_values=255)


def box_of(marks: Sequence[Mark]) -> Box:
    return reduce(Box.union, (mark.box for mark in marks))


def words_among(glyphs: Sequence[Mark]) -> list[list[Mark]]:
    """Runs of glyphs that stand side by side."""
    open_words: list[list[Mark]] = []
    words: list[list[Mark]] = []
    for glyph in sorted(glyphs, key=lambda glyph: glyph.box.left):
        open_words = [w for w in open_words if glyph.box.left - w[-1].box.right < w[-1].box.height]
        word = next((word for word in open_words if _continues(word[-1].box, glyph.box)), None)
        if word is None:
            words.append([glyph])
            open_words.append(words[-1])
        else:
            word.append(glyph)
    return words


def _continues(last: Box, box: Box) -> bool:
    tallest = max(last.height, box.height)
    shared = min(last.bottom, box.bottom) - max(last.top, box.top)
    return shared > 0.6 * tallest and -0.3 * tallest < box.left - last.right < 0.55 * tallest
