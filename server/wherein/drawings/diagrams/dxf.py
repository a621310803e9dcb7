"""DXF drawings: the layouts if the figures are labelled there, else model space."""

from cmath import phase
from collections.abc import Iterable, Iterator
from io import BytesIO
from math import cos, degrees, radians, sin
from typing import Any

from ezdxf import recover
from ezdxf.document import Drawing
from ezdxf.lldxf.tagger import binary_tags_loader
from ezdxf.path import make_path
from svgelements import Matrix

from wherein.drawings.diagrams.geometry import placed, spun
from wherein.drawings.diagrams.strokes import add_stroke, assembled
from wherein.drawings.diagrams.typesetting import Setting, set_text
from wherein.drawings.labels import figure_label
from wherein.drawings.model import Box
from wherein.drawings.sheets.shapes import Sheet, Text, spot
from wherein.drawings.upload import Upload, check_shapes

ADVICE = "If its text was exploded into lines, plot it to PDF"

_Y_DOWN = Matrix.scale(1, -1)
_CAPITALS = 0.72  # DXF gives the height of capitals, and this is their share of a font's size
_COMPOUND = {"INSERT", "LEADER", "MULTILEADER", "MLEADER"}
_DRAWN = {"LWPOLYLINE", "POLYLINE", "ARC", "CIRCLE", "ELLIPSE", "SPLINE", "SOLID", "TRACE"}
_COUNTED = (b"LINE", b"ARC", b"CIRCLE", b"ELLIPSE", b"TEXT", b"INSERT", b"VERTEX", b"3DFACE")


def sheets(upload: Upload) -> Iterator[Sheet]:
    check_shapes(sum(upload.data.count(name) for name in _COUNTED))  # before the slow parsing
    if upload.data.startswith(b"AutoCAD Binary DXF"):
        document = Drawing.load(binary_tags_loader(upload.data))
    else:
        document, _ = recover.read(BytesIO(upload.data))
    model = document.modelspace()
    layouts = [document.layout(name) for name in document.layout_names_in_taborder()]
    papers = [layout for layout in layouts if layout.is_any_paperspace and _is_labelled(layout)]
    for index in upload.sheets(len(papers) or 1):
        sheet = Sheet()
        _add(papers[index] if papers else model, _Y_DOWN, sheet)
        for viewport in papers[index].query("VIEWPORT[id!=1]") if papers else ():
            _add_view(viewport, model, sheet)
        yield assembled(sheet)


def _is_labelled(layout: Any) -> bool:
    return any(figure_label(text.plain_text()) for text in layout.query("TEXT MTEXT"))


def _add_view(viewport: Any, model: Any, sheet: Sheet) -> None:
    to_paper = viewport.get_transformation_matrix()
    matrix = Matrix(*(to_paper[row, column] for row in (0, 1, 3) for column in (0, 1)))
    low, high = viewport.clipping_rect()
    window = Box(low.x, -high.y, high.x, -low.y)
    view = Sheet()
    _add(model, matrix * _Y_DOWN, view)
    sheet.texts += (text for text in view.texts if window.holds(*text.box.center))
    sheet.outlines += (outline for outline in view.outlines if window.holds(*outline.box.center))
    sheet.lines += (line for line in view.lines if window.holds(*line.points[0]))


def _add(entities: Iterable[Any], matrix: Matrix, sheet: Sheet) -> None:
    for count, entity in enumerate(_exploded(entities)):
        check_shapes(count)
        if entity.dxftype() in ("TEXT", "ATTRIB", "MTEXT"):
            sheet.texts += _texts(entity, matrix)
            sheet.check_size()
        elif entity.dxftype() == "LINE":
            ends = (entity.dxf.start.vec2, entity.dxf.end.vec2)
            add_stroke(sheet, placed(ends, matrix))
        elif entity.dxftype() in _DRAWN and not getattr(entity, "is_poly_face_mesh", False):
            path = make_path(entity)
            coarse = path.approximate(segments=5) if len(path) else ()
            add_stroke(sheet, placed(((point.x, point.y) for point in coarse), matrix))


def _exploded(entities: Iterable[Any]) -> Iterator[Any]:
    """What is plotted, with blocks and leaders in pieces. Dimensions hold no numerals."""
    for entity in entities:
        if _is_plotted(entity):
            yield entity
            if entity.dxftype() in _COMPOUND:
                yield from _exploded([*getattr(entity, "attribs", ()), *entity.virtual_entities()])


def _is_plotted(entity: Any) -> bool:
    layers = entity.doc.layers if entity.doc else ()
    if entity.dxf.layer in layers:
        layer = entity.doc.layers.get(entity.dxf.layer)
        if layer.is_off() or layer.is_frozen() or not layer.dxf.plot:
            return False
    return not (entity.dxf.invisible or getattr(entity, "is_invisible", False))


def _texts(entity: Any, matrix: Matrix) -> list[Text]:
    if entity.dxftype() == "MTEXT":
        height, angle, anchor = entity.dxf.char_height, entity.get_rotation(), entity.dxf.insert
        row, column = divmod(entity.dxf.attachment_point - 1, 3)
        across, down, underlined = column / 2, row / 2, "\\L" in entity.text
    else:
        height, angle = entity.dxf.height, entity.dxf.rotation
        _, anchor, _ = entity.get_placement()
        across = {1: 0.5, 2: 1, 4: 0.5}.get(entity.dxf.halign, 0)
        down = 0.5 if entity.dxf.halign == 4 else {2: 0.5, 3: 0}.get(entity.dxf.valign, 1)
        underlined = "%%u" in entity.dxf.text.lower()
    (point,) = placed([(anchor.x, anchor.y)], matrix)
    (ahead,) = placed([(anchor.x + cos(radians(angle)), anchor.y + sin(radians(angle)))], matrix)
    heading = complex(*ahead) - complex(*point)
    size = height / _CAPITALS * abs(heading)
    frame = spot((point[0], point[1] + (down - 0.5) * 0.4 * size))  # less the space between lines
    setting = Setting(frame, size, across, down, wraps=False, underlined=underlined)
    return set_text(entity.plain_text().splitlines(), setting, spun(point, degrees(phase(heading))))
