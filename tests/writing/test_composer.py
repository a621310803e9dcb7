import re

import pytest

from wherein.writing.composer.english import indefinite_article
from wherein.writing.composer.lettering import as_in_prose

OPENER = re.compile(r"(?:In|According to) \w+ embodiments?, ")

DEPENDENT = {
    "wherein said pin is hollow": "the pin 330 may be hollow.",
    "the pin being hollow": "the pin 330 may be hollow.",
    "characterised in that the pin (330) is hollow": "the pin 330 may be hollow.",
    "wherein: the pin is hollow; and the first leaf is flat": (
        "the pin 330 may be hollow. The first leaf 310 may be flat."
    ),
    "wherein the pin has a head, and where the head is round": (
        "the pin 330 may have a head. The head may be round."
    ),
    "further comprising a cap fixed to the pin, the cap is made of rubber": (
        "the hinge 300 may further include a cap fixed to the pin 330. "
        "The cap may be made of rubber."
    ),
    "wherein the first leaf and the second leaf each have a knuckle": (
        "the first leaf 310 and the second leaf 320 may each have a knuckle."
    ),
    "wherein the pin turns about its said axis": "the pin 330 may turn about its axis.",
    "the pin having a cap fixed to and adapted to turn with the first leaf": (
        "the pin 330 may have a cap fixed to and adapted to turn with the first leaf 310."
    ),
    "wherein the pin is hollow, or wherein the pin is solid": (
        "the pin 330 may be hollow. Alternatively, the pin 330 may be solid."
    ),
    "further comprising a cap wherein: the cap is round; and the pin is hollow": (
        "the hinge 300 may further include a cap. The cap may be round. The pin 330 may be hollow."
    ),
    "further comprising, responsive to a sign indicating the pin is dry, oiling the pin": (
        "the hinge 300 may further include, responsive to a sign indicating the pin 330 is dry, "
        "oiling the pin 330."
    ),
    "wherein an end of pin is corresponding to outer edge of first leaf": (
        "an end of the pin 330 may correspond to the outer edge of the first leaf 310."
    ),
    "wherein the pin is hollow; and/or wherein the first leaf is flat": (
        "the hinge 300 may be such that the pin 330 is hollow and/or the first leaf 310 is flat."
    ),
    "further comprising a stop to hold the pin as the first leaf is turned": (
        "the hinge 300 may further include a stop to hold the pin 330 as the first leaf 310 is "
        "turned."
    ),
    "further comprising two stops to hold the pin as it is turned": (
        "the hinge 300 may further include two stops to hold the pin 330 as it is turned."
    ),
    "wherein the pin has an head and a axle": "the pin 330 may have a head and an axle.",
    "wherein the pin is fixed to to a equipment": "the pin 330 may be fixed to equipment.",
    "wherein the pin holds an information storing chip": (
        "the pin 330 may hold an information storing chip."
    ),
    "wherein the pin has a length a along an axis": (
        "the pin 330 may have a length a along an axis."
    ),
    "wherein the pin rests on first leaf and is hollow": (
        "the pin 330 may rest on the first leaf 310 and may be hollow."
    ),
    "wherein the pin is to turn freely": "the pin 330 may turn freely.",
}
EXACT = {
    "wherein said pin does not touch the second leaf": (
        "the pin 330 does not touch the second leaf 320."
    ),
    "wherein no part of the pin protrudes": "no part of the pin 330 protrudes.",
    "wherein the pin turns only when the first leaf is open": (
        "the pin 330 turns only when the first leaf 310 is open."
    ),
    "wherein the pin consists of brass": "the pin 330 consists of brass.",
    "wherein the pin is between 2 mm and 4.5 mm wide": (
        "the pin 330 may be between 2 mm and 4.5 mm wide."
    ),
    "further comprising means for biasing the first leaf": (
        "the hinge 300 may further include means for biasing the first leaf 310."
    ),
    "wherein the pin comprises at least one of: a head; a groove; or a thread": (
        "the pin 330 may include at least one of a head, a groove, or a thread."
    ),
    "wherein the pin is a metal selected from the group consisting of: brass; steel; and zinc": (
        "the pin 330 may be a metal selected from the group consisting of brass, steel, and zinc."
    ),
}
NUMERALS = {
    "wherein the first and second leaves are flat": (
        "the first and second leaves 310, 320 may be flat."
    ),
    "wherein the spring is steel": "the spring 340 may be steel.",
    "further comprising a spring seat on the pin": (
        "the hinge 300 may further include a spring seat on the pin 330."
    ),
    "further comprising a second torsion spring": (
        "the hinge 300 may further include a second torsion spring."
    ),
    "further comprising a torsion damper spring": (
        "the hinge 300 may further include a torsion damper spring."
    ),
    "wherein the pin of the first leaf is longer than the pin of the second leaf": (
        "the pin of the first leaf 310 may be longer than the pin of the second leaf 320."
    ),
    "wherein the leaf is flat": "the leaf may be flat.",
}


