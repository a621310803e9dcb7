from collections.abc import Iterator

from wherein.checks.dependencies import references
from wherein.checks.finding import Finding, Severity
from wherein.checks.rule import Review, Rule
from wherein.checks.wording import claims_named


def _find(review: Review) -> Iterator[Finding]:
    for reference in review.shared(references):
        if canceled := [parent.number for parent in reference.parents if parent.canceled]:
            number = reference.claim.number
            message = f"Claim {number} depends on canceled {claims_named(canceled)}."
            yield RULE.finding(reference.span, message, claim=number)


RULE = Rule(
    name="dependency-canceled",
    severity=Severity.ERROR,
    summary="A claim depends on a canceled claim",
    why="A claim whose parent has been canceled is incomplete, and is rejected as such.",
    authority="35 U.S.C. 112(d); MPEP 608.01(n) V",
    flagged=(
        """1. (Original) A hinge comprising a pin.
        2. (Canceled)
        3. (Original) The hinge of «claim 2», wherein the pin is hollow.""",
    ),
    accepted=(
        """1. (Original) A hinge comprising a pin.
        2. (Canceled)
        3. (Currently amended) The hinge of claim 1, wherein the pin is hollow.""",
    ),
    find=_find,
)
