"""Comparing names whatever their case, hyphens and number."""

import re
from functools import lru_cache

from wherein.draft.lexicon import base_forms, word_set
from wherein.draft.paragraphs import plain

_UNCHANGING = word_set(
    """means data series species lens gas bias chassis canvas bellows forceps news pliers
    scissors headquarters metadata gps dns cmos mems nmos pmos mos sms qos os bios ups dos ems""",
)
_IRREGULAR = {
    "axes": "axis",
    "bases": "base",
    "leaves": "leaf",
    "media": "medium",
    "dice": "die",
    "lenses": "lens",
    "vias": "via",
    "busses": "bus",
    "antennae": "antenna",
    "people": "person",
}
_ENDINGS = (
    (re.compile(r"(?<=[^aeiou])ies$"), "y"),
    (re.compile(r"(?:(?<=ss|sh|ch|zz)|(?<=x))es$"), ""),
    (re.compile(r"(?<=lens|.bus)es$"), ""),
    (re.compile(r"(?<![siu'’])s$"), ""),
)
_WORD = re.compile(r"[^\W_]+(?:['’]s\b)?")


@lru_cache(maxsize=50_000)
def singular(word: str) -> str:
    """The singular of a noun, in the same case: "Leaves" gives "Leaf" and "LEDs" gives "LED"."""
    stem, hyphen, last = word.rpartition("-")
    if hyphen and last:
        return stem + hyphen + singular(last)
    if re.fullmatch(r".*[A-Z\d]s", word) and len(word) > 2:
        return word[:-1]
    lower = word.lower()
    base = _base(lower, acronym=word.isupper())
    if base == lower:
        return word
    if word.isupper():
        return base.upper()
    return word[:1] + base[1:] if word[:1].lower() == base[:1] else base


def _base(word: str, acronym: bool) -> str:
    if word in _UNCHANGING:
        return word
    if word in _IRREGULAR:
        return _IRREGULAR[word]
    if forms := base_forms(word, "noun"):
        # Words such as "arms" and "contents" are listed both as plurals and in their own right.
        plain_plural = word.endswith("s") and word[:-1] in forms
        return word[:-1] if plain_plural else forms[0]
    if acronym or len(word) < 4:
        return word
    for ending, replacement in _ENDINGS:
        if ending.search(word):
            return ending.sub(replacement, word)
    return word


def is_plural(word: str) -> bool:
    return singular(word) != word


@lru_cache(maxsize=50_000)
def name_key(name: str) -> str:
    """Equal for "Light-Emitting Diodes" and "light emitting diode": lower-case singular words."""
    return " ".join(singular(word).lower() for word in _WORD.findall(plain(name)))
