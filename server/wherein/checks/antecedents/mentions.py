"""Every place where a claim names something, and how: "a lever", "each said pin", "fuel"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum

from wherein.checks.antecedents import grammar
from wherein.checks.antecedents.names import Name, aliases_in, names_in
from wherein.checks.antecedents.tokens import Token
from wherein.draft.nouns import is_plural

LONGEST_NAME = 14  # tokens
_IN_COUNT = grammar.COUNTS | grammar.words("at least most more than or")
_OPENERS = grammar.DETERMINERS | _IN_COUNT | grammar.ORDINALS
_SECOND_DETERMINERS = grammar.words("said each another")  # "the said pin", "said another pin"
_MODIFIER_TAGS = ("JJ", "VBN", "VBG", "VBD", "RB", "NN", "CD")


class Number(Enum):
    ONE = "singular"
    MANY = "plural"
    EITHER = "either"  # "at least one pin", "first and second pins"


@dataclass(frozen=True, slots=True)
class Mention:
    opening: int  # the index of its first token
    first: int  # of the name
    stop: int
    determiner: str
    count: str  # such as "at least one" or "plurality of"
    names: tuple[Name, ...]
    aliases: tuple[Name, ...]  # what else it may be called
    modifiers: frozenset[str]  # those of all its names
    number: Number

    @property
    def definite(self) -> bool:
        return self.determiner in grammar.DEFINITE

    @property
    def head(self) -> str:
        return self.names[-1][-1]


def find_mentions(tokens: Sequence[Token]) -> Iterator[Mention]:
    index = 0
    while index < len(tokens) - 1:
        token = tokens[index]
        opens = token.term or token.lower in _OPENERS
        if opens and (mention := _mention_at(tokens, index)):
            yield mention
            index = mention.stop
        else:
            index += 1


def _mention_at(tokens: Sequence[Token], opening: int) -> Mention | None:
    determiner = _determiner(tokens, opening)
    counted = opening + bool(determiner)
    while determiner in grammar.DEFINITE and tokens[counted].lower in _SECOND_DETERMINERS:
        counted += 1
    first = _after_count(tokens, counted)
    if not determiner and first == counted and not _starts_name(tokens, first):
        return None
    stop = _name_end(tokens, first, bool(determiner) or tokens[first].lower in grammar.ORDINALS)
    if stop == first:
        return None
    if tokens[opening].lower in grammar.CONJUNCTIONS and opening:  # its first modifier is untagged
        opening = counted = first = first - 1
    count = " ".join(token.lower for token in tokens[counted:first])
    mention = mention_of(tokens, opening, first, stop, determiner, count)
    return _with_members(tokens, mention) or mention


def _starts_name(tokens: Sequence[Token], index: int) -> bool:
    joined = tokens[index + 1].lower in grammar.CONJUNCTIONS | {"to", "through"}
    return bool(tokens[index].term) or (tokens[index].lower in grammar.ORDINALS and joined)


def mention_of(
    tokens: Sequence[Token], opening: int, first: int, stop: int, determiner: str, count: str
) -> Mention:
    name = tokens[first:stop]
    names = names_in(name)
    modifiers = {stem for each in names for stem in each[:-1]}
    modifiers.update(stem for token in name if token.alias for stem in (token.alias, *token.aside))
    number = _number(name, count, names)
    aliases = aliases_in(name)
    return Mention(
        opening, first, stop, determiner, count, names, aliases, frozenset(modifiers), number
    )


def _determiner(tokens: Sequence[Token], index: int) -> str:
    token = tokens[index]
    if token.lower not in grammar.DETERMINERS:
        return ""
    if token.lower == "said" and tokens[index + 1].lower == "to":
        return ""
    return token.lower


def _after_count(tokens: Sequence[Token], index: int) -> int:
    """Steps over words such as "at least one" and "two or more"."""
    stop = index
    while stop - index < 6 and (tokens[stop].lower in _IN_COUNT or tokens[stop].text.isdigit()):
        stop += 1
    while stop > index and tokens[stop - 1].lower in ("or", "at", "than", "most", "least"):
        stop -= 1
    counted = any(t.lower in grammar.COUNTS or t.text.isdigit() for t in tokens[index:stop])
    return stop if counted and tokens[index].lower != "or" else index


def _name_end(tokens: Sequence[Token], first: int, determined: bool) -> int:
    """The tagger's term, joined to any modifiers that it left dangling before it."""
    stop = _term_end(tokens, first)
    while determined and stop - first < LONGEST_NAME and _dangles(tokens, first, stop):
        following = _after_joint(tokens, stop) if stop > first else stop
        further = _term_end(tokens, following)
        if further == following:
            if not _can_modify(tokens, following):
                break
            further = following + 1
            while tokens[further].start == tokens[following].start and tokens[further].text:
                further += 1
        stop = further
    if stop > first and tokens[stop].lower == "means":  # In a claim it is hardly ever a verb.
        stop += 1
    while stop > first and not _can_end(tokens[stop - 1]):
        stop -= 1
    return stop


