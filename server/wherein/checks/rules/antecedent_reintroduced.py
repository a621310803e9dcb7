from collections.abc import Iterator
from dataclasses import replace

from wherein.checks.antecedents import fixes, grammar
from wherein.checks.antecedents.faults import Fault
from wherein.checks.antecedents.judge import verdicts
from wherein.checks.antecedents.outcome import Basis
from wherein.checks.finding import Finding, Severity
from wherein.checks.rule import Review, Rule


def _find(review: Review) -> Iterator[Finding]:
    for verdict in verdicts(review, Basis.REINTRODUCED):
        fault = verdict.fault
        first = fault.outcome.candidates[0]
        message = (
            f'"{fault.reference.words}" is already introduced in {fault.place_of(first)}. '
            'If it is the same one, say "the"; if not, give it another name.'
        )
        if _plainly_the_same(fault):
            verdict = replace(verdict, severity=Severity.WARNING)
        yield verdict.finding(RULE, message, [fixes.refer_back(fault)], [first])


def _plainly_the_same(fault: Fault) -> bool:
    """As in "the first arm and a second arm", once both have been introduced."""
    mention, reading = fault.mention, fault.reading
    partner = reading.mention_at(mention.opening - 2) if mention.opening > 1 else None
    return bool(
        mention.modifiers & grammar.ORDINALS
        and reading.before(mention, 1) == ["and"]
        and partner
        and partner.definite
        and partner.head == mention.head
    )


RULE = Rule(
    name="antecedent-reintroduced",
    severity=Severity.HINT,
    summary='An element is introduced with "a" for a second time',
    why='A second "a valve" leaves open whether the claim needs one valve or two.',
    authority="MPEP 2173.05(o)",
    flagged=(
        """1. A pump comprising a valve.
        2. The pump of claim 1, wherein a spring is attached to «a valve».""",
    ),
    accepted=(
        """1. A pump comprising a valve.
        2. The pump of claim 1, wherein a spring is attached to the valve.""",
        "1. A pump comprising a piston having a seal and a cylinder having a seal.",
    ),
    find=_find,
)
