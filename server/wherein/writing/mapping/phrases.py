"""Cuts a feature into the phrases that any faithful restatement must keep, and in what order."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from wherein.draft.cache import by_text
from wherein.draft.nouns import is_plural
from wherein.writing.mapping.stems import FILLER, WORD, stem

# Marks stand among the stems of prose. None starts with a letter, so none counts as a word.
HAS = "<has>"
IS = "<is>"
NOT = "<not>"
ARTICLE = "<the>"
MANY = "<many>"
LEADS = {
    word: f"<{kind.split()[0]}>"
    for kind in ("to into onto", "from", "in", "on upon", "by", "with", "at", "via", "and", "or")
    for word in kind.split()
}

_TOKEN = re.compile(rf"{WORD.pattern}|[,;:<>≤≥=%°]")
_NO_DENIAL = re.compile(r"\bnot (?:shown|illustrated|limited to|only)\b|\bwithout limitation\b")
_CLAIM_ONLY = re.compile(
    r"\bclaims? \d+|\bat least one\b|\bone or more\b|\bsteps? of\b|\bcharacteri[sz]ed\b"
    r"|\(\d{1,4}[a-z]?(?:, ?\d{1,4}[a-z]?)*\)|\((?:[a-z]|[ivx]{2,4})\)"
)
_SYNONYMS = (
    dict.fromkeys(["comprise", "comprises", "comprising", "has", "have", "having"], HAS)
    | dict.fromkeys(["include", "includes", "including"], HAS)
    | dict.fromkeys(["is", "are", "be", "being"], IS)
    | dict.fromkeys("not cannot never no neither nor without instead rather".split(), NOT)
    | dict.fromkeys("lack lacks lacking omit omits omitted omitting devoid".split(), NOT)
    | {"least": "least", "more": "more", "%": "percent", "°": "degre"}
    | {"<": "less", ">": "greater", "≤": "atmost", "≥": "atleast", "=": "equal"}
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
    lead: str | None  # the mark of the preposition or conjunction before it
    has_article: bool
    is_plurality: bool


def prose_stems(sentence: str) -> Iterator[str]:
    """A sentence in the stems that phrases are written in, with marks between them."""
    for word in _tokens(sentence):
        if word in _DETERMINERS:
            yield ARTICLE
        elif known := _SYNONYMS.get(word) or LEADS.get(word):
            yield known
        elif word == "plurality":
            yield MANY
        elif word not in FILLER and word not in _BREAKS:
            yield stem(word)
            if is_plural(word):
                yield MANY


@by_text
def phrases(feature: str) -> tuple[Phrase, ...]:
    words = _tokens(_CLAIM_ONLY.sub(" a ", feature.lower()))
    found: list[Phrase] = []
    skipped: list[str] = []
    for place, word in enumerate(words):
        following = words[place + 1] if place + 1 < len(words) else ""
        if not _counts(word, following):
            skipped.append(word)
            continue
        is_verb = word in _SYNONYMS or _is_participle(word, following)
        after_verb = place > 0 and words[place - 1] in _SYNONYMS
        if not found or skipped or is_verb or after_verb:
            found.append(_opening(skipped, _link(skipped, word) if found else Link.FREE))
        found[-1] = replace(found[-1], stems=(*found[-1].stems, _SYNONYMS.get(word) or stem(word)))
        skipped = []
    return tuple(found)


def _tokens(text: str) -> list[str]:
    # As one word, "non-conductive" does not hold "conductive".
    text = re.sub(r"\bnon[- ]", "non", _NO_DENIAL.sub("", text.lower()))
    return _TOKEN.findall(text.replace("n't", " not").replace("free of", "without"))


def _opening(skipped: list[str], link: Link) -> Phrase:
    """A phrase that has no stems yet, from the small words before it."""
    lead = next((LEADS[word] for word in reversed(skipped) if word in LEADS), None)
    has_article = not _DETERMINERS.isdisjoint(skipped)
    return Phrase((), link, lead, has_article, "plurality" in skipped and "a" in skipped)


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
