"""How closely each word repeats earlier words.

A small encoder would spend all its training on learning to look for a phrase, and could look no
further back than its window. So each word comes with the result of a plain search.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from wherein.checks.antecedents import grammar
from wherein.checks.antecedents.spelling import root, stems
from wherein.draft.cache import by_claim
from wherein.draft.nouns import is_plural
from wherein.draft.tokens import REFERENCE_SIGN, token_ranges

_LONGEST_RUN = 6
_BREAKS = (
    grammar.DETERMINERS
    | grammar.TRANSITIONS
    | grammar.COPULAS
    | grammar.words("of to in on at by for from with into between that which wherein")
)


class Echo(IntEnum):
    """A run is the words from the last determiner or preposition up to this one."""

    CONTEXT = 0  # not a word of the window
    BREAK = 1
    NEW = 2
    SAME_ROOT = 3
    SAME_WORD = 4
    RUN_AFTER_THE = 5  # the run has only been seen in references
    RUN_IN_OTHER_NUMBER = 6
    RUN = 7


@dataclass(frozen=True)
class Wording:
    words: tuple[str, ...]
    ranges: tuple[tuple[int, int], ...]
    runs: tuple[tuple[str, ...], ...]  # of stems; empty at a break
    definite: tuple[bool, ...]  # whether the run follows "the" or "said"
    first_seen: dict[object, int]


@by_claim
def wording(text: str) -> Wording:
    ranges = [(a, b) for a, b in token_ranges(text) if not REFERENCE_SIGN.fullmatch(text, a, b)]
    words = [text[start:end] for start, end in ranges]
    runs, definite = [], []
    first_seen: dict[object, int] = {}
    run: tuple[str, ...] = ()
    after_the = False
    for index, word in enumerate(words):
        if word.lower() in _BREAKS or not word[0].isalnum():
            run, after_the = (), word.lower() in grammar.DEFINITE
        else:
            run = (*run, "".join(stems(word)))[-_LONGEST_RUN:]
            kind = "the" if after_the else is_plural(word)
            keys = (run[-1], ("root", root(run[-1])), *((run[i:], kind) for i in range(len(run))))
            for key in keys:
                first_seen.setdefault(key, index)
        runs.append(run)
        definite.append(after_the)
    return Wording(tuple(words), tuple(ranges), tuple(runs), tuple(definite), first_seen)


def echo(claim: Wording, index: int, above: Sequence[Wording]) -> tuple[Echo, int, int]:
    """The closest echo, and where it is: which of `above` and then the claim, and which word."""
    run = claim.runs[index]
    if not run:
        return Echo.BREAK, 0, 0
    plural = is_plural(claim.words[index])
    for kind, key in (
        (Echo.RUN, (run, plural)),
        (Echo.RUN_IN_OTHER_NUMBER, (run, not plural)),
        (Echo.RUN_AFTER_THE, (run, "the")),
        (Echo.SAME_WORD, run[-1]),
        (Echo.SAME_ROOT, ("root", root(run[-1]))),
    ):
        for number, earlier in enumerate((*above, claim)):
            place = earlier.first_seen.get(key)
            if place is not None and (number < len(above) or place < index):
                return kind, number, place
    return Echo.NEW, 0, 0
