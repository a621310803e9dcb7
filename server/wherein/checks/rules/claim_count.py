from collections.abc import Iterator
from itertools import accumulate

from wherein.checks.dependencies import label_span
from wherein.checks.fees import count_claims
from wherein.checks.finding import Finding, Severity
from wherein.checks.rule import Review, Rule
from wherein.draft.model import Claim


def _find(review: Review) -> Iterator[Finding]:
    fees = review.options.fees
    counted = count_claims(review.draft)
    totals = list(accumulate(entry.counts_as for entry in counted))
    independent = [entry.claim for entry in counted if not entry.claim.dependencies]
    dated = f"(as of {fees.as_of:%B %Y})"
    if totals and totals[-1] > fees.total_claims:
        first = sum(total <= fees.total_claims for total in totals)
        message = f"The claims count as {totals[-1]}; each above {fees.total_claims} costs a fee"
        yield _finding(counted[first].claim, f"{message} {dated}.", "total")
    if len(independent) > fees.independent_claims:
        message = (
            f"There are {len(independent)} independent claims; "
            f"each above {fees.independent_claims} costs a fee {dated}."
        )
        yield _finding(independent[fees.independent_claims], message, "independent")
    if multiple := next((entry for entry in counted if entry.multiple), None):
        message = (
            f"Multiple dependent claim {multiple.claim.number} adds a surcharge, "
            f"and counts as {multiple.counts_as} claims."
        )
        yield _finding(multiple.claim, message, "multiple")


def _finding(claim: Claim, message: str, subject: str) -> Finding:
    return RULE.finding(label_span(claim), message, claim=claim.number, subject=subject)


RULE = Rule(
    name="claim-count",
    severity=Severity.HINT,
    summary="The claims go beyond what the filing fee covers",
    why="Extra fees start above 20 claims or 3 independent claims, and with any multiple dependent "
    "claim, which counts once for each parent. The thresholds can be changed under `[fees]`.",
    authority="37 CFR 1.16(h)-(j), 1.75(c); MPEP 607",
    flagged=(
        """1. A hinge comprising a pin.
        2. A latch comprising a bolt.
        3. A lock comprising a key.
        «4». A door comprising a panel.""",
        """1. A hinge comprising a pin.
        2. The hinge of claim 1, wherein the pin is hollow.
        «3». The hinge of claim 1 or 2, wherein the pin is steel.""",
    ),
    accepted=(
        """1. A hinge comprising a pin.
        2. (Canceled)
        3. A lock comprising a key.
        4. A door comprising a panel.""",
    ),
    find=_find,
)
