import re
from collections.abc import Iterator

from wherein.checks.figures import FigureSet, listed_figures, mentions_in, whole_figure
from wherein.checks.finding import Finding, Severity
from wherein.checks.progress import DESCRIPTION, mostly_done
from wherein.checks.rule import Example, Review, Rule
from wherein.checks.wording import figures_named
from wherein.draft.model import Draft, FigureMention

_CITATION = re.compile(
    r"U\.?S\.? ?(?:Pat|Pub|\d)|\b[Pp]atent\b|\bet al\b|\bSer\. No|\b(?:WO|EP|JP) ?\d|\(\d{4}\)|"
    r"\b(?:co-?pending|provisional|publication|article|thereof|therein|TS \d)"
)


def _find(review: Review) -> Iterator[Finding]:
    draft = review.draft
    if not draft.figures:
        return
    listed = listed_figures(draft)
    mentions = mentions_in(draft, *DESCRIPTION)
    wholes = set(map(whole_figure, {number for found in mentions for number in found.figures}))
    if wholes and not mostly_done(len(wholes & listed.wholes), len(wholes), 1 / 2):
        return
    reported: set[str] = set()
    for mention in mentions:
        unlisted = [n for n in mention.figures if n not in reported and not listed.covers(n)]
        if unlisted and not _is_of_another_document(mention, draft):
            reported.update(unlisted)
            yield _unlisted(mention, unlisted, listed)
    drawn = [figure.number for figure in review.figures if figure.number]
    if unlisted := [n for n in dict.fromkeys(drawn) if n not in reported and not listed.covers(n)]:
        message = f"The drawings have {figures_named(unlisted)}, which this list lacks."
        yield RULE.finding(draft.figures[-1].span, message, subject=" ".join(unlisted))


def _is_of_another_document(mention: FigureMention, draft: Draft) -> bool:
    span = mention.span
    text = draft.paragraphs[span.paragraph].text
    return bool(_CITATION.search(text, max(span.start - 250, 0), span.end + 100))


def _unlisted(mention: FigureMention, unlisted: list[str], listed: FigureSet) -> Finding:
    verb = "are" if len(unlisted) > 1 else "is"
    message = f"{figures_named(unlisted)} {verb} not in the brief description of the drawings."
    only_views = all(whole_figure(number) in listed.wholes for number in unlisted)
    severity = Severity.WARNING if only_views else Severity.ERROR
    return RULE.finding(mention.span, message, severity=severity, subject=" ".join(unlisted))


RULE = Rule(
    name="figure-not-listed",
    severity=Severity.ERROR,
    summary="A figure is missing from the brief description of the drawings",
    why="Every view needs a brief description. Either the list is incomplete, or the text refers "
    "to a figure that does not exist.",
    authority="37 CFR 1.74; MPEP 608.01(f)",
    flagged=(
        """BRIEF DESCRIPTION OF THE DRAWINGS
        FIG. 1 is a view of a hinge.
        DETAILED DESCRIPTION
        FIG. 1 shows a hinge, and «FIG. 2» shows its pin.""",
        """BRIEF DESCRIPTION OF THE DRAWINGS
        FIG. 1A is a view of a hinge.
        FIG. 2 is a section of the pin of «FIG. 1B».""",
        Example(
            """BRIEF DESCRIPTION OF THE DRAWINGS
            «FIG. 1 is a view of a hinge.»""",
            drawn=(("1", "10", "hinge"), ("2", "12", "pin")),
        ),
    ),
    accepted=(
        """BRIEF DESCRIPTION OF THE DRAWINGS
        FIG. 1 (A) is a view of a hinge; (B) is a view of its pin.
        DETAILED DESCRIPTION
        FIG. 1A shows a hinge, and FIG. 1B shows its pin.""",
        """BRIEF DESCRIPTION OF THE DRAWINGS
        FIGS. 1A and 1B are views of a hinge.
        DETAILED DESCRIPTION
        FIG. 1 shows a hinge unlike that in FIG. 7 of U.S. Pat. No. 1,234,567.""",
        """DETAILED DESCRIPTION
        FIG. 1 shows a hinge.""",
    ),
    find=_find,
)
