import re
from collections.abc import Iterator

from wherein.checks.dependencies import pending_claims
from wherein.checks.finding import Finding, Severity
from wherein.checks.rule import Review, Rule
from wherein.draft.cache import by_claim

_EXAMPLE = r"such as(?! to\b)|for example|for instance|e\.g\.?|including but not limited to"
_PREFERENCE = r"(?:more |most )?preferably|in particular|advantageously|(?<=, )especially|ideally"
_OPEN_END = r"(?:or|and) the like|etc\.?|and so (?:on|forth)"
_EXEMPLARY = re.compile(rf"\b(?:{_EXAMPLE}|{_PREFERENCE}|(?P<open>{_OPEN_END}))(?!\w)")


def _find(review: Review) -> Iterator[Finding]:
    for claim in review.shared(pending_claims):
        for found in _exemplary(claim.text):
            if found["open"]:
                message = f'"{found[0]}" leaves it unclear what else is claimed.'
            else:
                message = (
                    f'"{found[0]}" leaves it unclear whether the words after it limit the claim. '
                    "They could go in a dependent claim."
                )
            yield RULE.finding(claim.passage.locate(*found.span()), message, claim=claim.number)


@by_claim
def _exemplary(text: str) -> tuple[re.Match[str], ...]:
    """The first of each phrase: a claim that uses one tends to use it throughout."""
    return tuple({found[0]: found for found in reversed(list(_EXEMPLARY.finditer(text)))}.values())


RULE = Rule(
    name="claim-exemplary-wording",
    severity=Severity.WARNING,
    summary="A claim gives examples or preferences",
    why="Examples and preferences belong in the description. In a claim they invite a rejection "
    "for indefiniteness, though they are not always fatal.",
    authority="35 U.S.C. 112(b); MPEP 2173.05(c), (d)",
    flagged=(
        """1. A hinge comprising a pin of a metal «such as» brass, «preferably» plated.
        2. The hinge of claim 1, further comprising a screw «or the like».""",
    ),
    accepted=(
        """1. A hinge comprising a pin shaped such that it turns, and optionally a cap.
        2. The hinge of claim 1, wherein the pin is of a size such as to fit a bore.""",
    ),
    find=_find,
)
