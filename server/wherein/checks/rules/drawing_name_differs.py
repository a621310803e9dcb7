from collections.abc import Iterator

from wherein.checks.drawn import certainty, figure_name
from wherein.checks.finding import Finding, Severity
from wherein.checks.names import ACTS, Words, akin, differ_in_kind, name_words
from wherein.checks.rule import Example, Review, Rule
from wherein.checks.usage import Use, key_of, usage, whole_span

_LONGEST_NAME = 6  # words; a box with more holds a statement


def _find(review: Review) -> Iterator[Finding]:
    reported: set[tuple[str, Words]] = set()
    # A part that is drawn without a name is given the draft's.
    from_draft = set(review.draft.components) if review.figures else set()
    for figure in review.figures:
        steps = {step.numeral for step in figure.steps}
        grades = certainty(figure)
        for part in figure.components:
            words = () if part in from_draft else name_words(part.name or "")
            uses = review.shared(usage).by_numeral.get(key_of(part.numeral))
            if not uses or not 0 < len(words) <= _LONGEST_NAME or part.numeral in steps:
                continue
            if (part.numeral, words) in reported or any(_agrees(words, use) for use in uses):
                continue
            reported.add((part.numeral, words))
            mention = uses[0].first
            yield RULE.finding(
                whole_span(mention, review.draft),
                f'{part.numeral} is "{part.name}" in {figure_name(figure)}, '
                f'but "{mention.name}" here.',
                severity=Severity.HINT if grades[part.numeral] is Severity.HINT else None,
                subject=f"{part.numeral} {' '.join(words)}",
            )


def _agrees(drawn: Words, use: Use) -> bool:
    if use.words[-1] in ACTS or name_words(use.first.abbreviation or "") == drawn:
        return True
    return akin(drawn, use.words) and not differ_in_kind(drawn, use.words)


RULE = Rule(
    name="drawing-name-differs",
    severity=Severity.WARNING,
    summary="A box in the drawings and the description give one numeral different names",
    why="The drawings and the description must correspond. Shortened names and abbreviations are "
    "accepted.",
    authority="37 CFR 1.84(o), (p)(4), 1.121(e)",
    flagged=(
        Example(
            """DETAILED DESCRIPTION
            FIG. 1 shows a «memory 104» and a «moisture sensor 106».""",
            (("1", "104", "Battery"), ("1", "106", "Light Sensor")),
        ),
    ),
    accepted=(
        Example(
            """DETAILED DESCRIPTION
            FIG. 1 shows a central processing unit 102, a memory 104 and a moisture sensor 106.""",
            (("1", "102", "CPU"), ("1", "104", "MEM."), ("1", "106", "SENSOR(S)")),
        ),
    ),
    find=_find,
)
