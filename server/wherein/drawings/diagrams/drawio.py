"""draw.io diagrams, plain or compressed."""

import base64
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import unquote_to_bytes

import shapely
from shapely.ops import nearest_points
from svgelements import Matrix

from wherein.drawings.diagrams.geometry import named_outline, placed, spun
from wherein.drawings.diagrams.markup import Element, html_lines, number, parse_xml
from wherein.drawings.diagrams.typesetting import Setting, set_text
from wherein.drawings.model import Box
from wherein.drawings.sheets.shapes import Line, Outline, Point, Sheet, Text, spot
from wherein.drawings.upload import MAX_BYTES, Upload, check_shapes
from wherein.errors import BadInput

ADVICE = "If the diagram holds pictures, export it as PDF"

_POSITIONS = {"left": 0, "top": 0, "right": 1, "bottom": 1}
_UNDERLINE = 4  # a bit of fontStyle


@dataclass(frozen=True)
class _Cell:
    element: Element
    key: str
    label: str
    cells: dict[str, "_Cell"]  # all on its page

    @cached_property
    def style(self) -> dict[str, str]:
        parts = (part.partition("=") for part in self.element.get("style", "").split(";"))
        return {name: value for name, _, value in parts}

    @property
    def geometry(self) -> Element | None:
        return self.element.find("mxGeometry")

    def linked(self, attribute: str) -> "_Cell | None":
        return self.cells.get(self.element.get(attribute, ""))

    def setting(self, name: str, default: float = 0) -> float:
        value = self.style.get(name, "")
        return float(value) if re.fullmatch(r"-?\d+(\.\d+)?", value) else default

    @cached_property
    def visible(self) -> bool:
        parent = self.linked("parent")
        return self.element.get("visible") != "0" and (parent is None or parent.visible)

    @cached_property
    def box(self) -> Box:
        x, y, width, height = (number(self.geometry, n) for n in ("x", "y", "width", "height"))
        parent = self.linked("parent")
        origin = parent.box if parent else spot((0, 0))
        if number(self.geometry, "relative"):
            x, y = x * origin.width, y * origin.height
        return Box(
            origin.left + x, origin.top + y, origin.left + x + width, origin.top + y + height
        )

    @property
    def matrix(self) -> Matrix:
        return spun(self.box.center, self.setting("rotation"))

    @cached_property
    def outline(self) -> tuple[Point, ...]:
        name = " ".join([self.style.get("shape", ""), *(n for n, v in self.style.items() if not v)])
        return placed(named_outline(name, self.box), self.matrix)


def sheets(upload: Upload) -> Iterator[Sheet]:
    check_shapes(upload.data.count(b"<mxCell"))
    root = parse_xml(upload.data)
    pages = [root] if root.tag == "mxGraphModel" else root.findall("diagram")
    if not pages:
        raise BadInput("it is not a draw.io diagram")
    for index in upload.sheets(len(pages)):
        yield _sheet(pages[index] if len(pages[index]) else _unpacked(pages[index].text or ""))


def _unpacked(packed: str) -> Element:
    if not packed.strip():
        return parse_xml(b"<mxGraphModel/>")
    unpacker = zlib.decompressobj(-zlib.MAX_WBITS)
    quoted = unpacker.decompress(base64.b64decode(packed), MAX_BYTES)
    if unpacker.unconsumed_tail:
        raise BadInput(f"a page unpacks to more than {MAX_BYTES // 10**6} MB")
    check_shapes(quoted.count(b"3CmxCell"))
    return parse_xml(unquote_to_bytes(quoted))


def _sheet(model: Element) -> Sheet:
    cells: dict[str, _Cell] = {}
    for element in model.iter("mxCell"):
        wrapper = element.getparent()  # a cell with data of its own is wrapped
        named = element if wrapper is None or element.get("id") else wrapper
        key = named.get("id", "")
        cells[key] = _Cell(element, key, named.get("value") or named.get("label", ""), cells)
    shown = [cell for cell in cells.values() if cell.visible]
    lines = {c.key: line for c in shown if c.element.get("edge") and (line := _edge(c))}
    sheet = Sheet(lines=list(lines.values()))
    for cell in shown:
        if line := lines.get(cell.key) or lines.get(cell.element.get("parent", "")):
            along = (1 + number(cell.geometry, "x")) / 2
            middle = line.path.interpolate(along, normalized=True)
            sheet.texts += _texts(cell, spot((middle.x, middle.y)), line.key)
        elif cell.element.get("vertex"):
            _add_shape(cell, sheet)
    return sheet


