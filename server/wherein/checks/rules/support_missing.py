from collections import Counter
from collections.abc import Iterator, Set
from functools import lru_cache
from typing import NamedTuple

from wherein.checks.dependencies import pending_claims
from wherein.checks.elements import listed_elements
from wherein.checks.finding import Edit, Finding, Fix, Safety, Severity
from wherein.checks.ordinary_words import is_ordinary
from wherein.checks.progress import is_written, mostly_done
from wherein.checks.rule import Review, Rule
from wherein.checks.vocabulary import correction, is_used, root_of, vocabulary
from wherein.checks.wording import listed
from wherein.draft.cache import by_claim
from wherein.draft.lexicon import is_known
from wherein.draft.model import Claim, SectionKind
from wherein.draft.nouns import singular
from wherein.draft.terms import find_terms
from wherein.draft.words import Word, tag_all

SUPPORTED = 0.8  # of the claims' terms, below which the description is taken as half-written

_NOT_DESCRIPTION = (SectionKind.CLAIMS, SectionKind.ABSTRACT, SectionKind.TITLE)
_DESCRIPTION = [kind for kind in SectionKind if kind not in _NOT_DESCRIPTION]
_IDIOMS = ("fluid communication", "electrical communication", "thermal communication")


class _Term(NamedTuple):
    words: tuple[Word, ...]
    wanted: tuple[Word, ...]  # those that the description should have
    spelling: tuple[str, ...]
    noun: str
    is_listed: bool
    is_definite: bool


def _find(review: Review) -> Iterator[Finding]:
    draft = review.draft
    if not is_written(draft, SectionKind.DETAILED_DESCRIPTION):
        return
    used = _vocabulary(tuple(draft.paragraphs[index].text for index in draft.body(*_DESCRIPTION)))
    claims = review.shared(pending_claims)
    tag_all(claim.text for claim in claims)
    first_uses: dict[tuple[str, ...], tuple[Claim, _Term]] = {}
    for claim in claims:
        for term in _terms(claim.text):
            first_uses.setdefault(term.spelling, (claim, term))
    elements = _element_nouns([term for claim in claims for term in _terms(claim.text)])
    absent = {spelling: _absent(term, used) for spelling, (_, term) in first_uses.items()}
    if not mostly_done(sum(not words for words in absent.values()), len(absent), SUPPORTED):
        return
    reported: set[str] = set()
    for spelling, (claim, term) in first_uses.items():
        is_element = term.noun in elements
        words = [
            word
            for word in absent[spelling]
            if root_of(word.lower) not in reported and (is_element or _is_telling(word))
        ]
        if words:
            reported.update(root_of(word.lower) for word in words)
            yield _unsupported(claim, term, words, is_element, used)


def _element_nouns(terms: list[_Term]) -> set[str]:
    """Of the things that a claim lists or comes back to, unlike "the flow of electrons"."""
    uses = Counter(term.noun for term in terms)
    return {t.noun for t in terms if t.is_listed or (t.is_definite and uses[t.noun] > 1)}


@lru_cache(maxsize=128)  # an edit to the claims leaves the description as it was
def _vocabulary(texts: tuple[str, ...]) -> frozenset[str]:
    return frozenset().union(*map(vocabulary, texts))


@by_claim
def _terms(text: str) -> tuple[_Term, ...]:
    listed_at = {element.start for element in listed_elements(text)}
    return tuple(
        _Term(
            term.words,
            wanted,
            tuple(word.lower for word in term.words),
            singular(term.words[-1].lower),
            is_listed=term.start in listed_at,
            is_definite=term.determiner in ("the", "said"),
        )
        for term in find_terms(text)
        if (wanted := tuple(filter(_needs_support, term.words)))
        and not text.endswith(_IDIOMS, 0, term.end)
    )


def _needs_support(word: Word) -> bool:
    """Symbols, abbreviations and formulas are spelt in too many ways to be looked for."""
    text = word.text
    is_word = len(text) > 2 and text.replace("-", "").isalpha() and text[1:].islower()
    return is_word and word.tag.startswith(("N", "J", "V")) and not is_ordinary(word.lower)


def _absent(term: _Term, used: Set[str]) -> list[Word]:
    absent = [word for word in term.wanted if not _is_supported(word.lower, used)]
    if absent and len(term.spelling) > 1 and root_of("".join(term.spelling[-2:])) in used:
        return [word for word in absent if word not in term.words[-2:]]
    return absent


def _is_supported(word: str, used: Set[str]) -> bool:
    if is_used(word, used):
        return True
    parts = word.split("-")
    return len(parts) > 1 and all(is_ordinary(part) or is_used(part, used) for part in parts)


def _is_telling(word: Word) -> bool:
    """Of a thing that a claim mentions in passing, a plain adjective is beneath notice."""
    return word.tag.startswith("N") or not is_known(word.lower)


def _unsupported(
    claim: Claim, term: _Term, absent: list[Word], is_element: bool, used: Set[str]
) -> Finding:
    start, end = term.words[0].start, term.words[-1].end
    name = " ".join(claim.text[start:end].split())
    if len(absent) == len(term.words):
        message = f'The description never uses "{name}".'
    else:
        words = listed([f'"{word.lower}"' for word in absent], "or")
        message = f'The description never uses {words}, as in "{name}".'
    fixes = []
    for word in absent:
        if meant := correction(word.text, used):
            edit = Edit(claim.passage.locate(word.start, word.end), meant)
            fixes.append(Fix(f'Change "{word.text}" to "{meant}"', Safety.REVIEW, (edit,)))
    is_grave = fixes or (is_element and absent[-1] is term.words[-1])
    return RULE.finding(
        claim.passage.locate(start, end),
        message,
        claim=claim.number,
        severity=Severity.WARNING if is_grave else Severity.HINT,
        fixes=fixes,
        subject=" ".join(word.lower for word in absent),
    )


RULE = Rule(
    name="support-missing",
    severity=Severity.WARNING,
    summary="A claim term has a word that the description never uses",
    why="Claim terms need clear support in the description, though not in identical words, so a "
    "match neither proves nor disproves support. It is a warning where an element's noun is "
    "missing or a word looks mistyped, and otherwise a hint. Words of position, measure and claim "
    "drafting are passed over. The rule waits until four fifths of the terms are supported.",
    authority="37 CFR 1.75(d)(1); MPEP 608.01(o)",
    flagged=(
        """DETAILED DESCRIPTION
        A hinge has a pin, two leaves, a spring and a cap.
        CLAIMS
        1. A hinge comprising a pin, a leaf, a spring, a cap and a «grommet».""",
        """DETAILED DESCRIPTION
        A lock has a bolt, a key, a spring and a case, and processes a code.
        CLAIMS
        1. A lock comprising a bolt, a key, a spring, a case and a «processor».""",
    ),
    accepted=(
        """DETAILED DESCRIPTION
        A cart has a foot plate, a wheel, an axle, a handle and a sidewall, and transmits a code.
        CLAIMS
        1. A cart comprising a footplate, an outer wheel, an axle, a handle and a side wall.
        2. The cart of claim 1, wherein the end of the axle has a diameter for a transmission.""",
        """DETAILED DESCRIPTION
        A hinge has a pin, two leaves, a non-magnetic spring and a cap that locks.
        CLAIMS
        1. A hinge comprising a pin, a first leaf, a nonmagnetic spring and a locking cap.""",
        """DETAILED DESCRIPTION
        A hinge has a pin.
        CLAIMS
        1. A hinge comprising a pin, a leaf, a spring, a cap and a grommet.""",
    ),
    find=_find,
)
