"""Visio drawings (.vsdx).

The package is read directly: the one free library for it needs the secret drawing on disk,
prints to standard output, and gives neither curves nor a grouped shape's place on the page.
"""

import posixpath
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from math import degrees, dist
from zipfile import ZipFile

from svgelements import Matrix

from wherein.drawings.diagrams.geometry import arc, placed, spun
from wherein.drawings.diagrams.markup import Element, number, parse_xml
from wherein.drawings.diagrams.typesetting import Setting, set_text
from wherein.drawings.model import Box
from wherein.drawings.sheets.shapes import Line, Outline, Point, Sheet, Text, box_around, corners
from wherein.drawings.upload import Upload

ADVICE = "If the pages hold pictures, export them as PDF"

_RELATIONSHIP = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}id"
_Y_DOWN = Matrix.scale(1, -1)
_UNDERLINE = 4  # a bit of a character's Style


@dataclass(frozen=True)
class _Stencils:
    masters: dict[str, Element]
    styles: dict[str, Element]


@dataclass(frozen=True)
class _Shape:
    """A shape, which takes whatever it does not state from its master and then its style."""

    element: Element
    master_page: Element | None
    stencils: _Stencils

    @cached_property
    def layers(self) -> list[Element]:
        part = self.element.get("MasterShape")
        masters = self.master_page.iter("Shape") if self.master_page is not None else iter(())
        wanted = (m for m in masters if m.get("ID") == part or self.element.get("Master"))
        return [self.element, *([master] if (master := next(wanted, None)) is not None else [])]

    def members(self) -> Iterator["_Shape"]:
        for element in self.element.iterfind("Shapes/Shape"):
            master = self.stencils.masters.get(element.get("Master", ""), self.master_page)
            if element.get("Del") != "1":
                yield _Shape(element, master, self.stencils)

    def value(self, name: str, default: float = 0, row: str = ".", style: str = "") -> float:
        layers = list(self.layers)
        named = next((layer.get(style) for layer in layers if layer.get(style or "-")), None)
        while named in self.stencils.styles and len(layers) < 20:
            layers.append(self.stencils.styles[named])
            named = layers[-1].get(style)
        cells = (layer.find(f"{row}/Cell[@N='{name}']") for layer in layers)
        return number(next((cell for cell in cells if cell is not None), None), "V", default)

    @property
    def box(self) -> Box:
        return Box(0, 0, self.value("Width"), self.value("Height"))

    def placement(self, prefix: str = "") -> Matrix:
        """From the shape's coordinates to its parent's, or with "Txt", from its text's to it."""
        x, y = self.box.center
        pivot = self.value(f"{prefix}LocPinX", x), self.value(f"{prefix}LocPinY", y)
        pin = self.value(f"{prefix}PinX", x), self.value(f"{prefix}PinY", y)
        flips = bool(self.value(f"{prefix}FlipX")), bool(self.value(f"{prefix}FlipY"))
        turn = spun(pivot, degrees(self.value(f"{prefix}Angle")), *flips)
        return turn * Matrix.translate(pin[0] - pivot[0], pin[1] - pivot[1])


def sheets(upload: Upload) -> Iterator[Sheet]:
    with ZipFile(upload.package()) as package:
        styles = parse_xml(package.read("visio/document.xml")).iter("StyleSheet")
        masters = _parts(package, "masters")
        stencils = _Stencils(
            {entry.get("ID", ""): parse_xml(package.read(path)) for entry, path in masters},
            {style.get("ID", ""): style for style in styles},
        )
        pages = [path for entry, path in _parts(package, "pages") if entry.get("Background") != "1"]
        for index in upload.sheets(len(pages)):
            yield _sheet(parse_xml(package.read(pages[index])), stencils)


def _parts(package: ZipFile, kind: str) -> Iterator[tuple[Element, str]]:
    """Each entry in the list of pages or of masters, and the path of its contents."""
    folder = f"visio/{kind}"
    if f"{folder}/{kind}.xml" in package.namelist():
        links = parse_xml(package.read(f"{folder}/_rels/{kind}.xml.rels"))
        targets = {link.get("Id"): link.get("Target", "") for link in links}
        for entry in parse_xml(package.read(f"{folder}/{kind}.xml")):
            for link in entry.iterfind("Rel"):
                yield entry, posixpath.join(folder, targets[link.get(_RELATIONSHIP)]).lstrip("/")


def _sheet(page: Element, stencils: _Stencils) -> Sheet:
    sheet = Sheet()
    for shape in _Shape(page, None, stencils).members():
        _add(shape, _Y_DOWN, sheet)
    glue = {(c.get("FromSheet"), c.get("FromCell")): c.get("ToSheet") for c in page.iter("Connect")}
    sheet.lines = [
        replace(line, glued=(glue.get((line.key, "BeginX")), glue.get((line.key, "EndX"))))
        for line in sheet.lines
    ]
    return sheet


