"""Compares the names of things, whatever their number, case or hyphens."""

from collections.abc import Sequence
from functools import lru_cache

from wherein.draft.lexicon import is_known
from wherein.draft.nouns import name_key

Words = tuple[str, ...]

# Words that any part may be called by, so that they disagree with no other name.
GENERIC = frozenset(
    "apparatus area arrangement assembly block component configuration device element embodiment "
    "example feature item line location material means mechanism member module object one part "
    "piece point portion position region section structure system type unit version".split()
)
ACTS = frozenset(
    "act action algorithm block box chart decision diagram flow flowchart method operation phase "
    "procedure process routine stage state step task technique".split()
)
# Words of one group tell sibling parts apart.
_CONTRASTS = (
    "first second third fourth fifth sixth seventh eighth",
    "upper lower",
    "top bottom",
    "left right",
    "front rear back",
    "inner outer",
    "proximal distal",
    "input output",
    "inlet outlet",
    "positive negative",
)
_GROUP = {word: group for group, words in enumerate(_CONTRASTS) for word in words.split()}


@lru_cache(maxsize=65_536)
def name_words(name: str) -> Words:
    """The words of a name, in lower case and in the singular."""
    return tuple(name_key(name).split())


def contrast(one: Words, other: Words) -> bool:
    """True for "first arm" and "second arm"; false for "arm" and "second arm"."""
    ours = {_GROUP[word]: word for word in reversed(one) if word in _GROUP}
    theirs = {_GROUP[word]: word for word in reversed(other) if word in _GROUP}
    return any(theirs.get(group, word) != word for group, word in ours.items())


def same_side(one: Words, other: Words) -> bool:
    """True for "inner face" and "inner side"."""
    return len(one) > 1 and len(other) > 1 and one[0] == other[0] and one[0] in _GROUP


def differ_in_kind(one: Words, other: Words) -> bool:
    """True for "moisture sensor" and "light sensor", which share their last word alone."""
    if one[-1] != other[-1] or len(one) < 2 or len(other) < 2:
        return False
    return contrast(one, other) or not akin(one[:-1], other[:-1])


@lru_cache(maxsize=65_536)
def akin(one: Words, other: Words) -> bool:
    """Whether two names could be one part's: they share a telling word, or one abbreviates."""
    ours, theirs = _telling(one), _telling(other)
    if not ours or not theirs:
        return True
    if any(_alike(a, b) for a in ours for b in theirs):
        return True
    return _abbreviates(ours, other) or _abbreviates(theirs, one)


def _telling(name: Words) -> list[str]:
    """Without ordinals and generic words, unless a word like "outlet" is itself the name."""
    modifiers = [word for word in name[:-1] if word not in _GROUP]
    return [word for word in (*modifiers, *name[-1:]) if word not in GENERIC]


def _alike(one: str, other: str) -> bool:
    """Such as "sensor" and "sensing", or "shaft" and "driveshaft"."""
    short, long = sorted((one, other), key=len)
    root = short[: max(4, len(short) - 3)]
    if long == f"{short.removesuffix('e')}ing":
        return True
    return short == long or (len(short) > 2 and (short in long or long.startswith(root)))


def _abbreviates(short: Sequence[str], name: Words) -> bool:
    return any(len(word) <= 6 and _spells(word, name) for word in short)


def _spells(letters: str, name: Words) -> bool:
    remaining = iter("".join(name))
    initials = "".join(word[0] for word in name)
    if letters[0] not in initials:
        return len(initials) > 1 and letters.endswith(initials) and not is_known(letters)
    overlaps = len(initials) > 1 and (initials in letters or letters in initials)
    return overlaps or all(letter in remaining for letter in letters)
