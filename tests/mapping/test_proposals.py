import pytest

from wherein.writing.mapping import propose_map

BRIEFS = """\
FIG. 1 is a front view of a gate.
FIG. 2 is a sectional view of a latch of the gate.
FIG. 3 is a flowchart of a method of opening the gate."""

CLAIMS = """\
1. A gate comprising:
a post;
a leaf hinged to the post; and
a latch having a bolt and a spring.
2. The gate of claim 1, wherein the spring is made of steel.
3. The gate of claim 1, further comprising a solar panel.
4. The gate of claim 3, wherein the solar panel is mounted on the post.
5. The gate of claim 1, further comprising a backup spring.
6. The gate of claim 1, wherein the bolt rests against the spring.
7. A method of opening a gate, the method comprising:
reading a badge;
determining whether the badge is valid; and
retracting a bolt against a spring if the badge is valid.
8. The method of claim 7, wherein reading the badge takes less than a second.
9. The method of claim 7, further comprising sounding an alarm.
10. (Canceled)
11. A gate comprising a controller configured to:
read a badge; and
retract a bolt against a spring."""


@pytest.fixture
def figures(figure):
    steps = "302 Read a badge, 304 Is the badge valid?, 306 Retract the bolt against the spring"
    return [
        figure("1", "10 gate, 12 post, 14 leaf, 20 latch, 30 Controller"),
        figure("2", "20 latch, 22 bolt, 24 spring"),
        figure("3", steps=steps),
    ]


@pytest.fixture(params=[True, False], ids=["encoder", "words"])
def mapped(request, drafted, figures):
    return propose_map(drafted(CLAIMS, BRIEFS), figures, by_meaning=request.param)


def places(feature):
    return [(place.figure, place.numerals, place.blocks) for place in feature.chosen]


@pytest.mark.parametrize(
    ("feature", "expected"),
    [
        ((1, 0), [("1", ("12",), ())]),
        ((1, 1), [("1", ("14", "12"), ())]),
        ((1, 2), [("2", ("20", "22", "24"), ())]),
        ((2, 0), [("2", ("24",), ())]),
        ((6, 0), [("2", ("22", "24"), ())]),  # though block 306 has the same words
        ((7, 0), [("3", (), ("302",))]),
        ((7, 1), [("3", (), ("304",))]),
        ((7, 2), [("3", (), ("306",))]),  # the act's block, and not the test's
        ((8, 0), [("3", (), ("302",))]),
    ],
)
def test_a_feature_goes_to_its_parts_or_its_block(mapped, feature, expected):
    assert places(mapped.feature(feature)) == expected


def test_what_no_figure_shows_gets_none(mapped):
    assert [feature.id.claim for feature in mapped.undrawn] == [3, 4, 5, 9]
    assert all(p.confidence < 0.5 for feature in mapped.undrawn for p in feature.proposals)


def test_a_part_that_performs_steps_is_in_two_figures(mapped):
    chosen = mapped.feature((11, 0)).chosen
    assert (chosen[0].figure, chosen[0].blocks) == ("3", ("302", "306"))
    assert ("1", ("30",), ()) in places(mapped.feature((11, 0)))


def test_reasons_name_the_evidence(mapped):
    def reason(feature):
        return mapped.feature(feature).proposals[0].reason

    assert reason((1, 1)) == "It shows the leaf 14 and the post 12."
    assert reason((7, 0)) == "Block 302 reads “Read a badge”."
    assert "narrows “a latch having a bolt and a spring” of claim 1" in reason((2, 0))
    assert "No part there is named like the backup spring." in reason((5, 0))


def test_proposals_run_from_the_surest_down(mapped):
    assert not mapped.notices
    assert mapped.feature((10, 0)) is None
    for feature in mapped.features:
        confidences = [proposal.confidence for proposal in feature.proposals]
        assert confidences == sorted(confidences, reverse=True)
        assert all(0 <= p.confidence <= 1 and p.reason for p in feature.proposals)


@pytest.mark.parametrize(
    ("element", "parts", "numerals"),
    [
        ("a locking member", "12 lock, 14 drive member", ("12",)),
        ("a second arm", "12 first arm, 14 second arm", ("14",)),
        ("a pair of electrodes", "12 electrode, 14 electrode", ("12", "14")),
        ("a thin film transistor", "12 TFT, 14 film", ("12",)),
        ("an inductor", "12 inductor L1", ("12",)),
        ("a fastening means (14)", "12 nut, 14 bolt", ("14",)),
        ("an upper plate", "12 lower plate", None),
        ("a torsion spring", "12 gear", None),
    ],
)
def test_a_term_finds_its_part_under_another_name(drafted, figure, element, parts, numerals):
    draft = drafted(f"1. A device comprising:\n{element}; and\na case.")
    feature = propose_map(draft, [figure("1", parts)]).features[0]
    assert places(feature) == ([("1", numerals, ())] if numerals else [])


@pytest.mark.parametrize(
    ("brief", "chosen"),
    [
        ("FIG. 1 is a view of a conventional lock.", []),
        ("FIG. 1 is a view of a lock according to the prior art.", []),
        ("FIG. 1 is a view of the lock mounted on a conventional door.", ["1"]),
    ],
)
def test_prior_art_is_never_chosen(drafted, figure, brief, chosen):
    draft = drafted("1. A lock comprising a bolt.", brief)
    [feature] = propose_map(draft, [figure("1", "10 bolt")]).features
    assert [place.figure for place in feature.chosen] == chosen


def test_without_drawings_the_description_says_what_each_figure_shows(drafted):
    description = "FIG. 1 shows a post 12 and a leaf 14.\nIn FIG. 2, a latch 20 has a bolt 22."
    mapped = propose_map(drafted(CLAIMS, BRIEFS, description), [])
    assert places(mapped.feature((1, 0))) == [("1", ("12",), ())]
    assert places(mapped.feature((1, 2))) == [("2", ("20", "22"), ())]
    assert places(mapped.feature((7, 0))) == [("3", (), ())]


@pytest.mark.parametrize(
    "aside",
    [
        "It is hung like the one in FIG. 1.",
        "It holds the post 12 of FIG. 1.",
        "It is low (FIG. 1).",
    ],
)
def test_a_cross_reference_does_not_change_the_figure_under_discussion(drafted, aside):
    description = f"FIG. 1 shows a post 12.\nFIG. 2 shows a latch 20. {aside}\nA leaf 14 swings."
    mapped = propose_map(drafted(CLAIMS, BRIEFS, description), [])
    assert [p.figure for p in mapped.feature((1, 1)).proposals if "14" in p.numerals] == ["2"]


@pytest.mark.parametrize(
    ("claims", "drawn", "notice"),
    [
        ("1. A lock comprising a bolt.", [], "No figure is drawn or listed"),
        ("1. A lock comprising a bolt.", [("1", "10 bolt, 12")], "numerals in FIG. 1 have no name"),
        ("1. A lock comprising a bolt.", [("1", "10 bolt"), (None, "12 key")], "no figure number"),
        ("1. A lock comprising a bolt.\n1. A key comprising a bit.", [("1", "10 bolt")], "Two"),
    ],
)
def test_what_limits_the_map_is_said(drafted, figure, claims, drawn, notice):
    [said] = propose_map(drafted(claims), [figure(*each) for each in drawn]).notices
    assert notice in said
