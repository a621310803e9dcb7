from wherein.draft.model import Component
from wherein.draft.paragraphs import Paragraph
from wherein.draft.reading import read_draft
from wherein.drawings.model import DrawnFigure, Relation, RelationKind, Step
from wherein.writing.description import write_description
from wherein.writing.style import HouseStyle

BRIEFS = ["FIG. 1 is a side view of a hinge.", "FIG. 2 is a detail view of the hinge."]
HINGE = "A hinge comprising: a leaf; a grease layer on the leaf; and a pin held by the leaf."


def figure(number, parts, steps=(), relations=()):
    components = tuple(Component(*part) for part in parts.items())
    return DrawnFigure("parts.csv", number, components, tuple(steps), tuple(relations))


FIGURES = [
    figure("1", {"100": "hinge", "110": "leaf", "120": "pin", "130": "washer"}),
    figure("2", {"120": "pin", "140": "cap"}),
]


def describe(claims, figures=FIGURES, briefs=BRIEFS, written=()):
    lines = ["BRIEF DESCRIPTION OF THE DRAWINGS", *briefs, "DETAILED DESCRIPTION", *written]
    lines += ["CLAIMS", *(f"{number}. {claim}" for number, claim in enumerate(claims, 1))]
    return write_description(read_draft([Paragraph(x) for x in lines]), figures, HouseStyle())


def texts(description):
    return [paragraph.text for paragraph in description.paragraphs]


def test_figures_come_in_order_and_then_what_is_not_drawn():
    description = describe(
        [
            HINGE,
            "The hinge of claim 1, further comprising a carrying pouch.",
            "The hinge of claim 1, further comprising a cap on the pin.",
        ]
    )
    assert texts(description) == [
        "FIG. 1 is a side view of a hinge 100. The hinge 100 may include a leaf 110. The hinge 100 "
        "may further include a grease layer on the leaf 110. The hinge 100 may also include a pin "
        "120 held by the leaf 110. FIG. 1 also shows a washer 130.",
        "FIG. 2 is a detail view of the hinge 100. In some embodiments, the hinge 100 may further "
        "include a cap 140 on the pin 120.",
        "In certain embodiments, the hinge 100 may further include a carrying pouch.",
    ]
    assert len(description.written) == 5


def test_a_dependent_claim_waits_for_the_claim_that_it_narrows():
    figures = [figure("1", {"130": "washer"}), figure("2", {"110": "leaf", "120": "pin"})]
    claims = [HINGE, "The hinge of claim 1, further comprising a washer."]
    told = [f.claim for p in describe(claims, figures).paragraphs for f in p.features]
    assert told == [1, 1, 1, 2]


def test_every_feature_under_a_bare_wherein_counts_as_written():
    claims = [HINGE, "The hinge of claim 1, wherein: the pin is hollow; and the leaf is flat."]
    assert {feature.claim for feature in describe(claims).written} == {1, 2}


def test_a_second_run_adds_nothing():
    claims = [HINGE, "The hinge of claim 1, further comprising a cap on the pin."]
    again = describe(claims, written=texts(describe(claims)))
    assert texts(again) == []
    assert len(again.described) == 4


def test_what_the_attorney_wrote_is_continued_and_not_repeated():
    written = ["FIG. 1 shows a hinge 100 that has a leaf 110 and a pin 120 held by the leaf 110."]
    text = " ".join(texts(describe([HINGE], written=written)))
    assert text.startswith("Referring again to FIG. 1, the hinge 100 may")
    assert "grease layer on the leaf 110" in text
    assert "held by" not in text


def test_a_parallel_claim_refers_back():
    steps = "{} a signal from a remote gauge; and {} the signal in a local table."
    claims = [
        "A method comprising: " + steps.format("receiving", "storing"),
        "A logger comprising: a chip configured to: " + steps.format("receive", "store"),
    ]
    text = " ".join(texts(describe(claims, figures=[], briefs=[])))
    assert text.count("a signal from a remote gauge") == 1
    assert "perform the corresponding operations described above" in text


