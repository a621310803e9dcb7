"""What holds for every rule, over drafts made by mixing and damaging the rules' own examples."""

import pickle
import subprocess
import sys
from dataclasses import replace

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from wherein.checks.catalogue import all_rules
from wherein.checks.examples import as_example, figures_of, paragraphs_of
from wherein.checks.finding import Safety
from wherein.checks.fingerprint import fingerprint
from wherein.checks.run import check
from wherein.checks.serialise import serialise
from wherein.draft.paragraphs import Paragraph
from wherein.draft.reading import read_draft

EXAMPLES = [as_example(e) for rule in all_rules().values() for e in (*rule.flagged, *rule.accepted)]
INSERTIONS = [
    *"the said a an wherein and of pin hinge first plurality 12 110 , ; : . ( ) 𝛼 İ é".split(),
    *("\u00a0", "\t", "\x0b", "[[the]]", "claim 2", "FIG. 3", "such as", "(Canceled)", "[0004]"),
]
seeded = settings(
    derandomize=True, deadline=None, max_examples=250, suppress_health_check=list(HealthCheck)
)


@st.composite
def damaged(draw, paragraphs):
    paragraphs = list(paragraphs)
    for _ in range(draw(st.integers(0, 3))):
        index = draw(st.integers(0, len(paragraphs) - 1))
        words = paragraphs[index].text.split(" ")
        at = draw(st.integers(0, len(words)))
        end = draw(st.sampled_from([at, at, at + 1, len(words)]))
        words[at:end] = draw(st.lists(st.sampled_from(INSERTIONS), max_size=2))
        paragraphs[index] = Paragraph(" ".join(words))
    return paragraphs


@st.composite
def drafts(draw):
    examples = draw(st.lists(st.sampled_from(EXAMPLES), min_size=1, max_size=2))
    paragraphs = [paragraph for example in examples for paragraph in paragraphs_of(example)]
    return draw(damaged(paragraphs)), figures_of(examples[0])


def fixed(paragraphs, fix):
    paragraphs = list(paragraphs)
    for edit in sorted(fix.edits, key=lambda edit: edit.span, reverse=True):
        old = paragraphs[edit.span.paragraph]
        text = old.text[: edit.span.start] + edit.replacement + old.text[edit.span.end :]
        paragraphs[edit.span.paragraph] = replace(old, text=text)
    return paragraphs


@seeded
@given(drafts())
def test_spans_always_match_the_text(case):
    paragraphs, figures = case
    draft = read_draft(paragraphs)
    for finding in serialise(check(draft, figures), draft):
        assert finding.text.strip(), finding
        assert finding.claim is None or draft.claim(finding.claim)
        edits = [edit for fix in finding.fixes for edit in fix.edits]
        for place in (finding, *finding.related, *edits):
            units = paragraphs[place.paragraph].text.encode("utf-16-le")
            assert 0 <= place.start <= place.end <= len(units) / 2, finding
            assert units[2 * place.start : 2 * place.end].decode("utf-16-le") == place.text


def safe_fixes_hold(paragraphs, figures):
    """Returns how many it tried."""
    before = check(read_draft(paragraphs), figures)
    safe = [(f, fix) for f in before for fix in f.fixes if fix.safety is Safety.SAFE]
    for finding, fix in safe:
        allowed = [(f.rule, f.span.paragraph) for f in before if f is not finding]
        for left in check(read_draft(fixed(paragraphs, fix)), figures):
            assert (left.rule, left.span.paragraph) in allowed, (fix, left)
            allowed.remove((left.rule, left.span.paragraph))
    return len(safe)


def test_the_safe_fixes_of_the_examples_remove_their_findings_and_add_none():
    assert sum(safe_fixes_hold(paragraphs_of(e), figures_of(e)) for e in EXAMPLES) > 0


@seeded
@given(drafts())
def test_a_safe_fix_removes_its_finding_and_adds_none(case):
    safe_fixes_hold(*case)


@seeded
@given(drafts())
def test_fingerprints_survive_blank_paragraphs_above(case):
    paragraphs, figures = case

    def fingerprints(draft):
        return [fingerprint(finding, draft) for finding in check(draft, figures)]

    moved = [Paragraph(""), Paragraph(""), *paragraphs]
    assert fingerprints(read_draft(moved)) == fingerprints(read_draft(paragraphs))


FRESH_CHECK = """
import pickle, sys
from wherein.checks.run import check
from wherein.draft.reading import read_draft
cases = pickle.load(sys.stdin.buffer)
pickle.dump([check(read_draft(text), figures) for text, figures in cases], sys.stdout.buffer)
"""


def test_a_recheck_equals_a_fresh_check():
    """The fresh checks run in a new process, in reverse, and never see the drafts before edits."""
    cases, rechecked = [], []

    @settings(seeded, max_examples=150)
    @given(drafts(), st.data())
    def edit_and_recheck(case, data):
        paragraphs, figures = case
        check(read_draft(paragraphs), figures)
        edited = data.draw(damaged(paragraphs))
        cases.insert(0, (edited, figures))
        rechecked.insert(0, check(read_draft(edited), figures))

    edit_and_recheck()
    command = [sys.executable, "-c", FRESH_CHECK]
    fresh = subprocess.run(command, input=pickle.dumps(cases), capture_output=True, check=True)
    assert any(rechecked)
    assert rechecked == pickle.loads(fresh.stdout)
