"""One kind of reasoning to a table: what needs no finding, and then what does."""

import pytest

from wherein.checks.antecedents.spelling import misspelt, root, stems

SOUND = {
    "term boundaries": [
        "A latch comprising a spring and a pawl, wherein the spring urges the pawl outward.",
        "A hopper comprising a gate and a pellet, wherein the pellet entirely clears the gate.",
        "A tent comprising a pole and a sheet, wherein the pole and the sheet jointly form a roof.",
        "A lamp comprising a light emitting layer, wherein the light emitting layer covers a base.",
        "A scanner that emits a beam, and has a mirror that deflects said beam incident thereon.",
        "A press comprising a ram having a face, wherein the ram rests on a bed.",
    ],
    "plurals and quantifiers": [
        "A rake comprising a plurality of tines, wherein the tines are curved.",
        "A rake comprising a plurality of tines, wherein each of the plurality of tines is curved.",
        "A rake comprising one or more tines, wherein the one or more tines are curved.",
        "A rake comprising at least one tine, wherein the at least one tine is curved.",
        "A rake comprising tines, wherein each said tine is curved.",
        "A rake comprising a first set of tines, wherein the first set is curved.",
        "A rake comprising a pair of tines, each having a tip, wherein the tips are blunt.",
    ],
    "ordinals and coordination": [
        "A clamp comprising first and second jaws, wherein the second jaw is fixed.",
        "A clamp comprising a first and a second jaw, wherein the first jaw is fixed.",
        "A clamp comprising a first jaw and a second jaw, wherein the first and second jaws meet.",
        "A clamp comprising a first jaw and a second jaw, wherein the jaws are parallel.",
        "A clamp comprising first through fourth pads, wherein the third pad is soft.",
        "A clamp comprising upper and lower jaws, wherein the upper jaw is fixed.",
    ],
    "mass nouns": [
        "A boiler comprising a tank for holding water, wherein the water is heated.",
        "A method comprising receiving sensor data and storing the sensor data.",
    ],
    "steps and their results": [
        "A method comprising drying a hide, wherein the drying lasts a day.",
        "A method comprising drying a hide, wherein said drying step lasts a day.",
        "A method comprising drying a hide, wherein said step of drying lasts a day.",
        "A method comprising the step of drying a hide, wherein the step of drying lasts a day.",
        "A method comprising drying a hide and cutting the dried hide.",
        "A method comprising comparing a code with a key, and opening on the comparison.",
    ],
    "acronyms": [
        "A meter comprising a liquid crystal display (LCD), wherein the LCD is backlit.",
        "A meter comprising a radio frequency (RF) coil, wherein the RF coil is flat.",
        "A meter comprising a central processing unit, wherein the CPU is cooled.",
        "A switch comprising a SIP gateway, wherein the Session Initiation Protocol gateway rings.",
        "A hub comprising a node identity (node ID) table, wherein the node ID table is sorted.",
    ],
    "shortened and respelt names": [
        "A tap comprising a brass check valve, wherein the valve is closed.",
        "A stand comprising a footplate, wherein the foot plate is round.",
        "A stand comprising a cross-bar, wherein the cross bar is round.",
        "A cable comprising an optical fibre, wherein the optical fiber is coated.",
    ],
    "means": [
        "A lock comprising latching means, wherein said latching means engages a keeper.",
        "A clock comprising means for displaying a time, wherein the displaying means is lit.",
    ],
    "inherent parts": [
        "A gauge comprising a rod, wherein the length of the rod exceeds the width of the rod.",
        "A toy comprising a sphere, wherein the center of the sphere is hollow.",
    ],
    "idioms": [
        "An alloy comprising a metal selected from the group consisting of tin and zinc.",
        "A method comprising the steps of: cutting a sheet; and folding the same.",
        "A rack comprising two rails, one being longer than the other.",
        "A tablet comprising a binder in the form of a powder.",
    ],
    "reference signs": [
        "A pump (10) comprising a rotor (12, 14), wherein the rotor (12) is cast.",
        "A pump comprising a rotor (12) and a shaft, wherein the rotor is fixed to the shaft (16).",
    ],
}

