from collections.abc import Iterator

from wherein.checks.dependencies import pending_claims
from wherein.checks.finding import Finding, Severity
from wherein.checks.rule import Review, Rule


def _find(review: Review) -> Iterator[Finding]:
    rests_on: dict[int, int] = {}  # a claim, and the multiple dependent claim at or above it
    for claim in review.shared(pending_claims):
        parents = claim.parents
        parent = next((number for number in parents if number in rests_on), None)
        if parent is not None and len(parents) > 1:
            multiple = rests_on[parent]
            through = "" if multiple == parent else f", through claim {parent},"
            message = (
                f"Multiple dependent claim {claim.number} depends{through} on claim {multiple}, "
                "which is also multiple dependent."
            )
            words = next(found for found in claim.dependencies if parent in found.claims)
            span = claim.passage.locate(words.start, words.end)
            yield RULE.finding(span, message, claim=claim.number)
        if len(parents) > 1:
            rests_on[claim.number] = claim.number
        elif parent is not None:
            rests_on[claim.number] = rests_on[parent]


RULE = Rule(
    name="dependency-chained-multiple",
    severity=Severity.ERROR,
    summary="A multiple dependent claim rests on another",
    why="A multiple dependent claim may not serve as a basis for another, directly or through "
    "other claims. The EPO allows it: switch this rule off for a European set.",
    authority="35 U.S.C. 112(e); 37 CFR 1.75(c); MPEP 608.01(n) I; PCT Rule 6.4(a)",
    flagged=(
        """1. A hinge comprising a pin.
        2. The hinge of claim 1, wherein the pin is hollow.
        3. The hinge of claim 1 or 2, wherein the pin is steel.
        4. The hinge of claim 3, wherein the pin is long.
        5. The hinge of «claim 1 or 4», wherein the pin is plated.""",
    ),
    accepted=(
        """1. A hinge comprising a pin.
        2. The hinge of claim 1, wherein the pin is hollow.
        3. The hinge of claim 1 or 2, wherein the pin is steel.
        4. The hinge of claim 3, wherein the pin is long.
        5. The hinge of claim 1 or 2, wherein the pin is plated.""",
    ),
    find=_find,
)
