import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wherein.draft.reading import read_text
from wherein.errors import BadInput
from wherein.writing.mapping import Placement, confirm, propose_map, refresh_confirmations

SPRING = "a spring coupled to the base"
THERE = Placement("2", ("99",))


def hinge(*features, number=1, subject="hinge"):
    return f"{number}. A {subject} comprising:\n" + ";\n".join(features) + ".\n"


@pytest.fixture
def figures(figure):
    return [figure("1", "10 base, 12 spring, 14 damper, 16 lever"), figure("2", "99 bracket")]


@pytest.fixture
def follow(drafted, figures):
    """Confirms a feature of one claim set, and gives the map of another."""

    def mapped(before, feature, after, placements=(THERE,)):
        confirmation = confirm(drafted(before), feature, placements)
        return propose_map(drafted(after), figures, [confirmation], by_meaning=False)

    return mapped


def confirmed(feature_map):
    return [tuple(feature.id) for feature in feature_map.features if feature.confirmed]


def test_a_confirmation_outranks_every_proposal(follow):
    claims = hinge("a base", SPRING)
    feature = follow(claims, (1, 1), claims).feature((1, 1))
    assert [(p.figure, p.numerals, p.confidence) for p in feature.chosen] == [("2", ("99",), 1)]
    assert [proposal.figure for proposal in feature.proposals] == ["2", "1"]


def test_not_drawn_can_be_confirmed(follow):
    claims = hinge("a base", SPRING)
    feature = follow(claims, (1, 1), claims, placements=()).feature((1, 1))
    assert feature.confirmed
    assert not feature.chosen


@pytest.mark.parametrize(
    "reworded",
    [
        "a torsion spring coupled to the base",
        "at least one spring that is coupled to said base",
        "a spring attached to the base",
        "a spring coupled to the base and configured to urge a door towards a closed position",
        "coupled to the base, a spring",
    ],
)
def test_it_survives_rewording_and_renumbering(follow, reworded):
    after = hinge("a rail", subject="door") + hinge("a base", "a pin", reworded, number=2)
    assert confirmed(follow(hinge("a base", SPRING), (1, 1), after)) == [(2, 2)]


def test_it_follows_a_feature_into_the_independent_claim(follow):
    before = hinge("a base", "a pin") + f"2. The hinge of claim 1, further comprising {SPRING}."
    after = hinge("a base", "a pin", SPRING) + "2. (Canceled)"
    assert confirmed(follow(before, (2, 0), after)) == [(1, 2)]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ([SPRING], ["a damper coupled to the base"]),
        (["a first spring on the base"], ["a second spring on the base"]),
        ([SPRING, "a spring coupled to the lever"], ["a spring coupled to the lever"]),
    ],
)
def test_no_other_feature_inherits_it(follow, before, after):
    mapped = follow(hinge("a base", *before), (1, 1), hinge("a base", *after))
    assert confirmed(mapped) == []
    assert len(mapped.orphans) == 1
    assert mapped.notices == (f"You confirmed “{before[0]}” in claim 1, but it is gone.",)


@settings(max_examples=12, derandomize=True, deadline=None, database=None)
@given(st.permutations(["hinge", "door", "cabinet"]), st.permutations(["a base", SPRING, "a pin"]))
def test_parallel_claims_keep_their_own_in_any_order(subjects, features):
    def claims(subjects, features):
        each = (hinge(*features, number=n, subject=s) for n, s in enumerate(subjects, 1))
        return read_text("CLAIMS\n" + "".join(each))

    before = claims(["hinge", "door", "cabinet"], ["a base", SPRING, "a pin"])
    mapped = propose_map(claims(subjects, features), [], [confirm(before, (2, 1), [THERE])])
    assert confirmed(mapped) == [(subjects.index("door") + 1, features.index(SPRING))]


@pytest.mark.parametrize(
    ("numbers", "expected"), [((2, 3), [(3, 0)]), ((3, 4), [(4, 0)]), ((3,), [(3, 0)]), ((2,), [])]
)
def test_twins_are_told_apart_by_their_order_or_number(follow, numbers, expected):
    def claims(numbers):
        twin = "The hinge of claim 1, wherein the base is round.\n"
        return hinge("a base") + "".join(f"{number}. {twin}" for number in numbers)

    assert confirmed(follow(claims((2, 3)), (3, 0), claims(numbers))) == expected


def test_small_changes_do_not_add_up_to_a_loss(drafted, figures):
    kept = [confirm(drafted(hinge("a base", SPRING)), (1, 1), [THERE])]
    first = kept
    for wording in ("a spring fixed to the base", "a spring fixed to a frame"):
        draft = drafted(hinge("a base", wording))
        kept = refresh_confirmations(draft, kept)
    assert confirmed(propose_map(draft, figures, kept, by_meaning=False)) == [(1, 1)]
    assert confirmed(propose_map(draft, figures, first, by_meaning=False)) == []


def test_it_comes_back_when_its_feature_does(drafted, figures):
    draft = drafted(hinge("a base", SPRING))
    kept = [confirm(draft, (1, 1), [THERE])]
    kept = refresh_confirmations(drafted(hinge("a base", "a pin")), kept)
    assert confirmed(propose_map(draft, figures, kept, by_meaning=False)) == [(1, 1)]


def test_it_stands_with_a_notice_when_its_figure_is_gone(follow):
    claims = hinge("a base", SPRING)
    mapped = follow(claims, (1, 1), claims, placements=[Placement("7")])
    assert [place.figure for place in mapped.feature((1, 1)).chosen] == ["7"]
    assert "FIG. 7" in mapped.notices[0]


def test_a_feature_that_is_not_there_cannot_be_confirmed(drafted):
    with pytest.raises(BadInput, match="Claim 1 has no feature 6"):
        confirm(drafted(hinge("a base", SPRING)), (1, 5), [])
