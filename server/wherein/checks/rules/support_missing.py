from collections.abc import Iterator, Set
from typing import NamedTuple

from wherein.checks.cache import by_text
from wherein.checks.dependencies import pending_claims
from wherein.checks.elements import listed_elements
from wherein.checks.finding import Finding, Severity
from wherein.checks.names import GENERIC
from wherein.checks.progress import is_written, mostly_done
from wherein.checks.rule import Review, Rule
from wherein.checks.vocabulary import stem, stems, vocabulary
from wherein.checks.wording import listed
from wherein.draft.model import Claim, Draft, SectionKind
from wherein.draft.terms import find_terms
from wherein.draft.words import tag_all

SUPPORTED = 0.8  # of the claims' terms, below which the description is taken as half-written

_NOT_DESCRIPTION = (SectionKind.CLAIMS, SectionKind.ABSTRACT, SectionKind.TITLE)
# How claims count and point: a description has no need of these words.
_CLAIM_WORDS = """first second third fourth fifth sixth seventh eighth ninth tenth plurality claim
    respective corresponding additional further other said same given particular certain single
    predetermined predefined preselected selected plural multiple group set subset pair method
    process step improvement combination number amount range term remainder non
    response manner fashion least half use time basis case presence absence result"""
_NEEDLESS = frozenset(map(stem, [*_CLAIM_WORDS.split(), *GENERIC]))


class _Term(NamedTuple):
    name: str
    start: int
    end: int
    words: tuple[str, ...]  # those that the description should have
    noun: str | None  # the name's last word, if the claim lists the thing or refers back to it


def _find(review: Review) -> Iterator[Finding]:
    draft = review.draft
    if not is_written(draft, SectionKind.DETAILED_DESCRIPTION):
        return
    used = _description_vocabulary(draft)
    claims = review.shared(pending_claims)
    tag_all(claim.text for claim in claims)
    first_uses: dict[tuple[str, ...], tuple[Claim, _Term]] = {}
    nouns: set[str | None] = set()
    for claim in claims:
        for term in _terms(claim.text):
            nouns.add(term.noun)
            first_uses.setdefault(term.words, (claim, term))
    absent = {words: [w for w in words if not _is_used(w, used)] for words in first_uses}
    supported = sum(not words for words in absent.values())
    if not mostly_done(supported, len(first_uses), SUPPORTED):
        return
    reported: set[str] = set()
    for words, (claim, term) in first_uses.items():
        if not reported.issuperset(map(stem, absent[words])):
            reported.update(map(stem, absent[words]))
            yield _unsupported(claim, term, absent[words], not nouns.isdisjoint(absent[words]))


def _description_vocabulary(draft: Draft) -> set[str]:
    body = draft.body(*(kind for kind in SectionKind if kind not in _NOT_DESCRIPTION))
    return set().union(*(vocabulary(draft.paragraphs[index].text) for index in body))


@by_text
def _terms(text: str) -> tuple[_Term, ...]:
    terms = []
    elements = {element.start for element in listed_elements(text)}
    for term in find_terms(text):
        is_element = term.start in elements or term.determiner in ("the", "said")
        words = tuple(
            word.lower for word in term.words if word.tag != "RB" and _needs_support(word.text)
        )
        if words:
            start, end = term.words[0].start, term.words[-1].end
            name = " ".join(text[start:end].split())
            terms.append(
                _Term(name, start, end, words, term.words[-1].lower if is_element else None)
            )
    return tuple(terms)


def _needs_support(word: str) -> bool:
    """Symbols, abbreviations and formulas are spelt in too many ways to be looked for."""
    is_word = len(word) > 2 and word.replace("-", "").isalpha() and word[1:].islower()
    return is_word and stem(word) not in _NEEDLESS


def _is_used(word: str, used: Set[str]) -> bool:
    if stem(word.replace("-", "")) in used:
        return True
    return "-" in word and all(part in used or part in _NEEDLESS for part in stems(word))


def _unsupported(claim: Claim, term: _Term, absent: list[str], is_element: bool) -> Finding:
    if " ".join(absent) == term.name.lower():
        message = f'The description never uses "{term.name}".'
    else:
        words = listed([f'"{word}"' for word in absent], "or")
        message = f'The description never uses {words}, as in "{term.name}".'
    return RULE.finding(
        claim.passage.locate(term.start, term.end),
        message,
        claim=claim.number,
        severity=Severity.WARNING if is_element else Severity.HINT,
        subject=" ".join(map(stem, absent)),
    )


RULE = Rule(
    name="support-missing",
    severity=Severity.WARNING,
    summary="A claim term has a word that the description never uses",
    why="Claim terms need clear support in the description, though not in identical words, so a "
    "match neither proves nor disproves support. It is a warning where an element's noun is "
    "missing, and otherwise a hint. The rule waits until four fifths of the terms are supported.",
    authority="37 CFR 1.75(d)(1); MPEP 608.01(o)",
    flagged=(
        """DETAILED DESCRIPTION
        A hinge has a pin, two leaves, a spring and a cap.
        CLAIMS
        1. A hinge comprising a pin, a leaf, a spring, a cap and a «grommet».""",
    ),
    accepted=(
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
