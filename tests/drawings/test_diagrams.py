import base64
import gzip
import io
import zlib
from urllib.parse import quote
from xml.sax.saxutils import quoteattr

import numpy as np
import pytest
from lxml import etree
from PIL import Image

from tests.drawings import diagram_files as files
from tests.drawings.results import EXAMPLES, SAVED, names, relations, saved, steps
from wherein.drawings.reading import read_drawing, render_sheet

WRITTEN = {
    "slides.pptx": files.powerpoint,
    "sideways.pptx": lambda: files.powerpoint(turn=270),
    "pages.vsdx": files.visio,
    "text.dxf": files.dxf,
    "binary.dxf": lambda: files.dxf(binary=True),
    "plain.svg": files.svg,
    "shaded.svg": lambda: gzip.decompress((SAVED / "shaded.svg.gz").read_bytes()),
    "shaded.pdf": (SAVED / "shaded.pdf").read_bytes,
}
VALVE = {
    "1A": {
        "100": "Controller",
        "102": "Processor",
        "104": "Memory",
        "106": "Network interface",
        "108-1": "Pressure sensor",
        "110'": "Database",
    },
    "1B": dict.fromkeys(["10", "12", "14a", "16", "18", "20"]),
    "2": {
        "200": None,
        "202": "Measure the pressure in the tank for 30 seconds",
        "204": "Is the pressure above a limit?",
        "206": "Open the valve",
        "208": "Store the result",
    },
}
PLANTER = (EXAMPLES / "planter.drawio").read_bytes()


@pytest.mark.parametrize("name", WRITTEN)
def test_each_format_gives_the_same_figures(name):
    figures = read_drawing(name, WRITTEN[name]())
    assert names(figures) == files.FIGURES
    assert relations(figures) == files.RELATIONS
    assert steps(figures) == ["202", "204?", "206", "208"]
    assert {figure.page for figure in figures} == {0}


@pytest.mark.parametrize("paths", ["valve.pptx", "valve.pdf", "valve-1.svg valve-2.svg"])
def test_files_saved_by_libreoffice_read_exactly(paths):
    figures = [figure for path in paths.split() for figure in saved(path)]
    assert names(figures) == VALVE
    assert steps(figures) == ["202", "204?", "206", "208"]
    assert relations(figures) == {
        *(f"100 contains {inner}" for inner in ("102", "104", "106")),
        *(f"102 connects {other}" for other in ("104", "106", "110'")),
        "108-1 connects 102",
        "202 follows 204",
        "204 follows 206 Yes",
        # PowerPoint's connectors hold no text, so LibreOffice drops it.
        "204 follows 208" + " No" * (paths != "valve.pptx"),
        "206 follows 208",
    }


def test_the_example_has_a_view_a_block_diagram_and_a_flowchart():
    view, blocks, flowchart = read_drawing("planter.drawio", PLANTER)
    assert names([view]) == {"1": dict.fromkeys(map(str, [*range(100, 124, 2), 200]))}
    assert not view.relations
    assert names([blocks])["2"]["210"] == "Solar panel"
    assert {"200 contains 206", "118 connects 202", "210 connects 208"} < relations([blocks])
    assert steps([flowchart]) == ["302", "304?", "306", "308", "310"]
    assert {"304 follows 306 Yes", "304 follows 310 No"} < relations([flowchart])


def test_drawio_reads_the_same_compressed_or_inside_an_svg():
    root = etree.fromstring(PLANTER)
    for page in root:
        model = quote(etree.tostring(page[0]).decode())
        page.remove(page[0])
        page.text = base64.b64encode(zlib.compress(model.encode(), wbits=-15))
    packed = etree.tostring(root)
    inside = f"<svg content={quoteattr(packed.decode())}/>".encode()
    for name, data in (("a.drawio", packed), ("a.drawio.svg", inside)):
        assert relations(read_drawing(name, data)) == relations(read_drawing("a.drawio", PLANTER))


def test_a_flowchart_follows_its_arrows_and_not_its_numerals():
    swapped = PLANTER.replace(b'value="302"', b'value="320"')
    assert steps(read_drawing("a.drawio", swapped)) == ["320", "304?", "306", "308", "310"]


@pytest.mark.parametrize("name", ["sideways.pptx", "text.dxf", "shaded.svg", "valve.pdf"])
def test_each_reading_boxes_ink_on_the_picture_of_its_sheet(name):
    data = WRITTEN[name]() if name in WRITTEN else (SAVED / name).read_bytes()
    for figure in read_drawing(name, data):
        picture = Image.open(io.BytesIO(render_sheet(name, data, figure.page, figure.turn)))
        assert len(figure.readings) >= len(figure.components)
        for box in (reading.box for reading in figure.readings):
            edges = np.multiply((box.left, box.top, box.right, box.bottom), picture.size * 2)
            assert (np.asarray(picture.crop(tuple(edges))) < 128).mean() > 0.05
