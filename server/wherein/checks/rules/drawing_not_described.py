import re
from collections.abc import Iterator

from wherein.checks.drawn import NumeralSet, certainty, figure_name
from wherein.checks.figures import mentions_in
from wherein.checks.finding import Finding, Severity
from wherein.checks.progress import DESCRIPTION, mostly_done
from wherein.checks.rule import Example, Review, Rule
from wherein.checks.usage import base_of
from wherein.draft.cache import by_text
from wherein.draft.figures import find_figures
from wherein.draft.lines import text_start
from wherein.draft.model import Component, Draft, SectionKind
from wherein.draft.not_numerals import is_quantity
from wherein.draft.paragraphs import Span, plain
from wherein.drawings.model import DrawnFigure

_NUMBER = re.compile(r"(?<![\w.])[A-Za-z]{0,3}[1-9]\d{0,4}[A-Za-z]?(?:-\d\b)?['′’]*(?!\w|\.\d)")
_RANGE = re.compile(r"\b([A-Z]?)(\d{2,4}) ?(?:[-–]|to|through) ?\1(\d{2,4})\b")
_OPEN_COUNT = re.compile(r"\b(\d{1,4})[-(]?[nNmMkK]\b")
_LONGEST_RANGE = 60


def _find(review: Review) -> Iterator[Finding]:
    if not review.figures:
        return
    draft = review.draft
    written = _written_numerals(draft)
    absent = [[p for p in f.components if not _has(written, p.numeral)] for f in review.figures]
    total = sum(len(figure.components) for figure in review.figures)
    nearly_all = mostly_done(total - sum(map(len, absent)), total, 0.9)
    places = _places(draft)
    reported: set[str] = set()
    for figure, parts in zip(review.figures, absent, strict=True):
        count = len(figure.components)
        span = places.get(figure.number) or places.get(None)
        if span and (nearly_all or mostly_done(count - len(parts), count)):
            grades = certainty(figure)
            for part in parts:
                if part.numeral not in reported:
                    reported.add(part.numeral)
                    yield _undescribed(figure, part, span, grades[part.numeral])


def _has(written: NumeralSet, numeral: str) -> bool:
    return written.covers(numeral) or f"{base_of(numeral)}n" in written.keys


def _written_numerals(draft: Draft) -> NumeralSet:
    """Any number that could be the numeral counts, with a name before it or not."""
    body = draft.body(*DESCRIPTION, SectionKind.BACKGROUND, SectionKind.OTHER)
    numerals = set().union(*(_numbers(draft.paragraphs[index].text) for index in body))
    paragraphs = set(body)
    numerals.update(
        mention.numeral
        for mention in draft.component_mentions
        if mention.numeral_span.paragraph in paragraphs
    )
    return NumeralSet.of(numerals)


@by_text
def _numbers(text: str) -> frozenset[str]:
    in_figures = {place for found in find_figures(text) for place in range(found.start, found.end)}
    text = plain(text)
    numbers = {
        found[0]
        for found in _NUMBER.finditer(text, text_start(text))
        if found.start() not in in_figures and not is_quantity(text, *found.span())
    }
    for found in _RANGE.finditer(text):
        low, high = int(found[2]), int(found[3])
        if high - low <= _LONGEST_RANGE and not is_quantity(text, *found.span(3)):
            numbers.update(f"{found[1]}{number}" for number in range(low, high + 1))
    return frozenset(numbers | {f"{base}n" for base in _OPEN_COUNT.findall(text)})


def _places(draft: Draft) -> dict[str | None, Span]:
    """Where each figure is first described or else listed; under None, the description's start."""
    places: dict[str | None, Span] = {}
    for kind in (SectionKind.DETAILED_DESCRIPTION, SectionKind.BRIEF_DESCRIPTION):
        for mention in sorted(mentions_in(draft, kind), key=lambda found: len(found.figures)):
            for number in mention.figures:
                places.setdefault(number, mention.span)
    for index in draft.body(SectionKind.DETAILED_DESCRIPTION):
        text = draft.paragraphs[index].text
        if first_word := re.compile(r"\S+").search(text, text_start(text)):
            places[None] = Span(index, *first_word.span())
            break
    return places


def _undescribed(figure: DrawnFigure, part: Component, span: Span, grade: Severity) -> Finding:
    name = f' ("{part.name}")' if part.name else ""
    message = f"{part.numeral}{name} is in {figure_name(figure)} but not in the description."
    if grade is not Severity.ERROR:
        message += " It was read from a scan."
    return RULE.finding(span, message, severity=grade, subject=part.numeral)


_HINGE = (("1", "100", "hinge"), ("1", "110", "leaf"), ("1", "120", "pin"))

RULE = Rule(
    name="drawing-not-described",
    severity=Severity.ERROR,
    summary="A numeral is drawn but not described",
    why="Every reference character in the drawings must be mentioned in the description. The rule "
    "waits until two thirds of a figure's numerals are. One read from a scan is a warning, or a "
    "hint if the reading is doubtful.",
    authority="37 CFR 1.84(p)(5)",
    flagged=(
        Example(
            """DETAILED DESCRIPTION
            «FIG. 1» shows a hinge 100 with a leaf 110 that is 120 mm long.""",
            _HINGE,
        ),
    ),
    accepted=(
        Example("DETAILED DESCRIPTION\nFIG. 1 shows a hinge 100 with parts 110-120.", _HINGE),
        Example("DETAILED DESCRIPTION\nFIG. 1 shows a hinge 100.", _HINGE),
        Example("1. A hinge comprising a pin.", _HINGE),
    ),
    find=_find,
)
