"""Cuts a feature into the phrases that any faithful restatement must keep, and in what order."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from wherein.writing.mapping.memory import by_text
from wherein.writing.mapping.stems import FILLER, WORD, stem

HAS = "<has>"
IS = "<is>"
NOT = "<not>"

_TOKEN = re.compile(rf"{WORD.pattern}|[,;:]")
_CLAIM_ONLY = re.compile(
    r"\bclaims? \d+|\bat least one\b|\bone or more\b|\bsteps? of\b|\bcharacteri[sz]ed\b"
    r"|\(\d{1,4}[a-z]?(?:, ?\d{1,4}[a-z]?)*\)|\((?:[a-z]|[ivx]{2,4})\)"
)
_SYNONYMS = (
    dict.fromkeys(["comprise", "comprises", "comprising", "has", "have", "having"], HAS)
    | dict.fromkeys(["include", "includes", "including"], HAS)
    | dict.fromkeys(["is", "are", "be", "being"], IS)
    | dict.fromkeys(["not", "cannot", "never", "no"], NOT)
    | {"least": "least", "more": "more"}
)
_BREAKS = frozenset({",", ";", ":", "and", "or", "wherein", "whereby", "where"})
_RELATIVES = frozenset({"that", "which", "whose", "for", "configured", "adapted", "operable"})
_DETERMINERS = frozenset({"a", "an", "the", "said", "each"})
_PARTICIPLE = re.compile(r"[a-z]{2,}(?:ed|ing)")


class Link(Enum):
    """How a phrase is tied to those before it."""

    NEXT = auto()  # it must follow the previous phrase
    EARLIER = auto()  # prose may start a sentence here, about anything named before
    FREE = auto()  # it has a subject of its own


@dataclass(frozen=True)
class Phrase:
    stems: tuple[str, ...]
    link: Link


def prose_stems(text: str) -> tuple[str, ...]:
    """A sentence in the terms that phrases are written in."""
    words = WORD.findall(text.lower())
    return tuple(_SYNONYMS.get(w) or stem(w) for w in words if w in _SYNONYMS or w not in FILLER)


@by_text
def phrases(feature: str) -> tuple[Phrase, ...]:
    words = _TOKEN.findall(_CLAIM_ONLY.sub(" a ", feature.lower()))
    found: list[tuple[list[str], Link]] = []
    skipped: list[str] = []
    for place, word in enumerate(words):
        following = words[place + 1] if place + 1 < len(words) else ""
        if not _counts(word, following):
            skipped.append(word)
            continue
        is_verb = word in _SYNONYMS or _is_participle(word, following)
        after_verb = place > 0 and words[place - 1] in _SYNONYMS
        if not found or skipped or is_verb or after_verb:
            found.append(([], _link(skipped, word) if found else Link.FREE))
        found[-1][0].append(_SYNONYMS.get(word) or stem(word))
        skipped = []
    return tuple(Phrase(tuple(stems), link) for stems, link in found)


def _counts(word: str, following: str) -> bool:
    if _SYNONYMS.get(word) == IS:  # prose may drop the "is" of "which is coupled to"
        passive = following.endswith(("ed", "ly", "ing")) or following in ("adapted", "operable")
        return not passive and following != "not"
    return word in _SYNONYMS or (word not in FILLER and word not in _BREAKS)


def _is_participle(word: str, following: str) -> bool:
    """True in "a pin extending from", and not in "a locking pin"."""
    return bool(_PARTICIPLE.fullmatch(word)) and following in FILLER


def _link(skipped: list[str], word: str) -> Link:
    if not _BREAKS.isdisjoint(skipped):
        has_subject = not _DETERMINERS.isdisjoint(skipped) or "wherein" in skipped
        return Link.FREE if has_subject else Link.EARLIER
    starts_clause = word.endswith(("ing", "ed")) and _DETERMINERS.isdisjoint(skipped)
    return Link.EARLIER if starts_clause or not _RELATIVES.isdisjoint(skipped) else Link.NEXT
