"""Find each line of lettering, and cut it free of the lead lines and edges around it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import median

import cv2
import numpy as np

from wherein.drawings.model import Box
from wherein.drawings.scans.ink import Ink, Mark, box_of, words_among
from wherein.drawings.scans.ocr import find_lettering
from wherein.drawings.sheets.shapes import grown

_DETECTION_PIXELS = 2_200_000
_DETECTION_HEIGHT = 19  # in pixels; taller letters are found one by one
_MAX_CORES = 1000


@dataclass(frozen=True)
class Cutting:
    """Ink that may be a line of lettering."""

    box: Box
    marks: tuple[Mark, ...]  # those wholly in it
    joined: tuple[Mark, ...] = ()  # larger ones, where a letter touches a line
    sideways: bool = False
    detected: bool = True  # false where only its shape suggests lettering

    @property
    def free_box(self) -> Box:
        return box_of(self.marks) if self.marks else self.box


def detect(ink: Ink, usual_height: float | None) -> list[Cutting]:
    x, y, width, height = cv2.boundingRect(ink.mask)
    if width < 8 or height < 8:
        return []
    rows, columns = ink.window(grown(Box(x, y, x + width, y + height), 40))
    drawn = ink.gray[rows, columns]
    scale = _DETECTION_HEIGHT / usual_height if usual_height else 0.5
    likely = find_lettering(drawn, min(max(scale, 0.3), (_DETECTION_PIXELS / drawn.size) ** 0.5))
    across, down = drawn.shape[1] / likely.shape[1], drawn.shape[0] / likely.shape[0]
    _, _, stats, _ = cv2.connectedComponentsWithStats((likely > 0.3).astype(np.uint8))
    cuttings: list[Cutting] = []
    taken: set[Mark] = set()
    for x, y, width, height, area in sorted(stats[1:].tolist(), key=lambda s: -s[4])[:_MAX_CORES]:
        left, top = columns.start + x * across, rows.start + y * down
        core = Box(left, top, left + width * across, top + height * down)
        if area > 8 and (cutting := _around(core, ink, taken)):
            cuttings.append(cutting)
            taken.update(cutting.marks)
    return sorted(_rejoined(cuttings), key=lambda cutting: -len(cutting.marks))


def _rejoined(cuttings: list[Cutting]) -> list[Cutting]:
    """Pieces of one word, put together again."""
    whole: list[Cutting] = []
    for cutting in sorted(cuttings, key=lambda cutting: cutting.box.left):
        first = next((other for other in whole if _abuts(other.free_box, cutting.free_box)), None)
        if first:
            whole.remove(first)
            marks, joined = first.marks + cutting.marks, first.joined + cutting.joined
            cutting = Cutting(first.box.union(cutting.box), marks, joined)
        whole.append(cutting)
    return whole


def _abuts(first: Box, second: Box, gap: float = 0.4) -> bool:
    tallest = max(first.height, second.height)
    shared = min(first.bottom, second.bottom) - max(first.top, second.top)
    return shared > 0.7 * tallest and second.left - first.right < gap * tallest


def _without_brace(marks: list[Mark]) -> list[Mark]:
    """Less a brace, or an upright arrow, that towers over the letters beside it."""
    if len(marks) < 2:
        return marks
    *rest, tallest = sorted(marks, key=lambda mark: mark.box.height)
    box, row = tallest.box, rest[-1].box
    towers = 0.2 < row.height / box.height < (0.64 if tallest.area < 0.25 * box.area else 0.52)
    level = abs(row.center[1] - box.center[1]) < (0.18 if rest[1:] else 0.1) * box.height
    return rest if towers and level else marks


def _without_arrows(marks: list[Mark]) -> list[Mark]:
    """Less any short lead line or underline that the detector took in with the letters."""
    letters = [m for m in marks if m.box.width < 1.05 * m.box.height or m.area > 0.27 * m.box.area]
    tallest = max((mark.box.height for mark in letters), default=0)
    full = [mark for mark in letters if mark.box.height > 0.6 * tallest]
    if not full:
        return marks
    row = box_of(full)
    return [
        mark
        for mark in marks
        if mark in full
        or (mark in letters and mark.box.top < row.bottom)
        or (mark not in letters and _is_joined_up(mark, row))
    ]


def _is_joined_up(mark: Mark, row: Box) -> bool:
    """Whether a wide, light mark is a letter such as M, or several that run together."""
    box = mark.box
    fills_row = min(box.bottom, row.bottom) - max(box.top, row.top) > 0.85 * row.height
    return (fills_row and mark.area > 0.17 * box.area) or row.holds(*box.center)


def _around(core: Box, ink: Ink, taken: set[Mark]) -> Cutting | None:
    """The detector marks the middle of a line; its letters reach beyond that."""
    reach = core.area / (core.width + core.height)
    in_core = ink.marks_in(core)
    limit = grown(core, 1.5 * reach + 2)
    inside = [mark for mark in in_core if limit.union(mark.box) == limit]
    marks = _without_arrows(_without_brace([mark for mark in inside if mark not in taken]))
    large = [mark for mark in in_core if mark not in inside]
    height = max((mark.box.height for mark in marks), default=core.height + reach)
    joined = tuple(mark for mark in large if in_core[mark] > 0.07 * height * core.height)
    if not marks and (inside or not joined):
        return None
    box = box_of(marks) if marks else grown(core, 0.6 * reach)
    if joined:
        wide = grown(core, 0.7 * reach)
        box = box.union(
            wide if box.height < core.height else replace(wide, top=box.top, bottom=box.bottom)
        )
    marks = _with_neighbours(marks, box, ink, taken)
    cutting = Cutting(box.union(box_of(marks)) if marks else box, tuple(marks), joined)
    return _with_touched_ends(cutting, ink) if 0 < len(marks) < 5 else cutting


def _with_touched_ends(cutting: Cutting, ink: Ink) -> Cutting:
    """The first or last digit is no mark of its own where a lead line touches it."""
    row = cutting.free_box
    height = row.height
    for start, end in (
        (row.left, row.left - 0.95 * height),
        (row.right, row.right + 0.95 * height),
    ):
        side = replace(row, left=min(start, end), right=max(start, end))
        for mark in ink.marks_in(side):
            if mark not in cutting.marks and _fills_row(mark, side, start, ink):
                joined = tuple({*cutting.joined, mark})
                cutting = replace(cutting, box=cutting.box.union(side), joined=joined)
    return cutting


def _fills_row(mark: Mark, side: Box, edge: float, ink: Ink) -> bool:
    """Whether the mark stands here as a digit would: close by, full height, and no higher."""
    height = side.height
    close = Box(edge - 0.35 * height, side.top, edge + 0.35 * height, side.bottom)
    above = replace(side, top=side.top - 0.3 * height, bottom=side.top - 0.2 * height)
    below = replace(side, top=side.bottom + 0.2 * height, bottom=side.bottom + 0.3 * height)
    rows = (ink.indexes[ink.window(side)] == mark.index).any(axis=1)
    beyond = mark in ink.marks_in(above) or mark in ink.marks_in(below)
    large = max(mark.box.width, mark.box.height) > 1.3 * height
    return bool(large and rows.mean() > 0.9 and mark in ink.marks_in(close) and not beyond)


def _with_neighbours(marks: list[Mark], box: Box, ink: Ink, taken: set[Mark]) -> list[Mark]:
    """Add the dots, primes, fragments and end letters that the detector's core missed."""
    full = [mark.box for mark in marks if mark.box.height > 0.5 * box.height] or [box]
    row = replace(box, bottom=median(letter.bottom for letter in full))  # down to the baseline
    height = row.height
    band = Box(
        row.left - 2 * height, row.top - height / 3, row.right + 2 * height, row.bottom + height / 2
    )
    near = [m for m in ink.marks_in(band) if m not in marks and m not in taken]
    added = []
    for mark in sorted(near, key=lambda mark: mark.box.gap(row)):
        in_band = band.top <= mark.box.top and mark.box.bottom <= band.bottom
        within = row.holds(*mark.box.center) and mark.box.width < height
        in_words = len(marks) > 5 and mark.box.gap(row) < 0.45 * height
        in_words = in_words and mark.box.width < 1.5 * height and mark.area > 0.15 * mark.box.area
        dashes = [dash for dash in near if _is_dash(dash, row, mark.box)]
        reached = row.union(dashes[0].box) if dashes else row
        if in_band and (
            within or in_words or is_prime(mark, row) or _is_next_letter(mark, reached)
        ):
            added += [mark, *(dash for dash in dashes if dash not in added)]
            row = replace(row.union(mark.box), top=row.top, bottom=row.bottom)
    return [*marks, *added]


