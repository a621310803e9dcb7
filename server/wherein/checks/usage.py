"""How the description uses each numeral and each name."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from wherein.checks.names import Words, name_words
from wherein.checks.progress import DESCRIPTION
from wherein.draft.model import ComponentMention, Draft
from wherein.draft.numerals import base_numeral, numeral_key
from wherein.draft.paragraphs import Span

_INTRODUCES = re.compile(
    r"\b(?:an?|another|one or more|plurality of|at least one)\s(?:\S+\s)?$", re.I
)
# After a number, the name is that number's, as in the list "12 pin 14 leaf".
_QUALIFIES = re.compile(r"(?:\b(?:of|or)|\d[a-z]?:?)\s$")
_PARTS_LIST = re.compile(r"\s*(?:\[\d+\]\s*)?\d+[a-z]?:?\s")
_MORE_NUMERALS = re.compile(r"(?:,|,? and| or|/| ?[-–]| to| through) ?[A-Z]{0,2}\d| [a-h]\b")
_REFERS = re.compile(r"\b(?:the|said)\s$", re.IGNORECASE)

key_of = lru_cache(maxsize=16_384)(numeral_key)
base_of = lru_cache(maxsize=16_384)(base_numeral)


@dataclass
class Use:
    """Every mention of one numeral under one name."""

    numeral: str  # its key
    words: Words
    mentions: list[ComponentMention] = field(default_factory=list)

    @property
    def count(self) -> int:
        return len(self.mentions)

    @property
    def first(self) -> ComponentMention:
        return self.mentions[0]

    @cached_property
    def paragraphs(self) -> frozenset[int]:
        return frozenset(mention.numeral_span.paragraph for mention in self.mentions)


@dataclass(frozen=True)
class Usage:
    by_numeral: dict[str, list[Use]]  # the commonest first
    by_name: dict[Words, list[Use]]  # the commonest first
    paragraphs: frozenset[int]  # those that have a numeral


@dataclass(frozen=True)
class _Mentions:
    """Hashed by identity: the draft hands out one tuple for as long as no numeral is edited."""

    all: tuple[ComponentMention, ...]

    def __hash__(self) -> int:
        return id(self.all)


def usage(draft: Draft) -> Usage:
    bodies = tuple(section.body for section in draft.sections if section.kind in DESCRIPTION)
    return _usage(_Mentions(draft.component_mentions), bodies)


@lru_cache(maxsize=128)  # a firm has many drafts open at once
def _usage(mentions: _Mentions, bodies: tuple[range, ...]) -> Usage:
    described = {index for body in bodies for index in body}
    uses: dict[tuple[str, Words], Use] = {}
    for mention in mentions.all:
        key = (key_of(mention.numeral), name_words(mention.name))
        if key[1] and mention.numeral_span.paragraph in described:
            if key not in uses:
                uses[key] = Use(*key)
            uses[key].mentions.append(mention)
    by_numeral, by_name = defaultdict(list), defaultdict(list)
    for use in sorted(uses.values(), key=lambda use: -len(use.mentions)):
        by_numeral[use.numeral].append(use)
        by_name[use.words].append(use)
    paragraphs = frozenset(index for use in uses.values() for index in use.paragraphs)
    return Usage(dict(by_numeral), dict(by_name), paragraphs)


def are_counterparts(one: str, other: str) -> bool:
    """Such as 12a and 12b, or 120 and 220, which is the like part of another embodiment."""
    one, other = base_of(one), base_of(other)
    return one == other or (max(len(one), len(other)) > 2 and one[-2:] == other[-2:])


def whole_span(mention: ComponentMention, draft: Draft) -> Span:
    """The name and its numeral, with any parentheses round that."""
    index, start, end = (
        mention.name_span.paragraph,
        mention.name_span.start,
        mention.numeral_span.end,
    )
    text = draft.paragraphs[index].text
    closes = text.count("(", start, end) > text.count(")", start, end) and text.startswith(")", end)
    return Span(index, start, end + closes)


def is_introduction(mention: ComponentMention, draft: Draft) -> bool:
    return _follows(_INTRODUCES, mention, draft)


def is_reference(mention: ComponentMention, draft: Draft) -> bool:
    return _follows(_REFERS, mention, draft)


def stands_alone(mention: ComponentMention, draft: Draft) -> bool:
    """False in a list, a range, "12 b" or "a beam of light 12", where it may name another."""
    span = mention.numeral_span
    text = draft.paragraphs[span.paragraph].text
    if _PARTS_LIST.match(text) and not text.endswith("."):
        return False
    gap = text[mention.name_span.end : span.start].strip(" \u00a0(")
    if gap or _MORE_NUMERALS.match(text, span.end) or _follows(_QUALIFIES, mention, draft):
        return False
    return key_of(text[span.start : span.end]) == key_of(mention.numeral)


def _follows(pattern: re.Pattern[str], mention: ComponentMention, draft: Draft) -> bool:
    span = mention.name_span
    text = draft.paragraphs[span.paragraph].text
    return bool(pattern.search(text, max(span.start - 30, 0), span.start))
