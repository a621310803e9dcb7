"""Checks a draft."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from wherein.checks.catalogue import all_rules
from wherein.checks.finding import Finding
from wherein.checks.fingerprint import fingerprint
from wherein.checks.options import DEFAULTS, Options
from wherein.checks.rule import Review
from wherein.draft.model import Draft
from wherein.drawings.model import DrawnFigure

# Given the rules' findings at their default grades, it returns them confirmed, demoted or added to.
SecondOpinion = Callable[[Draft, Sequence[Finding]], Iterable[Finding]]


def check(
    draft: Draft,
    figures: Sequence[DrawnFigure] = (),
    options: Options = DEFAULTS,
    opinion: SecondOpinion | None = None,
) -> list[Finding]:
    """The findings in reading order. Without an `opinion` this is quick enough for a keystroke."""
    review = Review(draft, tuple(figures), options)
    rules = [rule for rule in all_rules().values() if options.is_on(rule.name)]
    findings = [finding for rule in rules for finding in rule.find(review)]
    if opinion:
        findings = [found for found in opinion(draft, findings) if options.is_on(found.rule)]
    if options.dismissed:
        findings = [f for f in findings if fingerprint(f, draft) not in options.dismissed]
    return sorted((_regrade(finding, options) for finding in findings), key=_reading_order)


def _regrade(finding: Finding, options: Options) -> Finding:
    grade = options.rules.get(finding.rule)
    if grade is None:
        return finding
    doubtful = finding.severity.weight < all_rules()[finding.rule].severity.weight
    if doubtful and grade.weight > finding.severity.weight:
        return finding
    return replace(finding, severity=grade)


def _reading_order(finding: Finding) -> tuple[int, int, int, str]:
    return finding.span.paragraph, finding.span.start, finding.span.end, finding.rule
