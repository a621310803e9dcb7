"""Which drawn part a claim's term means."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from wherein.draft.model import Component
from wherein.draft.numerals import numeral_key
from wherein.writing.mapping.limitations import Limitation, Named
from wherein.writing.mapping.stems import ORDINALS, stems
from wherein.writing.mapping.views import View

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

Name = tuple[str, ...]  # stems


@dataclass(frozen=True)
class PartMatch:
    term: Named
    parts: tuple[Component, ...]
    likeness: float


class PartFinder:
    def __init__(self, views: Sequence[View], limitations: Sequence[Limitation]) -> None:
        self._views = views
        self._claimed = {term.stems for each in limitations for term in each.terms}
        self._beside = _introduced_together(limitations)
        self._known: dict[Named, list[PartMatch | None]] = {}

    def matches(self, term: Named) -> list[PartMatch | None]:
        """The part that the term would mean in each figure."""
        if term not in self._known:
            self._known[term] = [self._match(term, view) for view in self._views]
        return self._known[term]

    def _match(self, term: Named, view: View) -> PartMatch | None:
        match = _nearest(term, view)
        if match is None or match.likeness == 1:
            return match
        if all(self._is_anothers(stems(part.name or ""), term) for part in match.parts):
            return replace(match, likeness=min(match.likeness, AKIN / 2))
        return match

    def _is_anothers(self, name: Name, term: Named) -> bool:
        """Where a claim has "a pump" and "a backup pump", the drawn pump is not the backup."""
        if set(term.stems) <= set(name):
            return False
        # "the pump" may be short for the backup pump, but "the drain pump" cannot be.
        if set(name) < set(term.stems):
            return name in self._beside.get(term.stems, ())
        return name in self._claimed


def _introduced_together(limitations: Sequence[Limitation]) -> dict[Name, set[Name]]:
    """For each name, those that are introduced in the same claim or in one that it rests on."""
    in_claim: dict[int, set[Name]] = {}
    for each in limitations:
        new = (term.stems for term in each.terms if term.is_new)
        in_claim.setdefault(each.id.claim, set()).update(new)
    beside: dict[Name, set[Name]] = {}
    for each in limitations:
        claims = {each.id.claim, *(earlier.claim for earlier in each.earlier)}
        for term in (term for term in each.terms if term.is_new):
            beside.setdefault(term.stems, set()).update(*(in_claim[claim] for claim in claims))
    return beside


def _nearest(term: Named, view: View) -> PartMatch | None:
    """The parts that bear the term's reference signs or initials, or else the nearest names."""
    signs = {numeral_key(sign) for sign in term.signs}
    same = [part for part in view.parts if signs and numeral_key(part.numeral) in signs]
    same = same or [part for part in view.parts if _abbreviates(term.name, part.name or "")]
    if same:
        return PartMatch(term, tuple(same), 1.0)
    if view.drawn_stems.isdisjoint(term.stems):
        return None
    scored = [(_likeness(term.stems, stems(part.name or "")), part) for part in view.parts]
    best = max((likeness for likeness, _ in scored), default=0)
    nearest = tuple(part for likeness, part in scored if likeness == best)
    return PartMatch(term, nearest, best) if best else None


def _abbreviates(one: str, other: str) -> bool:
    """True for "TFT" and "thin film transistor", either way round."""
    short, long = (one, other) if len(one) < len(other) else (other, one)
    letters = short.removesuffix("s")
    return letters.isupper() and len(letters) > 1 and letters in _initials(long)


def _initials(name: str) -> tuple[str, str]:
    words = re.split(r"[\s-]+", name.upper())
    telling = [word for word in words if word not in ("TO", "OF")]
    return "".join(word[:1] for word in words), "".join(word[:1] for word in telling)


def is_sure(match: PartMatch) -> bool:
    """Not so for "a leaf" where the figure has a first leaf and a second leaf."""
    is_one = len({stems(part.name or "") for part in match.parts}) == 1
    return match.likeness >= SURE and (is_one or match.term.is_plural or match.likeness == 1)


@lru_cache(maxsize=200_000)
def _likeness(term: Name, name: Name) -> float:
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


def is_generic(name: Name) -> bool:
    return all(word in _GENERIC or word in ORDINALS for word in name)


def _head(name: Name) -> str:
    """The word that says what the thing is: "lock" in "first locking member L1"."""
    telling = [word for word in name if word.isalpha() and not is_generic((word,))]
    return (telling or name)[-1]
