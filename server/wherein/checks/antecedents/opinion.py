"""The neural checker's second opinion on what the rules found."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from wherein.checks.antecedents.judge import grade
from wherein.checks.antecedents.neural.calibration import Calibration, calibrated, load_calibration
from wherein.checks.catalogue import all_rules
from wherein.checks.finding import Finding, Severity
from wherein.draft.model import Draft

if TYPE_CHECKING:
    from wherein.checks.antecedents.neural.views import View

_JUDGED = frozenset(f"antecedent-{kind}" for kind in ("missing", "modifier", "ambiguous", "number"))
_SURE_ENOUGH_TO_HINT = 0.9  # uncalibrated, since bare nouns and pronouns have no labels


def second_opinion(
    draft: Draft, findings: Sequence[Finding], folder: Path | None = None
) -> list[Finding]:
    """The findings confirmed, demoted or added to. None is dropped, and none is added in red."""
    from wherein.checks.antecedents.neural.checker import SHIPPED, load_checker
    from wherein.checks.antecedents.neural.views import views

    calibration = load_calibration(folder or SHIPPED)
    seen = {view.span: view for view in views(draft, load_checker(folder or SHIPPED))}
    result = []
    for finding in findings:
        view = seen.pop(finding.span, None) if finding.rule in _JUDGED else None
        result.append(_reconsider(finding, view, calibration) if view else finding)
    return result + [added for view in seen.values() for added in _add(view, calibration)]


def _reconsider(finding: Finding, view: "View", calibration: Calibration) -> Finding:
    if view.rules is None:
        return finding
    severity = grade(calibrated(calibration.both, view.checker, view.rules)) or Severity.HINT
    if severity is finding.severity or finding.severity is not grade(view.rules):
        return finding
    verdict = "agrees" if severity.weight > finding.severity.weight else "doubts that it matters"
    message = f"{finding.message} The neural checker {verdict}."
    return replace(finding, severity=severity, message=message)


def _add(view: "View", calibration: Calibration) -> Iterator[Finding]:
    if view.repeated or (view.rules is not None and grade(view.rules)):
        return  # The rules have spoken, or the one that would have is switched off.
    severity: Severity | None
    if not view.definite:
        severity = Severity.HINT if view.checker >= _SURE_ENOUGH_TO_HINT else None
        message = (
            f'The neural checker thinks that "{view.words}" may not say which element is meant.'
        )
    else:
        if view.rules is None:
            severity = grade(calibrated(calibration.unsupported, view.checker))
        else:
            severity = grade(calibrated(calibration.both, view.checker, view.rules))
        message = f'The neural checker finds no clear antecedent for "{view.words}".'
    if severity:
        severity = Severity.WARNING if severity is Severity.ERROR else severity
        rule = all_rules()["antecedent-missing"]
        yield rule.finding(view.span, message, claim=view.claim, severity=severity)
