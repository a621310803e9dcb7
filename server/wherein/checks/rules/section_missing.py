from collections.abc import Iterator

from wherein.checks.dependencies import label_span
from wherein.checks.finding import Finding, Severity
from wherein.checks.progress import is_written
from wherein.checks.rule import Review, Rule
from wherein.draft.model import Draft, SectionKind
from wherein.draft.paragraphs import Span


def _find(review: Review) -> Iterator[Finding]:
    draft = review.draft
    has_front = is_written(draft, SectionKind.BACKGROUND, SectionKind.SUMMARY)
    if not (draft.claims and has_front and is_written(draft, SectionKind.DETAILED_DESCRIPTION)):
        return
    if not is_written(draft, SectionKind.ABSTRACT):
        span = _heading(draft, SectionKind.ABSTRACT) or _heading(draft, SectionKind.CLAIMS)
        span = span or label_span(draft.claims[0])
        yield RULE.finding(span, "The draft has no abstract.", subject="abstract")
    detailed = set(draft.body(SectionKind.DETAILED_DESCRIPTION))
    mention = next((m for m in draft.figure_mentions if m.span.paragraph in detailed), None)
    if mention and not is_written(draft, SectionKind.BRIEF_DESCRIPTION):
        message = "The draft refers to figures but has no brief description of the drawings."
        yield RULE.finding(mention.span, message, subject="brief description")
    if not is_written(draft, SectionKind.TITLE):
        first = _heading(draft, SectionKind.TITLE) or _heading(draft, *SectionKind)
        if first:
            message = "The draft has no title, unless the application data sheet gives it."
            yield RULE.finding(first, message, severity=Severity.HINT, subject="title")


def _heading(draft: Draft, *kinds: SectionKind) -> Span | None:
    for section in draft.sections:
        if section.kind in kinds and section.heading is not None:
            return Span(section.heading, 0, len(draft.paragraphs[section.heading].text))
    return None


RULE = Rule(
    name="section-missing",
    severity=Severity.WARNING,
    summary="An otherwise complete draft lacks its abstract, title or list of figures",
    why="An application needs an abstract and a title, and a brief description of the drawings if "
    "it has any. The rule waits until there are claims, a detailed description, and a background "
    "or summary.",
    authority="37 CFR 1.72, 1.74, 1.77(b)",
    flagged=(
        """Door Hinge
        BACKGROUND
        Doors slam.
        DETAILED DESCRIPTION
        «FIG. 1» shows a hinge.
        «CLAIMS»
        1. A hinge comprising a pin.""",
    ),
    accepted=(
        "1. A hinge comprising a pin.",
        """DETAILED DESCRIPTION
        FIG. 1 shows a hinge.
        CLAIMS
        1. A hinge comprising a pin.""",
    ),
    find=_find,
)
