"""The words that carry meaning, without their inflections."""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from functools import lru_cache
from math import log
from threading import Lock

import Stemmer

from wherein.draft.cache import by_text
from wherein.draft.lexicon import base_forms, word_set
from wherein.draft.nouns import singular

WORD = re.compile(r"\d+(?:[.,]\d+)*[a-z]*|[^\W\d_]+\d*")
WHEN = re.compile(
    r"(?:when|if|upon|after|before|prior to|during|while|once|until|based on"
    r"|responsive to|in response to)\b"
)
FILLER = word_set("""
    a an the said this that these those it its itself their they them there such which who whose s
    and or also further additionally then of to in on at by for from with as into onto via upon
    is are be being been was were may can will has have having had do does
    comprise comprises comprising comprised include includes including included
    wherein whereby where thereof therein thereto thereby therefrom claim claims according
    configured adapted operable operative capable least one more plurality each respective
    respectively
""")
ORDINALS = word_set("first second third fourth fifth sixth seventh eighth ninth tenth")

_stemmer = Stemmer.Stemmer("english")
_stemmer_lock = Lock()


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    """The same for "holds", "held" and "holding", and for "leaf" and "leaves"."""
    base = singular(word)
    if base == word and not base_forms(word, "noun"):
        base = next(iter(base_forms(word, "verb")), word)
    with _stemmer_lock:
        return str(_stemmer.stemWord(base))


@by_text
def stems(text: str) -> tuple[str, ...]:
    return tuple(stem(word) for word in WORD.findall(text.lower()) if word not in FILLER)


class Rarity:
    """Weighs a stem by how few of some texts hold it, since a common word tells nothing apart."""

    def __init__(self, texts: Iterable[Collection[str]]) -> None:
        sets = [set(text) for text in texts]
        counts = Counter(word for text in sets for word in text)
        self._weights = {word: log(1 + len(sets) / count) for word, count in counts.items()}
        self._unseen = log(1 + max(len(sets), 1))

    def __getitem__(self, word: str) -> float:
        return self._weights.get(word, self._unseen)

    def total(self, words: Iterable[str]) -> float:
        # Sorted, so that rounding never depends on the order of a set.
        return sum(self[word] for word in sorted(words))
