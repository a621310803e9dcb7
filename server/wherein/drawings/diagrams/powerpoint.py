"""PowerPoint slides."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pptx import Presentation
from pptx.enum.shapes import PP_PLACEHOLDER
from pptx.oxml.ns import qn
from svgelements import Matrix

from wherein.drawings.diagrams.geometry import arc, curve, named_outline, placed, spun
from wherein.drawings.diagrams.markup import number
from wherein.drawings.diagrams.typesetting import Setting, set_text
from wherein.drawings.model import Box
from wherein.drawings.sheets.shapes import Line, Outline, Point, Sheet, grown
from wherein.drawings.upload import Upload

ADVICE = "If the slides hold pictures or SmartArt, export them as PDF"

_POINT = 12700  # PowerPoint's units in a typographic point
_DEGREE = 60000
_FURNITURE = (PP_PLACEHOLDER.SLIDE_NUMBER, PP_PLACEHOLDER.DATE, PP_PLACEHOLDER.FOOTER)
_BLOCK_ARROW = re.compile(r"(left|right|up|down)(Right|Down)?Arrow")
_POSITIONS = {"l": 0, "t": 0, "ctr": 0.5, "r": 1, "b": 1}


def sheets(upload: Upload) -> Iterator[Sheet]:
    deck = Presentation(upload.package())
    for index in upload.sheets(len(deck.slides)):
        slide = deck.slides[index]
        sheet = Sheet(Box(0, 0, deck.slide_width or 1, deck.slide_height or 1))
        if slide.element.get("show") != "0":
            for shape in slide.shapes:
                _add(shape, Matrix(), sheet)
            _route_collapsed_connectors(slide.element, sheet)
            if slide.element.xpath(".//p:pic | .//p:graphicFrame") and len(sheet.texts) < 2:
                sheet.notes.append(f"Slide {index + 1} has a picture that was not read. {ADVICE}.")
        yield sheet


def _add(shape: Any, outer: Matrix, sheet: Sheet) -> None:
    sheet.check_size()
    element = shape.element
    furniture = shape.is_placeholder and shape.placeholder_format.type in _FURNITURE
    if furniture or shape.width is None or element.xpath("*/p:cNvPr[@hidden='1']"):
        return
    box = Box(shape.left, shape.top, shape.left + shape.width, shape.top + shape.height)
    form = _first(element, "*/a:xfrm")
    angle = number(form, "rot") / _DEGREE
    flips = [form is not None and form.get(flip) in ("1", "true") for flip in ("flipH", "flipV")]
    matrix = spun(box.center, angle, *flips) * outer
    if element.tag == qn("p:grpSp"):
        for member in shape.shapes:
            _add(member, _group_matrix(element, box) * matrix, sheet)
        return
    key = str(shape.shape_id)
    points, closed = _path(element, box)
    if not closed:
        arrows = _arrows(element)
        glued = [_first(element, f"*/*/a:{end}Cxn/@id") for end in ("st", "end")]
        sheet.lines.append(Line(placed(points, matrix), arrows, (glued[0], glued[1]), key))
    elif _is_visible(element):
        sheet.outlines.append(Outline(placed(points, matrix), key))
    if getattr(shape, "has_text_frame", False):
        angle += {"vert": 90, "vert270": 270}.get(_first(element, "*/a:bodyPr/@vert"), 0)
        lines = shape.text_frame.text.splitlines()
        sheet.texts += set_text(lines, _setting(element, box), spun(box.center, angle) * outer, key)


def _route_collapsed_connectors(slide: Any, sheet: Sheet) -> None:
    """LibreOffice may save a glued connector as a dot in the slide's corner."""
    boxes = {outline.key: outline.box for outline in sheet.outlines}
    sites = {
        _first(connector, "*/p:cNvPr/@id"): connector.xpath("*/*/a:stCxn/@idx | */*/a:endCxn/@idx")
        for connector in slide.xpath(".//p:cxnSp")
    }
    for index, line in enumerate(sheet.lines):
        if line.path.length < _POINT and all(key in boxes for key in line.glued):
            ends = zip(line.glued, sites[line.key], strict=True)
            start, end = (_site(boxes[key], int(site)) for key, site in ends)
            sheet.lines[index] = replace(line, points=(start, end))


def _site(box: Box, index: int) -> Point:
    x, y = box.center
    return ((x, box.top), (box.left, y), (x, box.bottom), (box.right, y))[index % 4]


def _first(element: Any, path: str) -> Any:
    return next(iter(element.xpath(path)), None)


