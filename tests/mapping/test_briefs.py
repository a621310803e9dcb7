import pytest

from wherein.drawings.model import Relation, RelationKind
from wherein.writing.briefs import brief_descriptions

CLAIMS = """\
1. A self-closing gate for a fence, comprising a post and a latch.
2. A method of opening a gate, the method comprising:
reading a badge; and
retracting a bolt."""


@pytest.fixture
def briefs(drafted):
    return lambda figures, listed="": [
        brief.text for brief in brief_descriptions(drafted(CLAIMS, listed), figures)
    ]


def test_each_view_says_what_sets_it_apart(briefs, figure):
    figures = [
        figure("10", "20 latch, 22 Bolt, 24 spring, 26 spring, 28 arrow"),
        figure("1", "8 fence, 10 gate, 12 post"),
        figure("2", "10 gate, 12 post"),
        figure("3", "10 gate, 18 hinge, 20 latch"),
    ]
    assert briefs(figures) == [
        "FIG. 1 is a view of a gate.",
        "FIG. 2 is another view of the gate.",
        "FIG. 3 is a view of the gate, showing a latch and a hinge.",
        "FIG. 10 is a view showing a bolt and springs.",
    ]


def test_a_round_numeral_does_not_make_a_part_the_whole(briefs, figure):
    [brief] = briefs([figure("1", "100 processor, 102 memory, 104 display")])
    assert brief == "FIG. 1 is a view showing a processor, a memory, and a display."


def test_boxes_and_arrows_make_a_block_diagram(briefs, figure):
    inside = [Relation(RelationKind.CONTAINS, "30", part) for part in ("32", "34")]
    relations = [*inside, Relation(RelationKind.CONNECTS, "32", "34")]
    drawn = figure("2", "30 CONTROLLER, 32 processor, 34 memory", relations=relations)
    assert briefs([drawn]) == ["FIG. 2 is a block diagram of a controller."]


def test_a_flowchart_is_of_the_claimed_method_only_if_it_has_the_steps(briefs, figure):
    figures = [
        figure("3", steps="302 Read a badge, 304 Retract the bolt"),
        figure("4", steps="402 Mix the paint, 404 Spray the fence"),
    ]
    assert briefs(figures) == [
        "FIG. 3 is a flowchart of a method of opening a gate.",
        "FIG. 4 is a flowchart of a method.",
    ]


def test_nothing_is_written_for_a_figure_that_is_listed_or_names_nothing(briefs, figure):
    figures = [figure("1", "10 gate"), figure("2", "30, 32"), figure(None, "40 key")]
    assert briefs(figures, "FIG. 1 is a front view of a gate.") == []


def test_sheets_of_a_listed_figure_are_not_listed_again(briefs, figure):
    figures = [figure("2A", "10 gate"), figure("2B", "12 post")]
    assert briefs(figures, "FIG. 2 shows the gate in two positions.") == []