FAULTY = [
    ("A pump comprising a rotor, wherein the gasket is rubber.", "missing", "the gasket"),
    ("A pump comprising a rotor fixed to said shaft.", "missing", "said shaft"),
    ("A pump comprising a rotor, wherein the seal (14) is rubber.", "missing", "the seal"),
    ("A pump comprising a rotor, wherein a label is stuck to the end.", "missing", "the end"),
    ("A method comprising sensing a load, wherein the sensor is optical.", "missing", "the sensor"),
    (
        "A method comprising drying a hide, wherein said tanning step lasts a day.",
        "missing",
        "said tanning step",
    ),
    (
        "A method comprising drying a hide, wherein the step of tanning lasts a day.",
        "missing",
        "the step",
    ),
    (
        "A charger comprising a bus with a voltage, and a filter placed on the voltage bus bar.",
        "missing",
        "the voltage bus bar",
    ),
    (
        "A car comprising a seat, wherein the in-dash speaker faces the seat.",
        "missing",
        "the in-dash speaker",
    ),
    (
        "A meter comprising a data-collection circuit and a data-processing system, wherein said "
        "data-processing circuit is shielded.",
        "modifier",
        "said data-processing circuit",
    ),
    (
        "A tag comprising a radio unit for sending a code, wherein said sending unit is sealed.",
        "modifier",
        "said sending unit",
    ),
    (
        "A rake comprising a tine, wherein the additional tine is bent.",
        "modifier",
        "the additional tine",
    ),
    (
        "A brazier that burns first fuel and second fuel, wherein the fuel is damp.",
        "ambiguous",
        "the fuel",
    ),
    ("A pump comprising a vane, wherein the steel vane is bent.", "modifier", "the steel vane"),
    (
        "A clamp comprising first and second jaws, wherein the third jaw is fixed.",
        "modifier",
        "the third jaw",
    ),
    (
        "A bicycle comprising a front wheel and a rear wheel, wherein the wheel has a brake.",
        "ambiguous",
        "the wheel",
    ),
    (
        "A rake comprising a tine, wherein the plurality of tines are curved.",
        "number",
        "the plurality of tines",
    ),
    (
        "A clamp comprising a first jaw and a second jaw, wherein a screw joins the first jaw "
        "and a second jaw.",
        "reintroduced",
        "a second jaw",
    ),
]


@pytest.mark.parametrize(
    "claim", [pytest.param(claim, id=f"{kind}: {claim}") for kind in SOUND for claim in SOUND[kind]]
)
def test_a_sound_claim_is_not_flagged(checked, claim):
    assert checked(claim).flagged == []


@pytest.mark.parametrize(("claim", "rule", "words"), FAULTY)
def test_a_fault_is_flagged(checked, claim, rule, words):
    assert checked(claim).flagged == [(rule, words)]


@pytest.mark.parametrize(
    ("limitation", "severity"),
    [
        ("the gasket is rubber", "error"),
        ("the door rests against said bumper", "error"),
        ("the second leaf is flat", "error"),
        ("a label is stuck to the front side", "warning"),
        ("the thickness of the leaf is 2 mm", None),
    ],
)
def test_doubt_is_graded(checked, limitation, severity):
    flags = checked(f"""
        1. A hinge for a door, comprising a leaf.
        2. The hinge of claim 1, wherein {limitation}.""").flags
    assert [flag.severity for flag in flags] == ([severity] if severity else [])


def test_a_part_of_nothing_is_told_so(checked):
    [finding] = checked("A pump comprising a rotor, wherein a label is stuck to the end.").flags
    assert finding.message == '"the end" has no antecedent, and nothing says of what.'


@pytest.mark.parametrize(
    ("verb", "noun"),
    [
        ("transmitting", "transmission"),
        ("receiving", "reception"),
        ("comparing", "comparison"),
        ("move", "movement"),
        ("mixing", "mixture"),
        ("identifying", "identification"),
        ("sending", "sent"),
    ],
)
def test_a_noun_shares_its_root_with_its_verb(verb, noun):
    assert root(verb) == root(noun)


def test_spellings():
    assert stems("Phase-Shifts") == ("phase", "shift")
    assert stems("sub-frame") == stems("subframes")
    assert misspelt("conveyer", "conveyor")
    assert not misspelt("inner", "outer")
