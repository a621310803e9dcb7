"""What lies inside, or at the end of, what."""

from functools import cached_property

import shapely
from shapely import STRtree

from wherein.drawings.sheets.shapes import End, Line, Outline, Point, Sheet, Text, corners


class Layout:
    def __init__(self, sheet: Sheet) -> None:
        self.outlines = sheet.outlines
        self.lines = sheet.lines
        self.size = sheet.text_size
        self.traced = sheet.ink is not None  # from a scan, and so not exact
        self._areas = STRtree([outline.polygon for outline in self.outlines])
        self._edges = STRtree([outline.polygon.exterior for outline in self.outlines])
        self._paths = STRtree([line.path for line in self.lines])
        self.outline_by_key: dict[str | None, Outline] = {o.key: o for o in self.outlines if o.key}
        self.line_by_key: dict[str | None, Line] = {ln.key: ln for ln in self.lines if ln.key}

    def around(self, point: Point) -> list[Outline]:
        """The outlines that hold the point, the smallest first."""
        found = self._areas.query(shapely.Point(point), predicate="within")
        return sorted((self.outlines[i] for i in found), key=lambda outline: outline.box.area)

    def holder(self, text: Text) -> Outline | None:
        if text.key in self.outline_by_key:
            return self.outline_by_key[text.key]
        return next(iter(self.around(text.box.center)), None)

    def parents(self, outline: Outline) -> list[Outline]:
        """The outlines that hold this one, the smallest first."""
        return [
            other
            for other in self.around(outline.box.center)
            if other.box.area > 1.1 * outline.box.area
            and other.polygon.distance(shapely.points(outline.points)).max() < 0.1 * self.size
        ]

    @cached_property
    def containers(self) -> set[Outline]:
        """Outlines that hold others large enough to be lettered."""
        large = (o for o in self.outlines if min(o.box.width, o.box.height) > self.size)
        return {parent for outline in large for parent in self.parents(outline)[:1]}

    def edges_near(self, where: Point | Text, reach: float) -> list[Outline]:
        """The outlines whose edge is within reach, the nearest first."""
        place = _geometry(where)
        found = self._edges.query(place, predicate="dwithin", distance=reach)
        near = [self.outlines[i] for i in found]
        return sorted(near, key=lambda outline: outline.polygon.exterior.distance(place))

    def lines_near(self, where: Point | Text, reach: float) -> list[Line]:
        place = _geometry(where)
        found = self._paths.query(place, predicate="dwithin", distance=reach)
        return sorted((self.lines[i] for i in found), key=lambda line: line.path.distance(place))

    def touched(self, end: End, reach: float) -> Outline | None:
        if end.glued in self.outline_by_key:
            return self.outline_by_key[end.glued]
        return next(iter(self.edges_near(end.point, reach)), None)


def _geometry(where: Point | Text) -> shapely.Geometry:
    return shapely.Polygon(corners(where.box)) if isinstance(where, Text) else shapely.Point(where)
