"""Which figure each part of a sheet belongs to.

The ink falls into islands, and the sheet into bands that end under a label. In each band, each
label claims the large island that it best captions, and the other islands join across the
narrowest gaps, never uniting two figures.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np
from numpy.typing import NDArray

from wherein.drawings.model import Box
from wherein.drawings.sheets.captions import Caption
from wherein.drawings.sheets.shapes import (
    Line,
    Mask,
    Point,
    Sheet,
    Text,
    box_around,
    corners,
    grown,
    spot,
)

_GRID = 700  # cells along the sheet's longer side
_LARGE = 0.04  # of the largest island's area
_BEAM = 200


@dataclass(frozen=True)
class _Island:
    index: int
    box: Box


class Views:
    def __init__(self, sheet: Sheet, frame: Box, captions: Sequence[Caption], texts: list[Text]):
        self._frame = frame
        self._scale = _GRID / max(frame.width, frame.height)
        self._captions = captions
        self._owners: dict[int, int] = {}
        if len(captions) < 2:
            return
        labels = [self._on_grid(caption.box) for caption in captions]
        grid = _without_frame(self._grid(sheet, texts), labels)
        _, self._islands, stats, _ = cv2.connectedComponentsWithStats(grid)
        self._boxes = [Box(x, y, x + w, y + h) for x, y, w, h, _ in stats.tolist()]
        islands = [_Island(index, box) for index, box in enumerate(self._boxes) if index]
        for top, bottom in pairwise([0, *_cuts(grid, labels), len(grid)]):
            here = [i for i, label in enumerate(labels) if top <= label.center[1] < bottom]
            inside = [island for island in islands if top <= island.box.top < bottom]
            captions_here = [labels[i] for i in here]
            if here and inside and (claims := _claims(captions_here, inside, self._islands)):
                owners = _spread(claims, self._islands[top:bottom])
                self._owners |= {island: here[owner] for island, owner in owners.items()}

    def figure_at(self, box: Box, lead: Line | None = None) -> str | None:
        if not self._captions:
            return None
        if self._owners:
            x, y = self._cell(box.center)
            island = int(self._islands[y, x])
            island = (lead and self._pointed_at(island, box, lead)) or island
            if (owner := self._owners.get(island)) is not None:
                return self._captions[owner].number
        return min(self._captions, key=lambda caption: _cost(caption.box, box)).number

    def _pointed_at(self, island: int, numeral: Box, lead: Line) -> int | None:
        """The numeral of a whole assembly stands clear of it, with an arrow that points its way."""
        own = grown(self._on_grid(numeral.union(box_around(lead.points))), _GRID / 70)
        if own.union(self._boxes[island]) != own:
            return None
        ends = sorted((lead.points[0], lead.points[-1]), key=lambda end: numeral.gap(spot(end)))
        start, tip = (complex(*self._cell(end)) for end in ends)
        rows, columns = np.nonzero((self._islands > 0) & (self._islands != island))
        seen = (columns + 1j * rows - tip) / ((tip - start) or 1)
        ahead = np.flatnonzero((seen.real > 1.5 * abs(seen.imag)) & (seen.real < 4))
        nearest = ahead[abs(seen[ahead]).argmin()] if len(ahead) else None
        return None if nearest is None else int(self._islands[rows[nearest], columns[nearest]])

    def _cell(self, point: Point) -> tuple[int, int]:
        x, y = point[0] - self._frame.left, point[1] - self._frame.top
        return int(x * self._scale), int(y * self._scale)

    def _on_grid(self, box: Box) -> Box:
        return Box(*self._cell((box.left, box.top)), *self._cell((box.right, box.bottom)))

    def _grid(self, sheet: Sheet, texts: list[Text]) -> Mask:
        width, height = self._cell((self._frame.right, self._frame.bottom))
        grid = np.zeros((height + 1, width + 1), np.uint8)
        if sheet.ink is not None:
            shrunk = cv2.resize(sheet.ink * 255, grid.shape[::-1], interpolation=cv2.INTER_AREA)
            grid[shrunk > 25] = 1
        for line in sheet.lines:
            cv2.polylines(grid, [np.array([self._cell(p) for p in line.points])], False, [1])
        for outline in sheet.outlines:
            cv2.polylines(grid, [np.array([self._cell(p) for p in outline.points])], True, [1])
        for caption in self._captions:
            blank = grown(caption.box, 0.3 * caption.box.height)
            cv2.fillPoly(grid, [np.array([self._cell(p) for p in corners(blank)])], [0])
        for text in texts:
            cv2.fillPoly(grid, [np.array([self._cell(p) for p in corners(text.box)])], [1])
        return np.asarray(cv2.dilate(grid, np.ones((3, 3), np.uint8)), np.uint8)


def _without_frame(grid: Mask, labels: Sequence[Box]) -> Mask:
    """A border around the whole sheet would be nearest to every figure."""
    _, islands, stats, _ = cv2.connectedComponentsWithStats(grid)
    for index, (x, y, w, h, area) in enumerate(stats[1:], 1):
        around_all = all(Box(x, y, x + w, y + h).holds(*label.center) for label in labels)
        if around_all and area < 14 * (w + h):
            grid[islands == index] = 0
    return grid


def _cuts(grid: Mask, labels: Sequence[Box]) -> list[int]:
    """Where the labels are under their figures, a blank strip under a label ends its figure."""
    inked = np.flatnonzero(grid.any(axis=1))
    lowest = max(labels, key=lambda label: label.bottom)
    if not len(inked) or inked[-1] > lowest.bottom + 2 * lowest.height:
        return []
    cuts = set()
    for label in labels:
        under = [(end - start, end) for start, end in pairwise(inked) if end > label.bottom]
        strips = [
            (min(blank, end - label.bottom), end)
            for blank, end in under
            if blank > 2 and end - blank < label.bottom + 2 * label.height
        ]
        if strips and max(strips)[1] < lowest.top and inked[0] < label.top:
            cuts.add(int(max(strips)[1]))
    return sorted(cuts)


def _cost(label: Box, figure: Box) -> float:
    """Labels are mostly centred under their figures."""
    x, y = label.center
    off_centre = abs(x - figure.center[0])
    above = y < figure.top + 0.25 * figure.height
    return (label.gap(figure) + label.height) * (2.5 if above else 1) + 0.15 * off_centre


def _claims(
    labels: Sequence[Box], islands: list[_Island], grid: NDArray[np.generic]
) -> dict[int, int]:
    """For each label a large island of its own, at the least cost in all."""
    islands = sorted(islands, key=lambda island: -island.box.area)[: 4 * len(labels)]
    if len(labels) < 2:
        return {island.index: 0 for island in islands}
    large = [island for island in islands if island.box.area > _LARGE * islands[0].box.area]
    large = [i for i in large if not any(_within(i, other) for other in large)]
    if len(large) < len(labels):
        large = [island for island in islands if island.box.area > 4 * labels[0].area]
    cells = {island.index: np.argwhere(grid == island.index) for island in large}
    plans: list[tuple[float, tuple[int, ...]]] = [(0, ())]
    for label in labels:
        costs = {}
        for island in large:
            ink = cells[island.index]
            y, x = ink[np.hypot(*(ink - label.center[::-1]).T).argmin()]
            cost = _cost(label, island.box) + 0.5 * label.gap(spot((x, y)))
            costs[island.index] = cost * (large[0].box.area / island.box.area) ** 0.25
        grown_plans = (
            (total + cost, (*taken, index))
            for total, taken in plans
            for index, cost in costs.items()
            if index not in taken
        )
        plans = sorted(grown_plans)[:_BEAM]
    return {index: owner for owner, index in enumerate(plans[0][1])} if plans else {}


def _within(inner: _Island, outer: _Island) -> bool:
    return inner is not outer and outer.box.union(inner.box) == outer.box


def _spread(claims: dict[int, int], islands: NDArray[np.generic]) -> dict[int, int]:
    groups = {int(index): [int(index)] for index in np.unique(islands)[1:]}
    owners = dict(claims)
    for first, second in _neighbours(islands):
        small, big = sorted((groups[first], groups[second]), key=len)
        if small is big or (first in owners and second in owners):
            continue
        for claimed, other in ((first, second), (second, first)):
            if claimed in owners and other not in owners:
                owners |= dict.fromkeys(groups[other], owners[claimed])
        big += small
        groups |= dict.fromkeys(small, big)
    return owners


def _neighbours(islands: NDArray[np.generic]) -> list[tuple[int, int]]:
    """Pairs of islands that face each other, the closest first."""
    blank = (islands == 0).astype(np.uint8)
    distance, nearest = cv2.distanceTransformWithLabels(
        blank, cv2.DIST_L2, 5, labelType=cv2.DIST_LABEL_PIXEL
    )
    island_of = np.zeros(int(nearest.max()) + 1, np.int32)
    island_of[nearest[blank == 0]] = islands[blank == 0]
    zones = island_of[nearest]
    borders = []
    for here, there in ((np.s_[:, :-1], np.s_[:, 1:]), (np.s_[:-1], np.s_[1:])):
        differ = zones[here] != zones[there]
        gaps = distance[here][differ] + distance[there][differ]
        borders.append(np.column_stack([gaps, zones[here][differ], zones[there][differ]]))
    border = np.vstack(borders)
    pairs = border[border[:, 0].argsort(), 1:].astype(int).tolist()
    return list(dict.fromkeys((first, second) for first, second in pairs))
