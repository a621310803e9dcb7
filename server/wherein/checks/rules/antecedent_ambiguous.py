from collections.abc import Iterator

from wherein.checks.antecedents import fixes
from wherein.checks.antecedents.judge import verdicts
from wherein.checks.antecedents.outcome import Basis
from wherein.checks.finding import Finding, Severity
from wherein.checks.rule import Review, Rule
from wherein.checks.wording import LONGEST_LIST, listed


def _find(review: Review) -> Iterator[Finding]:
    for verdict in verdicts(review, Basis.AMBIGUOUS):
        fault = verdict.fault
        rivals = fault.outcome.candidates[:LONGEST_LIST]
        names = list(dict.fromkeys(name for found in rivals for name in fixes.each_name(found)))
        choices = listed([f'"the {name}"' for name in names], "or")
        message = f'"{fault.reference.words}" could mean {choices}.'
        mends = [fixes.rename(fault, name, everywhere=False) for name in names[:LONGEST_LIST]]
        yield verdict.finding(RULE, message, mends, rivals)


RULE = Rule(
    name="antecedent-ambiguous",
    severity=Severity.ERROR,
    summary="A reference fits more than one element",
    why='After two different levers, "the lever" does not say which of them is being limited.',
    authority="35 U.S.C. 112(b); MPEP 2173.05(e)",
    flagged=(
        "1. A latch comprising a first lever and a second lever, wherein «the lever» is bent.",
        "1. A latch comprising upper and lower jaws, wherein «the jaw» is toothed.",
    ),
    accepted=(
        "1. A latch comprising a first lever and a second lever, wherein the first lever is bent.",
        "1. A latch comprising a first lever and a second lever, wherein the levers are bent.",
        "1. A latch comprising a release lever, wherein the lever is bent.",
    ),
    find=_find,
)
