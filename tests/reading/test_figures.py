import pytest

from wherein.draft.figures import figure_number, figure_order, find_figures
from wherein.draft.reading import read_text


@pytest.mark.parametrize(
    ("words", "figures"),
    [
        ("FIG. 2", "2"),
        ("FIG 2", "2"),
        ("FIG.2", "2"),
        ("Figure\xa012", "12"),
        ("fig. 2a", "2A"),
        ("Fig. 2(a)", "2A"),
        ("FIG. 3-1", "3-1"),
        ("FIGS. 2–4", "2 3 4"),
        ("FIGS. 2A-C", "2A 2B 2C"),
        ("FIGS. 2A\u20112C", "2A 2B 2C"),
        ("Figs. 2(a)-(c)", "2A 2B 2C"),
        ("FIGS. 2A and B", "2A 2B"),
        ("FIGS. 1, 3 and 5 through 7", "1 3 5 6 7"),
        ("FIG. 1 to FIG. 3", "1 2 3"),
        ("FIGS. 1-3B", "1 2 3A 3B"),
    ],
)
def test_spellings(words, figures):
    text = f"As in {words}, a hinge swings."
    (found,) = find_figures(text)
    assert (found.figures, text[found.start : found.end]) == (tuple(figures.split()), words)


def test_what_follows_a_figure_is_not_taken_for_one():
    assert [f.figures for f in find_figures("In FIG. 1, 10 is a pump. See FIG. 2A, a view.")] == [
        ("1",),
        ("2A",),
    ]
    assert find_figures("to configure 2 ports") == ()


def test_standard_spelling_and_order():
    assert [figure_number(text) for text in ("Fig. 2(a)", "2 b", "10", "sheet")] == [
        "2A",
        "2B",
        "10",
        None,
    ]
    assert sorted(["10", "2B", "2", "2A"], key=figure_order) == ["2", "2A", "2B", "10"]


def test_brief_descriptions():
    draft = read_text(
        "BRIEF DESCRIPTION OF THE DRAWINGS\n"
        "[0005] FIG. 1 is a side view;\n"
        "FIGS. 2A-2B are sections of the hinge of FIG. 9, and FIG. 2B is the open one; and\n"
        "FIG. 3 and FIG. 4 are charts. FIG. 5 is a detail."
    )
    assert {figure.number: figure.brief for figure in draft.figures} == {
        "1": "FIG. 1 is a side view",
        "2A": "FIGS. 2A-2B are sections of the hinge of FIG. 9",
        "2B": "FIG. 2B is the open one",
        "3": "FIG. 3 and FIG. 4 are charts.",
        "4": "FIG. 3 and FIG. 4 are charts.",
        "5": "FIG. 5 is a detail.",
    }
