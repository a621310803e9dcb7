"""Which drawn part a claim's term means."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from wherein.draft.model import Component
from wherein.draft.numerals import numeral_key
from wherein.writing.mapping.limitations import Named
from wherein.writing.mapping.stems import ORDINALS, stems

AKIN = 0.25  # from here on, the part may be the same thing under another name
SURE = 0.7  # from here on, a match is good enough to put a numeral on the feature

# Claims call a part "a locking member" where the drawing says "lock".
_GENERIC = frozenset(
    stems("means member element unit device module mechanism assembly component part portion")
)
_OPPOSITES = [
    frozenset(stems(words))
    for words in (
        " ".join(ORDINALS),
        "upper lower",
        "top bottom",
        "inner outer",
        "left right",
        "front rear",
        "proximal distal",
        "primary secondary",
        "high low",
        "input output",
        "inlet outlet",
        "male female",
        "positive negative",
    )
]


@dataclass(frozen=True)
class PartMatch:
    term: Named
    parts: tuple[Component, ...]
    likeness: float


def match_term(term: Named, parts: Sequence[Component]) -> PartMatch | None:
    """The parts whose names are nearest to the term."""
    signs = {numeral_key(sign) for sign in term.signs}
    if signed := [part for part in parts if signs and numeral_key(part.numeral) in signs]:
        return PartMatch(term, tuple(signed), 1.0)
    scored = [(name_likeness(term.stems, stems(part.name or "")), part) for part in parts]
    best = max((likeness for likeness, _ in scored), default=0)
    nearest = tuple(part for likeness, part in scored if likeness == best)
    return PartMatch(term, nearest, best) if best else None


def is_sure(match: PartMatch) -> bool:
    """Not so for "a leaf" where the figure has a first leaf and a second leaf."""
    is_one = len({stems(part.name or "") for part in match.parts}) == 1
    return match.likeness >= SURE and (is_one or match.term.is_plural or match.likeness == 1)


@lru_cache(maxsize=200_000)
def name_likeness(term: tuple[str, ...], name: tuple[str, ...]) -> float:
    """1 for the same name, and 0 for names of different things."""
    if term == name:
        return 1.0
    only_term, only_name = set(term) - set(name), set(name) - set(term)
    shared = len(set(term) & set(name) - ORDINALS)
    if not shared or any(only_term & kind and only_name & kind for kind in _OPPOSITES):
        return 0.0
    overlap = 2 * len(set(term) & set(name)) / (len(set(term)) + len(set(name)))
    if term[-1] != name[-1] and _head(term) != _head(name):
        return 0.4 * overlap
    if term[-1] in _GENERIC and shared == 1 and _head(term) != _head(name):
        return 0.4 * overlap
    # "torsion spring" may be the drawing's "spring", but is not its "leaf spring".
    if only_term - _GENERIC and only_name - _GENERIC:
        return 0.6 * overlap
    return SURE + 0.2 * overlap


def is_generic(name: tuple[str, ...]) -> bool:
    return all(word in _GENERIC or word in ORDINALS for word in name)


def _head(name: tuple[str, ...]) -> str:
    """The word that says what the thing is: "lock" in "first locking member"."""
    telling = [word for word in name if word not in _GENERIC and word not in ORDINALS]
    return (telling or name)[-1]
