"""Lead lines and boxes, traced in ink from which the lettering has been erased."""

from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from wherein.drawings.model import Box
from wherein.drawings.scans.ink import Ink
from wherein.drawings.sheets.shapes import Line, Mask, Outline, Point, Text, grown

_ANGLES = np.linspace(0, 2 * np.pi, 48, endpoint=False)
_RING = np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)])
_SHARPEST_BEND = np.radians(50)
_MAX_STEPS = 200


def trace_boxes(strokes: Mask, size: float) -> list[Outline]:
    """The closed, roughly convex spaces that are large enough to hold a word."""
    mended = cv2.dilate(strokes, np.ones((5, 5), np.uint8))
    dash = round(0.2 * size) * 2 + 1  # the gaps of a dashed or a worn edge
    for shape in ((1, dash), (dash, 1)):
        mended = cv2.morphologyEx(mended, cv2.MORPH_CLOSE, np.ones(shape, np.uint8))
    contours, tree = cv2.findContours(mended, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    boxes = []
    for contour, (*_, parent) in zip(contours, tree[0] if contours else (), strict=True):
        if parent >= 0 and (area := cv2.contourArea(contour)) > 1.5 * size**2:
            hull = cv2.convexHull(contour)
            points = cv2.approxPolyDP(hull, 2, closed=True)[:, 0].tolist()
            if area > 0.8 * cv2.contourArea(hull) and len(points) > 2:
                boxes.append(Outline(tuple((x, y) for x, y in points)))
    return boxes


def trace_leads(strokes: Mask, numerals: Sequence[Text]) -> list[Line]:
    """For each numeral, the line that ends nearest to it, followed to its other end."""
    leads = []
    for numeral in numerals:
        radius = max(6.0, 0.22 * numeral.size)
        for start, heading in _loose_ends(strokes, numeral, radius):
            points = _follow(strokes, start, heading, radius)
            if (
                numeral.box.gap(Box(*points[-1], *points[-1])) > 0.4 * numeral.size
                and len(points) > 2
            ):
                leads.append(Line(tuple(points)))
                break
    return leads


def _ink_at(strokes: Mask, points: NDArray[np.float64]) -> NDArray[np.bool_]:
    x = np.clip(points[..., 0].round().astype(int), 0, strokes.shape[1] - 1)
    y = np.clip(points[..., 1].round().astype(int), 0, strokes.shape[0] - 1)
    return np.asarray(strokes[y, x] > 0)


def _arcs(rings: NDArray[np.bool_]) -> NDArray[np.int64]:
    return np.asarray((rings & ~np.roll(rings, 1, axis=-1)).sum(axis=-1))


def _loose_ends(strokes: Mask, numeral: Text, radius: float) -> list[tuple[Point, float]]:
    """Where a ring around a point of ink meets ink just once, a line ends. Nearest first."""
    box = numeral.box
    area = grown(box, 1.2 * numeral.size)
    left, top = max(int(area.left), 0), max(int(area.top), 0)
    ys, xs = np.nonzero(strokes[top : int(area.bottom), left : int(area.right)])
    points = np.column_stack([xs + left, ys + top]).astype(float)
    rings = _ink_at(strokes, points[:, None] + radius * _RING)
    is_end = (_arcs(rings) == 1) & (rings.mean(axis=1) < 0.25)
    points, rings = points[is_end], rings[is_end]
    gaps = np.hypot(*(points - points.clip((box.left, box.top), (box.right, box.bottom))).T)
    ends: list[tuple[Point, float]] = []
    for index in gaps.argsort():
        x, y = points[index].tolist()
        if all(np.hypot(x - other[0], y - other[1]) > 1.5 * radius for other, _ in ends):
            across, down = _RING[rings[index]].mean(axis=0)
            ends.append(((x, y), float(np.arctan2(down, across))))
        if len(ends) == 3:
            break
    return ends


def _follow(strokes: Mask, start: Point, heading: float, radius: float) -> list[Point]:
    """Step along the line, straight over those that cross it, until it stops or meets an edge."""
    bends = np.linspace(-_SHARPEST_BEND, _SHARPEST_BEND, 31)
    points = [start]
    forks = 0
    while len(points) < _MAX_STEPS:
        # A line that is crossed meets a ring four times; one that runs into another, three.
        ring = _ink_at(strokes, np.array(points[-1]) + 1.3 * radius * _RING)
        forks = forks + 1 if _arcs(ring) == 3 and len(points) > 2 else 0
        if forks == 2 or _has_merged(strokes, points, radius):
            break
        angles = heading + bends
        ahead = np.array(points[-1]) + radius * np.column_stack([np.cos(angles), np.sin(angles)])
        hits = np.flatnonzero(_ink_at(strokes, ahead))
        if not len(hits):
            break
        runs = np.split(hits, np.flatnonzero(np.diff(hits) > 1) + 1)
        straightest = min((int(run.mean()) for run in runs), key=lambda i: abs(bends[i]))
        if len(runs) > 1 and abs(bends[straightest]) > 0.6 * _SHARPEST_BEND:
            points.append(tuple(ahead[hits].mean(axis=0).tolist()))
            break
        points.append(tuple(ahead[straightest].tolist()))
        heading = angles[straightest]
    return points


def _has_merged(strokes: Mask, points: list[Point], radius: float) -> bool:
    """Whether the line has slid into a level or upright edge, which also runs on behind it."""
    if len(points) < 7:
        return False
    last = np.array(points[-1])
    step, course = last - points[-3], last - points[-7]
    along = int(abs(step).argmax())
    if abs(step[1 - along]) > 0.2 * radius or abs(course[1 - along]) < radius:
        return False
    behind = -np.eye(2)[along] * np.sign(step[along]) * radius
    return bool(_ink_at(strokes, last + behind * np.arange(2, 7)[:, None]).all())


def is_underlined(box: Box, ink: Ink) -> bool:
    """Whether a rule runs under the end of the line and stops there, as a box's edge does not."""
    height = box.height
    top, bottom = box.bottom - 0.15 * height, box.bottom + 0.5 * height
    start = max(box.left, box.right - 1.3 * height)
    under = ink.mask[ink.window(Box(start, top, box.right - 0.2 * height, bottom))]
    beyond = ink.mask[ink.window(Box(box.right + 0.6 * height, top, box.right + height, bottom))]
    beside = Box(box.right + 2, box.top, box.right + 0.6 * height, box.bottom - 0.2 * height)
    in_corner = ink.mask[ink.window(beside)].all(axis=0).any()
    if in_corner or under.shape[1] < 0.8 * height or not under.size or not beyond.size:
        return False
    ruled = (under[1:] | under[:-1]).mean(axis=1) > 0.97
    return bool((ruled & (beyond[1:].mean(axis=1) < 0.5)).any())
