import pytest

from tests.sections.drafts import HINGE
from wherein.draft.reading import read_text
from wherein.writing.sections.changes import compare

DRAFT = HINGE.replace("DETAILED", "SUMMARY\nA hinge has a leaf and a pin.\nDETAILED")
REWORDED = DRAFT.replace("a pin fixed", "a pin welded")


def messages(text, stamp=None, reviewed=()):
    stamp = stamp or compare(read_text(DRAFT))[1]
    return [each.message for each in compare(read_text(text), stamp, reviewed)[0]]


def test_an_independent_claim_outdates_both_and_a_dependent_only_the_summary():
    assert messages(REWORDED) == [
        "Claim 1 has changed since the abstract was written.",
        "Claim 1 has changed since the summary was written.",
    ]
    assert messages(DRAFT.replace("in a table", "in a log")) == [
        "Claim 6 has changed since the summary was written."
    ]
    assert messages(
        DRAFT.replace(
            "3. The hinge of claim 1, further comprising a cap on the pin.", "3. (canceled)"
        )
    ) == ["A claim has been removed since the summary was written."]


@pytest.mark.parametrize(
    "edit", [("a leaf;", "a leaf (12);"), ("to the leaf", "to said  leaf"), ("6. The", "7. The")]
)
def test_form_alone_changes_nothing(edit):
    assert messages(DRAFT.replace(*edit)) == []


def test_the_warning_lasts_until_the_section_is_rewritten_or_reviewed():
    stamp = compare(read_text(REWORDED), compare(read_text(DRAFT))[1])[1]
    assert "hinge" not in stamp and len(messages(REWORDED, stamp)) == 2
    assert messages(REWORDED.replace("The spring biases", "It biases"), stamp, ["summary"]) == []
    assert messages(DRAFT, stamp) == []
    assert messages(REWORDED, "not a stamp") == []
