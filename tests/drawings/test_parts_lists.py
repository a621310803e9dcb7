import datetime
import io
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from tests.drawings.results import names, steps
from wherein.drawings.reading import read_drawing, read_parts_list
from wherein.errors import BadInput

PARTS = {"1": {"100": "Gehäuse", "102a": "Topf, außen"}, "2A": {"1102": "Speicher"}}
PLAIN = 'figure,numeral,name\n1,100,Gehäuse\n1,102a,"Topf, außen"\n2A,1102,Speicher\n'
GERMAN = (
    "Stückliste;;\r\n;;\r\nFigur;Bezugszeichen;Bezeichnung\r\n"
    "1;100,00;Gehäuse\r\n;102a;Topf, außen\r\nFig. 2a;1.102;Speicher\r\n;;\r\n"
)
AS_SAVED = {
    "plain": PLAIN.encode(),
    "CSV UTF-8": PLAIN.replace("\n", "\r\n").encode("utf-8-sig"),
    "German Excel": GERMAN.encode("cp1252"),
    "sep line": f"sep=;\r\n{GERMAN}".encode("cp1252"),
    "Unicode text": GERMAN.replace(";", "\t").encode("utf-16"),
    "old Mac": PLAIN.replace("\n", "\r").encode(),
    "no headings": PLAIN.partition("\n")[2].encode(),
    "other columns": (
        'Part Name,Qty,Ref. No.,Figs.\nGehäuse,1,100,1\n"Topf, außen",4,102a,1\n'
        'Speicher,2,"1,102",2A\nTotal,7,,\n'
    ).encode(),
}


@pytest.mark.parametrize("way", AS_SAVED)
def test_a_list_reads_the_same_however_it_was_saved(way):
    assert names(read_drawing("parts.csv", AS_SAVED[way])) == PARTS


def workbook(tabs):
    book = Workbook()
    for title, rows in tabs.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return read_drawing("parts.xlsx", file.getvalue())


def test_a_workbook_with_a_title_and_a_figure_given_once():
    headings = [("Stückliste",), (), ("Figur", "Bezugszeichen", "Bezeichnung")]
    rows = [(1, 100, "Gehäuse"), (None, "102a", "Topf, außen"), ("2A", 1102, "Speicher")]
    assert names(workbook({"Tabelle1": [*headings, *rows]})) == PARTS


def test_a_tab_may_name_the_figure():
    tabs = {"FIG. 1": [(100, "pot"), (102.0, "lid")], "Fig 2": [("200′", "pump")]}
    assert names(workbook(tabs)) == {"1": {"100": "pot", "102": "lid"}, "2": {"200'": "pump"}}


def test_a_numeral_that_excel_made_a_date_is_not_guessed():
    with pytest.raises(BadInput, match=r"row 3 has the date.*format the column as Text"):
        workbook({"Parts": [("numeral", "name"), (10, "pot"), (datetime.date(2026, 10, 1), "lid")]})
    with pytest.raises(BadInput, match="row 2 has the date"):
        read_parts_list("Figur;Bezugszeichen;Bezeichnung\n1;10. Jan;Deckel\n1;12;Topf")


@pytest.mark.parametrize(
    "typed",
    [
        "FIG. 1\n10 pot\n12 side wall",
        "FIG. 1: 10 pot, 12 side wall",
        "Figure 1\n• pot (10)\n• side wall (12)",
        "FIG. 1\n10\tpot\n12\tside wall",
        "FIG. 1\n10 – pot;\n12 ..... side wall.",
    ],
)
def test_pasted_text(typed):
    assert names(read_parts_list(typed)) == {"1": {"10": "pot", "12": "side wall"}}


def test_ranges_of_figures_and_numerals():
    read = names(read_parts_list("figure,numeral,name\n3A-3B,12a-c,leg"))
    assert read == dict.fromkeys(["3A", "3B"], dict.fromkeys(["12a", "12b", "12c"], "leg"))


@pytest.mark.parametrize("sign", "110II 12aa 102A-1 102-1-2 R1 L10 CB3 010 A A-A θ d".split())
def test_the_numeral_column_may_hold_any_reference_sign(sign):
    assert names(read_parts_list(f"figure,numeral,name\n1,{sign},lid")) == {"1": {sign: "lid"}}


def test_a_typed_line_may_have_an_unusual_suffix():
    assert list(names(read_parts_list("10 pot\n110II lid\n102A-1 leg"))[None]) == [
        "10",
        "110II",
        "102A-1",
    ]


def test_steps_in_a_list_make_a_flowchart():
    typed = "FIG. 3\n300 method\n302 receive a reading\n304 Is it low?\n306 run the pump"
    assert steps(read_parts_list(typed)) == ["302", "304?", "306"]


@pytest.mark.parametrize(
    ("words", "is_step"),
    [
        ("the response is then received", True),
        ("transmit a signal to the vehicle", True),
        ("a lid that is hinged", False),
        ("slot on the lid", False),
    ],
)
def test_a_sure_step_is_one_even_among_parts(words, is_step):
    typed = f"FIG. 4\n10 key\n12 door lock\n14 car\n402 {words}"
    assert steps(read_parts_list(typed)) == ["402"] * is_step


def test_a_verb_with_a_particle_opens_a_step():
    assert steps(read_parts_list("402 lock on to the signal\n404 shut off the pump")) == [
        "402",
        "404",
    ]


def test_a_numeral_listed_under_two_names_is_pointed_out():
    (figure,) = read_parts_list("10 pot\n10 lid")
    assert figure.notes == ("10 is listed as “pot” and as “lid”. The first is used.",)


def test_control_characters_stay_out_of_names():
    assert names(read_parts_list("10 \x1b[32mpot\x1b[0m\x07")) == {None: {"10": "pot"}}


@pytest.mark.parametrize("cell", ["1.02E+02", "lid", "see 102"])
def test_an_unreadable_row_is_named(cell):
    with pytest.raises(BadInput, match=f"row 3 has “{re.escape(cell)}” in place of a numeral"):
        read_parts_list(f"figure,numeral,name\n1,100,pot\n1,{cell},lid")


PIECES = ["figure", "numeral", "name", "FIG. 2", "10", "12a", "-", "'", "pot", *',;\t\n\r" ()']


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_any_text_gives_parts_or_a_message(typed):
    try:
        figures = read_parts_list(typed)
    except BadInput:
        return
    assert all(figure.components for figure in figures)
    assert all(c.numeral == c.numeral.strip() != "" for f in figures for c in f.components)
