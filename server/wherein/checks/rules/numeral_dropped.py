import re
from collections.abc import Iterator

from wherein.checks.finding import Edit, Finding, Fix, Safety, Severity
from wherein.checks.names import ACTS, GENERIC, Words, name_words
from wherein.checks.rule import Review, Rule
from wherein.checks.usage import Use, usage, whole_span
from wherein.draft.cache import by_text
from wherein.draft.lexicon import can_be
from wherein.draft.model import Draft, SectionKind
from wherein.draft.names import is_function_word
from wherein.draft.paragraphs import Span, plain

HABIT = 5  # numbered mentions for each bare one, before the bare one looks like a slip

_PHRASE = re.compile(
    r"\b(?:[Tt]he|[Ss]aid)(?=((?: [A-Za-z][A-Za-z-]*(?![\w'’/])){1,6})([.;,](?! ?\d))?)"
)
_NUMERAL_FOLLOWS = re.compile(r" (?:\w+ ){1,4}(?:at|as|by|and|or) \d| of FIG", re.IGNORECASE)


def _find(review: Review) -> Iterator[Finding]:
    draft, index = review.draft, review.shared(usage)
    habits = {words: uses[0] for words, uses in index.by_name.items() if _is_habit(uses)}
    slips: dict[Words, list[Span]] = {}
    # A general passage, with no numerals at all, rightly does without this one.
    numbered = filter(index.paragraphs.__contains__, draft.body(SectionKind.DETAILED_DESCRIPTION))
    for paragraph in numbered if habits else ():
        for words, start, end in _bare_names(draft.paragraphs[paragraph].text):
            if words in habits and paragraph >= habits[words].first.numeral_span.paragraph:
                slips.setdefault(words, []).append(Span(paragraph, start, end))
    for words, spans in slips.items():
        use = habits[words]
        later = [span for span in spans if span > use.first.numeral_span]
        if later and len(later) * HABIT <= use.count:
            yield _dropped(later, use, draft)


def _is_habit(uses: list[Use]) -> bool:
    """One numeral goes with the name, but for the odd slip, and the name is a particular part's."""
    usual, words = uses[0], uses[0].words
    is_specific = words[-1] not in ACTS and not (len(words) == 1 and words[0] in GENERIC)
    return is_specific and usual.count >= HABIT * len(uses) and all(u.count == 1 for u in uses[1:])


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


def _dropped(slips: list[Span], use: Use, draft: Draft) -> Finding:
    numeral = use.first.numeral
    edits = tuple(Edit(Span(span.paragraph, span.end, span.end), f" {numeral}") for span in slips)
    places = f" in {len(slips)} places" if len(slips) > 1 else ""
    return RULE.finding(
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
