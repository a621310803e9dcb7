"""The terms of a claim: each noun phrase, with the determiner and the count before it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from wherein.draft.words import Word, tag_words

DETERMINERS = frozenset(
    "a an the said each every another any no this that these those both all either such "
    "its their whose".split()
)
_COUNT = r"(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\d+)"
_QUANTIFIER = re.compile(
    rf"(?:^| )((?:(?:at least|at most|more than|only|exactly) )?{_COUNT}(?: or more)?"
    r"|multiple|plural|several)$"
)
_COLLECTIVES = frozenset({"plurality", "multiplicity"})


@dataclass(frozen=True)
class Term:
    start: int  # where the determiner, or else the quantifier or the name, starts
    end: int
    determiner: str  # lower case; empty for a bare noun
    quantifier: str  # such as "plurality of" or "at least one"
    words: tuple[Word, ...]  # the name

    @property
    def name(self) -> str:
        return " ".join(word.text for word in self.words)

    @property
    def plural(self) -> bool:
        return self.words[-1].tag == "NNS"


@lru_cache(maxsize=1024)
def find_terms(text: str) -> tuple[Term, ...]:
    return tuple(terms_in(tag_words(text)))


def terms_in(words: Sequence[Word]) -> Iterator[Term]:
    names = list(_names(words))
    starts = {first for first, _ in names}
    for first, stop in names:
        if _is_collective(words, stop - 1) and _after_of(words, stop, starts):
            continue
        start, quantifier = _quantifier(words, first)
        determiner = words[start - 1].lower if start else ""
        if determiner in DETERMINERS and (determiner != "that" or words[start - 1].tag == "DT"):
            start -= 1
        else:
            determiner = ""
        name = tuple(words[first:stop])
        yield Term(words[start].start, name[-1].end, determiner, quantifier, name)


def _names(words: Sequence[Word]) -> Iterator[tuple[int, int]]:
    for first, word in enumerate(words):
        if word.term == "B":
            stop = first + 1
            while stop < len(words) and words[stop].term == "I":
                stop += 1
            yield first, stop


def _is_collective(words: Sequence[Word], index: int) -> bool:
    return index >= 0 and words[index].lower in _COLLECTIVES


def _after_of(words: Sequence[Word], index: int, starts: set[int]) -> bool:
    return index + 1 in starts and words[index].lower == "of"


def _quantifier(words: Sequence[Word], first: int) -> tuple[int, str]:
    """The count that stands before a name, and the index of its first word."""
    if first >= 2 and words[first - 1].lower == "of" and _is_collective(words, first - 2):
        start = first - 2
        while words[start].term == "I":  # "a first plurality of"
            start -= 1
    else:
        found = _QUANTIFIER.search(" ".join(w.lower for w in words[max(first - 5, 0) : first]))
        start = first - len(found[1].split()) if found else first
    return start, " ".join(word.lower for word in words[start:first])
