from collections.abc import Iterator

from wherein.checks.dependencies import label_span
from wherein.checks.finding import Finding, Severity
from wherein.checks.rule import Review, Rule


def _find(review: Review) -> Iterator[Finding]:
    claims = review.draft.claims
    amended = any(claim.status for claim in claims)
    present = {claim.number for claim in claims}
    seen: set[int] = set()
    previous = 0
    for position, claim in enumerate(claims, 1):
        number = claim.number
        if number in seen:
            fault = f"There is already a claim {number}."
        elif number in (previous + 1, position):  # One slip is reported once.
            fault = ""
        elif not seen:
            fault = f"The claims start at {number}, not at 1."
        elif number < previous and number - 1 in seen:
            fault = ""  # The run resumes after a claim that was moved into it.
        elif number < previous or previous + 1 in present:
            fault = f"Claim {number} is out of order: it follows claim {previous}."
        else:
            fault = f"Claim {number} follows claim {previous}."
            fault += " List every claim ever presented, canceled ones too." if amended else ""
        if fault:
            yield RULE.finding(label_span(claim), fault, claim=number)
        seen.add(number)
        previous = number


RULE = Rule(
    name="claim-numbering",
    severity=Severity.ERROR,
    summary="Claim numbers repeat, skip or are out of order",
    why="Claims are numbered consecutively from 1. Before filing, `wherein renumber` mends the "
    "numbers and the dependencies together.",
    authority="37 CFR 1.75(f), 1.121(c), 1.126",
    flagged=(
        """1. A hinge comprising a pin.
        2. The hinge of claim 1, wherein the pin is hollow.
        «4». The hinge of claim 1, wherein the pin is steel.
        5. The hinge of claim 1, wherein the pin is long.""",
        """1. A hinge comprising a pin.
        2. The hinge of claim 1, wherein the pin is hollow.
        «2». The hinge of claim 1, wherein the pin is steel.
        4. The hinge of claim 1, wherein the pin is long.""",
        """1. A hinge comprising a pin.
        «4». The hinge of claim 1, wherein the pin is long.
        2. The hinge of claim 1, wherein the pin is hollow.
        3. The hinge of claim 1, wherein the pin is steel.
        5. The hinge of claim 1, wherein the pin is plated.""",
    ),
    accepted=(
        """1. (Original) A hinge comprising a pin.
        2-4. (Canceled)
        5. (New) The hinge of claim 1, wherein the pin is hollow.""",
    ),
    find=_find,
)
