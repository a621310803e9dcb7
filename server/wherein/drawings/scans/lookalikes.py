"""Pieces of the drawing that read as lettering: a dash as "1", a lead line as a minus sign."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import median

from wherein.drawings.scans.ink import Mark
from wherein.drawings.scans.lines import Read

_AT_MOST_ZERO = re.compile(r"-[\d.]+|0(?:\.0+)?")


def without_lookalikes(reads: list[Read]) -> list[Read]:
    reads = [_without_false_minus(read, reads) for read in reads]
    digits = list(_sure_digits(reads))
    if len(digits) < 4:
        return reads
    height = median(mark.box.height for _, mark in digits)
    return [read for read in reads if not _is_lookalike(read, digits, height)]


def _without_false_minus(read: Read, reads: Sequence[Read]) -> Read:
    """A negative value is on an axis, in line with zero or another negative value."""
    if not re.fullmatch(r"-[1-9]\d*", read.text):
        return read
    box = read.cutting.box
    on_axis = any(
        min(abs(at.right - box.right), abs(at.bottom - box.bottom)) < 0.3 * box.height
        for at in (
            r.cutting.box for r in reads if r is not read and _AT_MOST_ZERO.fullmatch(r.text)
        )
    )
    return read if on_axis else replace(read, spelling=replace(read.spelling, text=read.text[1:]))


def _sure_digits(reads: Sequence[Read]) -> Iterator[tuple[str, Mark]]:
    for read in reads:
        marks = sorted(read.cutting.marks, key=lambda mark: mark.box.left)
        sure = read.spelling.confidence > 0.9 and not read.cutting.joined
        if sure and read.text.isdigit() and len(marks) == len(read.text) > 1:
            yield from zip(read.text, marks, strict=True)


def _is_lookalike(read: Read, digits: Sequence[tuple[str, Mark]], height: float) -> bool:
    """A lone digit must match that digit in the sheet's longer numerals."""
    box = read.cutting.box
    if not re.fullmatch(r"[1-9]'*|1+", read.text):
        return box.height < 0.4 * height
    if read.text == "1" and read.spelling.confidence < 0.85:
        return True
    share = 0.3 if read.cutting.joined else 0.2
    as_tall = [(digit, mark) for digit, mark in digits if _near(box.height, mark.box.height, share)]
    same = [mark for digit, mark in as_tall if digit == read.text[0]]
    if read.text[0] != "1" and read.spelling.confidence > 0.99 and len(as_tall) > 3:
        return False
    if not same or read.cutting.joined or not read.cutting.marks:
        sure = read.spelling.confidence > 0.9 and read.text != "1"
        return not (sure and len(as_tall) > 3)
    glyph = max(read.cutting.marks, key=lambda mark: mark.area)
    width = 0.3 if len(read.text) == 1 else 4  # two may have run together
    return not any(
        _near(glyph.box.height, mark.box.height, 0.12)
        and _near(glyph.box.width, mark.box.width, width)
        and _near(glyph.area, mark.area, width)
        for mark in same
    )


def _near(value: float, usual: float, share: float) -> bool:
    return abs(value - usual) <= share * usual + 1
