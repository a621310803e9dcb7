"""All that one claim's text says, indexed. It does not depend on any other claim."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from wherein.checks.antecedents.mentions import Mention, find_mentions
from wherein.checks.antecedents.names import Name, initials
from wherein.checks.antecedents.tokens import Token, tokens_of
from wherein.draft.words import Word


@dataclass(frozen=True, eq=False)
class Reading:
    text: str
    tokens: Sequence[Token]
    mentions: Sequence[Mention]
    by_key: dict[str, list[Mention]]  # under each of `keys_of` its names
    by_root: dict[str, list[int]]  # where each word stands

    def range_of(self, mention: Mention) -> tuple[int, int]:
        return self.tokens[mention.opening].start, self.tokens[mention.stop - 1].end

    def words_of(self, first: int, stop: int) -> str:
        return " ".join(self.text[self.tokens[first].start : self.tokens[stop - 1].end].split())

    def mention_at(self, token: int) -> Mention | None:
        index = bisect_right(self.mentions, token, key=lambda mention: mention.opening) - 1
        return self.mentions[index] if index >= 0 and token < self.mentions[index].stop else None

    def before(self, mention: Mention, count: int) -> list[str]:
        """The words before a mention, nearest first, padded with empty strings."""
        places = range(mention.opening - 1, mention.opening - 1 - count, -1)
        return [self.tokens[place].lower if place >= 0 else "" for place in places]


def read(text: str, words: Sequence[Word]) -> Reading:
    tokens = tokens_of(words)
    mentions = list(find_mentions(tokens))
    by_key, by_root = defaultdict(list), defaultdict(list)
    for mention in mentions:
        for key in {key for name in mention.names + mention.aliases for key in keys_of(name)}:
            by_key[key].append(mention)
    for index, token in enumerate(tokens):
        by_root[token.root].append(index)
    return Reading(text, tokens, mentions, dict(by_key), dict(by_root))


def keys_of(name: Name) -> tuple[str, ...]:
    """The head; the same closed up, for "foot plate" and "footplate"; the whole; its initials."""
    if len(name) == 1:
        return name
    return name[-1], name[-2] + name[-1], whole(name), initials(name).upper()


def whole(name: Name) -> str:
    return "".join(name)