def is_prime(mark: Mark, before: Box) -> bool:
    box, height = mark.box, before.height
    high = box.top < before.top + 0.2 * height and box.bottom < before.top + 0.6 * height
    solid = mark.area / box.area  # two primes may run together, and a slanted one is slight
    narrow = box.width < (1.4 if solid > 0.5 else 0.9) * box.height
    stroke = 0.18 * height < box.height < 0.6 * height and narrow
    close = -0.25 * height < box.left - before.right < 0.4 * height
    return high and stroke and close and solid > 0.3


def _is_next_letter(mark: Mark, line: Box) -> bool:
    box = mark.box
    on_baseline = abs(box.bottom - line.bottom) < 0.12 * line.height
    built = box.width < 1.1 * line.height and mark.area > 0.2 * box.area
    return (
        on_baseline
        and built
        and box.height > 0.6 * line.height
        and box.gap(line) < 0.42 * line.height
    )


def letter_height(marks: Sequence[Mark]) -> float:
    """The height of the digits, which may have an arrow or a brace among them."""
    heights = sorted((mark.box.height for mark in marks), reverse=True)
    return heights[1] if len(heights) > 2 and heights[2] > 0.6 * heights[1] else max(heights)


def split_numerals(cutting: Cutting, written: str) -> list[Cutting]:
    """Numerals that stand close, or one above another, are often detected as one line."""
    if not cutting.marks:
        return [cutting]
    height, spaced = letter_height(cutting.marks), " " in written
    marks = [mark for mark in cutting.marks if mark.box.height < 1.5 * height]
    letters = [mark for mark in marks if mark.box.height > 0.55 * height]
    words = words_among(letters)
    boxes: list[Box] = []
    for index, word in enumerate(words):
        box = box_of(word)
        # A "1" stands well clear of the next digit, and a dash parts "204" from "1".
        apart = 0.55 if spaced and min(len(word), len(words[index - 1])) > 1 else 0.95
        dashed = boxes and any(_is_dash(mark, boxes[-1], box) for mark in cutting.marks)
        if boxes and (dashed or _abuts(boxes[-1], box, apart) or _is_broken(boxes[-1], box)):
            box = box.union(boxes.pop())
        boxes.append(box)
    if len(boxes) < 2 or (cutting.joined and len(letters) < sum(map(str.isalnum, written))):
        return [cutting]
    owned = [[mark for mark in marks if min(boxes, key=mark.box.gap) is box] for box in boxes]
    return [Cutting(box_of(own), tuple(own)) for own in owned if own]


