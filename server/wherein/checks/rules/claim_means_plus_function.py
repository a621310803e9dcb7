import re
from collections.abc import Iterator

from wherein.checks.dependencies import pending_claims
from wherein.checks.finding import Finding, Severity
from wherein.checks.rule import Review, Rule
from wherein.draft.cache import by_claim

_FUNCTION = r"(?:for (?:\w+ly )?\w+ing|(?:configured|adapted|operable|arranged) (?:to|for) \w+)"
_PLACEHOLDER = r"(?:module|unit|mechanism|device|component|element|member|engine)s?"
_WORDING = re.compile(
    rf"\b(?:(?P<means>means|steps?(?= for))|(?P<placeholder>{_PLACEHOLDER})),? "
    rf"(?:(?:that|which) (?:is|are) )?{_FUNCTION}"
)
# Only a bare placeholder, or one named for its function, lacks structure: not "a memory device".
_UNSTRUCTURED = re.compile(
    r"\b(?:an?|one|more|plurality of)(?: first| second| third)? "
    r"(?P<name>(?:(?!the |said |of )[\w-]+ ){0,2}"
    r"(?:\w+(?:ing|ion|ment)|control|drive|input|output) )?$"
)
_STRUCTURAL = re.compile(
    r"(?:(?:central|graphics) processing|computing|spring|bearing|combustion) $"
)


def _find(review: Review) -> Iterator[Finding]:
    seen: set[str] = set()
    for claim in review.shared(pending_claims):
        for start, end, kind in _limitations(claim.text):
            if start < len(claim.outline.preamble) or kind in seen:
                continue
            seen.add(kind)
            words = " ".join(claim.text[start:end].split())
            verdict = "is presumed to" if kind in ("means", "step") else "may"
            message = (
                f'"{words}" {verdict} invoke 112(f), as may others like it. '
                "Check that the description gives the structure, or for software the algorithm."
            )
            span = claim.passage.locate(start, end)
            yield RULE.finding(span, message, claim=claim.number, subject=kind)


@by_claim
def _limitations(text: str) -> tuple[tuple[int, int, str], ...]:
    limitations = []
    for found in _WORDING.finditer(text):
        before = text[max(found.start() - 80, 0) : found.start()]
        if found["means"]:
            limitations.append((*found.span(), "means" if found["means"] == "means" else "step"))
        elif (lead := _UNSTRUCTURED.search(before)) and not _STRUCTURAL.search(before):
            if not lead["name"] and found["placeholder"].startswith("engine"):
                continue  # the kind that drives a vehicle
            start = found.start() - len(lead["name"] or "")
            limitations.append((start, found.end(), found["placeholder"].removesuffix("s")))
    return tuple(limitations)


RULE = Rule(
    name="claim-means-plus-function",
    severity=Severity.HINT,
    summary="A limitation may be read as means-plus-function",
    why='"Means", or a placeholder such as "module", with a function and no structure covers only '
    "the structure that the description gives, and its equivalents. Each placeholder is reported "
    "once.",
    authority="35 U.S.C. 112(f); MPEP 2181",
    flagged=(
        """1. A lock comprising:
        «means for sensing» a key; and
        a «decoding module configured to read» the key.""",
    ),
    accepted=(
        "1. A device for cutting paper, comprising a circuit configured to drive a blade.",
        "1. A car comprising an engine configured to drive a wheel.",
        "1. A lock comprising a memory device configured to store a code.",
    ),
    find=_find,
)
