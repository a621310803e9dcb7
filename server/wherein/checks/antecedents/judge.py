"""How sure the rules are of each fault, and so how loudly they report it."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from math import exp
from pathlib import Path
from weakref import WeakKeyDictionary

from wherein.checks.antecedents.evidence import Signs, signs_elsewhere, signs_on_path
from wherein.checks.antecedents.faults import Fault, find_faults
from wherein.checks.antecedents.inherent import is_part_of_nothing
from wherein.checks.antecedents.outcome import Basis, Resolution
from wherein.checks.antecedents.scope import Found
from wherein.checks.antecedents.steps import names_a_step
from wherein.checks.finding import Finding, Fix, Severity
from wherein.checks.rule import Review, Rule
from wherein.draft.model import Draft

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
# The least chance of a real error at which each grade is given.
ERROR, WARNING, HINT = 0.5, 0.15, 0.07
GRADES = ((ERROR, Severity.ERROR), (WARNING, Severity.WARNING), (HINT, Severity.HINT))

# The resolver keeps a resolution for just as long as its claim and those above it are unchanged.
_on_path: WeakKeyDictionary[Resolution, float] = WeakKeyDictionary()


@dataclass(frozen=True)
class Verdict:
    fault: Fault
    severity: Severity

    def finding(
        self,
        rule: Rule,
        message: str,
        fixes: Iterable[Fix | None] = (),
        related: Iterable[Found | None] = (),
    ) -> Finding:
        fault = self.fault
        if origin := fault.resolution.repeats:
            message = f'"{fault.reference.words}" repeats the fault in {fault.place_of(origin)}.'
            fixes, related = (), (origin,)
        return rule.finding(
            fault.span,
            message,
            claim=fault.number,
            severity=self.severity,
            fixes=[fix for fix in fixes if fix],
            related=[fault.resolved.span(found) for found in related if found],
        )


@cache
def _weights() -> dict[str, float]:
    weights: dict[str, float] = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))
    return weights


def _weighed(signs: Signs) -> float:
    weights = _weights()
    return sum(weights.get(sign, 0.0) * strength for sign, strength in signs.items())


def chance_of_error(fault: Fault) -> float:
    on_path = _on_path.get(fault.resolution)
    if on_path is None:
        on_path = _on_path[fault.resolution] = _weighed(signs_on_path(fault))
    chance = 1 / (1 + exp(-on_path - _weighed(signs_elsewhere(fault))))
    if fault.outcome.basis is Basis.MISSING and any(
        is_rejected(fault.mention, fault.scope)
        for is_rejected in (is_part_of_nothing, names_a_step)
    ):
        return max(chance, WARNING)  # Examiners reject these, so few survive to be labelled.
    return chance


def grade(chance: float) -> Severity | None:
    return next((severity for least, severity in GRADES if chance >= least), None)


def verdicts(review: Review, *kinds: Basis) -> Iterator[Verdict]:
    return (verdict for verdict in review.shared(judge) if verdict.fault.outcome.basis in kinds)


def judge(draft: Draft) -> list[Verdict]:
    """A fault that a claim inherits is a hint: it goes away when its parent is mended."""
    judged = []
    reported: set[tuple[int, int]] = set()
    for fault in find_faults(draft):
        if origin := fault.resolution.repeats:
            inherited = (origin.position, origin.mention.opening) in reported
            severity = Severity.HINT if inherited else None
        elif fault.outcome.basis is Basis.REINTRODUCED:
            severity = Severity.HINT
        else:
            severity = grade(chance_of_error(fault))
            if severity is Severity.ERROR and fault.ancestry.broken:
                severity = Severity.WARNING
            if severity in (Severity.ERROR, Severity.WARNING):
                reported.add((fault.reference.position, fault.mention.opening))
        if severity:
            judged.append(Verdict(fault, severity))
    return judged
