"""Sheets as pictures for the task pane."""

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
        pen.line([on_picture(p) for p in (*outline.points, outline.points[0])], width=4)
    for line in sheet.lines:
        points = [on_picture(point) for point in line.points]
        pen.line(points, width=3)
        for arrow, route in zip(line.arrows, (points, points[::-1]), strict=True):
            if arrow:
                pen.polygon(_arrowhead(route), fill=0)
    for text in sheet.texts:
        size = min(max(text.size * scale, 1), 400)
        natural = ImageFont.load_default(size).getlength(text.text)
        font = ImageFont.load_default(
            max(size * min(1, text.box.width * scale / (natural or 1)), 1)
        )
        pen.text(on_picture(text.box.center), text.text, font=font, anchor="mm")
    return picture


def _arrowhead(route: list[Point]) -> list[Point]:
    tip = complex(*route[0])
    back = next((complex(*point) - tip for point in route if point != route[0]), 1)
    points = (tip + back / abs(back) * offset for offset in (0, 36 + 13j, 36 - 13j))
    return [(point.real, point.imag) for point in points]
