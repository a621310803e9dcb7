"""When two spellings are one word, and when two words come from one verb."""

import re
import threading
from functools import lru_cache

import Stemmer

from wherein.draft.lexicon import base_forms
from wherein.draft.nouns import singular

_PREFIXES = "anti|bi|co|de|inter|intra|micro|mid|multi|nano|non|post|pre|re|semi|sub|un"
_BOUND_PREFIX = re.compile(rf"\b({_PREFIXES})-")
_BRITISH = (
    (re.compile(r"(?<=...[iy])s(?=e[dr]?$|ing$|ation$)"), "z"),
    (re.compile(r"(?<=...)our$"), "or"),
    (re.compile(r"(?<=..[bt])re$"), "er"),
)
# A Latin noun often changes its verb's last consonant, which a stemmer leaves alone.
_NOUN_TO_VERB = (
    (re.compile(r"miss$"), "mit"),
    (re.compile(r"cei?pt$"), "ceiv"),
    (re.compile(r"(?<=or|ri)pt$"), "b"),
    (re.compile(r"(?<=duc|sum)p?t$"), ""),
    (re.compile(r"(?<=ver)s$"), "t"),
    (re.compile(r"(?<=clu|tru|ivi|eci|lli|ten|pan|pen|pon)s$"), "d"),
    (re.compile(r"(?<=if|pl)ic?$"), ""),
    (re.compile(r"(?<=olu)t$"), "v"),
    (re.compile(r"(?<=aly|the)(?:si|s)$"), "z"),
    (re.compile(r"(?<=...)(?:e?ment|ison|tur|ur|ag|at|er|or|eri)$"), ""),
    (re.compile(r"(?<=...)e$"), ""),
)
_stemmer = Stemmer.Stemmer("english")
_stemmer_lock = threading.Lock()


@lru_cache(maxsize=50_000)
def stems(word: str) -> tuple[str, ...]:
    """The word's parts in a standard spelling: "Phase-Shifts" gives "phase" and "shift"."""
    if word == "and/or" or len(word) == 1:
        return (word.lower(),)
    joined = _BOUND_PREFIX.sub(r"\1", singular(word.removesuffix("(s)")).lower())
    return tuple(_american(singular(part)) for part in re.split("[-/]", joined) if part) or (word,)


def _american(word: str) -> str:
    for ending, replacement in _BRITISH:
        word = ending.sub(replacement, word)
    return word


@lru_cache(maxsize=50_000)
def root(stem: str) -> str:
    """The same for "transmit", "transmitted" and "transmission"."""
    with _stemmer_lock:
        word: str = _stemmer.stemWord(next(iter(base_forms(stem, "verb")), stem))
    for ending, replacement in _NOUN_TO_VERB:
        word = ending.sub(replacement, word)
    return word


def akin(one: str, other: str) -> bool:
    """Whether they differ only in their endings, as "electric" and "electrical", or by a slip."""
    start = max(5, min(len(one), len(other)) - 4)
    alike = len(one) >= start and one[:start] == other[:start]
    return alike or root(one) == root(other) or misspelt(one, other)


def misspelt(one: str, other: str) -> bool:
    """Whether one slip of the finger turns one long word into the other."""
    if one == other or min(len(one), len(other)) < 5 or abs(len(one) - len(other)) > 1:
        return False
    same = next((i for i, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), None)
    if same is None:
        return True
    one, other = one[same:], other[same:]
    swapped = one[:2] == other[1::-1] and one[2:] == other[2:]
    return same > 0 and (swapped or one[1:] in (other, other[1:]) or one == other[1:])
