import re
from collections.abc import Iterator

from wherein.checks.dependencies import pending_claims
from wherein.checks.finding import Finding, Severity
from wherein.checks.rule import Review, Rule
from wherein.draft.cache import by_claim
from wherein.draft.model import Claim

_APPROXIMATE = (
    r"about(?= +[-−+±.]?\d| +(?:one|two|three|four|five|ten|half|equal)\b(?! or more| of| end))|"
    r"approximately|substantially|generally|roughly|nearly|(?<!consisting )(?<!consists )"
    r"(?<!consist )essentially"
)
_DEGREE = (
    r"relatively(?! (?:mov|rota|displac|slid|pivot))|slightly|significantly|extremely|"
    r"very(?! (?:high|low) freq| large scale| low density)|(?<!self-)similar(?= to\b)"
)
_OPINION = r"aesthetically|comfortabl[ey]|easily|user-friendly|unobtrusive(?:ly)?"
_RELATIVE = re.compile(rf"\b(?:{_APPROXIMATE}|{_DEGREE}|(?P<opinion>{_OPINION}))\b")


def _find(review: Review) -> Iterator[Finding]:
    """Each word once, where it is first used: one definition in the description answers all."""
    uses: dict[str, list[int]] = {}
    first: dict[str, tuple[Claim, re.Match[str]]] = {}
    for claim in review.shared(pending_claims):
        for word, found in _relative_words(claim.text).items():
            uses.setdefault(word, []).append(claim.number)
            first.setdefault(word, (claim, found))
    for word, (claim, found) in first.items():
        if found["opinion"]:
            message = f'"{word}" is a matter of opinion unless the description sets a standard.'
        else:
            message = f'"{word}" is a relative term. Check that the description says how much.'
        if others := len(uses[word]) - 1:
            message += f" It is used in {others} more claim{'s' if others > 1 else ''}."
        severity = Severity.WARNING if found["opinion"] else Severity.HINT
        span = claim.passage.locate(*found.span())
        yield RULE.finding(span, message, claim=claim.number, severity=severity, subject=word)


@by_claim
def _relative_words(text: str) -> dict[str, re.Match[str]]:
    return {found[0]: found for found in reversed(list(_RELATIVE.finditer(text)))}


RULE = Rule(
    name="claim-relative-term",
    severity=Severity.HINT,
    summary="A claim uses a term of degree or of opinion",
    why="Such a term is acceptable when a skilled reader can find its boundary, so the description "
    "should give a standard. Each word is reported once; a term of opinion is a warning.",
    authority="35 U.S.C. 112(b); MPEP 2173.05(b)",
    flagged=(
        """1. A hinge comprising a «substantially» flat leaf and a pin «about» 5 mm wide.
        2. The hinge of claim 1, wherein the pin is substantially round and «easily» removed.""",
    ),
    accepted=(
        """1. A hinge comprising two relatively movable leaves that turn about an axis.
        2. The hinge of claim 1, having a pin consisting essentially of brass.""",
    ),
    find=_find,
)
