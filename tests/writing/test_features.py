import pytest

from wherein.draft.features import outline
from wherein.draft.words import tag_words


def tree(features):
    return [(f.text, tree(f.children)) if f.children else f.text for f in features]


@pytest.mark.parametrize(
    ("claim", "preamble", "transition", "features"),
    [
        ("A hinge comprising: a leaf; and a pin.", "A hinge", "comprising", ["a leaf", "a pin"]),
        ("A hinge comprising:\na leaf,\na pin.", "A hinge", "comprising", ["a leaf", "a pin"]),
        (
            "The hinge of claim 1, wherein the ratio is 1:2.",
            "The hinge of claim 1",
            "",
            ["wherein the ratio is 1:2"],
        ),
        (
            "The hinge of claim 1, wherein,\nthe pin is hollow.",
            "The hinge of claim 1",
            "",
            ["wherein, the pin is hollow"],
        ),
        (
            "A method of cutting a sheet comprising paper, the method comprising: folding; gluing.",
            "A method of cutting a sheet comprising paper, the method",
            "comprising",
            ["folding", "gluing"],
        ),
        (
            "A method comprising: a) Drilling a hole. b) Tapping the hole. c) Oiling the hole.",
            "A method",
            "comprising",
            ["Drilling a hole", "Tapping the hole", "Oiling the hole"],
        ),
        (
            "A lamp comprising: a chip configured to: read a level; and set a current; and a bulb.",
            "A lamp",
            "comprising",
            [("a chip configured to", ["read a level", "set a current"]), "a bulb"],
        ),
        (
            "A stove comprising: (a) a lid comprising: a vent; (b) a base; and (c) a grate.",
            "A stove",
            "comprising",
            [("a lid comprising", ["a vent"]), "a base", "a grate"],
        ),
        (
            "A stove comprising: a lid comprising: a vent, a knob, and a rim; and a base.",
            "A stove",
            "comprising",
            [("a lid comprising", ["a vent, a knob, and a rim"]), "a base"],
        ),
        (
            "A hinge (1) consisting of a leaf (2; 3).",
            "A hinge (1)",
            "consisting of",
            ["a leaf (2; 3)"],
        ),
    ],
)
def test_a_claim_is_outlined(claim, preamble, transition, features):
    found = outline(claim)
    assert (found.preamble, found.transition, tree(found.features)) == (
        preamble,
        transition,
        features,
    )


@pytest.mark.parametrize(
    ("text", "terms"),
    [
        ("wherein the spring urges the first leaf", ["spring", "first leaf"]),
        ("a torsion spring disposed around said pin", ["torsion spring", "pin"]),
        ("receiving a moisture reading from the sensor", ["moisture reading", "sensor"]),
        ("a buffer system comprising citric acid", ["buffer system", "citric acid"]),
        ("a plurality of locking pins (12, 14) on a rail", ["plurality", "locking pins", "rail"]),
    ],
)
def test_the_tagger_finds_where_terms_end(text, terms):
    found = []
    for word in tag_words(text):
        if word.term == "B":
            found.append(word.text)
        elif word.term == "I":
            found[-1] += f" {word.text}"
    assert found == terms
