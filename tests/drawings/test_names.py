"""Where names come from, and corrections."""

from dataclasses import replace

from tests.drawings.results import EXAMPLES, names, numerals, relations, saved, steps
from wherein.drawings.corrections import Correction, Relabeling, apply_corrections
from wherein.drawings.merging import merge_figures
from wherein.drawings.model import Box
from wherein.drawings.reading import read_drawings, read_parts_list
from wherein.formats.load import draft_from_bytes

VALVE = saved("valve.pdf")
DRAFT = draft_from_bytes(
    b"DETAILED DESCRIPTION\n"
    b"FIG. 1B shows a valve 10 with a body 12. The valve 10 has a spring 30 in the body 12. "
    b"A chip 102 drives the valve 10.",
    "draft.txt",
    need_claims=False,
)


def test_a_name_comes_from_the_box_else_from_the_draft_else_stays_empty():
    read = names(merge_figures(VALVE, DRAFT))
    assert (read["1A"]["102"], read["1B"]["12"], read["1B"]["20"]) == ("Processor", "body", None)


def test_the_draft_neither_adds_nor_hides_a_numeral():
    assert numerals(merge_figures(VALVE, DRAFT)) == numerals(VALVE)


def test_a_list_without_figures_names_the_drawn_parts_and_keeps_the_rest():
    read = names(merge_figures([*VALVE, *read_parts_list("12 casing\n40 hose")], DRAFT))
    assert (read["1B"]["12"], read[None]) == ("casing", {"40": "hose"})


def test_the_example_names_every_part():
    read = read_drawings([EXAMPLES / "planter-parts.csv", EXAMPLES / "planter.drawio"])
    assert [(figure.number, figure.page) for figure in read.figures] == [
        ("1", 0),
        ("2", 1),
        ("3", 2),
    ]
    assert all(part.name for figure in read.figures for part in figure.components)


def test_corrections_survive_a_new_upload_in_another_format():
    corrections = [
        Correction("2", read="206", numeral="207"),
        Correction("1B", read="12", numeral="12", name="casing"),
        Correction("1B", read="16", numeral=None),
        Correction("1B", read=None, numeral="22", name="seal"),
        Correction("1B", read="10", numeral="10", move_to="1A"),
    ]
    for upload in (VALVE, saved("valve.pptx")):
        figures = apply_corrections(merge_figures(upload), corrections)
        unnamed = dict.fromkeys(["14a", "18", "20"])
        assert names(figures)["1B"] == {"12": "casing", "22": "seal", **unnamed}
        assert "10" in names(figures)["1A"]
        assert steps(figures) == ["202", "204?", "207", "208"]
        assert {"204 follows 207 Yes", "207 follows 208"} < relations(figures)


def test_a_correction_that_is_no_longer_needed_does_nothing():
    stale = [Correction("1B", "72", "12"), Correction("9", None, "90"), Relabeling("7", "1")]
    assert apply_corrections(VALVE, stale) == VALVE


def test_a_correction_with_a_place_changes_only_the_reading_there():
    view = VALVE[1]
    twin = replace(view.readings[0], box=Box(0.8, 0.8, 0.82, 0.81))
    view = replace(view, readings=(*view.readings, twin))
    nearby = Box(0.81, 0.8, 0.83, 0.81)
    (corrected,) = apply_corrections([view], [Correction("1B", "10", "70", box=nearby)])
    assert {"10", "70"} < numerals([corrected])["1B"]
    assert [r.box for r in corrected.readings if r.numeral == "70"] == [twin.box]


def test_a_figure_with_no_label_is_known_again_by_its_numerals():
    unlabelled = [replace(figure, number=None) for figure in VALVE]
    figures = apply_corrections(unlabelled, [Relabeling(None, "4", ("10", "12", "13"))])
    assert [figure.number for figure in figures] == [None, "4", None]
