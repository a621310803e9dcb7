"""Which numbers on a sheet are numerals, and which figure each is in."""

import pytest

from tests.drawings.results import names, numerals
from wherein.drawings.reading import read_drawing


def sheet(*elements):
    data = f'<svg xmlns="http://www.w3.org/2000/svg" font-size="12">{"".join(elements)}</svg>'
    return read_drawing("a.svg", data.encode())


def svg(*elements):
    return names(sheet(*elements, label(300, 700, 1)))["1"]


def label(x, y, number):
    return f'<text x="{x}" y="{y}" text-anchor="middle" font-size="20">FIG. {number}</text>'


def text(x, y, words):
    return f'<text x="{x}" y="{y}" text-anchor="middle">{words}</text>'


def line(*points):
    return f'<polyline stroke="black" fill="none" points="{" ".join(map(str, points))}"/>'


def box(x, y, width, height):
    return f'<rect stroke="black" fill="none" x="{x}" y="{y}" width="{width}" height="{height}"/>'


CALLOUT = text(500, 100, "402") + line(488, 100, 440, 140)


@pytest.mark.parametrize("values", ["0 20 40 60", "10 20 30 40 50", "-10 -5 . 5 10", "1 10 100"])
def test_axis_values_are_not_numerals(values):
    axis = [text(100 + 80 * i, 500, v) for i, v in enumerate(values.split()) if v != "."]
    assert svg(CALLOUT, *axis) == {"402": None}


def test_evenly_numbered_parts_in_a_row_are_not_an_axis():
    row = [text(80 * i, 50, 100 + 10 * i) + line(80 * i, 55, 80 * i + 20, 90) for i in range(1, 6)]
    assert list(svg(*row)) == ["110", "120", "130", "140", "150"]


def test_a_table_holds_data_but_a_stack_of_layers_holds_numerals():
    def cells(across):
        places = [(100 + 60 * x, 300 + 30 * y) for x in range(across) for y in range(2)]
        return [box(x, y, 60, 30) + text(x + 30, y + 20, x + y + 7) for x, y in places]

    assert list(svg(CALLOUT, *cells(across=2))) == ["402"]
    assert list(svg(CALLOUT, *cells(across=1))) == ["402", "407", "437"]


@pytest.mark.parametrize("words", ["Wait for 300", "500 ms delay", "IEEE 802", "Go to step 404"])
def test_a_quantity_in_a_box_is_not_a_numeral(words):
    assert list(svg(CALLOUT, box(100, 300, 200, 60), text(200, 335, words))) == ["402"]


def test_words_under_an_icon_give_a_numeral_of_the_sheets_own_series():
    read = svg(CALLOUT, text(100, 300, "Server 410"), text(300, 300, "Highway 101"))
    assert read == {"402": None, "410": "Server"}


def part(x, y, numeral):
    return box(x, y, 60, 60) + text(x + 30, y - 35, numeral) + line(x + 30, y - 30, x + 45, y)


def test_a_figure_in_pieces_keeps_those_that_are_nearer_the_next_figure():
    upper = part(50, 100, 10), part(450, 100, 12), label(500, 210, 1)
    lower = part(50, 290, 20), part(450, 290, 22), label(280, 400, 2)
    assert numerals(sheet(*upper, *lower)) == {"1": {"10", "12"}, "2": {"20", "22"}}


def test_an_arrow_ties_its_numeral_to_the_figure_that_it_points_at():
    views = box(50, 50, 200, 300), label(150, 400, 1), box(380, 50, 200, 300), label(480, 400, 2)
    assert numerals(sheet(*views, text(280, 100, 200), line(293, 100, 320, 110))) == {
        "1": set(),
        "2": {"200"},
    }


def test_a_pointer_to_another_figure_is_not_a_label():
    pointers = text(200, 300, "TO"), text(200, 314, "FIG. 2"), text(400, 300, "FIG. 3")
    assert list(names(sheet(CALLOUT, *pointers, label(300, 700, 1)))) == ["1"]


def test_one_numeral_on_two_boxes_is_pointed_out():
    boxes = [box(0, 100, 90, 40), text(45, 125, "Fan 102")]
    boxes += [box(200, 100, 90, 40), text(245, 125, "Lid 102")]
    (figure,) = sheet(*boxes, label(150, 300, 1))
    assert figure.notes == ("102 marks both “Fan” and “Lid”.",)
