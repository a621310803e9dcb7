"""The words that carry meaning, without their inflections."""

import re
from functools import lru_cache
from threading import Lock

import Stemmer

_WORD = re.compile(r"\d+(?:[.,]\d+)*[a-z]*|[^\W\d_]+\d*")
_FILLER_WORDS = """
    a an the said this that these those it its their they them there such which who whose s
    and or also further additionally of to in on at by for from with as into onto via upon
    is are be being been was were may can has have having had do does
    comprise comprises comprising comprised include includes including included
    wherein whereby where thereof therein thereto thereby claim claims according
    configured adapted operable least one more plurality each respective
"""
FILLER = frozenset(_FILLER_WORDS.split())

_stemmer = Stemmer.Stemmer("english")
_stemmer_lock = Lock()


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    with _stemmer_lock:
        return str(_stemmer.stemWord(word))


def words(text: str) -> list[str]:
    return _WORD.findall(text.lower())


def stems(text: str) -> tuple[str, ...]:
    return tuple(stem(word) for word in words(text) if word not in FILLER)
