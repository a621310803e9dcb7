import docx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wherein.checks.renumber import plan_renumbering
from wherein.draft.paragraphs import Paragraph
from wherein.draft.reading import read_draft, read_text
from wherein.errors import BadInput
from wherein.formats.text import apply_text_edits

MOVED = """1. A hinge comprising a pin.
4. The hinge of claim 1, being red.
2. The hinge of claim 1, being long.
5. The hinge of claim 4, being tall.
"""
RENUMBERED = """1. A hinge comprising a pin.
2. The hinge of claim 1, being red.
3. The hinge of claim 1, being long.
4. The hinge of claim 2, being tall.
"""


def claims(*lines):
    return "CLAIMS\n" + "".join(
        f"{number}. " + (f"The hinge of {parent}" if parent else "A hinge") + f", being {number}.\n"
        for number, parent in lines
    )


def renumbered(text):
    edits = plan_renumbering(read_text(text)).edits
    return apply_text_edits(text.encode(), [(e.span, e.replacement) for e in edits]).decode()


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.data())
def test_every_claim_keeps_its_parents_through_any_move(data):
    lines = [(1, None), (2, "claim 1")]
    for number in range(3, 12):
        low = data.draw(st.integers(1, number - 2))
        form = data.draw(st.sampled_from(["claim {}", "claim {} or {}", "any one of claims {}-{}"]))
        lines.append((number, form.format(low, number - 1)))
    text = claims(*data.draw(st.permutations(lines)))
    before, after = read_text(text).claims, read_text(renumbered(text)).claims
    assert [claim.number for claim in after] == list(range(1, 12))
    for old, new in zip(before, after, strict=True):
        assert {before[number - 1].number for number in new.parents} == set(old.parents)
        assert all(dependency.alternative for dependency in new.dependencies)


def test_a_range_closes_over_a_deleted_claim_and_says_so():
    text = claims((1, None), (3, "claim 1"), (4, "any one of claims 1 to 3"))
    assert "3. The hinge of any one of claims 1 to 2," in renumbered(text)
    assert "loses deleted claim 2" in plan_renumbering(read_text(text)).notes[0]


@pytest.mark.parametrize(
    ("lines", "obstacle"),
    [
        ([(3, "claim 1"), (4, "claim 2")], "Claim 4 refers to claim 2, no longer there"),
        ([(3, "claim 1"), (4, "any one of claims 2-3")], "claim 2, no longer there"),
        ([(2, "claim 1"), (2, "claim 1"), (3, "claim 2")], "several claims have that number"),
        ([(3, "the preceding claim")], "the preceding claim, which has changed"),
    ],
)
def test_never_guesses_a_parent(lines, obstacle):
    plan = plan_renumbering(read_text(claims((1, None), *lines)))
    assert obstacle in plan.obstacles[0]
    assert plan.edits == ()


def test_a_claim_named_in_the_description_is_noted_and_left():
    text = "SUMMARY\nA hinge according to claim 4 is red.\nCLAIMS\n" + MOVED
    assert "according to claim 4 is" in renumbered(text)
    assert '"claim 4"' in plan_renumbering(read_text(text)).notes[0]


def test_refuses_an_amended_set_and_automatic_numbers():
    with pytest.raises(BadInput, match="filed claims keep their numbers"):
        plan_renumbering(read_text("1. (Original) A hinge.\n2. (Canceled)\n4. (New) A latch."))
    paragraphs = [Paragraph("A hinge comprising a pin.", "1."), Paragraph("A latch.", "2.")]
    with pytest.raises(BadInput, match="Word numbers these claims"):
        plan_renumbering(read_draft(paragraphs))


def test_the_command_previews_and_writes_only_when_asked(wherein, saved, tmp_path):
    draft = saved(MOVED)
    preview = wherein("renumber", draft).stdout.splitlines()
    assert preview == ["claim 4 -> 2", "claim 2 -> 3", 'claim 5 -> 4      "claim 4" -> "claim 2"']
    assert list(tmp_path.iterdir()) == [draft]
    wherein("renumber", draft, "-o", tmp_path / "new.txt")
    assert (draft.read_text(), (tmp_path / "new.txt").read_text()) == (MOVED, RENUMBERED)


def test_the_command_renumbers_a_docx(wherein, tmp_path):
    document = docx.Document()
    for line in MOVED.splitlines():
        document.add_paragraph(line)
    document.save(tmp_path / "old.docx")
    wherein("renumber", tmp_path / "old.docx", "-o", tmp_path / "new.docx")
    paragraphs = docx.Document(tmp_path / "new.docx").paragraphs
    assert [paragraph.text for paragraph in paragraphs] == RENUMBERED.splitlines()


def test_the_command_writes_nothing_while_a_parent_is_undecided(wherein, saved, tmp_path):
    draft = saved(claims((1, None), (3, "claim 2")))
    with pytest.raises(BadInput, match="nothing was changed"):
        wherein("renumber", draft, "-o", tmp_path / "new.txt")
    assert list(tmp_path.iterdir()) == [draft]
