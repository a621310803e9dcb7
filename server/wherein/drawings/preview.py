"""Sheets as pictures for the task pane."""

import textwrap
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont

from wherein.drawings.sheets.shapes import Point, Sheet

_LONG_SIDE = 1600


def as_png(picture: Image.Image, turn: int = 0) -> bytes:
    picture = picture.convert("L").rotate(-turn, expand=True)
    picture.thumbnail((_LONG_SIDE, _LONG_SIDE))
    png = BytesIO()
    picture.save(png, "PNG")
    return png.getvalue()


def sketch(sheet: Sheet) -> Image.Image:
    """What was read from a diagram file. It is a likeness, not the drawing as filed."""
    frame = sheet.extent()
    scale = 2 * _LONG_SIDE / max(frame.width, frame.height)
    picture = Image.new("L", (round(frame.width * scale) + 1, round(frame.height * scale) + 1), 255)
    pen = ImageDraw.Draw(picture)

    def on_picture(point: Point) -> Point:
        return (point[0] - frame.left) * scale, (point[1] - frame.top) * scale

    for outline in sheet.outlines:
        pen.line([on_picture(p) for p in (*outline.points, outline.points[0])], 0, width=4)
    for line in sheet.lines:
        points = [on_picture(point) for point in line.points]
        pen.line(points, 0, width=3)
        for arrow, route in zip(line.arrows, (points, points[::-1]), strict=True):
            if arrow:
                pen.polygon(_arrowhead(route), fill=0)
    for text in sheet.texts:
        size = min(max(text.size * scale, 1), 400)
        rows = max(round(text.box.height / text.size / 1.2 + 0.3), 1) if text.turn == 0 else 1
        lines = _wrapped(text.text, rows)
        natural = max(map(ImageFont.load_default(size).getlength, lines)) or 1
        room = 1.25 * scale * max(text.box.width, text.box.height)
        font = ImageFont.load_default(max(size * min(1, room / natural), 1))
        middle, words = on_picture(text.box.center), "\n".join(lines)
        pen.rectangle(pen.textbbox(middle, words, font, "mm", align="center"), fill=255)
        pen.text(middle, words, 0, font, "mm", align="center")
    return picture


def _wrapped(words: str, rows: int) -> list[str]:
    widths = range(max(len(words) // rows, 1), len(words) + 1)
    tries = (textwrap.wrap(words, width, break_long_words=False) for width in widths)
    return next((lines for lines in tries if 0 < len(lines) <= rows), [words])


def _arrowhead(route: list[Point]) -> list[Point]:
    tip = complex(*route[0])
    back = next((complex(*point) - tip for point in route if point != route[0]), 1)
    points = (tip + back / abs(back) * offset for offset in (0, 36 + 13j, 36 - 13j))
    return [(point.real, point.imag) for point in points]
