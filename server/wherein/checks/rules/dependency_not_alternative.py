from collections.abc import Iterator
from itertools import groupby, pairwise

from wherein.checks.dependencies import Reference, references
from wherein.checks.finding import Edit, Finding, Fix, Safety, Severity
from wherein.checks.rule import Review, Rule


def _find(review: Review) -> Iterator[Finding]:
    for _, group in groupby(review.shared(references), key=lambda found: id(found.claim)):
        of_claim = list(group)
        for reference in of_claim:
            if len(reference.dependency.claims) > 1 and not reference.dependency.alternative:
                yield _cumulative(reference)
        if second := next((b for a, b in pairwise(of_claim) if _are_two_sets(a, b)), None):
            number = second.claim.number
            message = (
                f"Claim {number} refers to two sets of claims for different features. "
                "It may refer to only one, in the alternative."
            )
            both_single = all(len(found.dependency.claims) == 1 for found in of_claim)
            severity = Severity.WARNING if both_single else Severity.ERROR
            yield RULE.finding(second.span, message, claim=number, severity=severity)


def _cumulative(reference: Reference) -> Finding:
    number = reference.claim.number
    message = f"Claim {number} must refer to its parents in the alternative, one at a time."
    fixes = []
    if reference.words.lower().startswith(("claims ", "the ")) and "and/or" not in reference.words:
        start = reference.dependency.start
        edit = Edit(reference.claim.passage.locate(start, start), "any one of ")
        fixes.append(Fix('Insert "any one of"', Safety.REVIEW, (edit,)))
    return RULE.finding(reference.span, message, claim=number, fixes=fixes)


def _are_two_sets(first: Reference, second: Reference) -> bool:
    between = first.claim.text[first.dependency.end : second.dependency.start].split()
    return first.dependency.claims != second.dependency.claims and "or" not in between


RULE = Rule(
    name="dependency-not-alternative",
    severity=Severity.ERROR,
    summary="A multiple dependent claim refers to its parents together",
    why="A multiple dependent claim must refer to other claims in the alternative only, and to "
    "one set of them. An improper one is not examined on its merits.",
    authority="35 U.S.C. 112(e); 37 CFR 1.75(c); MPEP 608.01(n) I",
    flagged=(
        """1. A hinge comprising a pin.
        2. The hinge of claim 1, wherein the pin is hollow.
        3. The hinge of «claims 1 and 2», wherein the pin is steel.""",
        """1. A hinge comprising a pin.
        2. A latch comprising a bolt.
        3. A door comprising the hinge of claim 1 and the latch of «claim 2».""",
    ),
    accepted=(
        """1. A hinge comprising a pin.
        2. The hinge of claim 1, wherein the pin is hollow.
        3. The hinge of claim 1 or 2, wherein the pin is steel.
        4. The hinge of any one of claims 1 and 2, wherein the pin is brass.""",
        """1. A hinge comprising a pin.
        2. A latch comprising a bolt.
        3. A door comprising the hinge of claim 1 or the latch of claim 2.""",
    ),
    find=_find,
)