@pytest.mark.parametrize(("feature", "prose"), (DEPENDENT | EXACT | NUMERALS).items())
def test_a_dependent_feature_reads_as_an_option(restate, feature, prose):
    text = restate(f"The hinge of claim 1, {feature}.")
    assert OPENER.match(text)
    assert OPENER.sub("", text, count=1) == prose


def test_an_element_with_two_things_said_of_it_takes_two_sentences(restate):
    feature = "a torsion spring disposed around the pin and biasing said first leaf"
    assert restate(feature, f"A hinge comprising: a first leaf; a pin; and {feature}.") == (
        "The hinge 300 may further include a torsion spring 340. The torsion spring 340 may be "
        "disposed around the pin 330 and may bias the first leaf 310."
    )


def test_elements_listed_by_commas_are_not_made_parts_of_the_first(restate):
    claim = (
        "A hinge comprising a first leaf having a knuckle, a second leaf having a slot, "
        "and a pin passing through the knuckle and the slot."
    )
    assert restate(claim) == (
        "A hinge 300 may include a first leaf 310 having a knuckle, a second leaf 320 having a "
        "slot, and a pin 330 passing through the knuckle and the slot."
    )


def test_a_step_is_not_mistaken_for_a_remark(restate):
    claim = (
        "A method comprising: a step of oiling a door; and "
        "a step of fixing a side of the door to a frame having a slot."
    )
    assert restate(claim).endswith(
        "include a step of fixing a side of the door to a frame having a slot."
    )


def test_an_invention_with_two_functions_keeps_its_whole_name(restate):
    claim = "A water storage and filtration system comprising: a tank on a stand; and a tap on it."
    assert "The water storage and filtration system may further include" in restate(claim)


def test_a_name_that_ends_in_another_part_lends_it_no_numeral(restate):
    text = restate("A hinge comprising: a brass rod.", parts={"12": "end of the brass rod"})
    assert text == "A hinge may include a brass rod."


def test_an_idiom_takes_no_numeral(restate):
    claim = "A switch comprising: a contact; and a lever in contact with the contact."
    assert restate(claim, parts={"12": "contact"}).endswith("in contact with the contact 12.")


def test_a_relative_clause_with_two_verbs_is_still_an_element(restate):
    element = "a sensor that receives light from a lens that forms an image, and stores the image"
    assert restate(f"A camera comprising: {element}; and a case.").startswith(
        f"A camera may include {element}."
    )


def test_a_closed_list_stays_whole_and_closed(restate):
    text = restate("A hinge consisting of: a first leaf; a second leaf; and a pin.")
    assert text.endswith("consists of a first leaf 310, a second leaf 320, and a pin 330.")


def test_steps_take_a_sentence_each(restate):
    claim = (
        "A method of hanging a door, comprising the steps of: (a) fixing a first leaf to a frame; "
        "(b) in response to the frame being level, inserting a pin; and (c) oiling the pin."
    )
    assert restate(claim) == (
        "A method of hanging a door may include fixing a first leaf 310 to a frame. The method may "
        "further include, in response to the frame being level, inserting a pin 330. The method "
        "may also include oiling the pin 330."
    )


def test_a_nested_list_repeats_its_stem(restate):
    claim = (
        "A medium storing instructions that, when executed by a processor, cause the processor to: "
        "read an angle of a hinge; and sound an alarm if the angle exceeds 90 degrees."
    )
    assert restate(claim, parts={"12": "processor"}).endswith(
        "cause the processor 12 to read an angle of a hinge. The instructions may further cause "
        "the processor 12 to sound an alarm if the angle exceeds 90 degrees."
    )


def test_a_claim_number_is_never_mentioned(restate):
    assert restate("A door comprising the hinge of claim 1 and a frame.") == (
        "A door may include the hinge 300 described herein and a frame."
    )