def test_a_flowchart_is_told_block_by_block_with_both_branches():
    steps = [
        Step("402", "Measure a level"),
        Step("404", "Is the level below a limit?", decision=True),
        Step("406", "OPEN VALVE"),
    ]
    arrows = [
        Relation(RelationKind.FOLLOWS, "402", "404"),
        Relation(RelationKind.FOLLOWS, "404", "406", "Yes"),
        Relation(RelationKind.FOLLOWS, "404", "402", "No"),
    ]
    chart = figure("1", {"400": "method"} | {s.numeral: s.text for s in steps}, steps, arrows)
    claims = ["A method of filling a tank, comprising: measuring a level of water in the tank."]
    briefs = ["FIG. 1 is a flowchart of a method of filling a tank."]
    assert " ".join(texts(describe(claims, [chart], briefs))) == (
        "FIG. 1 is a flowchart of a method 400 of filling a tank. At block 402, the method 400 may "
        "include measuring a level of water in the tank. At block 404, the method 400 may include "
        "determining whether the level is below a limit. If the level is below the limit at block "
        "404, the method 400 may proceed to block 406. If the level is not below the limit at "
        "block 404, the method 400 may return to block 402. At block 406, the method 400 may "
        "include opening a valve."
    )


def test_a_step_without_a_block_keeps_its_place():
    steps = [Step("402", "Measure a level"), Step("404", "The valve is opened")]
    chart = figure("1", {step.numeral: step.text for step in steps}, steps)
    claims = ["A method comprising: measuring a level; and ringing a bell."]
    assert texts(describe(claims, [chart], ["FIG. 1 is a flowchart of a method."]))[0].endswith(
        "measuring a level. The method may further include ringing a bell. "
        "At block 404, the valve may be opened."
    )


def test_parts_that_share_a_name_are_introduced_once():
    arms = {"14": "arm", "12": "arm"}
    briefs = ["FIG. 1 is a side view.", "FIG. 2 is a top view."]
    assert texts(describe([HINGE], [figure("1", arms), figure("2", arms)], briefs))[:2] == [
        "FIG. 1 is a side view. FIG. 1 shows arms 12, 14.",
        "FIG. 2 is a top view. FIG. 2 shows the arms 12, 14.",
    ]


def test_no_figure_is_called_the_invention():
    briefs = [
        "FIG. 1 is a top view of the present invention.",
        "FIG. 2 shows another embodiment of the invention.",
    ]
    assert texts(describe([HINGE], [], briefs))[:2] == [
        "FIG. 1 is a top view of an embodiment.",
        "FIG. 2 shows another embodiment of the present disclosure.",
    ]


def test_a_block_diagram_gives_only_the_relations_that_it_draws():
    relations = [
        Relation(RelationKind.CONTAINS, "200", "202"),
        Relation(RelationKind.CONNECTS, "202", "204"),
    ]
    parts = {"200": "Controller", "202": "Processor", "204": "Battery", "206": "Antenna"}
    briefs = ["FIG. 1 is a block diagram."]
    assert texts(describe([HINGE], [figure("1", parts, (), relations)], briefs))[0] == (
        "FIG. 1 is a block diagram. A controller 200 may include a processor 202. The processor "
        "202 may be coupled to a battery 204. FIG. 1 also shows an antenna 206."
    )


def test_the_list_belongs_to_what_is_claimed_and_not_to_its_setting():
    claim = "A hinge for a door, said door including a frame, comprising: a leaf; and a pin."
    [text] = texts(describe([claim], [], []))
    assert text.endswith("The door may include a frame. The hinge may include a leaf and a pin.")


def test_a_section_that_a_dependent_claim_brings_in_is_not_the_drawn_one():
    claims = [
        "A hinge comprising: a leaf having a radial section; and a pin.",
        "The hinge of claim 1, wherein the pin includes a radial section.",
    ]
    drawn = [figure("1", {"110": "leaf", "120": "pin", "112": "radial section"})]
    assert "pin 120 may include a radial section." in " ".join(texts(describe(claims, drawn)))


def test_some_of_many_like_parts_do_not_take_every_numeral():
    drawn = [figure("1", {"110": "leaf", "1": "pin", "2": "pin", "3": "pin"})]
    [text, *_] = texts(describe(["A hinge comprising: a leaf between outer pins."], drawn))
    assert "between outer pins." in text


def test_a_figure_does_not_refer_back_to_itself():
    other = "A door comprising: a grease layer on the leaf; and a pin held by the leaf; and a knob."
    text = " ".join(texts(describe([HINGE, other], FIGURES[:1], BRIEFS[:1])))
    assert "as described above." in text and "reference to FIG. 1" not in text


def test_a_one_word_name_does_not_take_a_later_figures_numeral():
    figures = [figure("1", {"110": "leaf"}), figure("2", {"507": "hinge"})]
    assert texts(describe(["A leaf comprising a slot."], figures))[0].startswith(
        "FIG. 1 is a side view of a hinge. "
    )
