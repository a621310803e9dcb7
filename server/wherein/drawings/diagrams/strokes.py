"""Boxes, arrows and underlines, recovered from formats that hold only strokes and letters."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import dist

import numpy as np
import shapely
from shapely import STRtree

from wherein.drawings.model import Box
from wherein.drawings.sheets.shapes import Line, Outline, Point, Sheet, Text, corners, upright

_ARROWHEAD = 1.6  # the largest, in font sizes


Color = tuple[int, int, int]


def shades(fills: Sequence[Color | None]) -> set[int]:
    """Which of these paths, painted in turn, are bands of a gradient. None is a stroked path."""
    found: set[int] = set()
    for index, (first, second) in enumerate(pairwise(fills)):
        if first and second and 0 < dist(first, second) < 16:
            found |= {index, index + 1}
    return found


def add_stroke(sheet: Sheet, points: Sequence[Point], closed: bool = False) -> None:
    sheet.check_size()
    if len(set(points)) > 2 and (closed or dist(points[0], points[-1]) < 1e-6):
        sheet.outlines.append(Outline(tuple(points)))
    elif len(set(points)) > 1:
        sheet.lines.append(Line(tuple(points)))


def assembled(sheet: Sheet) -> Sheet:
    sheet = upright(sheet)
    sheet = replace(sheet, texts=_whole_lines(sheet.texts))
    size = sheet.text_size
    rules = [outline for outline in sheet.outlines if _is_rule(outline.box, size)]
    lines = [*sheet.lines, *(_middle_of(rule.box) for rule in rules)]
    outlines = [outline for outline in sheet.outlines if not _is_rule(outline.box, size)]
    whole = _chained(replace(sheet, lines=lines, outlines=outlines), size)
    # A box is often painted twice: once filled, once stroked.
    once = {_rounded(outline, size): outline for outline in whole.outlines}
    outlines = _without_lids(list(once.values()), size)
    return _with_arrows(_with_underlines(replace(whole, outlines=outlines)), size)


def _without_lids(outlines: list[Outline], size: float) -> list[Outline]:
    """A database is a cylinder, whose lid is no box of its own."""
    tallest: dict[tuple[int, ...], float] = {}
    for outline in sorted(outlines, key=lambda outline: outline.box.height):
        tallest[_rounded(outline, size)[:3]] = outline.box.height
    return [
        outline
        for outline in outlines
        if outline.box.height > 0.5 * tallest[_rounded(outline, size)[:3]]
        or outline.polygon.area > 0.85 * outline.box.area
    ]


def _whole_lines(texts: Sequence[Text]) -> list[Text]:
    """Pieces of one line, split by a change of font, joined again."""
    whole: list[Text] = []
    for text in texts:
        last = whole[-1] if whole else None
        if last and last.turn == text.turn == 0 and _runs_on(last, text):
            whole[-1] = replace(text, text=last.text + text.text, box=last.box.union(text.box))
        elif text.text.strip():
            whole.append(text)
    return [replace(text, text=" ".join(text.text.split())) for text in whole]


def _runs_on(last: Text, text: Text) -> bool:
    level = abs(last.box.bottom - text.box.bottom) < 0.15 * text.size
    return level and -0.5 * text.size < text.box.left - last.box.right < 0.15 * text.size


def _is_rule(box: Box, size: float) -> bool:
    return min(box.width, box.height) < 0.15 * size < 0.3 * max(box.width, box.height)


def _middle_of(box: Box) -> Line:
    x, y = box.center
    wide = box.width > box.height
    return Line(((box.left, y), (box.right, y)) if wide else ((x, box.top), (x, box.bottom)))


def _rounded(outline: Outline, size: float) -> tuple[int, ...]:
    box = outline.box
    edges = (round(5 * edge / size) for edge in (box.left, box.top, box.right, box.bottom))
    return *edges, round(4 * outline.polygon.area / box.area) if box.area else 0


def _chained(sheet: Sheet, size: float) -> Sheet:
    """Lines that meet end to end become one, and an outline if they close."""
    plain = [line.path for line in sheet.lines if not any(line.arrows)]
    chained = replace(
        sheet, lines=[line for line in sheet.lines if any(line.arrows)], outlines=[*sheet.outlines]
    )
    snapped = shapely.set_precision(shapely.MultiLineString(plain), size / 100, mode="pointwise")
    for path in shapely.get_parts(shapely.line_merge(snapped)):
        add_stroke(chained, list(path.coords))
    return chained


def _with_underlines(sheet: Sheet) -> Sheet:
    paths = STRtree([line.path for line in sheet.lines])
    texts, underlines = [], set()
    for text in sheet.texts:
        box, size = text.box, text.size
        below = Box(
            box.left - size, box.bottom - 0.35 * size, box.right + size, box.bottom + size / 2
        )
        found = paths.query(shapely.Polygon(corners(below)), predicate="contains")
        rules = [i for i in found if _ends_under(sheet.lines[i], text)]
        underlines.update(rules)
        texts.append(replace(text, underlined=True) if rules else text)
    lines = [line for index, line in enumerate(sheet.lines) if index not in underlines]
    return replace(sheet, texts=texts, lines=lines)


def _ends_under(line: Line, text: Text) -> bool:
    left, top, right, bottom = line.path.bounds
    flat = bottom - top < 0.1 * text.size and right - left > 0.4 * text.size
    return bool(flat and left < text.box.right and abs(right - text.box.right) < text.size)


def _with_arrows(sheet: Sheet, size: float) -> Sheet:
    """Each line takes in the small triangle, or the barbs, at its end."""
    heads = list(_arrowheads(sheet, size))
    tree = STRtree([head.polygon if isinstance(head, Outline) else head.path for head in heads])
    ends = np.array([(line.points[0], line.points[-1]) for line in sheet.lines]).reshape(-1, 2)
    tips: dict[int, list[Outline | Line]] = {}
    for end, index in tree.query(shapely.points(ends), "dwithin", distance=0.15 * size).T.tolist():
        if _may_tip(heads[index], sheet.lines[end // 2], size):
            tips.setdefault(end, []).append(heads[index])
    used: set[Outline | Line] = set()
    lines = {}
    for index, line in enumerate(sheet.lines):
        points, arrows = list(line.points), list(line.arrows)
        for side, before in ((0, 1), (-1, -2)):
            if found := tips.get(2 * index - side):
                reach = [point for head in found for point in head.points]
                points[side] = max(
                    [points[side], *reach], key=lambda p: dist(p, line.points[before])
                )
                arrows[side] = True
                used.update(found)
        lines[line] = replace(line, points=tuple(points), arrows=(arrows[0], arrows[1]))
    return replace(
        sheet,
        outlines=[outline for outline in sheet.outlines if outline not in used],
        lines=[tipped for line, tipped in lines.items() if line not in used],
    )


def _arrowheads(sheet: Sheet, size: float) -> Iterator[Outline | Line]:
    for outline in sheet.outlines:
        if max(outline.box.width, outline.box.height) < _ARROWHEAD * size:
            around = outline.polygon.minimum_rotated_rectangle.area
            if outline.polygon.area < 0.7 * around:
                yield outline
    yield from (line for line in sheet.lines if line.path.length < _ARROWHEAD * size)


def _may_tip(head: Outline | Line, line: Line, size: float) -> bool:
    if isinstance(head, Outline):
        return True
    # Barbs lie back along the shaft.
    shorter = head is not line and line.path.length > 1.5 * head.path.length
    return shorter and bool(line.path.distance(shapely.points(head.points)).max() < 0.5 * size)
