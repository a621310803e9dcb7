"""Which way up a sheet is."""

import re
from statistics import median

import numpy as np

from wherein.drawings.labels import figure_label, is_numeral
from wherein.drawings.scans.ink import Ink, Mark, box_of, words_among
from wherein.drawings.scans.ocr import Gray, Letter, read_lines
from wherein.drawings.sheets.captions import is_header

_SAMPLE = 14
_TOP_BAND = 0.11
# A landscape sheet is filed with its top on the left, 37 CFR 1.84(i).
_USUAL = {0: 1.0, 90: 1.0, 180: 0.6, 270: 0.7}


def turned(gray: Gray, turn: int) -> Gray:
    return np.ascontiguousarray(np.rot90(gray, -turn // 90))


def without_header(gray: Gray) -> Gray:
    """The Office prints its header upright, even above a figure that lies on its side."""
    band = Ink(gray[: max(round(len(gray) * _TOP_BAND), 1)])
    glyphs = band.glyphs(len(gray) / 200, len(gray) / 30)
    longest = max(words_among(glyphs), key=len, default=[])
    if len(longest) < 4:
        return gray
    middle = box_of(longest).center[1]
    row = [glyph for glyph in glyphs if glyph.box.top < middle < glyph.box.bottom] or longest
    box = box_of(row)
    picture = band.picture(list(band.marks_in(box)), box)
    squeezed = picture[:, np.convolve(picture.min(axis=0) < 128, np.ones(len(picture)), "same") > 0]
    if not is_header("".join(letter.best for letter in read_lines([squeezed])[0])):
        return gray
    cleared = gray.copy()
    cleared[: round(box.bottom + 0.35 * box.height)] = 255
    return cleared


def find_turn(gray: Gray) -> tuple[int, float | None]:
    """The clockwise turn, in degrees, after which a sample of the lettering reads best, and the
    height of that lettering."""
    scores, heights = {}, {}
    for turn in (0, 90):
        ink = Ink(turned(gray, turn))
        side = max(gray.shape)
        words = [w[:6] for w in words_among(ink.glyphs(side / 250, side / 12)) if len(w) > 1]
        words = sorted(words, key=lambda word: _clutter(word, ink))[:_SAMPLE]
        pictures = [ink.picture(word, box_of(word)) for word in words]
        for way in (turn, turn + 180):
            lines = read_lines([turned(picture, way - turn) for picture in pictures])
            legible = [_legibility(line) for line in lines]
            scores[way] = _USUAL[way] * sum(legible)
            heights[way] = [
                box_of(w).height for w, n in zip(words, legible, strict=True) if n > 0.3
            ]
    best = max(scores, key=scores.__getitem__)
    return best, median(heights[best]) if len(heights[best]) > 2 else None


def _clutter(word: list[Mark], ink: Ink) -> float:
    """Low for a well-formed word, and high for a run of hatching or dashes."""
    box = box_of(word)
    foreign = sum(n for mark, n in ink.marks_in(box).items() if mark not in word) / box.area
    shaped = sum(
        0.35 < m.box.width / m.box.height < 1.1 and 0.2 < m.area / m.box.area < 0.75 for m in word
    )
    return 20 * foreign - min(shaped, 3) - shaped / len(word) - min(box.height, 50) / 50


def _legibility(letters: list[Letter]) -> float:
    text = "".join(letter.best for letter in letters).strip()
    if figure_label(text) or re.match("(?i)fig", text):
        return 4
    telling = len(set(text) - set("01869IlOoNHSXZxzs")) > 0  # the rest read either way up
    if len(text) > 1 and (is_numeral(text) or text.isalpha()):
        return min(letter.confidence for letter in letters) ** 4 * (1 if telling else 0.4)
    return 0
