import re
from collections.abc import Iterator

from wherein.checks.cache import by_text
from wherein.checks.finding import Edit, Finding, Fix, Safety, Severity
from wherein.checks.names import ACTS, GENERIC, Words, name_words
from wherein.checks.rule import Review, Rule
from wherein.checks.usage import Use, usage, whole_span
from wherein.draft.lexicon import can_be
from wherein.draft.model import SectionKind
from wherein.draft.names import is_function_word
from wherein.draft.paragraphs import Span, plain

HABIT = 5  # numbered mentions for each bare one, before the bare one looks like a slip

_PHRASE = re.compile(
    r"\b(?:[Tt]he|[Ss]aid)(?=((?: [A-Za-z][A-Za-z-]*(?![\w'’/])){1,6})([.;,](?! ?\d))?)"
)
_NUMERAL_FOLLOWS = re.compile(r" (?:\w+ ){1,4}(?:at|as|by|and|or) \d| of FIG", re.IGNORECASE)


def _find(review: Review) -> Iterator[Finding]:
    draft = review.draft
    habits = {
        words: uses[0]
        for words, uses in review.shared(usage).by_name.items()
        if len(uses) == 1 and uses[0].count >= HABIT and _is_specific(words)
    }
    bare: dict[Words, list[Span]] = {}
    for index in draft.body(SectionKind.DETAILED_DESCRIPTION) if habits else ():
        for words, start, end in _bare_names(draft.paragraphs[index].text):
            if words in habits:
                bare.setdefault(words, []).append(Span(index, start, end))
    for words, spans in bare.items():
        if len(spans) * HABIT <= habits[words].count:
            yield from _dropped(spans, habits[words], review)


def _is_specific(words: Words) -> bool:
    return words[-1] not in ACTS and not (len(words) == 1 and words[0] in GENERIC)


@by_text
def _bare_names(text: str) -> tuple[tuple[Words, int, int], ...]:
    text = plain(text)
    names = []
    for found in _PHRASE.finditer(text):
        start = found.start(1) + 1
        name = " ".join(_name_in(found[1].split(), at_stop=bool(found[2])))
        if name and not _NUMERAL_FOLLOWS.match(text, start + len(name)):
            names.append((name_words(name), start, start + len(name)))
    return tuple(names)


def _name_in(words: list[str], at_stop: bool) -> list[str]:
    """The name, if it surely ends: not in "the pin holder", nor in "the pin supports"."""
    for count, word in enumerate(words[1:], 1):
        is_verb = word.endswith("s") and can_be(word, "verb") and not can_be(word, "noun")
        if is_verb or is_function_word(word):
            return words[:count]
    return words if at_stop else []


def _dropped(spans: list[Span], use: Use, review: Review) -> Iterator[Finding]:
    """Only in paragraphs that use numerals: a general passage rightly does without them."""
    draft, numbered = review.draft, review.shared(usage).paragraphs
    numeral = use.first.numeral
    slips = [s for s in spans if s.paragraph in numbered and s > use.first.numeral_span]
    if not slips:
        return
    edits = tuple(Edit(Span(span.paragraph, span.end, span.end), f" {numeral}") for span in slips)
    places = f" in {len(slips)} places" if len(slips) > 1 else ""
    yield RULE.finding(
        slips[0],
        f'"{use.first.name}" has the numeral {numeral} in {use.count} other places.',
        fixes=[Fix(f"Add {numeral}{places}", Safety.REVIEW, edits)],
        related=[*slips[1:], whole_span(use.first, draft)],
        subject=f"{use.numeral} {' '.join(use.words)}",
    )


RULE = Rule(
    name="numeral-dropped",
    severity=Severity.HINT,
    summary="A part that nearly always has its numeral is named without it",
    why="Without its numeral, the name may be read as a different or a generic part. The rule "
    "follows the draft's own habit, and reports each part once.",
    authority="37 CFR 1.74; MPEP 608.01(g)",
    flagged=(
        """DETAILED DESCRIPTION
        A hinge 100 has a pin 120. The pin 120 is steel, and the pin 120 is hollow.
        The pin 120 is oiled. A cap 130 closes the «pin», and holds the pin 120 in place.""",
    ),
    accepted=(
        """DETAILED DESCRIPTION
        A hinge 100 has a pin 120. The pin 120 is steel, and the pin 120 is hollow.
        The pin 120 is oiled. A cap 130 closes the pin holder, and holds the pin 120 in place.""",
        """DETAILED DESCRIPTION
        A hinge 100 has a pin 120. The pin is steel, and the pin is hollow.""",
    ),
    find=_find,
)
