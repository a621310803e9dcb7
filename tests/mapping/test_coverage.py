from pathlib import Path

import pytest

from wherein.draft.reading import read_text
from wherein.drawings.reading import read_drawings
from wherein.writing.description import write_description
from wherein.writing.mapping import coverage, propose_map
from wherein.writing.style import HouseStyle

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def is_described(drafted):
    def judge(feature, description):
        draft = drafted(f"1. A device comprising:\n{feature}; and\na case.", "", description)
        return coverage(draft, propose_map(draft, []))[1, 0].described

    return judge


@pytest.mark.parametrize(
    ("feature", "description"),
    [
        ("a memory", "The device 10 may include a memory 12."),
        ("a memory", "The device 10 includes, but is not limited to, a memory 12."),
        ("a spring coupled to a base", "The steel spring 12 may be coupled to the base 14."),
        ("a spring coupled to a base", "A spring 12 (not shown) is coupled to a rigid base 14."),
        ("a plurality of ribs on a wall", "The device 10 has ribs 12 on the wall 14."),
        ("a pin having a head and a shank", "A pin 12 may include a head 14 and a shank 16."),
        ("a lid that does not touch a rim", "The lid 12 does not touch the rim 14."),
        ("a gap of less than 5 mm", "The device has a gap 12 of less than 5 mm."),
        (
            "a tube extending from a pump, the tube having an outlet",
            "A tube 12 extends from the pump 14. The tube 12 has an outlet 16.",
        ),
    ],
)
def test_a_restatement_describes_the_feature(is_described, feature, description):
    assert is_described(feature, description)


@pytest.mark.parametrize(
    ("feature", "description"),
    [
        ("a memory", "FIG. 1 says nothing about memory."),
        ("a memory", "The device 10 does not include a processor or a memory."),
        ("a spring coupled to a base", "The device has a spring 12. A lid is coupled to a base."),
        ("a spring coupled to a base", "The spring 12 engages a lever coupled to the base 14."),
        ("a spring coupled to a base", "The spring 12 is not coupled to the base 14."),
        ("a spring coupled to a base", "The device lacks any spring coupled to the base 14."),
        ("a spring coupled to a base", "A pad is used instead of a spring coupled to the base."),
        ("a first gear driving a second gear", "The second gear 14 drives the first gear 12."),
        ("a tube leading from a pump to a tank", "A tube 12 leads to the pump 14 from the tank."),
        ("a sensor in a housing", "The device 10 has a sensor 12 on the housing 14."),
        ("a conductive layer on a wall", "A non-conductive layer 12 is on the wall 14."),
        ("a plurality of ribs on a wall", "The device 10 has a rib 12 on the wall 14."),
        ("a wire of copper and nickel", "The device has a wire 12 of copper or nickel."),
        ("a lid that does not touch a rim", "The lid 12 touches the rim 14."),
        ("a gap of less than 5 mm", "The device has a gap 12 of less than 50 mm."),
        ("a gap of at least 5 mm", "The device has a gap 12 of at most 5 mm."),
        ("a wall where T1 > T2", "The device has a wall 12 where T1 < T2."),
        ("a pin having a head and a shank", "A pin 12 may include a head 14."),
        (
            "a processor configured to:\nread a badge; and\nretract a bolt",
            "A processor 12 is configured to read a badge.",
        ),
    ],
)
def test_the_same_words_in_another_sense_do_not(is_described, feature, description):
    assert not is_described(feature, description)


def test_only_the_detailed_description_counts():
    draft = read_text(
        "SUMMARY\nA device includes a spring coupled to a base.\nDETAILED DESCRIPTION\n"
        "CLAIMS\n1. A device comprising a spring coupled to a base."
    )
    assert not coverage(draft, propose_map(draft, []))[1, 0].described


def test_what_the_composer_writes_is_found_again():
    text = (EXAMPLES / "planter.txt").read_text(encoding="utf-8")
    draft = read_text(text)
    files = [EXAMPLES / "planter.drawio", EXAMPLES / "planter-parts.csv"]
    figures = read_drawings(files, draft).figures
    written = write_description(draft, figures, HouseStyle())
    body = "\n".join(paragraph.text for paragraph in written.paragraphs)
    draft = read_text(text.replace("DETAILED DESCRIPTION", f"DETAILED DESCRIPTION\n{body}"))
    covered = coverage(draft, propose_map(draft, figures))
    assert len(written.written) > 15
    assert [feature for feature in sorted(written.written) if not covered[feature].described] == []