def _add_shape(cell: _Cell, sheet: Sheet) -> None:
    style, box = cell.style, cell.box
    unstroked = style.get("strokeColor", "none" if "text" in style else "") == "none"
    if "line" in style:
        level = (box.left, box.center[1]), (box.right, box.center[1])
        plumb = (box.center[0], box.top), (box.center[0], box.bottom)
        points = plumb if style.get("direction") in ("north", "south") else level
        sheet.lines.append(Line(placed(points, cell.matrix), key=cell.key))
    elif "group" not in style and ("shape" in style or not unstroked):
        sheet.outlines.append(Outline(cell.outline, cell.key))
    # An icon's label is in a frame beside it.
    right = (2 * _POSITIONS.get(style.get("labelPosition", ""), 0.5) - 1) * box.width
    down = (2 * _POSITIONS.get(style.get("verticalLabelPosition", ""), 0.5) - 1) * box.height
    frame = Box(box.left + right, box.top + down, box.right + right, box.bottom + down)
    sheet.texts += _texts(cell, frame, cell.key)


def _texts(cell: _Cell, frame: Box, key: str | None) -> list[Text]:
    style = cell.style
    is_html = style.get("html") == "1" or style.get("whiteSpace") == "wrap"
    lines = html_lines(cell.label) if is_html else cell.label.splitlines()
    underlined = re.search(r"</u>(?:<[^<>]*>|\s)*$", cell.label[-200:]) is not None
    setting = Setting(
        frame,
        cell.setting("fontSize", 12),
        across=_POSITIONS.get(style.get("align", "left" if "text" in style else ""), 0.5),
        down=_POSITIONS.get(style.get("verticalAlign", "top" if "swimlane" in style else ""), 0.5),
        wraps=style.get("whiteSpace") == "wrap",
        underlined=underlined or bool(int(cell.setting("fontStyle")) & _UNDERLINE),
    )
    angle = cell.setting("rotation") - 90 * (style.get("horizontal") == "0")
    return set_text(lines, setting, spun(frame.center, angle), key)


def _edge(cell: _Cell) -> Line | None:
    if cell.geometry is None:
        return None
    origin = parent.box if (parent := cell.linked("parent")) else spot((0, 0))

    def points(path: str) -> list[Point]:
        found = cell.element.iterfind(f"mxGeometry/{path}")
        return [(origin.left + number(p, "x"), origin.top + number(p, "y")) for p in found]

    source, target = cell.linked("source"), cell.linked("target")
    route = [
        *([source.box.center] if source else points("mxPoint[@as='sourcePoint']")),
        *points("Array/mxPoint"),
        *([target.box.center] if target else points("mxPoint[@as='targetPoint']")),
    ]
    if len(route) < 2:
        return None
    start = _attachment(cell, "exit", source, route[1]) if source else route[0]
    end = _attachment(cell, "entry", target, route[-2]) if target else route[-1]
    heads = cell.style.get("startArrow", "none"), cell.style.get("endArrow", "classic")
    return Line(
        (start, *route[1:-1], end),
        (heads[0] not in ("none", "oval"), heads[1] not in ("none", "oval")),
        (source.key if source else None, target.key if target else None),
        cell.key,
    )


def _attachment(edge: _Cell, side: str, shape: _Cell, towards: Point) -> Point:
    box = shape.box
    if f"{side}X" in edge.style:
        x, y = edge.setting(f"{side}X"), edge.setting(f"{side}Y")
        return placed([(box.left + x * box.width, box.top + y * box.height)], shape.matrix)[0]
    nearest, _ = nearest_points(shapely.LinearRing(shape.outline), shapely.Point(towards))
    return nearest.x, nearest.y
