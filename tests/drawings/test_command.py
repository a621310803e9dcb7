import json
import subprocess
import sys

from tests.drawings.results import EXAMPLES, SAVED
from wherein.cli.drawings import spread_drawings


def drawings(*arguments):
    command = [sys.executable, "-c", "from wherein.cli.main import main; main()", "drawings"]
    return subprocess.run([*command, *arguments], capture_output=True, encoding="utf-8")


def test_bad_files_are_reported_and_the_others_are_read():
    run = drawings(SAVED / "locked.pdf", SAVED / "valve.pdf", "gone.png", "--format", "json")
    assert run.returncode == 2
    assert "locked.pdf: it is protected by a password" in run.stderr
    assert "gone.png: it cannot be opened" in run.stderr
    assert "valve.pdf, sheet 2 of 2" in run.stderr
    figures = json.loads(run.stdout)
    assert [figure["figure"] for figure in figures] == ["1A", "1B", "2"]
    assert figures[0]["file"] == str(SAVED / "valve.pdf")
    assert figures[0]["components"][0] == {"numeral": "100", "name": "Controller"}


def test_a_parts_list_names_the_numerals_of_a_drawing():
    run = drawings(EXAMPLES / "planter.drawio", EXAMPLES / "planter-parts.csv")
    assert run.returncode == 0
    assert "planter.drawio, sheet 1)\n  100     planter\n" in run.stdout
    assert "  304 goes to 310 (No)" in run.stdout


def test_the_option_takes_several_files():
    spread = spread_drawings(["draft", "a.txt", "--drawings", "b.svg", "c.csv", "-o", "d.docx"])
    assert spread[2:] == ["--drawings", "b.svg", "--drawings", "c.csv", "-o", "d.docx"]
