"""Placing and building shapes, for formats that name a shape in place of listing its points."""

from collections.abc import Iterable, Sequence
from math import atan2, comb, cos, degrees, radians, sin

from svgelements import Matrix

from wherein.drawings.model import Box
from wherein.drawings.sheets.shapes import Point, corners


def placed(points: Iterable[Point], matrix: Matrix) -> tuple[Point, ...]:
    a, b, c, d, e, f = (matrix[index] for index in range(6))
    return tuple((a * x + c * y + e, b * x + d * y + f) for x, y in points)


def spun(pivot: Point, clockwise: float, flip_x: bool = False, flip_y: bool = False) -> Matrix:
    """Flip, then rotate by so many degrees, about a point."""
    return (
        Matrix.translate(-pivot[0], -pivot[1])
        * Matrix.scale(-1 if flip_x else 1, -1 if flip_y else 1)
        * Matrix.rotate(radians(clockwise))
        * Matrix.translate(*pivot)
    )


def turn_of(across: float, down: float) -> int:
    """The quarter turn that brings upright some text that runs in this direction."""
    return round(-degrees(atan2(down, across)) / 90) % 4 * 90


def arc(box: Box, start: float = 0, sweep: float = 360) -> tuple[Point, ...]:
    x, y = box.center
    angles = (radians(start + sweep * step / 24) for step in range(25))
    return tuple((x + box.width / 2 * cos(a), y + box.height / 2 * sin(a)) for a in angles)


def curve(controls: Sequence[Point]) -> list[Point]:
    """Points along a Bézier curve, after its first."""
    order = len(controls) - 1
    points = []
    for t in (step / 6 for step in range(1, 7)):
        weights = [comb(order, i) * t**i * (1 - t) ** (order - i) for i in range(order + 1)]
        x, y = (sum(w * p[k] for w, p in zip(weights, controls, strict=True)) for k in (0, 1))
        points.append((x, y))
    return points


def named_outline(name: str, box: Box) -> tuple[Point, ...]:
    """Only diamonds and ovals differ enough from their boxes to matter."""
    name = name.lower()
    x, y = box.center
    if any(word in name for word in ("diamond", "decision", "rhombus")):
        return (x, box.top), (box.right, y), (x, box.bottom), (box.left, y)
    return arc(box) if any(word in name for word in ("ellipse", "cloud")) else corners(box)
