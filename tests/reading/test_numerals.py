import subprocess
import sys

import pytest

from wherein.draft.mentions import find_numerals
from wherein.draft.nouns import name_key, singular
from wherein.draft.numerals import expand_range, numeral_key, numeral_order
from wherein.draft.reading import read_text


def components(*paragraphs):
    draft = read_text("\n".join(["DETAILED DESCRIPTION", *paragraphs]))
    return {component.numeral: component.name for component in draft.components}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("It has a torsion spring\xa0340.", {"340": "torsion spring"}),
        ("The top 12 holds the tow bar 14.", {"12": "top", "14": "tow bar"}),
        ("The motor 12 drives output shaft 14.", {"12": "motor", "14": "output shaft"}),
        ("It may rotate shaft 14.", {"14": "shaft"}),
        ("An example end of the pin 14.", {"14": "pin"}),
        ("the axis of rotation 30", {"30": "axis of rotation"}),
        ("a plurality of pins 14", {"14": "pins"}),
        ("the arms 102, 104 and 106", dict.fromkeys(["102", "104", "106"], "arms")),
        ("first and second arms 102, 104", {"102": "first arm", "104": "second arm"}),
        ("the ports 102a-c", dict.fromkeys(["102a", "102b", "102c"], "ports")),
        ("the ports 102A–102N", dict.fromkeys(["102A", "102N"], "ports")),
        ("the ports 102-1 through 102-3", dict.fromkeys(["102-1", "102-2", "102-3"], "ports")),
        ("the port 102(a) and a lid 104’", {"102(a)": "port", "104'": "lid"}),
        ("the lid 104’s rim", {"104": "lid"}),
        ("a housing (102) is", {"102": "housing"}),
        ("in step S102, it waits", {"S102": "step"}),
        ("a logic unit (ALU) 20 adds", {"20": "logic unit"}),
        ("a latch, generally indicated at 20, holds", {"20": "latch"}),
        ("a pin (12; 112) turns", {"12": "pin", "112": "pin"}),
        ("a bearing 80 b which holds the pin 12 a little", {"80b": "bearing", "12": "pin"}),
        ("the arms 12a-14", {"12a": "arms", "14": "arms"}),
        ("a can side 12 and a CAN bus 14 can turn 16", {"12": "can side", "14": "CAN bus"}),
        ("It is lit by LEDs 405.", {"405": "LEDs"}),
        ("the cap 20of steel", {"20": "cap"}),
        ("the patient’s 10 arm", {"10": "patient"}),
        ("worn in the wearable 50 all day", {"50": "wearable"}),
        (
            "the upper 12 and lower 14 side rails",
            {"12": "upper side rail", "14": "lower side rail"},
        ),
        ("the top 12 and bottom 14 are flat", {"12": "top", "14": "bottom"}),
        ("the pin 12, 5 mm long", {"12": "pin"}),
    ],
)
def test_numerals_and_their_names(text, expected):
    assert {found.numeral: found.name for found in find_numerals(text)} == expected


@pytest.mark.parametrize(
    "text",
    [
        "a rod 102 mm long",
        "a gap 10 to 20 microns wide",
        "a yield 95% or better",
        "an angle 45° wide",
        "a load 1,200 N heavy",
        "the radio uses IEEE 802.11",
        "as in claim 12, Table 10, Example 14 and FIG. 21",
        "the embodiments of FIGS. 10, 12 and 14",
        "filed March 12, 2019",
        "U.S. Pat. No. 7,123,456 under 35 U.S.C. § 102(a)",
        "the peptide of SEQ ID NO: 12",
        "the marker miR-199b-5p",
        "Gene 165(2)",
        "the array holds 64 transducers",
        "it reads the first 300 entries",
        "a section along the line 11-11",
        "the 21st turn of a 3D coil",
    ],
)
def test_numbers_that_are_not_numerals(text):
    assert components(text) == {}


def test_the_usual_name():
    assert components(
        "A torsion spring 34 and a suitable steel pin 36 join the leaves 30, 32.",
        "The spring 34 winds on the pin 36. Spring 34 is strong, and the pin 36 is not.",
        "The pin 34 is a slip.",
    ) == {"34": "torsion spring", "36": "steel pin", "30": "leaf", "32": "leaf"}


def test_a_vague_short_name_gives_way_to_the_one_that_introduced_the_part():
    assert components(
        "An internal combustion engine 10 has a threaded portion 12 and a heavy bolt 14.",
        *["The engine 10 turns the portion 12 on the bolt 14."] * 3,
    ) == {"10": "internal combustion engine", "12": "threaded portion", "14": "bolt"}


def test_a_second_name_used_once_is_kept_for_the_checker():
    draft = read_text("A leaf 10, a pin 12 and a cap 14 are shown. Oil runs along housing 12.")
    assert [m.name for m in draft.component_mentions if m.numeral == "12"] == ["pin", "housing"]


def test_one_digit_numerals_need_company():
    assert components("It is the buffer 2 of the kit.") == {}
    assert components("A case 1 is shut.", "A lid 2, a hinge 3 and a clasp 4 shut it.").keys() >= {
        "2",
        "3",
        "4",
    }


def test_a_word_that_also_cites_things_names_a_part_after_an_article():
    parts = "A lid 3, a pin 4, a cap 5, a rod 6, a nut 7 and a bar 14 are shown."
    found = components(parts, *["The case 2 is as in example embodiment 17."] * 3)
    assert (found["2"], "17" in found) == ("case", False)


def test_flowchart_blocks_without_a_name():
    draft = read_text("The method 400 starts at block 402. At 404, the controller 110 waits.")
    assert [found.numeral for found in draft.unnamed_numerals] == ["404"]
    assert ("404", None) in [(c.numeral, c.name) for c in draft.components]


def test_reference_signs_in_european_claims():
    draft = read_text("1. Hinge (1) comprising a leaf (2) of the formula (3) and a pin (4, 5).")
    assert {c.numeral: c.name for c in draft.components} == {
        "1": "hinge",
        "2": "leaf",
        "4": "pin",
        "5": "pin",
    }


def test_spellings_of_one_numeral_compare_equal():
    assert len({numeral_key(n) for n in ("102a", "102A", "102(a)")}) == 1
    assert len({numeral_key(n) for n in ("102-1", "102(1)", "102₁", "102–1")}) == 1
    assert len({numeral_key(n) for n in ("102", "102′", "102″", "1021", "102-1")}) == 5
    assert sorted(["S10", "102a", "20", "102"], key=numeral_order) == ["20", "102", "102a", "S10"]
    assert expand_range("12(a)", "(c)") == ("12(a)", "12(b)", "12(c)")


@pytest.mark.parametrize(
    "pair",
    "leaves/leaf axes/axis Assemblies/Assembly LEDs/LED means/means lens/lens lenses/lens "
    "chassis/chassis apparatus/apparatus buses/bus O-rings/O-ring nanowires/nanowire "
    "bars/bar".split(),
)
def test_singular(pair):
    plural, expected = pair.split("/")
    assert singular(plural) == expected


def test_names_compare_whatever_their_case_hyphens_and_number():
    assert name_key("Light\u2011Emitting  Diodes") == name_key("light emitting diode")
    assert name_key("first arm") != name_key("second arm")


def test_reading_does_not_load_spacy():
    code = (
        "import sys; from wherein.draft.reading import read_text; "
        "assert read_text('It has a pin 12.').components; assert 'spacy' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
