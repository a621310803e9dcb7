"""After an edit, only the words near it are tagged again: the tagger sees no further."""

from collections.abc import Sequence
from dataclasses import dataclass

from cachetools import LRUCache

REACH = 6  # words to either side that bear on a word's label
KEY = 12  # words at the start or the end, by which an earlier version is found
SHORTEST = 40  # words; a shorter text is as soon tagged whole
REMEMBERED_WORDS = 200_000

Tagged = tuple[Sequence[str], Sequence[str]]  # words and their labels

_versions: LRUCache[tuple[str, ...], Tagged] = LRUCache(REMEMBERED_WORDS, lambda t: len(t[0]))


@dataclass(frozen=True)
class Retagging:
    """Callers take turns. The labels of any earlier text hold wherever its words are the same."""

    words: Sequence[str]
    before: Sequence[str] = ()  # the labels that are known, at either end
    after: Sequence[str] = ()

    @classmethod
    def of(cls, words: Sequence[str]) -> "Retagging":
        options = [cls(words)]
        for old, labels in filter(None, map(_versions.get, _keys(words))):
            head = _shared(words, old)
            tail = _shared(words[head:][::-1], old[head:][::-1])
            before, after = max(head - REACH, 0), max(tail - REACH, 0)
            options.append(cls(words, labels[:before], labels[len(labels) - after :]))
        return max(options, key=lambda each: len(each.before) + len(each.after))

    @property
    def _start(self) -> int:
        return max(len(self.before) - REACH, 0)

    @property
    def wanted(self) -> Sequence[str]:
        """The words to tag, with their neighbours."""
        return self.words[self._start : len(self.words) - len(self.after) + REACH]

    def labels(self, guessed: Sequence[str]) -> list[str]:
        first, stop = len(self.before), len(self.words) - len(self.after)
        labels = [*self.before, *guessed[first - self._start : stop - self._start], *self.after]
        _versions.update(dict.fromkeys(_keys(self.words), (self.words, labels)))
        return labels


def _keys(words: Sequence[str]) -> list[tuple[str, ...]]:
    is_worth_it = SHORTEST <= len(words) < REMEMBERED_WORDS
    return [tuple(words[:KEY]), tuple(words[-KEY:])] if is_worth_it else []


def _shared(one: Sequence[str], other: Sequence[str]) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(one), len(other)))
