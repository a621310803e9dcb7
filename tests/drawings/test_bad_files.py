import io
import random
import zipfile

import pytest
from PIL import Image

from tests.drawings import diagram_files as files
from tests.drawings.results import EXAMPLES, SAVED
from wherein.drawings.reading import READERS, read_drawing
from wherein.drawings.upload import MAX_BYTES, MAX_SHAPES
from wherein.errors import BadInput


def picture(size, pages=1):
    page = Image.new("1", size)
    more = [page] * (pages - 1)
    page.save(file := io.BytesIO(), "TIFF", save_all=True, append_images=more, compression="group4")
    return file.getvalue()


def inflating():
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as package:
        package.writestr("ppt/slides/slide1.xml", bytes(21_000_000))
    return file.getvalue()


def reusing():
    uses = (f"<g id='g{n + 1}'>" + f"<use href='#g{n}'/>" * 10 + "</g>" for n in range(9))
    return f"<svg><rect id='g0'/>{''.join(uses)}</svg>".encode()


REFUSED = {
    "plan.dwg": (lambda: b"AC1032", "export it from the CAD program as DXF or PDF"),
    "old.vsd": (lambda: b"x", "save it from Visio as .vsdx"),
    "old.ppt": (lambda: b"x", "save it as .pptx"),
    "old.xls": (lambda: b"x", "save it as .xlsx"),
    "film.mp4": (lambda: b"x", "Use one of .csv"),
    "empty.png": (bytes, "is empty"),
    "locked.pdf": ((SAVED / "locked.pdf").read_bytes, "protected by a password"),
    "locked.xlsx": (lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "protected by a password"),
    "large.pdf": (lambda: bytes(MAX_BYTES + 1), "larger than 50 MB"),
    "wide.tif": (lambda: picture((10_000, 9000)), "more than 80 million pixels"),
    "long.tif": (lambda: picture((8, 8), pages=201), "it has 201 sheets"),
    "blank.tif": (lambda: picture((80, 80)), "no figure labels or numerals"),
    "inflating.pptx": (inflating, "unpacks to more than"),
    "reusing.svg": (reusing, "more than 50,000 shapes"),
    "busy.dxf": (lambda: b"0\nLINE\n" * (MAX_SHAPES + 1), "more than 50,000 shapes"),
    "busy.drawio": (lambda: b"<mxCell/>" * (MAX_SHAPES + 1), "more than 50,000 shapes"),
    "long.csv": (lambda: b"1,10,pot\n" * 20_001, "up to 20,000 rows"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_refusal_says_what_to_do(name):
    make, reason = REFUSED[name]
    with pytest.raises(BadInput, match=reason):
        read_drawing(name, make())


@pytest.mark.parametrize("suffix", " ".join(READERS.values()).split())
def test_noise_is_refused_under_any_name(suffix):
    with pytest.raises(BadInput):
        read_drawing(f"noise{suffix}", random.Random(0).randbytes(4000))


@pytest.mark.parametrize("path", [SAVED / "valve.pptx", EXAMPLES / "planter.drawio"])
def test_half_a_file_is_called_damaged_and_not_quoted(path):
    data = path.read_bytes()
    with pytest.raises(BadInput, match=r"^it is damaged, or is not a \.\w+ file \(\w+\)\. Save it"):
        read_drawing(path.name, data[: len(data) // 2])


def test_a_drawing_cannot_pull_in_another_file(tmp_path):
    (tmp_path / "other.txt").write_text("Secret")
    entity = f'<!DOCTYPE svg [<!ENTITY other SYSTEM "{(tmp_path / "other.txt").as_uri()}">]>'
    with pytest.raises(BadInput, match="damaged"):
        read_drawing("a.svg", entity.encode() + files.svg().replace(b"Memory", b"&other;"))
