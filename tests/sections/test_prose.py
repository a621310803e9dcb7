"""Titles, abstracts and summaries."""

import re

import pytest

from tests.sections.drafts import HINGE, ask, best
from wherein.writing.style import HouseStyle


@pytest.mark.parametrize(
    ("abstract", "title"),
    [
        (
            "Disclosed is an improved oil filter for a tractor. It has a mesh.",
            "Oil filter for a tractor",
        ),
        (
            "The present invention relates to a novel door hinge (10) comprising a leaf (12).",
            "Door hinge",
        ),
        ("A valve that regulates a gas flow includes a seat.", "Valve for regulating a gas flow"),
        (
            "A method of drying grain includes heating air. An apparatus includes a fan.",
            "Method and apparatus for drying grain",
        ),
    ],
)
def test_title_of_an_abstract(abstract, title):
    assert best("abstract2title", abstract) == title


def test_a_bare_method_is_named_for_what_it_does():
    claim = "A method comprising: receiving data; and training, by a processor, a speech model."
    assert best("claim2title", claim) == "Method for training speech model"


def test_titles_are_distinct_and_name_each_kind_of_claim():
    titles = [each.text for each in ask("claim2title", draft=HINGE, count=5)]
    assert len(set(titles)) == len(titles) > 1
    assert titles[0].startswith("Hinge") and titles[0].endswith("and method of closing a door")


def test_abstract_of_a_claim():
    claim = (
        "A latch (10) comprising: a bolt (12); and means for sliding said bolt (12), "
        "wherein said bolt does not rotate."
    )
    assert best("claim2abstract", claim) == (
        "A latch includes a bolt and an element for sliding the bolt. The bolt does not rotate."
    )


def test_a_long_claim_is_shortened_to_whole_sentences_and_says_so():
    parts = [
        f"{side} {part}"
        for side in ("front", "rear")
        for part in "rail arm wheel lamp seat brake pedal mirror".split()
    ]
    items = "; ".join(f"a {part} mounted on the frame and having a steel cover" for part in parts)
    abstract = ask("claim2abstract", f"A cart comprising: a frame; {items}.")[0]
    assert 120 < len(abstract.text.split()) <= 150
    assert abstract.text.endswith("cover.") and "Shortened" in abstract.notes[0]


def test_a_closed_list_is_never_cut_short():
    metals = ", ".join(f"alloy A{number} coated with resin" for number in range(60))
    claim = (
        "A pin comprising: a shank; and a head, wherein the head is selected from the group "
        f"consisting of {metals}, and tin."
    )
    assert best("claim2abstract", claim) == "A pin includes a shank and a head."


def test_summary_has_each_claim_in_the_house_style():
    [summary] = ask("summary", draft=HINGE, style=HouseStyle(noun="example"))
    assert summary.paragraphs[:2] == (
        "In one aspect, a hinge includes a leaf, a pin fixed to the leaf, "
        "and a spring for biasing the leaf.",
        "In some examples, the spring may be a coil spring. "
        "In certain examples, the hinge may further include a cap on the pin.",
    )
    assert summary.paragraphs[2].startswith(
        "In another aspect, a computer-implemented method of closing"
    )
    assert not re.search("claim|compris|wherein|said", summary.text)


def test_summary_does_not_repeat_a_parallel_claim_or_hide_a_lost_one():
    claims = """We claim:
1. A hinge comprising a pin.
2. The hinge of claim 1, wherein the pin is hollow.
3. A door comprising a pin.
4. The door of claim 3, wherein the pin is hollow.
5. The door of claim 9, wherein the pin is red."""
    [summary] = ask("summary", claims)
    assert summary.text.count("hollow") == 1
    assert "claim 5" in summary.notes[0]


@pytest.mark.parametrize(
    ("abstract", "title"),
    [
        (
            "A method for damping noise between a first fan and a second fan is provided.",
            "Method for damping noise between fans",
        ),
        (
            "Examples of systems for sorting seeds are described. A chute feeds a camera.",
            "Systems for sorting seeds",
        ),
        (
            "Methods for drying grain are provided in an effort to save fuel. Several options for "
            "heating air are described.",
            "Methods for drying grain",
        ),
        (
            "When detecting a leak, a shutoff valve closes a pipe. The shutoff valve has a float.",
            "Shutoff valve",
        ),
    ],
)
def test_a_title_names_the_invention_and_not_its_frame(abstract, title):
    assert best("abstract2title", abstract) == title
