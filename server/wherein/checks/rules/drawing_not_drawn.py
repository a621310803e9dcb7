import re
from bisect import bisect_right
from collections.abc import Callable, Iterator

from wherein.checks.drawn import certainty, drawn_numerals
from wherein.checks.figures import FigureSet, mentions_in
from wherein.checks.finding import Finding, Severity
from wherein.checks.progress import mostly_done
from wherein.checks.rule import Example, Review, Rule
from wherein.checks.usage import usage, whole_span
from wherein.draft.model import ComponentMention, Draft, SectionKind

_NOT_SHOWN = re.compile(
    r",? ?\(?(?:\w+ ){0,2}not (?:\w+ly )?(?:shown|illustrated|depicted|visible)"
)


def _find(review: Review) -> Iterator[Finding]:
    if not review.figures:
        return
    draft, drawn = review.draft, drawn_numerals(review.figures)
    in_drawn_figure = _figure_test(review)
    described = [
        [mention for use in uses for mention in use.mentions]
        for uses in review.shared(usage).by_numeral.values()
    ]
    expected = [mentions for mentions in described if all(map(in_drawn_figure, mentions))]
    absent = [mentions for mentions in expected if not drawn.covers(mentions[0].numeral)]
    if not mostly_done(len(expected) - len(absent), len(expected)):
        return
    exact = all(grade is Severity.ERROR for f in review.figures for grade in certainty(f).values())
    for mentions in absent:
        first = min(mentions, key=lambda mention: mention.numeral_span)
        if _is_said_not_shown(first, draft):
            continue
        message = f'{first.numeral} ("{first.name}") is described but is in none of the drawings.'
        message += "" if exact else " A scan may hide it."
        severity = Severity.ERROR if exact and len(mentions) > 1 else Severity.WARNING
        yield RULE.finding(
            whole_span(first, draft), message, severity=severity, subject=first.numeral
        )


def _figure_test(review: Review) -> Callable[[ComponentMention], bool]:
    """Tells whether a mention stands in the description of figures that were all supplied."""
    supplied = FigureSet.of(figure.number for figure in review.figures if figure.number)
    mentions = mentions_in(review.draft, SectionKind.DETAILED_DESCRIPTION)
    paragraphs = [mention.span.paragraph for mention in mentions]
    is_supplied: dict[int, bool] = {}
    for mention in mentions:
        index = mention.span.paragraph
        covered = not supplied.numbers or all(map(supplied.covers, mention.figures))
        is_supplied[index] = covered and is_supplied.get(index, True)

    def test(mention: ComponentMention) -> bool:
        place = bisect_right(paragraphs, mention.numeral_span.paragraph)
        return not place or is_supplied[paragraphs[place - 1]]

    return test


def _is_said_not_shown(mention: ComponentMention, draft: Draft) -> bool:
    span = mention.numeral_span
    return bool(_NOT_SHOWN.match(draft.paragraphs[span.paragraph].text, span.end))


_HINGE = (("1", "100", "hinge"), ("1", "110", "leaf"), ("1", "120a", "pin"))

RULE = Rule(
    name="drawing-not-drawn",
    severity=Severity.ERROR,
    summary="A numeral is described but not drawn",
    why="Every reference character in the description must appear in the drawings. Passages about "
    "figures that were not supplied are left alone. With scanned drawings, or a numeral used only "
    "once, it is a warning.",
    authority="37 CFR 1.84(p)(5)",
    flagged=(
        Example(
            """DETAILED DESCRIPTION
            FIG. 1 shows a hinge 100 with a leaf 110, a pin 120 and a «spring 140».""",
            _HINGE,
        ),
    ),
    accepted=(
        Example(
            """DETAILED DESCRIPTION
            FIG. 1 shows a hinge 100 with a leaf 110, a pin 120 and a cap 130 (not shown).
            FIG. 2 shows a latch 200.""",
            _HINGE,
        ),
    ),
    find=_find,
)