def _is_broken(first: Box, second: Box) -> bool:
    """Whether one of these is part of a worn digit at the end of the other."""
    tallest = max(first.height, second.height)
    return first.union(second).height < 1.15 * tallest and first.gap(second) < 0.3 * tallest


def _is_dash(mark: Mark, before: Box, after: Box) -> bool:
    between = before.right - 2 <= mark.box.left and mark.box.right <= after.left + 2
    level = abs(before.bottom - after.bottom) < 0.15 * before.height
    close = max(mark.box.gap(before), mark.box.gap(after)) < 0.5 * before.height
    flat = mark.box.height < min(0.25 * before.height, mark.box.width)
    return between and level and close and flat


def whole_label(start: Cutting, ink: Ink, numbered: bool) -> Cutting:
    """The start of a figure label, with the letters that follow it on its line."""
    box, height = start.box, start.box.height
    band = Box(
        box.left, box.top - 0.35 * height, box.right + 7 * height, box.bottom + 0.35 * height
    )
    marks = list(start.marks)
    after = [m for m in ink.marks_in(band) if m not in marks and band.union(m.box) == band]
    for mark in sorted(after, key=lambda mark: mark.box.left):
        if mark.box.left - box.right > (0.6 if numbered else 1.6) * height:
            break
        if mark.box.height > 0.4 * height and mark.box.top < box.center[1] + 0.1 * height:
            marks.append(mark)
            box = box.union(mark.box)
    if len(marks) == len(start.marks):
        return start
    marks += (mark for mark in after if mark not in marks and box.holds(*mark.box.center))
    return Cutting(box, tuple(marks), start.joined)


def overlooked(ink: Ink, taken: set[Mark], heights: Sequence[float]) -> list[Cutting]:
    """Glyphs in the clear, as tall as the sheet's numerals, that the detector passed over."""
    if not heights:
        return []
    height = median(heights)
    glyphs = [glyph for glyph in ink.glyphs(0.8 * height, 1.25 * height) if glyph not in taken]
    cuttings = []
    for word in words_among(glyphs):
        marks = _with_neighbours(word, box_of(word), ink, taken)
        box = box_of(marks)
        around = ink.marks_in(grown(box, 0.2 * height))
        foreign = sum(count for mark, count in around.items() if mark not in marks)
        if len(word) < 6 and foreign < 0.25 * sum(mark.area for mark in marks):
            cuttings.append(Cutting(box, tuple(marks), detected=False))
    return sorted(cuttings, key=lambda cutting: -len(cutting.marks))[:60]
