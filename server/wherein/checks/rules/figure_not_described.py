from collections.abc import Iterator
from itertools import groupby

from wherein.checks.figures import FigureSet, mentions_in
from wherein.checks.finding import Finding, Severity
from wherein.checks.progress import mostly_done
from wherein.checks.rule import Review, Rule
from wherein.checks.wording import figures_named
from wherein.draft.model import Draft, Figure, SectionKind


def _find(review: Review) -> Iterator[Finding]:
    draft = review.draft
    elsewhere = [kind for kind in SectionKind if kind is not SectionKind.BRIEF_DESCRIPTION]
    mentions = mentions_in(draft, *elsewhere)
    described = FigureSet.of(number for mention in mentions for number in mention.figures)
    absent = [figure for figure in draft.figures if not described.covers(figure.number)]
    if not absent or not mostly_done(len(draft.figures) - len(absent), len(draft.figures)):
        return
    if _still_to_come(absent, draft):
        return
    labels = {(m.span.paragraph, m.span.start): m.span for m in draft.figure_mentions}
    for span, group in groupby(absent, key=lambda figure: figure.span):
        numbers = [figure.number for figure in group]
        verb = "are" if len(numbers) > 1 else "is"
        message = f"{figures_named(numbers)} {verb} listed, but the description never mentions "
        message += "them." if len(numbers) > 1 else "it."
        label = labels.get((span.paragraph, span.start), span)
        yield RULE.finding(label, message, subject=" ".join(numbers))


def _still_to_come(absent: list[Figure], draft: Draft) -> bool:
    """Figures are described in order, and the abstract is written last."""
    are_last = tuple(absent) == draft.figures[-len(absent) :]
    return are_last and len(absent) > 1 and not draft.body(SectionKind.ABSTRACT)


RULE = Rule(
    name="figure-not-described",
    severity=Severity.WARNING,
    summary="A listed figure is never mentioned in the description",
    why="The description should refer to each view. The rule waits until two thirds of the "
    "figures are described.",
    authority="37 CFR 1.74; MPEP 608.01(g)",
    flagged=(
        """BRIEF DESCRIPTION OF THE DRAWINGS
        FIG. 1 is a view of a hinge.
        «FIG. 2» is a view of a pin.
        FIG. 3 is a view of a leaf.
        DETAILED DESCRIPTION
        FIG. 1 shows a hinge, and FIG. 3 shows its leaf.""",
    ),
    accepted=(
        """BRIEF DESCRIPTION OF THE DRAWINGS
        FIG. 1 is a view of a hinge.
        FIGS. 2A and 2B are views of a pin.
        FIG. 3 is a view of a leaf.
        DETAILED DESCRIPTION
        FIGS. 1-3 show a hinge.""",
        """BRIEF DESCRIPTION OF THE DRAWINGS
        FIG. 1 is a view of a hinge.
        FIG. 2 is a view of a pin.
        DETAILED DESCRIPTION
        FIG. 1 shows a hinge.""",
    ),
    find=_find,
)
