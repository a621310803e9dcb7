import re
from collections.abc import Iterator

from wherein.checks.dependencies import label_span, pending_claims
from wherein.checks.finding import Finding, Severity
from wherein.checks.rule import Review, Rule
from wherein.draft.cache import by_claim
from wherein.draft.model import Claim

_SEPARATOR = re.compile(r"[,;:.](?!\d)")


def _find(review: Review) -> Iterator[Finding]:
    seen: dict[tuple[tuple[int, ...], str], Claim] = {}
    for claim in review.shared(pending_claims):
        first = seen.setdefault((claim.parents, _wording(claim.text)), claim)
        if first is not claim and claim.text.rstrip().endswith("."):  # else still being typed
            message = f"Claim {claim.number} is the same as claim {first.number}."
            related = [label_span(first)]
            yield RULE.finding(label_span(claim), message, claim=claim.number, related=related)


@by_claim
def _wording(text: str) -> str:
    """Case is kept, since "Co" is not "CO"."""
    words = _SEPARATOR.sub(" ", text).split()
    return " ".join("the" if word == "said" else word for word in words)


RULE = Rule(
    name="claim-duplicate",
    severity=Severity.ERROR,
    summary="Two claims have the same words and the same parent",
    why="Claims must differ substantially from each other. A duplicate is usually a copied claim "
    "whose dependency was not updated.",
    authority="37 CFR 1.75(b); MPEP 608.01(m)",
    flagged=(
        """1. A hinge comprising a pin.
        2. The hinge of claim 1, wherein the pin is hollow.
        «3». The hinge of claim 1 wherein said pin is hollow.""",
    ),
    accepted=(
        """1. A hinge comprising a pin.
        2. The hinge of claim 1, wherein the pin is 1.5 mm wide.
        3. The hinge of claim 1, wherein the pin is 15 mm wide.
        4. The hinge of claim 2, wherein the pin is hollow.
        5. The hinge of claim 3, wherein the pin is hollow.""",
    ),
    find=_find,
)
