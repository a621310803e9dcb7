"""SVG drawings."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from io import BytesIO
from math import hypot

import svgelements as svg
from lxml import etree

from wherein.drawings.diagrams import drawio
from wherein.drawings.diagrams.geometry import placed, turn_of
from wherein.drawings.diagrams.markup import Element, html_lines, parse_xml
from wherein.drawings.diagrams.strokes import Color, add_stroke, assembled, shades
from wherein.drawings.diagrams.typesetting import LETTER_WIDTH
from wherein.drawings.labels import tidy
from wherein.drawings.model import Box
from wherein.drawings.sheets.shapes import Point, Sheet, Text, box_around, corners
from wherein.drawings.upload import Upload, check_shapes
from wherein.errors import BadInput

ADVICE = "If its text was turned into outlines or pictures, export it as PDF or PNG"

_ANCHORS = {"middle": 0.5, "end": 1}
_TAGS, _PATH_LENGTH = 8, 60  # that a shape may take, at a generous average
_PLACING = {"x", "y", "dx", "dy", "textLength", "id"}


def sheets(upload: Upload) -> Iterator[Sheet]:
    check_shapes(upload.data.count(b"<") // _TAGS)  # before the slow parsing
    root = parse_xml(upload.data)
    if "<mxfile" in (source := root.get("content", "")):  # draw.io keeps its own file inside
        yield from drawio.sheets(replace(upload, data=source.encode()))
        return
    if root.tag != "svg":
        raise BadInput("it is not an SVG drawing")
    # LibreOffice Impress hides every slide until a script shows it.
    slides = root.findall(".//g[@class='Slide']")
    slides = [slide for slide in slides if slide.get("id") != "dummy-slide"]
    for index in upload.sheets(len(slides) or 1):
        yield _sheet(slides[index] if slides else root, root)


def _sheet(page: Element, root: Element) -> Sheet:
    _check_size(page, root)
    etree.strip_elements(page, "marker", "mask", "image", "metadata")
    _flatten_text(page)
    source = etree.tostring(page, with_tail=False)
    source = source if page is root else b"<svg>%s</svg>" % source
    sheet, shapes = Sheet(), []
    for element in svg.SVG.parse(BytesIO(source), reify=False).elements():
        if element.values.get("visibility") == "hidden":
            continue
        if isinstance(element, svg.Text) and element.text:
            sheet.texts.append(_text(element))
        elif isinstance(element, svg.Shape) and _is_visible(element):
            shapes.append(element)
    bands = shades([_fill_alone(shape) for shape in shapes])
    for index, shape in enumerate(shapes):
        if index not in bands:
            _add_shape(shape, sheet)
    return assembled(sheet)


def _check_size(page: Element, root: Element) -> None:
    """A few elements that reuse one another can stand for billions."""
    by_id = {f"#{element.get('id')}": element for element in root.iter()}

    @cache
    def size(element: Element) -> int:
        links = (by_id.get(str(v)) for k, v in element.items() if str(k).endswith("href"))
        parts = [*element, *(link for link in links if link is not None and element.tag == "use")]
        return 1 + sum(map(size, parts))

    check_shapes(size(page))
    check_shapes(sum(len(e.get("d") or e.get("points", "")) for e in page.iter()) // _PATH_LENGTH)


def _flatten_text(page: Element) -> None:
    """Make each line a plain <text>, which is all that svgelements places correctly."""
    for foreign in list(page.iter("foreignObject")):
        _flatten_html(foreign)
    for text in list(page.iter("text")):
        if len(text):
            lines = _lines_of(text)
            attributes = {k: v for k, v in text.items() if k not in _PLACING}
            text.clear()
            text.tag = "g"
            text.attrib.update(attributes)
            text.extend(lines)


def _lines_of(text: Element) -> list[Element]:
    lines: list[Element] = []

    def walk(span: Element, inherited: dict[str, str]) -> None:
        own = {str(k): str(v) for k, v in span.items() if k != "transform"}
        if not lines or {"x", "y"} & own.keys() or own.get("dy", "").strip("0.em"):
            place = {k: lines[-1].get(k, "0") for k in ("x", "y", "drop")} if lines else {}
            place["drop"] = f"{'' if 'y' in own else place.get('drop', '')} {own.get('dy', '')}"
            place |= {k: re.split(r"[ ,]", own[k].strip())[0] for k in ("x", "y") if k in own}
            lines.append(etree.Element("text", place))
        style = inherited | {k: v for k, v in own.items() if k not in _PLACING and span is not text}
        write(span.text, style, own.get("textLength"))
        for child in span:
            if child.tag not in ("title", "desc"):
                walk(child, style)
            write(child.tail, style, None)

    def write(words: str | None, style: dict[str, str], length: str | None) -> None:
        line = lines[-1]
        if words and (words.strip() or line.text):
            line.text = (line.text or "") + words
            line.attrib.update(style if words.strip() else {})
            if length:
                line.set("textLength", str(_length(line.get("textLength")) + _length(length)))

    walk(text, {})
    return lines


def _length(value: object) -> float:
    return float(found[0]) if (found := re.search(r"-?\d*\.?\d+", str(value))) else 0


def _flatten_html(foreign: Element) -> None:
    """draw.io and Mermaid write labels as HTML, with at best a shortened <text> beside it."""
    styles = ";".join(element.get("style", "") for element in foreign.iter())
    css = {
        name.strip(): value
        for name, _, value in (s.partition(":") for s in styles.split(";")[::-1])
    }
    size = _length(css.get("font-size")) or 12
    if "padding-top" in css:
        x = _length(css.get("margin-left")) + _length(css.get("width")) / 2
        y = _length(css["padding-top"])
    else:
        x, y = (
            _length(foreign.get(a)) + _length(foreign.get(b)) / 2
            for a, b in (("x", "width"), ("y", "height"))
        )
    lines = [line for line in html_lines(foreign) if line.strip()]
    parent = foreign.getparent()
    group = parent if parent is not None and parent.tag == "switch" else foreign
    group.clear()
    group.tag = "g"
    for row, line in enumerate(lines):
        baseline = y + size * (1.2 * (row - len(lines) / 2) + 0.95)
        place = {"x": x, "y": baseline, "font-size": size, "text-anchor": "middle"}
        etree.SubElement(group, "text", {k: str(v) for k, v in place.items()}).text = line


def _text(element: svg.Text) -> Text:
    values, matrix = element.values, element.transform
    size = element.font_size if isinstance(element.font_size, int | float) else 12
    words = tidy(element.text)
    width = _length(values.get("textLength")) or len(words) * LETTER_WIDTH * size
    left = element.x - width * _ANCHORS.get(values.get("text-anchor"), 0)
    drops = f"{values.get('drop', '')} {values.get('dy', '')}".split()
    baseline = element.y + sum(_length(drop) * (size if "em" in drop else 1) for drop in drops)
    if values.get("dominant-baseline", values.get("alignment-baseline")) in ("middle", "central"):
        baseline += 0.35 * size
    box = box_around(
        placed(corners(Box(left, baseline - 0.72 * size, left + width, baseline)), matrix)
    )
    return Text(
        words + " " * element.text[-1].isspace(),
        box,
        size * hypot(matrix.a, matrix.b),
        turn=turn_of(matrix.a, matrix.b),
        underlined="underline" in values.get("text-decoration", ""),
    )


def _is_visible(shape: svg.Shape) -> bool:
    painted = (paint for paint in (shape.stroke, shape.fill) if paint and paint.value is not None)
    return any(paint.alpha and min(paint.red, paint.green, paint.blue) < 250 for paint in painted)


def _fill_alone(shape: svg.Shape) -> Color | None:
    stroked = shape.stroke and shape.stroke.value is not None
    return None if stroked else (shape.fill.red, shape.fill.green, shape.fill.blue)


def _add_shape(shape: svg.Shape, sheet: Sheet) -> None:
    path = svg.Path(shape.segments(transformed=False))
    before = len(sheet.lines)
    for part in path.as_subpaths():
        points: list[Point] = []
        for segment in part:
            stops = (1,) if isinstance(segment, svg.Linear | svg.Move) else (0.25, 0.5, 0.75, 1)
            points += (tuple(segment.end if t == 1 else segment.point(t)) for t in stops)
        add_stroke(sheet, placed(points, shape.transform))
    if len(sheet.lines) > before:
        start, end = ("url" in shape.values.get(f"marker-{end}", "") for end in ("start", "end"))
        sheet.lines[-1] = replace(sheet.lines[-1], arrows=(start, end))