def _add(shape: _Shape, outer: Matrix, sheet: Sheet) -> None:
    """A stencil's shape is one box or one line, however many pieces draw it."""
    sheet.check_size()
    key = shape.element.get("ID")
    strokes: list[tuple[Point, ...]] = []
    pieces = [(shape, shape.placement() * outer)]
    for piece, matrix in pieces:
        strokes += (placed(points, matrix) for points in _strokes(piece))
        sheet.texts += _texts(piece, matrix, key)
        for member in piece.members():
            if member.element.get("MasterShape"):
                pieces.append((member, member.placement() * matrix))
            else:
                _add(member, matrix, sheet)
    closed = [Outline(s, key) for s in strokes if len(set(s)) > 2 and dist(s[0], s[-1]) < 1e-3]
    has_ends = any(layer.find("Cell[@N='BeginX']") is not None for layer in shape.layers)
    if has_ends and (closed or not strokes):  # a block arrow, or a connector not yet routed
        ends = [(shape.value(f"{end}X"), shape.value(f"{end}Y")) for end in ("Begin", "End")]
        strokes = [placed(ends, outer)]
    elif closed:
        whole = box_around(point for stroke in strokes for point in stroke)
        largest = max(closed, key=lambda outline: outline.box.area)
        sheet.outlines.append(
            largest if largest.box.area > 0.8 * whole.area else Outline(corners(whole), key)
        )
        return
    begin, end = (bool(shape.value(f"{end}Arrow", style="LineStyle")) for end in ("Begin", "End"))
    if has_ends:
        strokes = [tuple(point for stroke in strokes for point in stroke)]
    sheet.lines += (Line(stroke, (begin, end), key=key) for stroke in strokes)


def _strokes(shape: _Shape) -> Iterator[list[Point]]:
    if shape.value("LinePattern", 1, style="LineStyle") == 0:
        return
    sections = [s for layer in shape.layers for s in layer.iterfind("Section[@N='Geometry']")]
    for index in dict.fromkeys(section.get("IX") for section in sections):
        same = [section for section in sections if section.get("IX") == index]
        flags = _cells(same)
        if not (flags.get("NoShow") or flags.get("NoLine") or same[0].get("Del")):
            yield from (points for points in _section_strokes(same, shape.box) if len(points) > 1)


def _section_strokes(layers: list[Element], box: Box) -> list[list[Point]]:
    strokes: list[list[Point]] = [[]]
    rows = [row for section in layers for row in section.iterfind("Row")]
    for index in sorted({number(row, "IX") for row in rows}):
        same = [row for row in rows if number(row, "IX") == index]
        kind = next((row.get("T", "") for row in same if row.get("T")), "")
        cells = _cells(same)
        across, down = (box.width, box.height) if kind.startswith("Rel") else (1, 1)
        x, y, a, b = (cells.get(name, 0) for name in "XYAB")
        if same[0].get("Del"):
            continue
        if kind == "Ellipse":
            strokes.append(list(arc(box)))
        elif kind.endswith("MoveTo"):
            strokes.append([(x * across, y * down)])
        elif kind.endswith("EllipticalArcTo"):
            strokes[-1] += [(a * across, b * down), (x * across, y * down)]
        else:
            strokes[-1].append((x * across, y * down))
    return strokes


def _cells(layers: list[Element]) -> dict[str | None, float]:
    return {
        c.get("N"): number(c, "V") for layer in reversed(layers) for c in layer.iterfind("Cell")
    }


def _texts(shape: _Shape, matrix: Matrix, key: str | None) -> list[Text]:
    text = next((t for layer in shape.layers for t in layer.iterfind("Text")), None)
    if text is None or shape.value("HideText"):
        return []
    width, height = (shape.value(f"Txt{side}", shape.value(side)) for side in ("Width", "Height"))
    letters = "Section[@N='Character']/Row"
    last_run = [run.get("IX", "0") for run in text.iterfind("cp") if (run.tail or "").strip()]
    style = shape.value("Style", 0, f"{letters}[@IX='{int((last_run or ['0'])[-1])}']")
    setting = Setting(
        Box(0, -height, width, 0),
        shape.value("Size", 1 / 6, letters, "TextStyle"),
        across=min(shape.value("HorzAlign", 1, "Section[@N='Paragraph']/Row", "TextStyle") / 2, 1),
        down=shape.value("VerticalAlign", 1, style="TextStyle") / 2,
        underlined=bool(int(style) & _UNDERLINE),
    )
    lines = "".join(map(str, text.itertext())).splitlines()
    return set_text(lines, setting, _Y_DOWN * shape.placement("Txt") * matrix, key)
