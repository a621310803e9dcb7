"""Sheets as pictures for the task pane."""

from io import BytesIO

from PIL import Image

LONG_SIDE = 1600


def as_png(sheet: Image.Image, turn: int) -> bytes:
    sheet = sheet.convert("L").rotate(-turn, expand=True)
    sheet.thumbnail((LONG_SIDE, LONG_SIDE))
    png = BytesIO()
    sheet.save(png, "PNG")
    return png.getvalue()
