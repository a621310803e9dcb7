"""What a reference may draw on: the earlier words of its claim, and the claims above it.

A set of claims is an integer with a bit for each position in the draft, so that a look-up costs
the same however long the chain of dependencies is.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import NamedTuple, TypeVar

from wherein.checks.antecedents.mentions import Mention, mention_of
from wherein.checks.antecedents.reading import Reading
from wherein.checks.antecedents.tokens import Token

Item = TypeVar("Item")

REACH = 24  # A look-up sees this many claims, and this many places in each, from either end.


class Found(NamedTuple):
    position: int  # of its claim in the draft
    reading: Reading
    mention: Mention

    @property
    def words(self) -> str:
        return self.reading.words_of(self.mention.opening, self.mention.stop)

    @property
    def name(self) -> str:
        return self.reading.words_of(self.mention.first, self.mention.stop)


class Place(NamedTuple):
    position: int
    reading: Reading
    token: int

    @property
    def following(self) -> Token:
        return self.reading.tokens[self.token + 1]

    @property
    def is_verb(self) -> bool:
        return self.reading.tokens[self.token].tag.startswith("VB")

    @property
    def in_reference(self) -> bool:
        mention = self.reading.mention_at(self.token)
        return bool(mention and mention.definite and mention.opening)

    def as_found(self, length: int = 1) -> Found:
        """The words that end here, taken as an introduction."""
        first, stop = max(self.token + 1 - length, 0), self.token + 1
        mention = mention_of(self.reading.tokens, first, first, stop, "", "")
        return Found(self.position, self.reading, mention)

    def enclosing(self) -> Found:
        mention = self.reading.mention_at(self.token)
        return Found(self.position, self.reading, mention) if mention else self.as_found()


@dataclass(frozen=True)
class ClaimSet:
    readings: Sequence[Reading]
    # Most claims rest on the same few, so they ask the same of them.
    _filed: dict[tuple[str, int], list[Found]] = field(default_factory=dict, compare=False)

    def mentions(self, key: str, claims: int) -> list[Found]:
        claims &= self.with_key.get(key, 0)
        if (key, claims) not in self._filed:
            self._filed[key, claims] = [
                Found(position, self.readings[position], each)
                for position in both_ends(claims)
                for filed in [self.readings[position].by_key[key]]
                for each in _ends(filed, len(filed))
            ]
        return self._filed[key, claims]

    @cached_property
    def with_key(self) -> dict[str, int]:
        return _index([reading.by_key for reading in self.readings])

    @cached_property
    def with_root(self) -> dict[str, int]:
        return _index([reading.by_root for reading in self.readings])


def _index(tables: Sequence[Iterable[str]]) -> dict[str, int]:
    claims: dict[str, int] = defaultdict(int)
    for position, table in enumerate(tables):
        bit = 1 << position
        for key in table:
            claims[key] |= bit
    return dict(claims)


def positions(claims: int) -> Iterator[int]:
    while claims:
        lowest = claims & -claims
        yield lowest.bit_length() - 1
        claims ^= lowest


def both_ends(claims: int) -> list[int]:
    """Elements are introduced in the first claims of a chain or in the nearest."""
    if claims.bit_count() <= REACH:
        return list(positions(claims))
    found = []
    for position in islice(positions(claims), REACH // 2):
        found.append(position)
        claims ^= 1 << position
    nearest: list[int] = []
    while claims and len(nearest) < REACH // 2:
        nearest.append(claims.bit_length() - 1)
        claims ^= 1 << nearest[-1]
    return found + nearest[::-1]


def _ends(items: Sequence[Item], stop: int) -> Sequence[Item]:
    if stop <= 2 * REACH:
        return items[:stop]
    return [*items[:REACH], *items[stop - REACH : stop]]


@dataclass(frozen=True)
class Scope:
    claims: ClaimSet
    above: int
    position: int  # the claim that holds the reference
    token: int  # where the reference starts

    @property
    def reading(self) -> Reading:
        return self.claims.readings[self.position]

    def mentions(self, key: str) -> list[Found]:
        """Earlier mentions filed under the key, in reading order."""
        found, reading = self.claims.mentions(key, self.above), self.reading
        if not (own := reading.by_key.get(key)):
            return list(found)
        stop = bisect_left(own, self.token, key=lambda mention: mention.opening)
        return found + [Found(self.position, reading, each) for each in _ends(own, stop)]

    def places(self, root: str) -> list[Place]:
        """Earlier words with the root, in reading order."""
        found = []
        for position in both_ends(self.claims.with_root.get(root, 0) & self.above):
            reading = self.claims.readings[position]
            filed = reading.by_root[root]
            found += [Place(position, reading, each) for each in _ends(filed, len(filed))]
        own = self.reading.by_root.get(root, [])
        stop = bisect_left(own, self.token)
        return found + [Place(self.position, self.reading, each) for each in _ends(own, stop)]