def _can_modify(tokens: Sequence[Token], index: int) -> bool:
    """Also "in-vehicle", and the "at" of "at least partially rounded"."""
    token = tokens[index]
    at_least = token.lower == "at" and tokens[index + 1].lower == "least"
    if at_least:
        return tokens[index + 2].tag == "RB"
    return token.tag.startswith(_MODIFIER_TAGS) or "-" in token.text[1:]


def _can_end(token: Token) -> bool:
    return token.stem[0].isalnum() and token.lower not in grammar.CONJUNCTIONS


def _term_end(tokens: Sequence[Token], first: int) -> int:
    if not tokens[first].term or tokens[first].lower in grammar.DEFINITE:
        return first
    stop = first + 1
    while tokens[stop].term == "I" and stop - first < LONGEST_NAME:
        if tokens[stop].lower in grammar.DEFINITE and not _follows_joint(tokens, stop):
            break
        stop += 1
    return stop


def _follows_joint(tokens: Sequence[Token], index: int) -> bool:
    return tokens[index - 1].lower in grammar.CONJUNCTIONS and not tokens[index - 2].is_noun


def _dangles(tokens: Sequence[Token], first: int, stop: int) -> bool:
    """Whether the name so far lacks its noun, as "a first" does in "a first and a second arm"."""
    last = tokens[stop - 1]
    if stop == first or last.lower in grammar.ORDINALS:
        return True
    if last.lower in grammar.PRONOUNS and not tokens[stop].term:
        return False
    return not last.is_noun and not last.term


def _after_joint(tokens: Sequence[Token], index: int) -> int:
    start = index
    ranged = tokens[index].lower in ("to", "through") and tokens[index - 1].stem in grammar.ORDINALS
    while index - start < 2 and (tokens[index].lower in grammar.CONJUNCTIONS or ranged):
        index, ranged = index + 1, False
    if index > start and tokens[index].lower in grammar.DETERMINERS:
        index += 1
    return index


def _number(name: Sequence[Token], count: str, names: tuple[Name, ...]) -> Number:
    head = name[-2] if len(name) > 1 and grammar.is_label(name[-1].text) else name[-1]
    open_count = count.startswith(("at least one", "one or", "more than one"))
    if (
        open_count
        or len(names) > 1
        or head.lower.endswith("(s)")
        or head.alias in ("s", "es", "ies")
    ):
        return Number.EITHER
    if is_plural(head.text):
        return Number.MANY
    return Number.EITHER if head.tag == "NNS" or count not in ("", "one") else Number.ONE


def _with_members(tokens: Sequence[Token], group: Mention) -> Mention | None:
    """Reads "a first set of pins" as first pins, which may also be called "the first set"."""
    if group.head not in grammar.COLLECTIVES or tokens[group.stop].lower != "of":
        return None
    first = _after_count(tokens, group.stop + 1)
    stop = _name_end(tokens, first, tokens[first].lower in grammar.ORDINALS)
    if stop == first:
        return None
    members = mention_of(tokens, group.opening, first, stop, group.determiner, f"{group.head} of")
    names = tuple((*kind[:-1], *name) for kind in group.names for name in members.names)
    return replace(
        members,
        first=group.first if group.modifiers else first,
        names=names,
        aliases=(*members.aliases, *group.names),
        modifiers=members.modifiers | group.modifiers,
        number=Number.MANY if members.number is Number.MANY else Number.EITHER,
    )
