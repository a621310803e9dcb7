"""A sheet as lettering, closed outlines and lines, in any one unit, with y growing downwards."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from statistics import median

import numpy as np
from numpy.typing import NDArray
from shapely import LineString, Polygon

from wherein.drawings.model import Box
from wherein.drawings.upload import MAX_TEXTS, check_shapes
from wherein.errors import BadInput

Point = tuple[float, float]
Mask = NDArray[np.uint8]  # 1 where there is ink


@dataclass(frozen=True, eq=False)
class Text:
    """One line of lettering."""

    text: str
    box: Box
    size: float  # the font's size, of which capitals take about 0.7
    key: str | None = None  # the shape that it is the text of, where the format says
    turn: int = 0  # degrees clockwise that would bring it upright
    underlined: bool = False  # at its end, where a numeral would be
    confidence: float = 1.0


@dataclass(frozen=True, eq=False)
class Outline:
    points: tuple[Point, ...]
    key: str | None = None

    @cached_property
    def box(self) -> Box:
        return box_around(self.points)

    @cached_property
    def polygon(self) -> Polygon:
        return Polygon(self.points)

    @property
    def is_diamond(self) -> bool:
        x, y = self.box.center
        corners = [(x, self.box.top), (self.box.right, y), (x, self.box.bottom), (self.box.left, y)]
        distance = self.polygon.exterior.hausdorff_distance(Polygon(corners).exterior)
        return bool(distance < 0.1 * min(self.box.width, self.box.height))


@dataclass(frozen=True)
class End:
    point: Point
    arrow: bool = False
    glued: str | None = None  # the key of the shape that it is attached to


@dataclass(frozen=True, eq=False)
class Line:
    points: tuple[Point, ...]
    arrows: tuple[bool, bool] = (False, False)  # at its start, at its end
    glued: tuple[str | None, str | None] = (None, None)
    key: str | None = None

    @cached_property
    def path(self) -> LineString:
        return LineString(self.points)

    @property
    def is_deliberate(self) -> bool:
        """An arrow or a glued connector, which no edge of a machine part is."""
        return any(self.arrows) or all(self.glued)

    @property
    def ends(self) -> tuple[End, End]:
        return (
            End(self.points[0], self.arrows[0], self.glued[0]),
            End(self.points[-1], self.arrows[1], self.glued[1]),
        )


@dataclass
class Sheet:
    frame: Box | None = None  # the paper; None where the format has no edges
    texts: list[Text] = field(default_factory=list)
    outlines: list[Outline] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    ink: Mask | None = None  # a scan's pixels; its outlines and lines are only those traced
    turn: int = 0  # how far the page was turned to give these shapes
    notes: list[str] = field(default_factory=list)

    def check_size(self) -> None:
        """Readers call this as they go, so that an enormous sheet is refused early."""
        if len(self.texts) > MAX_TEXTS:
            raise BadInput(f"a sheet has more than {MAX_TEXTS:,} lines of text")
        check_shapes(len(self.lines) + len(self.outlines))

    @property
    def text_size(self) -> float:
        return median(text.size for text in self.texts) if self.texts else 1.0

    def extent(self) -> Box:
        if self.frame:
            return self.frame
        points = [point for shape in self.outlines for point in shape.points]
        points += (point for line in self.lines for point in line.points)
        points += (point for text in self.texts for point in corners(text.box))
        return grown(box_around(points or [(0, 0)]), 2 * self.text_size)


def box_around(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


def corners(box: Box) -> tuple[Point, ...]:
    return (
        (box.left, box.top),
        (box.right, box.top),
        (box.right, box.bottom),
        (box.left, box.bottom),
    )


def grown(box: Box, margin: float) -> Box:
    return Box(box.left - margin, box.top - margin, box.right + margin, box.bottom + margin)


def spot(point: Point) -> Box:
    return Box(*point, *point)


def upright(sheet: Sheet) -> Sheet:
    """The sheet turned so that most of its lettering reads from left to right."""
    votes = Counter(text.turn for text in sheet.texts)
    turn = max(votes, key=lambda turn: (votes[turn], turn == 0), default=0)
    if turn == 0:
        return sheet
    turns: dict[int, Callable[[Point], Point]] = {
        90: lambda point: (-point[1], point[0]),
        180: lambda point: (-point[0], -point[1]),
        270: lambda point: (point[1], -point[0]),
    }
    move = turns[turn]
    return replace(
        sheet,
        frame=sheet.frame and box_around(map(move, corners(sheet.frame))),
        texts=[
            replace(t, box=box_around(map(move, corners(t.box))), turn=(t.turn - turn) % 360)
            for t in sheet.texts
        ],
        outlines=[replace(o, points=tuple(map(move, o.points))) for o in sheet.outlines],
        lines=[replace(line, points=tuple(map(move, line.points))) for line in sheet.lines],
        turn=turn,
    )