def test_the_house_style_sets_the_noun_and_the_voice(restate):
    text = restate(
        "The hinge of claim 1, wherein the pin is hollow.", noun="example", voice="plain"
    )
    assert re.fullmatch(r"[\w ]+ examples?, the pin 330 is hollow\.", text)


@pytest.mark.parametrize(
    "words", ["an LED", "a unit", "an x-ray", "a MOSFET", "an hour", "an RF", "a one-way", "an 8"]
)
def test_the_article_goes_by_sound(words):
    article, word = words.split()
    assert indefinite_article(word) == article


@pytest.mark.parametrize(
    ("lettering", "prose"),
    [
        ("Processor", "processor"),
        ("MOISTURE SENSOR", "moisture sensor"),
        ("USB Port", "USB port"),
        ("LED DRIVER", "LED driver"),
        ("BLUETOOTH TRANSCEIVER", "Bluetooth transceiver"),
        ("Sensor A", "sensor A"),
        ("Si Substrate", "Si substrate"),
    ],
)
def test_lettering_is_lowered_but_for_acronyms_and_proper_names(lettering, prose):
    assert as_in_prose(lettering) == prose


def test_a_result_stays_with_both_of_its_causes(restate):
    causes = (
        "the first leaf is bent around the upper half of the pin along the whole of a long edge "
        "of the first leaf, and the second leaf is bent around the lower half of the pin along "
        "the whole of a long edge of the second leaf"
    )
    assert restate(f"The hinge of claim 1, wherein {causes}.").count(".") == 2
    with_result = f"The hinge of claim 1, wherein {causes}, whereby the pin is hidden."
    assert restate(with_result).count(".") == 1


@pytest.mark.parametrize(
    ("claim", "expected"),
    [
        (
            "The hinge of claim 1, where in the pin is hollow.",
            ", the pin 330 may be hollow.",
        ),
        (
            "The hinge of claim 1, the pin having a first shape and the first leaf having a slot.",
            "may have a first shape. The first leaf 310 may have a slot.",
        ),
        (
            "The method of claim 1, wherein: bending the pin is performed using a press.",
            ", bending the pin 330 may be performed using a press.",
        ),
        (
            "A method comprising: etching a pin, the etching decreasing a width of the pin.",
            "The etching may decrease a width of the pin 330.",
        ),
        (
            "The hinge of claim 1, wherein the pin holds a cap that is round, and turns the leaf.",
            ", the pin 330 holds a cap that is round, and turns the",
        ),
        (
            "The hinge of claim 1, wherein the pin is bent whereby to hold a cap.",
            "may be bent so as to hold a cap.",
        ),
        (
            "The hinge of claim 1, wherein the stop is in form of pin.",
            "in form of pin.",
        ),
        (
            "Method according to claim 1, for bending two rods, the method comprising: heating.",
            "the method may be for bending two rods.",
        ),
        (
            "A method comprising: cutting a rod; and bending a hinge, wherein the hinge comprises: "
            "a base; a cap; and mounting hooks for hanging the base.",
            "The hinge 300 may further include mounting hooks",
        ),
        (
            "The hinge of claim 1, wherein the stop comprises one or more of: (a) a cam, wherein "
            "the cam is oval; (b) a wedge; and (c) a magnet.",
            "one or more of: a cam, where the cam is oval; a wedge; and a magnet.",
        ),
        (
            "A hinge comprising: a float connected to the first leaf and the pin of the door frame "
            "assembly and the cap that when released enables the door to swing open.",
            "may include a float connected to",
        ),
    ],
)
def test_nothing_is_given_to_the_wrong_owner_or_lost(restate, claim, expected):
    assert expected in restate(claim)


@pytest.mark.parametrize(
    ("feature", "drawn"),
    [
        ("a frequency-to-time converter", {"46": "time converter"}),
        ("two magnets", {"1": "magnet", "2": "magnet", "3": "magnet"}),
        ("a connecting device coupled to a device", {"1": "device"}),
        (
            "a timer, wherein a delay for heating is shorter than a delay for cooling",
            {"7": "delay"},
        ),
    ],
)
def test_a_doubtful_name_gets_no_numeral(restate, feature, drawn):
    assert not any(
        numeral in restate(f"A lamp comprising {feature}.", parts=drawn) for numeral in drawn
    )
