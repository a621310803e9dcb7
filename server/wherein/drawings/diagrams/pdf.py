"""PDF sheets: from their text and paths where they have them, else by OCR."""

import ctypes
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from math import hypot, inf, radians
from threading import Lock

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import Image
from svgelements import Matrix

from wherein.drawings.diagrams.geometry import curve, placed, turn_of
from wherein.drawings.diagrams.strokes import Color, add_stroke, assembled, shades
from wherein.drawings.labels import figure_label, numerals_in
from wherein.drawings.model import Box
from wherein.drawings.sheets.captions import is_header, is_prose
from wherein.drawings.sheets.shapes import Point, Sheet, Text, box_around, corners
from wherein.drawings.upload import MAX_SHAPES, WORKING_SIDE, Upload, no_such_sheet
from wherein.errors import BadInput

ADVICE = "Check that it holds the drawings"

_PDFIUM = Lock()  # it must never be in use by two threads
_PICTURED = 0.15  # the share of a page from which a picture is taken for a scanned figure


def sheets(upload: Upload) -> Iterator[Sheet]:
    with _opened(upload) as document:
        count = len(document)
    for index in upload.sheets(count):
        with _opened(upload) as document:
            sheet, needs_ocr = _drawn(document[index])
        if needs_ocr and not is_prose(sheet.texts):
            from wherein.drawings.scans.sheet import scan

            yield _with_ocr(sheet, scan(render(upload, index), upload.known_numerals))
        else:
            yield assembled(sheet)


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


def _drawn(page: pdfium.PdfPage) -> tuple[Sheet, bool]:
    """The page's text and paths, and whether it may show numerals that are not among them."""
    left, bottom, right, top = page.get_bbox()
    y_down = Matrix(1, 0, 0, -1, -left, top)
    frame = Box(0, 0, right - left, top - bottom)
    sheet = Sheet(frame, list(_texts(page.get_textpage(), y_down)))
    lettering = (t.text for t in sheet.texts if not (is_header(t.text) or figure_label(t.text)))
    if not any(re.search(r"\d", text) for text in lettering):
        return sheet, True
    matrices, pictured, paths, segments = {0: y_down}, 0.0, [], 0
    for item in page.get_objects():
        if item.type in (raw.FPDF_PAGEOBJ_TEXT, raw.FPDF_PAGEOBJ_SHADING):
            continue
        matrix = Matrix(*item.get_matrix().get()) * matrices[item.level]
        if item.type == raw.FPDF_PAGEOBJ_FORM:
            matrices[item.level + 1] = matrix
        elif item.type == raw.FPDF_PAGEOBJ_IMAGE:
            pictured += abs(matrix.determinant) / frame.area
        elif min((fill := _fill_alone(item)) or [0]) < 250:
            paths.append((item, matrix, fill))
            segments += raw.FPDFPath_CountSegments(item)
        if segments > MAX_SHAPES:
            return sheet, True  # so many are quicker to follow in pixels
    bands = shades([fill for *_, fill in paths])
    for index, (item, matrix, _) in enumerate(paths):
        for points in _strokes(item) if index not in bands else ():
            add_stroke(sheet, placed(points, matrix))
    return sheet, pictured > _PICTURED


def _with_ocr(drawn: Sheet, scanned: Sheet) -> Sheet:
    """The page's own text, which is exact, and whatever else the OCR found."""
    paper = drawn.extent()
    longest = max(scanned.extent().width, scanned.extent().height)
    scale = longest / max(paper.width, paper.height)
    matrix = Matrix.scale(scale) * Matrix.rotate(radians(scanned.turn))
    moved = box_around(placed(corners(paper), matrix))
    matrix *= Matrix.translate(-moved.left, -moved.top)
    typed = [
        replace(text, box=box_around(placed(corners(text.box), matrix)), size=text.size * scale)
        for text in drawn.texts
    ]
    more = [text for text in scanned.texts if all(text.box.gap(own.box) for own in typed)]
    sure = (text.text for text in more if text.confidence > 0.9 and len(text.text) > 1)
    if typed and drawn.lines and not any(numerals_in(text) or figure_label(text) for text in sure):
        return assembled(drawn)
    return replace(scanned, texts=[*(replace(text, turn=0) for text in typed), *more])


def _texts(page: pdfium.PdfTextPage, y_down: Matrix) -> Iterator[Text]:
    line: Text | None = None
    space = inf  # the gap, in font sizes, beyond which the next letter starts a word
    for index in range(page.count_chars()):
        character = chr(raw.FPDFText_GetUnicode(page, index)).replace("\x02", "-")
        if character.isspace() or _is_hidden(page, index):
            # pdfium adds spaces of its own, some where letters are only kerned.
            space = 0.2 if raw.FPDFText_IsGenerated(page, index) else -1
            continue
        letter = _letter(page, index, character, y_down)
        if line and _continues(line, letter):
            text = line.text + " " * (line.box.gap(letter.box) > space * line.size) + character
            line = replace(line, text=text, box=line.box.union(letter.box))
        else:
            yield from [line] if line else []
            line = letter
        space = inf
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


def _fill_alone(path: pdfium.PdfObject) -> Color | None:
    """None if the path is stroked."""
    filled, stroked = ctypes.c_int(), ctypes.c_int()
    raw.FPDFPath_GetDrawMode(path, filled, stroked)
    red, green, blue, _ = channels = [ctypes.c_uint(255) for _ in range(4)]
    if filled.value:
        raw.FPDFPageObj_GetFillColor(path, *channels)
    return None if stroked.value else (red.value, green.value, blue.value)


def _is_hidden(page: pdfium.PdfTextPage, index: int) -> bool:
    """A scanner lays its own OCR under the picture, and that is poor on drawings."""
    mode = raw.FPDFTextObj_GetTextRenderMode(raw.FPDFText_GetTextObject(page, index))
    return bool(mode == raw.FPDF_TEXTRENDERMODE_INVISIBLE)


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
