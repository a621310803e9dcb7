from collections.abc import Iterator

from wherein.checks.finding import Finding, Severity
from wherein.checks.progress import is_written
from wherein.checks.rule import Review, Rule
from wherein.draft.model import SectionKind
from wherein.draft.paragraphs import Span

# The field may stand inside the background, and a published abstract comes first.
_ORDER = (
    SectionKind.RELATED_APPLICATIONS,
    SectionKind.BACKGROUND,
    SectionKind.SUMMARY,
    SectionKind.BRIEF_DESCRIPTION,
    SectionKind.DETAILED_DESCRIPTION,
    SectionKind.CLAIMS,
)


def _find(review: Review) -> Iterator[Finding]:
    draft = review.draft
    if not is_written(draft, SectionKind.DETAILED_DESCRIPTION):
        return
    seen: list[SectionKind] = []
    for section in draft.sections:
        if section.heading is None or section.kind not in _ORDER or section.kind in seen:
            continue
        later = [kind for kind in seen if _ORDER.index(kind) > _ORDER.index(section.kind)]
        if later:
            span = Span(section.heading, 0, len(draft.paragraphs[section.heading].text))
            message = f"This section usually comes before the {later[0]}."
            yield RULE.finding(span, message, subject=section.kind)
            return
        seen.append(section.kind)


RULE = Rule(
    name="section-order",
    severity=Severity.HINT,
    summary="The sections are not in the preferred order",
    why="The preferred order is related applications, background, summary, brief description of "
    "the drawings, detailed description, claims. It is not mandatory.",
    authority="37 CFR 1.77(b); MPEP 608.01(a)",
    flagged=(
        """SUMMARY
        A hinge has a pin.
        «BACKGROUND»
        Doors slam.
        DETAILED DESCRIPTION
        The pin is hollow.""",
    ),
    accepted=(
        """BACKGROUND
        Doors slam.
        SUMMARY
        A hinge has a pin.
        DETAILED DESCRIPTION
        The pin is hollow.""",
    ),
    find=_find,
)
