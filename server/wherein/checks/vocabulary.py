"""The words that a text uses, whatever their endings, hyphens and spelling."""

import re
from collections.abc import Set
from functools import lru_cache
from string import ascii_lowercase

from wherein.checks.antecedents.spelling import root, stems
from wherein.draft.cache import by_text
from wherein.draft.lexicon import is_known
from wherein.draft.paragraphs import plain

_WORD = re.compile(r"[^\W\d_]+(?:-[^\W\d_]+)*")
_SHORTEST_HALF = 3  # letters, of a compound
_SLIP_LENGTHS = range(5, 25)  # a shorter word is one slip from too many others


def root_of(word: str) -> str:
    """The same for "rotates", "rotating" and "rotation", and for "leaf" and "leaves"."""
    return root("".join(stems(word)))


@by_text
def vocabulary(text: str) -> frozenset[str]:
    return frozenset().union(*map(_forms, set(_WORD.findall(plain(text)))))


@lru_cache(maxsize=65_536)
def _forms(word: str) -> frozenset[str]:
    parts = {"".join(stems(part)) for part in (word, *word.split("-"))}
    return frozenset((word.lower(), *parts, *map(root, parts)))


def is_used(word: str, used: Set[str]) -> bool:
    """Whether a vocabulary has the word, or both halves of it: "foot plate" for "footplate"."""
    whole = "".join(stems(word))
    # A description that speaks of processing has not described a processor.
    names_a_device = whole.endswith(("er", "or"))
    if (whole if names_a_device else root(whole)) in used:
        return True
    cuts = range(_SHORTEST_HALF, min(len(whole), 30) - _SHORTEST_HALF)
    return any(whole[:cut] in used and whole[cut:] in used for cut in cuts)


def correction(word: str, used: Set[str]) -> str | None:
    """For what is no English word, the vocabulary's word that is one slip of the finger away."""
    return next((other for other in _words_one_slip_from(word) if other in used), None)


@lru_cache(maxsize=4096)
def _words_one_slip_from(word: str) -> tuple[str, ...]:
    if is_known(word) or len(word) not in _SLIP_LENGTHS:
        return ()
    slips = set()
    for cut in range(1, len(word)):
        start, end = word[:cut], word[cut:]
        slips |= {start + end[1:], start + end[1::-1] + end[2:]}
        slips |= {start + letter + rest for letter in ascii_lowercase for rest in (end, end[1:])}
    return tuple(sorted(filter(is_known, slips)))
