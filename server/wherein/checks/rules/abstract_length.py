import re
from collections.abc import Iterator

from wherein.checks.abstract import abstract_spans
from wherein.checks.finding import Finding, Severity
from wherein.checks.rule import Review, Rule
from wherein.draft.cache import by_text
from wherein.draft.paragraphs import Span

MOST_WORDS = 150


def _find(review: Review) -> Iterator[Finding]:
    spans = review.shared(abstract_spans)
    words = [_words(span.text(review.draft.paragraphs)) for span in spans]
    total = sum(map(len, words))
    room = MOST_WORDS
    for span, ranges in zip(spans, words, strict=True):
        if 0 <= room < len(ranges):
            excess = Span(span.paragraph, span.start + ranges[room][0], span.end)
            message = f"The abstract has {total} words, and passes {MOST_WORDS} here."
            yield RULE.finding(excess, message, subject="words")
        room -= len(ranges)
    if len(spans) > 1:
        start, end = words[1][0]
        opening = Span(spans[1].paragraph, spans[1].start + start, spans[1].start + end)
        yield RULE.finding(opening, "The abstract should be one paragraph.", subject="paragraphs")


@by_text
def _words(text: str) -> tuple[tuple[int, int], ...]:
    return tuple(found.span() for found in re.finditer(r"\S+", text))


RULE = Rule(
    name="abstract-length",
    severity=Severity.WARNING,
    summary="The abstract has more than 150 words, or more than one paragraph",
    why="The abstract should be a single paragraph of no more than 150 words. A longer one draws "
    "an objection.",
    authority="37 CFR 1.72(b); MPEP 608.01(b)",
    flagged=(
        """ABSTRACT
        A hinge has two leaves and a pin.
        «A» spring on the pin closes the leaves.""",
        f"ABSTRACT\n{'A hinge has a pin. ' * 30}«It is hollow.»",
    ),
    accepted=(
        f"ABSTRACT\n{'A hinge has a pin. ' * 30}",
        """ABSTRACT
        SELF-CLOSING HINGE
        A hinge has two leaves and a pin.
        (FIG. 1)""",
    ),
    find=_find,
)
