from collections.abc import Iterator

from wherein.checks.antecedents import fixes
from wherein.checks.antecedents.faults import Fault, faults_of
from wherein.checks.antecedents.outcome import Basis
from wherein.checks.finding import Finding, Severity
from wherein.checks.rule import Review, Rule
from wherein.checks.wording import claims_named


def _find(review: Review) -> Iterator[Finding]:
    for fault in faults_of(review, Basis.MISSING, Basis.IN_NAME):
        yield _explain(fault, _severity(fault))


def _severity(fault: Fault) -> Severity:
    if fault.after.lower == "of":
        return Severity.HINT
    return Severity.ERROR if fault.outcome.basis is Basis.MISSING else Severity.WARNING


def _explain(fault: Fault, severity: Severity) -> Finding:
    problem = f'"{fault.reference.words}" has no antecedent'
    mends = [fixes.introduce(fault)]
    if failing := fault.resolution.fails_through:
        other = fault.outcome.candidates[0]
        parents = claims_named([fault.resolved.claims[parent].number for parent in failing])
        message = (
            f"{problem} when claim {fault.number} depends on {parents}: "
            f"it is introduced in {fault.place_of(other)}."
        )
        return fault.finding(
            RULE, severity, message, [fixes.depend_on(fault, other), *mends], [other]
        )
    if later := fault.later:
        message = f'{problem}: "{later.words}" comes only later in the claim.'
        return fault.finding(RULE, severity, message, mends, [later])
    if sibling := fault.elsewhere:
        message = (
            f"{problem}: it is introduced in {fault.place_of(sibling)}, "
            f"which claim {fault.number} does not depend on."
        )
        return fault.finding(
            RULE, severity, message, [fixes.depend_on(fault, sibling), *mends], [sibling]
        )
    if near := fault.lookalike or next(iter(fault.outcome.candidates), None):
        message = f'{problem}. The nearest is "{near.words}" in {fault.place_of(near)}.'
        renamed = fixes.rename(fault, fixes.name_to_use(near))
        return fault.finding(RULE, severity, message, [renamed, *mends], [near])
    return fault.finding(RULE, severity, f"{problem}.", mends)


RULE = Rule(
    name="antecedent-missing",
    severity=Severity.ERROR,
    summary='"The" or "said" refers to an element that was never introduced',
    why=(
        "Only the earlier words of a claim, and the claims that it depends on, can introduce an "
        "element. Without that the reader cannot tell what is meant, and the claim is indefinite."
    ),
    authority="35 U.S.C. 112(b); MPEP 2173.05(e)",
    flagged=(
        """1. A hinge comprising a leaf.
        2. The hinge of claim 1, further comprising a pin.
        3. The hinge of claim 1, wherein «the pin» is hollow.""",
    ),
    accepted=(
        """1. A hinge comprising a leaf.
        2. The hinge of claim 1, further comprising a pin.
        3. The hinge of claim 2, wherein the pin is hollow.""",
    ),
    find=_find,
)
