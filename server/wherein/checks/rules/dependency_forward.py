from collections.abc import Iterator

from wherein.checks.dependencies import Reference, references
from wherein.checks.finding import Finding, Severity
from wherein.checks.rule import Review, Rule
from wherein.checks.wording import claims_named


def _find(review: Review) -> Iterator[Finding]:
    for reference in review.shared(references):
        number = reference.claim.number
        later = [parent.number for parent in reference.parents if parent.number > number]
        if any(parent is reference.claim for parent in reference.parents):
            yield RULE.finding(reference.span, f"Claim {number} depends on itself.", claim=number)
        elif later:
            yield _forward(reference, later)


def _forward(reference: Reference, later: list[int]) -> Finding:
    number = reference.claim.number
    message = f"Claim {number} depends on later {claims_named(later)}."
    if reference.claim.status not in (None, "original"):
        # Claims keep their numbers once filed, so an amendment may leave no other way.
        message += " The examiner renumbers the claims on allowance."
        return RULE.finding(reference.span, message, claim=number, severity=Severity.HINT)
    return RULE.finding(reference.span, message, claim=number)


RULE = Rule(
    name="dependency-forward",
    severity=Severity.ERROR,
    summary="A claim depends on itself or on a later claim",
    why="A dependent claim must refer to a claim set forth before it. In an amended claim this is "
    "only a hint, since filed claims keep their numbers until allowance.",
    authority="35 U.S.C. 112(d); 37 CFR 1.126; MPEP 608.01(n) IV",
    flagged=(
        """1. A hinge comprising a pin.
        2. The hinge of «claim 3», wherein the pin is hollow.
        3. The hinge of «claim 3», wherein the pin is steel.""",
    ),
    accepted=(
        """1. A hinge comprising a pin.
        2. The hinge of claim 1, wherein the pin is hollow.""",
    ),
    find=_find,
)
