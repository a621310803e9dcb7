from collections.abc import Iterator

from wherein.checks.dependencies import pending_claims
from wherein.checks.drawn import drawn_numerals
from wherein.checks.elements import listed_elements
from wherein.checks.figures import FigureSet
from wherein.checks.finding import Finding, Severity
from wherein.checks.names import GENERIC, Words, name_words
from wherein.checks.ordinary_words import is_ordinary
from wherein.checks.progress import mostly_done
from wherein.checks.rule import Example, Review, Rule
from wherein.checks.usage import usage
from wherein.checks.vocabulary import root_of
from wherein.draft.model import Claim
from wherein.draft.terms import Term
from wherein.draft.words import tag_all

_NOT_STRUCTURES = frozenset("method process composition compound medium program use".split())
_UNDRAWABLE = frozenset("data field instruction metric mode molecule signal".split())
_NAMES_SHOWN = 2 / 3  # of the drawn parts; with fewer, what the drawings show is unknown


def _find(review: Review) -> Iterator[Finding]:
    names = _drawn_names(review)
    if not names:
        return
    claims = [claim for claim in review.shared(pending_claims) if _claims_a_structure(claim)]
    tag_all(claim.text for claim in claims)
    elements: dict[Words, tuple[Claim, Term]] = {}
    for claim in claims:
        for element in listed_elements(claim.text):
            if words := name_words(element.name):
                elements.setdefault(words, (claim, element))
    shown = {root_of(word) for name in names for word in name}
    shown |= {"".join(word[0] for word in name) for name in names}
    absent = [words for words in elements if not _is_drawn(words, shown)]
    if not mostly_done(len(elements) - len(absent), len(elements), 1 / 2):
        return
    for words in absent:
        claim, element = elements[words]
        span = claim.passage.locate(element.words[0].start, element.end)
        message = f'No figure has a part named "{element.name}".'
        # A "securing means" is drawn under the name of whatever secures.
        grade = Severity.HINT if words[-1] in GENERIC else None
        yield RULE.finding(
            span, message, claim=claim.number, severity=grade, subject=" ".join(words)
        )


def _drawn_names(review: Review) -> set[Words]:
    """Nothing, unless every listed figure is supplied and most parts have a name."""
    parts = [part for figure in review.figures for part in figure.components]
    if not mostly_done(sum(bool(part.name) for part in parts), len(parts), _NAMES_SHOWN):
        return set()
    supplied = FigureSet.of(figure.number for figure in review.figures if figure.number)
    if supplied.numbers and not all(supplied.covers(f.number) for f in review.draft.figures):
        return set()
    drawn = drawn_numerals(review.figures)
    names = {name_words(part.name) for part in parts if part.name}
    for numeral, uses in review.shared(usage).by_numeral.items():
        if drawn.covers(numeral):
            names.update(use.words for use in uses)
    return names - {()}


def _claims_a_structure(claim: Claim) -> bool:
    return _NOT_STRUCTURES.isdisjoint(name_words(claim.outline.preamble[:200])[:6])


def _is_drawn(words: Words, shown: set[str]) -> bool:
    """By its last word or its initials; a "securing member" by what it does."""
    telling = [word for word in words if word not in GENERIC] or words
    if _is_undrawable(words) or "".join(word[0] for word in words) in shown:
        return True
    return root_of(telling[-1]) in shown


def _is_undrawable(words: Words) -> bool:
    return words[-1] in _UNDRAWABLE or all(map(is_ordinary, words))


_HINGE = (("1", "100", "hinge"), ("1", "110", "first leaf"), ("1", "120", "hinge pin"))

RULE = Rule(
    name="drawing-element-missing",
    severity=Severity.WARNING,
    summary="A claimed element is in no figure",
    why="The drawings must show every feature that the claims specify. The rule compares the parts "
    "that an apparatus claim lists with the names of drawn parts, once every listed figure is "
    "supplied.",
    authority="37 CFR 1.83(a); MPEP 608.02(d)",
    flagged=(
        Example(
            """1. A hinge comprising a leaf and a pin.
            2. The hinge of claim 1, further comprising a «torsion spring».""",
            _HINGE,
        ),
    ),
    accepted=(
        Example(
            """1. A hinge comprising a leaf and a pin that carries a door.
            2. The hinge of claim 1, wherein the pin comprises a brass alloy.""",
            _HINGE,
        ),
        Example("1. A hinge comprising a leaf and a spring.", (("1", "100", None),)),
    ),
    find=_find,
)
