"""Sheets drawn here and read by the real OCR."""

import io

import pypdfium2
import pytest
from PIL import Image, ImageDraw, ImageFont

from tests.drawings.results import SAVED, names, numerals, steps
from wherein.drawings.reading import read_drawing, render_sheet
from wherein.drawings.scans.ocr import Letter
from wherein.drawings.scans.spelling import spell

LEFT = ["102", "104a", "106'", "204-1"]
RIGHT = ["110", "112B", "114''", "204-N"]


def write(pen, x, y, words, size=44):
    font = ImageFont.load_default(size)
    pen.text((x, y), words, 0, font, "mm")
    return pen.textbbox((x, y), words, font, "mm")


def two_views():
    picture = Image.new("L", (2000, 1400), 255)
    pen = ImageDraw.Draw(picture)
    for x, label, callouts in ((420, "FIG. 3A", LEFT), (1370, "FIG. 3B", RIGHT)):
        pen.rounded_rectangle((x, 250, x + 450, 1000), 50, outline=0, width=4)
        for row, numeral in enumerate(callouts):
            y = 300 + 150 * row
            pen.line((write(pen, x - 200, y, numeral)[2] + 12, y, x + 40, y + 50), 0, 3)
        write(pen, x + 225, 1150, label, 76)
    left, _, right, bottom = write(pen, 650, 800, "120")
    pen.line((left, bottom + 6, right, bottom + 6), 0, 3)
    write(pen, 1260, 930, "122")
    pen.line((1335, 880, 1322, 890, 1320, 922, 1308, 930, 1320, 938, 1322, 970, 1335, 980), 0, 3)
    return picture


VIEWS = {"3A": {*LEFT, "120"}, "3B": {*RIGHT, "122"}}


def as_file(picture, kind, **options):
    picture.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def test_a_sideways_sheet_is_read_without_its_header():
    sheet = Image.new("L", (1700, 2400), 255)
    sheet.paste(two_views().rotate(90, expand=True), (150, 300))
    write(ImageDraw.Draw(sheet), 850, 120, "U.S. Patent    May 12, 2020    Sheet 14 of 20", 50)
    data = as_file(sheet.convert("1", dither=Image.Dither.NONE), "TIFF", compression="group4")
    progress = []
    figures = read_drawing("sheet.tif", data, progress=lambda *step: progress.append(step))
    assert numerals(figures) == VIEWS
    assert progress == [("sheet.tif", 0, 1), ("sheet.tif", 1, 1)]

    first = figures[0].readings[0]
    assert (first.numeral, figures[0].turn) == ("102", 90)
    assert 0.9 < first.confidence <= 1
    assert first.box.holds((220 + 100) / 2400, (300 + 150) / 1700)
    shown = Image.open(io.BytesIO(render_sheet("sheet.tif", data, 0, figures[0].turn)))
    assert shown.width > shown.height


def test_a_photograph_on_gray_paper_is_read_upside_down():
    photograph = two_views().rotate(181, Image.Resampling.BILINEAR, fillcolor=255)
    data = as_file(photograph.point(lambda level: 40 + level * 0.6), "JPEG", quality=60)
    assert numerals(read_drawing("photo.jpg", data)) == VIEWS


def test_a_pdf_of_pictures_is_read_by_ocr():
    assert numerals(read_drawing("scan.pdf", as_file(two_views(), "PDF"))) == VIEWS


def test_numerals_in_a_picture_join_those_typed_on_the_page():
    document = pypdfium2.PdfDocument((SAVED / "valve.pdf").read_bytes())
    document.del_page(1)
    picture = Image.new("L", (1600, 600), 255)
    pen = ImageDraw.Draw(picture)
    pen.line((write(pen, 300, 330, "24", 36)[2] + 10, 330, 500, 200), 0, 3)
    image = pypdfium2.PdfImage.new(document)
    image.load_jpeg(io.BytesIO(as_file(picture, "JPEG")))
    image.set_matrix(pypdfium2.PdfMatrix().scale(560, 150).translate(20, 0))
    page = document[0]
    page.insert_obj(image)
    page.gen_content()
    document.save(file := io.BytesIO())
    read = numerals(read_drawing("mixed.pdf", file.getvalue()))
    assert read["1B"] == {"10", "12", "14a", "16", "18", "20", "24"}
    assert "110'" in read["1A"]


def test_a_scanned_flowchart_gives_the_text_of_each_step():
    page = pypdfium2.PdfDocument((SAVED / "valve.pdf").read_bytes())[1]
    figures = read_drawing("flow.png", as_file(page.render(scale=3).to_pil(), "PNG"))
    assert names(figures)["2"] == {
        "200": None,
        "202": "Measure the pressure in the tank for 30 seconds",
        "204": "Is the pressure above a limit?",
        "206": "Open the valve",
        "208": "Store the result",
    }
    assert steps(figures) == ["202", "204?", "206", "208"]


def test_a_sketch_with_no_lettering_is_kept_with_a_note():
    sketch = Image.new("L", (600, 600), 255)
    ImageDraw.Draw(sketch).rectangle((100, 200, 500, 400), outline=0, width=3)
    (figure,) = read_drawing("sketch.png", as_file(sketch, "PNG"))
    assert (figure.number, figure.components) == (None, ())
    assert figure.notes[0].startswith("No figure label or numeral could be read")


def sure(text):
    return [Letter(((character, 0.99),)) for character in text]


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("F1G. 2", "FIG. 2"),
        ("FIG. IO", "FIG. 10"),
        ("Fig-2IA", "FIG. 21A"),
        ("FIG. SA", "FIG. 5A"),
        ("Figure 1 2", "FIG. 12"),
        ("FIGHT", "FIGHT"),
        ("~1O2—", "102"),
        ("204- 1", "204-1"),
        ("12 14", "12 14"),
        ("1/0 Interface", "I/O Interface"),
    ],
)
def test_lookalike_letters_are_respelt(written, meant):
    assert spell(sure(written), frozenset()).text == meant


def test_the_draft_settles_a_doubtful_reading_but_not_a_sure_one():
    def read(eight, three):
        return spell([*sure("10"), Letter((("8", eight), ("3", three)))], frozenset({"103"}))

    assert (read(0.6, 0.4).text, read(0.6, 0.4).instead_of) == ("103", "108")
    assert (read(0.95, 0.05).text, read(0.95, 0.05).instead_of) == ("108", None)
