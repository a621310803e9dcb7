from collections.abc import Iterator

from wherein.checks.antecedents import fixes
from wherein.checks.antecedents.judge import verdicts
from wherein.checks.antecedents.mentions import Number
from wherein.checks.antecedents.outcome import Basis
from wherein.checks.finding import Finding, Severity
from wherein.checks.rule import Review, Rule


def _find(review: Review) -> Iterator[Finding]:
    for verdict in verdicts(review, Basis.NUMBER):
        fault = verdict.fault
        introduced = fault.outcome.candidates[0]
        name, source = fixes.name_to_use(introduced), fault.place_of(introduced)
        if fault.mention.number is Number.ONE:
            problem = f'is singular, but {source} introduces "{introduced.words}". Which is meant?'
            mends = [fixes.rename(fault, name, lead) for lead in ("each of ", "at least one of ")]
        else:
            problem = f'is plural, but {source} introduces only "{introduced.words}".'
            mends = [fixes.rename(fault, name)]
        yield verdict.finding(RULE, f'"{fault.reference.words}" {problem}', mends, [introduced])


RULE = Rule(
    name="antecedent-number",
    severity=Severity.WARNING,
    summary="A reference is singular and its antecedent plural, or the reverse",
    why=(
        'After "a plurality of pins", "the pin" may mean one of them, any of them or all. After '
        '"a pin", "the pins" speaks of pins that the claim does not have.'
    ),
    authority="35 U.S.C. 112(b); MPEP 2173.05(e)",
    flagged=(
        """1. A lock comprising a plurality of pins.
        2. The lock of claim 1, wherein «said pin» is brass.""",
        """1. A lock comprising a pin.
        2. The lock of claim 1, wherein «the pins» are brass.""",
    ),
    accepted=(
        """1. A lock comprising a plurality of pins.
        2. The lock of claim 1, wherein each of the pins is brass.""",
        "1. A lock comprising at least one pin, wherein the pin is brass.",
        "1. A lock comprising two pins, each having a tip, wherein the tips are round.",
    ),
    find=_find,
)
