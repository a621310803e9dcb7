import re
from collections.abc import Iterator

from wherein.checks.dependencies import Reference, pending_claims, references
from wherein.checks.finding import Edit, Finding, Fix, Safety, Severity
from wherein.checks.rule import Review, Rule
from wherein.checks.wording import claims_named
from wherein.draft.model import Claim

_WELL_SPELT = re.compile(r"claim(?! +[lI]\b)", re.IGNORECASE)
_BROKEN_FIELD = re.compile(r"[Cc]laim +Error! (?:Reference source not found|Bookmark not defined)")
_DEPENDENT_OPENING = re.compile(r"(The(?: [\w-]+){1,4}?),? (?:wherein|further)\b")


def _find(review: Review) -> Iterator[Finding]:
    for reference in review.shared(references):
        yield from _faulty_reference(reference)
    for claim in review.shared(pending_claims):
        if not claim.dependencies:
            yield from _no_reference(claim)


def _faulty_reference(reference: Reference) -> Iterator[Finding]:
    number, parents = reference.claim.number, reference.dependency.claims
    fixes = []
    if reference.missing:
        exist = "do" if len(reference.missing) > 1 else "does"
        fault = f"depends on {claims_named(reference.missing)}, which {exist} not exist"
    elif not parents:
        fault = "does not say which claim it depends on"
    elif len(parents) == 1 and not _WELL_SPELT.search(reference.words):
        words = claims_named(parents)
        fault = f'says "{reference.words}" where "{words}" is meant'
        fixes.append(Fix(f'Change to "{words}"', Safety.REVIEW, (Edit(reference.span, words),)))
    else:
        return
    yield RULE.finding(reference.span, f"Claim {number} {fault}.", claim=number, fixes=fixes)


def _no_reference(claim: Claim) -> Iterator[Finding]:
    if "Error!" in claim.text and (found := _BROKEN_FIELD.search(claim.text)):
        message = f"Claim {claim.number} has a cross-reference to a claim that was deleted."
        yield RULE.finding(claim.passage.locate(*found.span()), message, claim=claim.number)
    elif found := _DEPENDENT_OPENING.match(claim.text):
        message = f"Claim {claim.number} reads as a dependent claim but names no parent."
        span = claim.passage.locate(*found.span(1))
        yield RULE.finding(span, message, claim=claim.number, severity=Severity.WARNING)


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
        5. «The hinge», wherein the pin is short.
        6. The hinge of «1», wherein the pin is plated.""",
    ),
    accepted=(
        """1. A hinge comprising a pin.
        2. The hinge of claim 1, wherein the pin is hollow.""",
        """1. A method comprising receiving an amount of claim payments.
        2. The use of a hinge to hang a door, wherein the hinge has a pin.""",
    ),
    find=_find,
)
