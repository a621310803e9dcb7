"""PDF sheets: from their text and paths where they have them, else by OCR."""

import ctypes
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from math import hypot
from threading import Lock

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import Image
from svgelements import Matrix

from wherein.drawings.diagrams.geometry import curve, placed, turn_of
from wherein.drawings.diagrams.strokes import MAX_STROKES, add_stroke, assembled
from wherein.drawings.labels import figure_label
from wherein.drawings.model import Box
from wherein.drawings.sheets.captions import is_header
from wherein.drawings.sheets.shapes import Point, Sheet, Text, box_around, corners, upright
from wherein.drawings.upload import WORKING_SIDE, Upload, no_such_sheet
from wherein.errors import BadInput

ADVICE = "Check that it holds the drawings"

_PDFIUM = Lock()  # it must never be in use by two threads
_PICTURED = 0.15  # the share of a page from which a picture is taken for a scanned figure


def sheets(upload: Upload) -> Iterator[Sheet]:
    with _opened(upload) as document:
        count = len(document)
    for index in upload.sheets(count):
        with _opened(upload) as document:
            sheet = _drawn(document[index])
        if sheet is None:
            from wherein.drawings.scans.sheet import scan

            sheet = scan(render(upload, index), upload.known_numerals)
        yield sheet


def render(upload: Upload, page: int) -> Image.Image:
    """The page as it is stored: a viewer's rotation is found again from the lettering."""
    with _opened(upload) as document:
        if not 0 <= page < len(document):
            raise no_such_sheet(page)
        sheet = document[page]
        scale = WORKING_SIDE / max(sheet.get_size())
        bitmap = sheet.render(scale=scale, rotation=-sheet.get_rotation() % 360, grayscale=True)
        picture: Image.Image = bitmap.to_pil().convert("L").copy()
        return picture


@contextmanager
def _opened(upload: Upload) -> Iterator[pdfium.PdfDocument]:
    with _PDFIUM:
        try:
            document = pdfium.PdfDocument(upload.data)
        except pdfium.PdfiumError as error:
            if "password" in str(error).lower():
                raise BadInput("it is protected by a password. Save a copy without one") from None
            raise
        try:
            yield document
        finally:
            document.close()


def _drawn(page: pdfium.PdfPage) -> Sheet | None:
    """None if the numerals are not there as text, or there are too many paths to follow."""
    left, bottom, right, top = page.get_bbox()
    y_down = Matrix(1, 0, 0, -1, -left, top)
    frame = Box(0, 0, right - left, top - bottom)
    sheet = Sheet(frame, list(_texts(page.get_textpage(), y_down)))
    lettering = (t.text for t in sheet.texts if not (is_header(t.text) or figure_label(t.text)))
    if not any(re.search(r"\d", text) for text in lettering):
        return None
    matrices, pictured = {0: y_down}, 0.0
    for count, item in enumerate(page.get_objects()):
        if item.type == raw.FPDF_PAGEOBJ_TEXT:
            continue
        matrix = Matrix(*item.get_matrix().get()) * matrices[item.level]
        if item.type == raw.FPDF_PAGEOBJ_FORM:
            matrices[item.level + 1] = matrix
        elif item.type == raw.FPDF_PAGEOBJ_IMAGE:
            pictured += abs(matrix.determinant) / frame.area
        elif item.type == raw.FPDF_PAGEOBJ_PATH and _is_visible(item):
            for points in _strokes(item):
                add_stroke(sheet, placed(points, matrix))
        if pictured > _PICTURED or count + len(sheet.lines) > MAX_STROKES / 2:
            return None
    return assembled(upright(sheet))


def _texts(page: pdfium.PdfTextPage, y_down: Matrix) -> Iterator[Text]:
    line: Text | None = None
    space = ""
    for index in range(page.count_chars()):
        character = chr(raw.FPDFText_GetUnicode(page, index)).replace("\x02", "-")
        if character.isspace():
            space = " "
            continue
        letter = _letter(page, index, character, y_down)
        if line and _continues(line, letter):
            line = replace(line, text=line.text + space + character, box=line.box.union(letter.box))
        else:
            yield from [line] if line else []
            line = letter
        space = ""
    yield from [line] if line else []


def _letter(page: pdfium.PdfTextPage, index: int, character: str, y_down: Matrix) -> Text:
    matrix, x, y = raw.FS_MATRIX(), ctypes.c_double(), ctypes.c_double()
    raw.FPDFText_GetMatrix(page, index, matrix)
    raw.FPDFText_GetCharOrigin(page, index, x, y)
    scale = hypot(matrix.c, matrix.d) or 1
    size = abs(raw.FPDFText_GetFontSize(page, index)) * scale
    # From the baseline to the height of a capital, so that a dash is as tall as a digit.
    capital = (x.value + matrix.c / scale * 0.7 * size, y.value + matrix.d / scale * 0.7 * size)
    points = [*corners(Box(*page.get_charbox(index))), (x.value, y.value), capital]
    return Text(
        character, box_around(placed(points, y_down)), size, turn=turn_of(matrix.a, -matrix.b)
    )


def _continues(line: Text, letter: Text) -> bool:
    x, y = letter.box.center
    box = line.box
    level = box.left < x < box.right if line.turn % 180 else box.top < y < box.bottom
    return line.turn == letter.turn and level and box.gap(letter.box) < 0.7 * line.size


def _is_visible(path: pdfium.PdfObject) -> bool:
    filled, stroked = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(path, filled, stroked)
    *color, _ = channels = [ctypes.c_uint() for _ in range(4)]
    raw.FPDFPageObj_GetFillColor(path, *channels)
    return bool(stroked.value or (filled.value and min(c.value for c in color) < 250))


def _strokes(path: pdfium.PdfObject) -> list[list[Point]]:
    strokes: list[list[Point]] = []
    controls: list[Point] = []
    x, y = ctypes.c_float(), ctypes.c_float()
    for index in range(raw.FPDFPath_CountSegments(path)):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        kind, point = raw.FPDFPathSegment_GetType(segment), (x.value, y.value)
        if kind == raw.FPDF_SEGMENT_MOVETO or not strokes:
            strokes.append([point])
        elif kind == raw.FPDF_SEGMENT_LINETO:
            strokes[-1].append(point)
        elif len(controls := [*controls, point]) == 3:
            strokes[-1] += curve([strokes[-1][-1], *controls])
            controls = []
        if raw.FPDFPathSegment_GetClose(segment):
            strokes[-1].append(strokes[-1][0])
    return strokes
