"""Which numeral a term carries. A missing numeral is a blemish; a wrong one is a fault."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from wherein.draft.model import Component
from wherein.draft.nouns import is_plural, name_key
from wherein.draft.numerals import base_numeral, numeral_order
from wherein.writing.composer.noun_phrases import head_of
from wherein.writing.composer.phrases import ASIDE, JOINERS, Phrase, at, term_ranges

Name = tuple[str, ...]

# Almost any part has one of these, so the word alone identifies nothing.
RELATIONAL = frozenset(
    """area axis body bottom center direction edge end face input length output part portion
    position region section side surface top wall""".split()
)
GENERIC = RELATIONAL | frozenset(
    """apparatus assembly block circuit component data device element information layer line
    material means mechanism member method module process signal step structure system unit
    value""".split()
)
# A name with one of these is not named by its last word: the "end of the pin" is no pin.
_LINKS = frozenset("a an the of for to from with in on at by between".split())
_KINDS = frozenset("form shape type kind sort".split())
MOST_NUMERALS = 4  # on one plural; more are those of several embodiments
ORDINALS = frozenset("first second third fourth fifth sixth".split())
_SETS_APART = ORDINALS | {"additional", "another", "other", "further"}


def name_of(tokens: Phrase) -> Name:
    return tuple(name_key(" ".join(t.text for t in tokens if t.tag != ASIDE)).split())


def is_indefinite(tokens: Phrase, first: int) -> bool:
    before = [token.lower for token in tokens[max(first - 4, 0) : first]]
    if before[-2:] in (["plurality", "of"], ["pair", "of"]):
        before = before[:-2]
    elif before[-3:] in (["at", "least", "one"], ["one", "or", "more"]):
        return before[-4:-3] != ["the"]
    return before[-1:] in (["a"], ["an"])


def is_idiom(tokens: Phrase, first: int, stop: int) -> bool:
    """ "in contact with" and "on top of" speak of no drawn contact or top."""
    before, after = at(tokens, first - 1).lower, at(tokens, stop).lower
    if before == "of" and at(tokens, first - 2).lower in _KINDS:  # "in form of plate"
        return True
    if before not in ("in", "into", "on", "by", "at") or is_plural(tokens[stop - 1].text):
        return False
    return after == "with" or (stop - first == 1 and after in ("of", "to"))


class ClaimedNames:
    """The names that the claims use, which show whether a near match could be another part."""

    def __init__(self, claims: Iterable[Sequence[Phrase]]) -> None:
        self.by_head: dict[str, set[Name]] = defaultdict(set)
        self.introduced: set[Name] = set()
        twice: set[Name] = set()
        side_by_side: set[Name] = set()
        owners: dict[Name, set[Name]] = defaultdict(set)
        for claim in claims:
            introductions: Counter[Name] = Counter()
            for tokens, first, stop in ((t, *r) for t in claim for r in term_ranges(t)):
                for name in expanded(tokens[first:stop]):
                    self.by_head[name[-1]].add(name)
                    introductions[name] += is_indefinite(tokens, first)
                    if owner := _owner(tokens, stop):
                        owners[name].add(owner)
            side_by_side.update(name for tokens in claim for name in _introduced_twice(tokens))
            self.introduced |= {name for name, count in introductions.items() if count}
            twice |= {name for name, count in introductions.items() if count > 1}
        owned_twice = {name for name, its in owners.items() if len({o[-1] for o in its}) > 1}
        in_twins = {name for name, its in owners.items() if len({o[0] for o in its} & ORDINALS) > 1}
        relational = {name for name in twice | owned_twice if name[-1] in RELATIONAL}
        # Several parts go by these names: "a first end" of the pin, and another of the leaf.
        self.shared = relational | in_twins | (twice & owned_twice) | side_by_side


def _introduced_twice(tokens: Phrase) -> list[Name]:
    """ "a time for heating is shorter than a time for cooling" has two times."""
    if "than" not in (token.lower for token in tokens):
        return []
    new = (name_of(tokens[a:b]) for a, b in term_ranges(tokens) if is_indefinite(tokens, a))
    return [name for name, count in Counter(new).items() if name and count > 1]


def _owner(tokens: Phrase, stop: int) -> Name:
    rest = tokens[stop + 1 : stop + 12]
    head = head_of(rest) if at(tokens, stop).lower in ("of", "in") else None
    return name_of(rest[head.first : head.stop]) if head else ()


def expanded(term: Phrase) -> list[Name]:
    """Both names in "first and second arms"; otherwise the one."""
    parts: list[Phrase] = [[]]
    for token in term:
        if token.lower in JOINERS | {","}:
            parts += [[]] if parts[-1] else []
        else:
            parts[-1].append(token)
    has_joiner = any(token.lower in JOINERS for token in term)
    shared = parts[-1][len(parts[0]) :]
    if not (has_joiner and shared and (is_plural(term[-1].text) or term[0].lower in _SETS_APART)):
        return [name] if (name := name_of(term)) else []
    return [name_of(part + shared) for part in parts[:-1]] + [name_of(parts[-1])]


def _shortens(short: Name, long: Name) -> bool:
    words = iter(long)
    return short[-1] == long[-1] and len(short) < len(long) and all(w in words for w in short)


class Numbering:
    """`nearby` holds groups of components, nearest first: this figure's, then related figures'."""

    def __init__(
        self,
        nearby: Sequence[Sequence[Component]],
        elsewhere: Sequence[Component],
        claimed: ClaimedNames,
    ) -> None:
        self._nearby = [_by_name(group) for group in nearby]
        self._elsewhere = _by_name(elsewhere)
        self._claimed = claimed

    def numerals(self, tokens: Phrase, first: int, stop: int) -> list[str]:
        """The numerals of the term at `tokens[first:stop]`, or none."""
        term = tokens[first:stop]
        names = expanded(term)
        if len(names) > 1:
            each = [self._of(name, plural=False) for name in names]
            if all(len(numerals) == 1 for numerals in each):
                return [numerals[0] for numerals in each]
            together = self._exact(names[0][1:] or names[0])
            is_counted = all(n[0] in ORDINALS and n not in self._claimed.shared for n in names)
            return together if is_counted and len(together) == len(names) else []
        if is_idiom(tokens, first, stop):
            return []
        if not names or (len(names[0]) == 1 and names[0][0] in RELATIONAL and _owner(tokens, stop)):
            return []
        # "a second plurality of barbs" is only some of the barbs that are drawn.
        is_subset = (
            at(tokens, first - 1).lower == "of" and at(tokens, first - 3).lower in _SETS_APART
        )
        plural = is_plural(term[-1].text) and not is_subset
        numerals = self._of(names[0], plural)
        is_two = at(tokens, first - 1).lower == "two" or at(tokens, first - 2).lower == "pair"
        if len(numerals) > (2 if is_two else MOST_NUMERALS):
            return []
        if not numerals and term[0].tag == "VBN" and names[0] not in self._claimed.introduced:
            rest = name_of(term[1:])  # "the received signal"
            return self._of(rest, plural) if rest in self._claimed.introduced else []
        return numerals

    def _of(self, name: Name, plural: bool) -> list[str]:
        claimed = self._claimed
        longer = [
            n
            for n in claimed.by_head.get(name[-1], ())
            if _shortens(name, n) and n in claimed.introduced
        ]
        if name in claimed.shared or (
            len(longer) > 1 and name not in claimed.introduced and not plural
        ):
            return []
        # "a device", beside "a connecting device": the drawings may call either one "device".
        if longer and name in claimed.introduced and name[0] in GENERIC and not name[1:]:
            return []
        numerals = self._exact(name) or self._near(name)
        common = [numeral for numeral in numerals if {numeral} == set(map(base_numeral, numerals))]
        # "neighboring transducers" are not all the transducers that are drawn.
        is_all = plural and (len(numerals) <= 2 or bool(self._exact(name)))
        return common or (numerals if len(numerals) == 1 or is_all else [])

    def _exact(self, name: Name) -> list[str]:
        is_generic = len(name) == 1 and name[0] in GENERIC
        groups = self._nearby if is_generic else [*self._nearby, self._elsewhere]
        return next((group[name] for group in groups if name in group), [])

    def _near(self, name: Name) -> list[str]:
        """The one drawn name that is a longer or shorter form, if nothing else could be meant."""
        claimed = self._claimed.by_head.get(name[-1], set())
        longer = [other for other in claimed if _shortens(name, other)]
        if longer and name not in self._claimed.introduced:  # "the skewer", after "a kebab skewer"
            return self._of(longer[0], plural=False) if len(longer) == 1 else []
        for group in self._nearby:
            # A word put inside a drawn name makes another thing: "lamp maker output".
            forms = [
                drawn
                for drawn in group
                if (_shortens(name, drawn) and _LINKS.isdisjoint(drawn))
                or (name[-len(drawn) :] == drawn and _LINKS.isdisjoint(name[: -len(drawn)][-1:]))
            ]
            if forms:
                is_sure = len(forms) == 1 and self._is_only_fit(name, forms[0], claimed)
                return group[forms[0]] if is_sure else []
        return []

    def _is_only_fit(self, name: Name, drawn: Name, claimed: set[Name]) -> bool:
        short, long = sorted((name, drawn), key=len)
        if (len(short) == 1 and short[0] in GENERIC) or _SETS_APART & (set(long) - set(short)):
            return False
        rivals = {other for other in claimed if other == short or _shortens(short, other)}
        return not (rivals - {name}) & (self._claimed.introduced | {drawn} - {short})


def _by_name(components: Iterable[Component]) -> dict[Name, list[str]]:
    numerals: dict[Name, set[str]] = defaultdict(set)
    for component in components:
        if name := tuple(name_key(component.name or "").split()):
            numerals[name].add(component.numeral)
    return {name: sorted(found, key=numeral_order) for name, found in numerals.items()}
