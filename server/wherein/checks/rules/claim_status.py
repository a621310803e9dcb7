import re
from collections.abc import Iterator

from wherein.checks.dependencies import label_span
from wherein.checks.finding import Finding, Severity
from wherein.checks.rule import Review, Rule
from wherein.draft.amendments import AmendedPassage
from wherein.draft.model import Claim, Draft
from wherein.draft.paragraphs import Span, plain

_MARKED_UP = ("currently amended", "withdrawn", "withdrawn currently amended")
_STATUSES = (*_MARKED_UP, "original", "previously presented", "canceled", "new", "not entered")
_TOLERATED = (
    "previously amended",
    "previously added",
    "withdrawn new",
    "withdrawn original",
    "withdrawn previously presented",
)
_IDENTIFIER = re.compile(r"[(\[][^()\[\]]{1,60}[)\]]")


def _find(review: Review) -> Iterator[Finding]:
    draft = review.draft
    # Published applications keep "(canceled)" and drop the other identifiers.
    amended = any(claim.status and not claim.canceled for claim in draft.claims)
    last_filed = max((c.number for c in draft.claims if _status(c) == "original"), default=0)
    for claim in draft.claims:
        if claim.status is None and amended:
            message = f"Claim {claim.number} has no status identifier, but other claims do."
            yield RULE.finding(label_span(claim), message, claim=claim.number)
        elif claim.status and (fault := _fault(claim, last_filed)):
            message = f"Claim {claim.number} {fault}."
            yield RULE.finding(_identifier_span(claim, draft), message, claim=claim.number)


def _status(claim: Claim) -> str:
    return " ".join(re.findall("[a-z]+", (claim.status or "").lower()))


def _fault(claim: Claim, last_filed: int) -> str | None:
    status = _status(claim)
    if status not in _STATUSES and status not in _TOLERATED:
        return (
            "needs one of these statuses: original, currently amended, previously presented, "
            "canceled, withdrawn, new, not entered"
        )
    if claim.canceled and len(claim.text.split()) > 3:
        return f"is {status}, so its text must not be shown"
    if status == "new" and claim.number < last_filed:
        return f"is new, so it must be numbered after original claim {last_filed}"
    if status in ("original", "previously presented", "new") and _shows_deletion(claim):
        return f'shows a deletion, so its status cannot be "{status}"'
    return None


def _shows_deletion(claim: Claim) -> bool:
    return isinstance(claim.passage, AmendedPassage) and bool(claim.passage.cuts)


def _identifier_span(claim: Claim, draft: Draft) -> Span:
    label = label_span(claim)
    end = label.end + 80 if claim.number_span else label.start
    found = _IDENTIFIER.search(plain(draft.paragraphs[label.paragraph].text[:end]))
    return Span(label.paragraph, *found.span()) if found else label


RULE = Rule(
    name="claim-status",
    severity=Severity.ERROR,
    summary="A status identifier is missing, unknown or at odds with the claim",
    why="In an amendment every claim carries one of seven statuses, canceled claims show no text, "
    "only amended claims show changes, and new claims come last. A faulty listing draws a notice "
    "of non-compliant amendment.",
    authority="37 CFR 1.121(c), 1.126; MPEP 714 II.C",
    flagged=(
        """1. (Currently amended) A hinge comprising a hollow pin.
        2. «(Canceled)» The hinge of claim 1, wherein the pin is hollow.
        «3». The hinge of claim 1, wherein the pin is steel.""",
        """1. «(Amended)» A hinge comprising a pin.
        2. «(New)» The hinge of claim 1, wherein the pin is hollow.
        3. «(Original)» The hinge of claim 1, wherein [[a]] the pin is steel.""",
    ),
    accepted=(
        """1. (Currently Amended) A hinge comprising [[the]] a pin.
        2. (Cancelled)
        3. (Withdrawn - currently amended) A method comprising oiling a hinge.
        4. (New) The hinge of claim 1, wherein the pin is hollow.""",
        """1. A hinge comprising a pin.
        2. (canceled)""",
    ),
    find=_find,
)
