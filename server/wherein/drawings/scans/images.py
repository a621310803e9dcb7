"""TIFF, PNG and JPEG sheets."""

import warnings
from collections.abc import Iterator
from io import BytesIO

from PIL import Image, ImageOps

from wherein.drawings.scans.sheet import scan
from wherein.drawings.sheets.shapes import Sheet
from wherein.drawings.upload import WORKING_SIDE, Upload, no_such_sheet
from wherein.errors import BadInput

ADVICE = "Scan the sheet at 300 dpi, black on white"

MAX_PIXELS = 80_000_000  # A3 at 600 dpi
_SMALLEST_SIDE = 1600


def sheets(upload: Upload) -> Iterator[Sheet]:
    image = _open(upload)
    for page in upload.sheets(_count(image)):
        yield scan(_page(image, page), upload.known_numerals)


def _count(image: Image.Image) -> int:
    return getattr(image, "n_frames", 1) if image.format == "TIFF" else 1


def render(upload: Upload, page: int) -> Image.Image:
    return _page(_open(upload), page)


def _open(upload: Upload) -> Image.Image:
    with warnings.catch_warnings(action="ignore"):  # about sizes that `_page` refuses
        try:
            return Image.open(BytesIO(upload.data), formats=("TIFF", "PNG", "JPEG"))
        except Image.DecompressionBombError:
            raise _too_large() from None


def _too_large() -> BadInput:
    return BadInput(f"a sheet has more than {MAX_PIXELS // 10**6} million pixels. Scan at 300 dpi")


def _page(image: Image.Image, page: int) -> Image.Image:
    """The page in gray on white, with square pixels, at a size that suits the OCR."""
    if not 0 <= page < _count(image):
        raise no_such_sheet(page)
    image.seek(page)
    if image.width * image.height > MAX_PIXELS:
        raise _too_large()
    across, down = (float(dots) or 1 for dots in image.info.get("dpi", (1, 1)))  # a fax's differ
    sheet = _on_white(ImageOps.exif_transpose(image))
    width, height = sheet.width, sheet.height * (across / down if 0.4 < across / down < 2.5 else 1)
    side = max(width, height)
    scale = min(max(side, _SMALLEST_SIDE), WORKING_SIDE) / side
    size = max(round(width * scale), 1), max(round(height * scale), 1)
    return sheet.resize(size, Image.Resampling.BICUBIC)


def _on_white(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        return image.convert("I").point(lambda level: level / 256).convert("L")
    if image.has_transparency_data:
        paper = Image.new("RGBA", image.size, "white")
        image = Image.alpha_composite(paper, image.convert("RGBA"))
    return image.convert("L")
