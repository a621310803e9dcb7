"""Claims from an abstract, from a method claim and from the description."""

import random

import pytest

from tests.sections.drafts import HINGE, ask, best
from wherein.checks.finding import Severity
from wherein.checks.run import check
from wherein.draft.reading import read_text
from wherein.errors import BadInput


@pytest.mark.parametrize(
    ("abstract", "claim"),
    [
        (
            "A hinge is disclosed. The hinge may include a leaf and a pin. The pin is fixed to the "
            "leaf. Thus, doors close quietly. Other embodiments are described and claimed.",
            "A hinge comprising: a leaf; and a pin fixed to the leaf.",
        ),
        (
            "Methods and systems for making a chip are provided. A gate is formed on a substrate. "
            "Then, the gate is doped with an element, such as boron, in a furnace.",
            "A method for making a chip, the method comprising: forming a gate on a substrate; "
            "and doping the gate with an element in a furnace.",
        ),
        (
            "A lamp 10 includes a base 12 and bulbs 14. The bulbs 14 are wired to the dimmer 16.",
            "A lamp comprising: a base; and a plurality of bulbs wired to a dimmer.",
        ),
    ],
)
def test_claim_of_an_abstract(abstract, claim):
    assert best("abstract2claim", abstract) == f"1. {claim}"


def test_each_invention_of_an_abstract_gets_a_claim_and_omissions_are_told():
    abstract = (
        "A hinge includes a leaf, a pin fixed to the leaf, and a spring coiled around the pin. "
        "A method of oiling a door includes lifting the door and applying oil."
    )
    first, second = ask("abstract2claim", abstract, count=2)
    assert (first.text[:10], second.text[:11]) == ("1. A hinge", "1. A method")
    assert "A method of oiling" in first.notes[0]


def test_method_as_a_system():
    [system] = ask("method2system", draft=HINGE)
    assert system.text == (
        "7. A system for closing a door, the system comprising:\n"
        "\tone or more processors; and\n"
        "\tmemory storing instructions that, when executed by the one or more processors, cause "
        "the one or more processors to perform operations comprising:\n"
        "\t\treceiving an angle of the door; and\n"
        "\t\tdriving a motor based on the angle.\n"
        "8. The system of claim 7, wherein the operations further comprise storing the angle.\n"
        "9. The system of claim 8, wherein the angle is stored in a table."
    )
    assert "needs a processor" in system.notes[0]


@pytest.mark.parametrize(
    "mapping", ["method2system", "method2medium", "abstract2claim", "unclaimed"]
)
def test_new_claims_leave_the_draft_without_errors(mapping):
    added = HINGE.replace("ABSTRACT", f"{ask(mapping, draft=HINGE)[0].text}\nABSTRACT")
    draft = read_text(added)
    assert len(draft.claims) > 6
    assert [f.message for f in check(draft) if f.claim and f.severity is Severity.ERROR] == []


def test_the_method_keeps_its_own_processor_and_system():
    claims = (
        "1. A method comprising: reading, by a processor, a clock of the processor; "
        "and waking a system."
    )
    text = best("method2system", claims)
    assert text.startswith("2. An apparatus comprising: a processor; and memory")
    assert "reading, by the processor, a clock of the processor" in text


def test_a_faulty_dependent_is_left_out_with_its_own_dependents():
    [medium] = ask("method2medium", draft=HINGE.replace("storing the angle", "storing the lever"))
    assert [claim.number for claim in medium.claims] == [7]
    assert "the lever" in medium.notes[0] and "Claim 6" in medium.notes[1]


def test_unclaimed_features_cite_their_sentence_and_take_the_broadest_parent():
    draft = read_text(HINGE)
    found = {
        each.text: (cite.label, cite.span.text(draft.paragraphs)[-12:])
        for each in ask("unclaimed", draft=HINGE, count=10)
        for cite in each.cites
    }
    assert found == {
        "7. The hinge of claim 1, wherein the pin is made of a metal.": ("[0002]", "ch as brass."),
        "7. The hinge of claim 3, wherein the cap has a diameter of 5 mm.": (
            "[0003]",
            "erably 4 mm.",
        ),
        "7. The hinge of claim 1, further comprising a damper fixed to the leaf.": (
            "[0004]",
            " to leaf 12.",
        ),
    }


@pytest.mark.parametrize(
    ("mapping", "more", "message"),
    [
        ("claim2title", {"text": " \n"}, "no claims"),
        ("abstract2claim", {"text": "pin " * 2000}, "limit of 6,000"),
        ("claim2abstract", {"text": "pin " * 20_000}, "limit of 40,000"),
        ("claim2abstract", {"text": "The hinge of claim 4, wherein it is red."}, "no independent"),
        ("abstract2title", {"draft": "CLAIMS\n1. A hinge comprising a pin."}, "no abstract"),
        ("method2system", {"draft": HINGE, "claim": 2}, "no method claim"),
        ("summary", {"draft": HINGE, "claim": 40}, "not pending"),
        ("unclaimed", {"text": "A hinge comprising a pin."}, "no description"),
        ("title2abstract", {"text": "Hinge"}, "needs a model"),
    ],
)
def test_bad_input_is_named(mapping, more, message):
    with pytest.raises(BadInput, match=message):
        ask(mapping, **more)


@pytest.mark.parametrize("seed", range(3))
def test_mangled_text_gives_an_answer_or_a_refusal(seed):
    dice = random.Random(seed)
    words = (
        " ".join(HINGE.splitlines()[2:]).split()
        + "( ) ; : , and or means wherein may such as".split()
    )
    answers = 0
    for _ in range(25):
        start = dice.randrange(len(words))
        picked = words[start : start + dice.randint(1, 40)]
        text = " ".join(w if dice.random() < 0.8 else dice.choice(words) for w in picked)
        for mapping in (
            "claim2title",
            "abstract2title",
            "claim2abstract",
            "abstract2claim",
            "summary",
            "method2system",
        ):
            try:
                found = ask(mapping, text, count=3)
            except BadInput:
                continue
            assert all(each.text.strip() for each in found)
            answers += len(found)
    assert answers > 25


@pytest.mark.parametrize(
    ("abstract", "words"),
    [
        (
            "A method of testing a sensor is disclosed. One embodiment comprises heating the "
            "sensor; and reading a voltage.",
            "comprising: heating the sensor; and reading a voltage.",
        ),
        (
            "A method includes cutting a slot in a plate. The slot is oval.",
            "cutting a slot in a plate, the slot being oval.",
        ),
        (
            "A magic wand is set forth to provide an illusion. The wand includes a body and a cap.",
            "comprising: a body; and a cap.",
        ),
        (
            "Methods and apparatus, including computer program products, for balancing a load. "
            "The method includes measuring a load and moving a task.",
            "for balancing a load, the method comprising: measuring a load",
        ),
    ],
)
def test_an_abstracts_frame_is_no_part_of_the_claim(abstract, words):
    assert words in best("abstract2claim", abstract)
