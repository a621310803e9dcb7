"""Every rule does what its own examples say."""

from pkgutil import iter_modules

import pytest

from wherein.checks import rules
from wherein.checks.catalogue import all_rules
from wherein.checks.examples import as_example, figures_of, marked_spans, paragraphs_of
from wherein.checks.options import DEFAULTS
from wherein.checks.rule import Review
from wherein.draft.reading import read_draft


def cases(kind):
    return [
        pytest.param(rule, as_example(example), id=f"{rule.name}-{index}")
        for rule in all_rules().values()
        for index, example in enumerate(getattr(rule, kind))
    ]


def run(rule, example):
    draft = read_draft(paragraphs_of(example))
    return draft, list(rule.find(Review(draft, tuple(figures_of(example)), DEFAULTS)))


@pytest.mark.parametrize(("rule", "example"), cases("flagged"))
def test_flags_exactly_the_marked_words(rule, example):
    draft, findings = run(rule, example)
    found = sorted((f.span, f.span.text(draft.paragraphs)) for f in findings)
    assert found
    assert found == [(span, span.text(draft.paragraphs)) for span in marked_spans(example)]
    assert {finding.rule for finding in findings} == {rule.name}


@pytest.mark.parametrize(("rule", "example"), cases("accepted"))
def test_leaves_alone(rule, example):
    assert [finding.message for finding in run(rule, example)[1]] == []


def test_each_rule_has_a_file_of_its_name_and_is_explained():
    files = {module.name.replace("_", "-") for module in iter_modules(rules.__path__)}
    assert files == set(all_rules())
    for rule in all_rules().values():
        assert all([rule.summary, rule.why, rule.authority, rule.flagged, rule.accepted])
