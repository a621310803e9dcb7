"""The words that a text uses, whatever their endings."""

import re
from functools import lru_cache
from threading import Lock

import Stemmer

from wherein.checks.cache import by_text
from wherein.draft.nouns import singular

_WORD = re.compile(r"[^\W\d_]+")
_HYPHENATED = re.compile(r"\b([^\W\d_]{1,20})[-\u2010\u2011\x1e](?=([^\W\d_]+))")
_stemmer = Stemmer.Stemmer("english")
_lock = Lock()


@lru_cache(maxsize=65_536)
def stem(word: str) -> str:
    """The same for "rotates", "rotating" and "rotation", and for "leaf" and "leaves"."""
    with _lock:
        return str(_stemmer.stemWord(singular(word).lower()))


def stems(text: str) -> list[str]:
    return list(map(stem, _WORD.findall(text)))


@by_text
def vocabulary(text: str) -> frozenset[str]:
    """The stems, and each "non-linear" as "nonlinear" too."""
    closed_up = (stem(found[1] + found[2]) for found in _HYPHENATED.finditer(text))
    return frozenset((*stems(text), *closed_up))
