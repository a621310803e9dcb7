"""Which thing a term means, and which numerals it may carry."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from wherein.draft.model import Component
from wherein.draft.nouns import is_plural
from wherein.draft.numerals import base_numeral, numeral_key
from wherein.writing.verifier.numerals import keys_of
from wherein.writing.verifier.phrases import Name, Term
from wherein.writing.verifier.tokens import name_keys

# With one of these added, a name is another part's.
_CONTRASTS = frozenset(
    name_keys("first second third fourth fifth sixth additional another other further next")
)
# Alone, one of these is too vague to be short for any one part.
_VAGUE = frozenset(
    name_keys(
        """apparatus area assembly axis body circuit component data device edge element end face
        information input layer line material means member method module output part portion
        process region section side signal step structure surface system unit value wall"""
    )
)


def _shortens(short: Name, long: Name) -> bool:
    words = iter(long)
    return short[-1] == long[-1] and len(short) < len(long) and all(w in words for w in short)


def _is_same_part(one: Name, other: Name) -> bool:
    short, long = sorted((one, other), key=len)
    return _shortens(short, long) and not _CONTRASTS & (set(long) - set(short))


class Names:
    """`lent` are numerals that a model may use, but that are never put in for it."""

    def __init__(
        self,
        terms: Sequence[Term],
        composed: Sequence[Term],
        components: Iterable[Component],
        lent: Iterable[Component],
    ) -> None:
        self._drawn: dict[Name, set[str]] = defaultdict(set)
        self._plural: set[str] = set()  # numerals
        for part in components:
            if part.name and (name := name_keys(part.name)):
                self._drawn[name].add(part.numeral)
                self._plural |= {part.numeral} if is_plural(part.name.split()[-1]) else set()
        self._measures = {term.name for term in terms if term.is_measure}
        terms = [term for term in terms if not term.is_measure]
        introduced = {term.name for term in terms if term.is_new}
        self._things: dict[Name, Name] = {}  # by each name that the inputs use
        for term in terms:
            longer = [name for name in introduced if _is_same_part(term.name, name)]
            longer = [name for name in longer if len(name) > len(term.name)]
            is_short = term.name not in introduced and len(longer) == 1
            self._things[term.name] = longer[0] if is_short else term.name
        claimed = set(self._things.values())
        for name in self._drawn:
            self._things.setdefault(name, self._claimed_as(name, claimed) or name)
        self._meanings: dict[Name, Name | None] = {}
        self._lent = {(name_keys(part.name or ""), part.numeral) for part in lent}
        self._composed = composed
        owners: dict[Name | None, set[Name | None]] = defaultdict(set)
        self._told_apart: dict[Name | None, set[tuple[str, ...]]] = defaultdict(set)
        for term in terms:
            if term.numerals:
                self._told_apart[self.thing(term)].add(term.numerals)
            if term.owner:
                owners[self.thing(term)].add(self.thing(term.owner))
        # "a first end" of the pin, and another of the leaf.
        self._shared = {thing for thing, its in owners.items() if len(its) > 1}

    def _claimed_as(self, drawn: Name, claimed: set[Name]) -> Name | None:
        """The claims' name for a drawn part, if neither name could mean anything else."""
        fits = [name for name in claimed if _shortens(name, drawn) or _shortens(drawn, name)]
        if len(fits) != 1 or not _is_same_part(drawn, fits[0]):
            return None
        name, shorter = fits[0], min(drawn, fits[0], key=len)
        rivals = [d for d in self._drawn if d == name or _shortens(d, name) or _shortens(name, d)]
        is_vague = len(shorter) == 1 and shorter[0] in _VAGUE
        return name if rivals == [drawn] and not is_vague else None

    def thing(self, term: Term) -> Name | None:
        """None for something that the inputs do not name, or name in several ways."""
        name = term.name
        if term.is_measure:
            return name if name in self._measures else None
        if name not in self._meanings:
            self._meanings[name] = self._things.get(name) or self._near(name)
        return self._meanings[name]

    def _near(self, name: Name) -> Name | None:
        longer = {thing for known, thing in self._things.items() if _shortens(name, known)}
        if longer:
            return longer.pop() if len(longer) == 1 else None
        shorter = [known for known in self._things if _shortens(known, name)]
        return self._things[max(shorter, key=len)] if shorter else None

    def words_of(self, thing: Name | None) -> set[str]:
        names = (name for name, meant in self._things.items() if meant == thing)
        return {word for name in (*names, thing or ()) for word in name}

    def is_drawn(self, term: Term) -> bool:
        return bool(self._parts(term))

    def is_drawn_plural(self, term: Term) -> bool:
        numerals = self._parts(term)
        return len(numerals) > 1 or bool(numerals & self._plural)

    def are_same(self, one: Term, other: Term) -> bool:
        if not self._are_alike(one, other):
            return False
        by_numeral = len(self._told_apart.get(self.thing(one), ())) > 1  # as blocks are
        if by_numeral and one.numerals and other.numerals:
            return bool(keys_of(one.numerals) & keys_of(other.numerals))
        return True

    def _are_alike(self, one: Term, other: Term) -> bool:
        thing = self.thing(one)
        if thing is None or thing != self.thing(other):
            return False
        if thing in self._shared and one.owner and other.owner:
            return self.thing(one.owner) == self.thing(other.owner)
        return True

    def numerals(self, term: Term, is_listed: bool) -> tuple[str, ...]:
        """What should follow the term. A missing numeral is a blemish; a wrong one is a fault.

        `is_listed` is for a term that is only said to be shown, which cannot be the wrong one
        of several that share a name.
        """
        written = keys_of(term.numerals)
        # The composer had the whole draft before it, so its doubts stand, like its numerals.
        if composed := {t.numerals for t in self._composed if self._are_alike(term, t)}:
            given = {numeral for listed in composed for numeral in listed}
            if written and written <= keys_of(given):
                return _spelt(term.numerals, given)
            return composed.pop() if len(composed) == 1 else ()
        lent = {numeral for name, numeral in self._lent if name == term.name}
        if written and written <= keys_of(lent):
            return _spelt(term.numerals, lent)
        return self._drawn_numerals(term, written, is_listed)

    def _drawn_numerals(self, term: Term, written: set[str], is_listed: bool) -> tuple[str, ...]:
        exact = self._drawn.get(term.name, set())
        own = exact or self._parts(term)
        if written and is_listed and written <= keys_of(own):
            return _spelt(term.numerals, own)
        if self.thing(term) in self._shared:
            return ()
        common = {numeral for numeral in own if {numeral} == set(map(base_numeral, own))}
        if written and (written == keys_of(own) or written == keys_of(common)):
            return _spelt(term.numerals, own)
        # Almost any part has "a surface", so the one that is drawn may be another's.
        is_vague = len(term.name) == 1 and term.name[0] in _VAGUE and term.owner is not None
        is_sure = self.thing(term) == term.name or self._parts(term) == exact
        return tuple(exact) if len(exact) == 1 and is_sure and not is_vague else ()

    def _parts(self, term: Term) -> set[str]:
        """The numerals of the drawn part that the term means."""
        thing = self.thing(term)
        if thing is None or not self.words_of(thing) >= set(term.name):
            return set()
        names = [name for name in self._drawn if self._things[name] == thing]
        if term.name not in self._drawn and thing not in self._drawn:
            names = [name for name in names if not (len(name) == 1 and name[0] in _VAGUE)]
        return {numeral for name in names for numeral in self._drawn[name]}


def _spelt(written: Sequence[str], given: Iterable[str]) -> tuple[str, ...]:
    """As the draft spells them: 102a, where a model wrote 102A."""
    spellings = {numeral_key(numeral): numeral for numeral in given}
    return tuple(dict.fromkeys(spellings[numeral_key(numeral)] for numeral in written))
