import re
from collections.abc import Iterator

from wherein.checks.dependencies import pending_claims, references
from wherein.checks.finding import Finding, Severity
from wherein.checks.rule import Review, Rule
from wherein.checks.wording import claims_named
from wherein.draft.model import Claim

_LINK = r"(?:of|to|in|by|with)"
_PLACEHOLDER = r"Error! (?:Reference source not found|Bookmark not defined)|[XxN?#_]{1,4}|\[ ?\]"
_NO_NUMBER = re.compile(rf"\b{_LINK} +(?P<words>[Cc]laim(?: +(?:{_PLACEHOLDER})|(?= *,| +where)))")
_NO_CLAIM = re.compile(rf"The(?: [\w-]+){{1,8}}? {_LINK} (?P<words>\d{{1,3}})(?=,| wherein| furth)")
_DEPENDENT_OPENING = re.compile(r"(?P<words>The(?: [\w-]+){1,4}?),? (?:wherein|further)\b")
_PREAMBLE_REACH = 200


def _find(review: Review) -> Iterator[Finding]:
    for reference in review.shared(references):
        if reference.missing:
            number = reference.claim.number
            exist = "do" if len(reference.missing) > 1 else "does"
            missing = claims_named(reference.missing)
            message = f"Claim {number} depends on {missing}, which {exist} not exist."
            yield RULE.finding(reference.span, message, claim=number)
    for claim in review.shared(pending_claims):
        if not claim.dependencies:
            yield from _unnamed_parent(claim)


def _unnamed_parent(claim: Claim) -> Iterator[Finding]:
    opening = claim.text[:_PREAMBLE_REACH]
    if not opening.startswith("The "):
        return
    if found := _NO_NUMBER.search(opening):
        severity, fault = Severity.ERROR, "does not say which claim it depends on"
    elif found := _NO_CLAIM.match(opening):
        severity, fault = Severity.ERROR, f'lacks the word "claim" before {found["words"]}'
    elif found := _DEPENDENT_OPENING.match(opening):
        severity, fault = Severity.WARNING, "reads as a dependent claim but names no parent"
    else:
        return
    span = claim.passage.locate(*found.span("words"))
    message = f"Claim {claim.number} {fault}."
    yield RULE.finding(span, message, claim=claim.number, severity=severity)


RULE = Rule(
    name="dependency-missing",
    severity=Severity.ERROR,
    summary="A claim depends on a claim that does not exist, or names none",
    why="A dependent claim takes in every limitation of its parent. Without one it is incomplete.",
    authority="35 U.S.C. 112(d); 37 CFR 1.75(c); MPEP 608.01(n)",
    flagged=(
        """1. A hinge comprising a pin.
        2. The hinge of «claim 7», wherein the pin is hollow.""",
        """1. A hinge comprising a pin.
        2. The hinge of «claim», wherein the pin is hollow.
        3. The hinge of «claim X», wherein the pin is steel.
        4. The hinge of «claim Error! Reference source not found»., wherein the pin is long.
        5. «The hinge», wherein the pin is short.""",
    ),
    accepted=(
        """1. A hinge comprising a pin.
        2. The hinge of claim 1, wherein the pin is hollow.""",
        """1. A method comprising receiving an amount of claim payments.
        2. The use of a hinge to hang a door, wherein the hinge has a pin.""",
    ),
    find=_find,
)