def _group_matrix(group: Any, box: Box) -> Matrix:
    """A group's members have coordinates of their own, stretched to its box."""
    origin, size = _first(group, "*/a:xfrm/a:chOff"), _first(group, "*/a:xfrm/a:chExt")
    across = box.width / (number(size, "cx") or box.width or 1)
    down = box.height / (number(size, "cy") or box.height or 1)
    return (
        Matrix.translate(-number(origin, "x"), -number(origin, "y"))
        * Matrix.scale(across, down)
        * Matrix.translate(box.left, box.top)
    )


def _is_visible(element: Any) -> bool:
    if element.tag == qn("p:pic"):
        return True
    if not element.xpath("p:spPr/a:ln/a:noFill"):
        return bool(element.xpath("p:spPr/a:ln/a:solidFill | p:style/a:lnRef[@idx!='0']"))
    color = _first(element, "p:spPr/a:solidFill/*/@val")
    return color is not None and color.upper() not in ("FFFFFF", "BG1", "LT1", "WHITE")


def _arrows(element: Any) -> tuple[bool, bool]:
    if block := _BLOCK_ARROW.fullmatch(_first(element, "*/a:prstGeom/@prst") or ""):
        return block[1] in ("left", "up"), bool(block[2]) or block[1] in ("right", "down")
    head, tail = (_first(element, f"p:spPr/a:ln/a:{end}End/@type") for end in ("head", "tail"))
    return head not in (None, "none", "oval"), tail not in (None, "none", "oval")


def _path(element: Any, box: Box) -> tuple[tuple[Point, ...], bool]:
    """The shape's points, and whether they close."""
    name = _first(element, "*/a:prstGeom/@prst") or ""
    guides = element.xpath("*/a:prstGeom/a:avLst/a:gd")
    adjust = {gd.get("name"): float(gd.get("fmla").split()[-1]) for gd in guides}
    x, y = box.center
    if name == "arc":
        start, end = adjust.get("adj1", 270 * _DEGREE), adjust.get("adj2", 0)
        return arc(box, start / _DEGREE, (end - start) / _DEGREE % 360), False
    if block := _BLOCK_ARROW.fullmatch(name):
        level = block[1] in ("left", "right")
        return ((box.left, y), (box.right, y)) if level else ((x, box.top), (x, box.bottom)), False
    if name == "line" or re.fullmatch(r"\w+Connector\d", name):
        return _connector(name, box, adjust), False
    drawn = _first(element, "*/a:custGeom/a:pathLst/a:path")
    if drawn is not None and len(set(points := _freeform(drawn, box))) > 1:
        closes = drawn.find(qn("a:close")) is not None or points[0] == points[-1]
        return points, closes and len(set(points)) > 2
    return named_outline(name, box), True


def _connector(name: str, box: Box, adjust: dict[str, float]) -> tuple[Point, ...]:
    first, second, third = (adjust.get(f"adj{n}", 50000) / 100000 for n in (1, 2, 3))
    bends: dict[str, list[Point]] = {
        "2": [(1, 0)],
        "3": [(first, 0), (first, 1)],
        "4": [(first, 0), (first, second), (1, second)],
        "5": [(first, 0), (first, second), (third, second), (third, 1)],
    }
    route = [(0, 0), *bends.get(name[-1], []), (1, 1)]
    return tuple((box.left + x * box.width, box.top + y * box.height) for x, y in route)


def _freeform(path: Any, box: Box) -> tuple[Point, ...]:
    across = box.width / (number(path, "w") or box.width or 1)
    down = box.height / (number(path, "h") or box.height or 1)
    points: list[Point] = []
    for move in path:
        given = [
            (box.left + number(p, "x") * across, box.top + number(p, "y") * down) for p in move
        ]
        points += curve([points[-1], *given]) if len(given) > 1 and points else given
    return tuple(points)


def _setting(element: Any, box: Box) -> Setting:
    runs = element.xpath("*/a:p/a:r[normalize-space(a:t)]")
    last = runs[-1].find(qn("a:rPr")) if runs else None
    size = float(_first(element, "*/a:p/a:r/a:rPr/@sz") or 1800) / 100 * _POINT
    align = _first(element, "*/a:p/a:pPr/@algn")
    across = _POSITIONS.get(align, 0)
    wraps = _first(element, "*/a:bodyPr/@wrap") != "none"
    inset = number(_first(element, "*/a:bodyPr"), "lIns", 7.2 * _POINT) / 2
    frame = grown(Box(box.left + inset, box.top, box.right - inset, box.bottom), -inset)
    down = _POSITIONS.get(_first(element, "*/a:bodyPr/@anchor"), 0)
    underlined = last is not None and last.get("u", "none") != "none"
    return Setting(frame, size, across if wraps else 0.5, down, wraps, underlined)
