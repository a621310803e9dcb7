"""How the description uses each numeral and each name."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import lru_cache

from wherein.checks.names import Words, name_words
from wherein.draft.model import ComponentMention, Draft, SectionKind
from wherein.draft.numerals import base_numeral, numeral_key
from wherein.draft.paragraphs import Span

_INTRODUCES = re.compile(
    r"\b(?:an?|another|one or more|plurality of|at least one)\s(?:\S+\s)?$", re.I
)
_QUALIFIES = re.compile(r"\b(?:of|or)\s$")
_MORE_NUMERALS = re.compile(r"(?:,|,? and| or|/| ?[-–]| to| through) ?[A-Z]{0,2}\d")
_REFERS = re.compile(r"\b(?:the|said)\s$", re.IGNORECASE)
_NUMBERED = (SectionKind.DETAILED_DESCRIPTION, SectionKind.SUMMARY, SectionKind.BRIEF_DESCRIPTION)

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


@dataclass(frozen=True)
class Usage:
    by_numeral: dict[str, list[Use]]  # the commonest first
    by_name: dict[Words, list[Use]]  # the commonest first


def usage(draft: Draft) -> Usage:
    described = set(draft.body(*_NUMBERED))
    uses: dict[tuple[str, Words], Use] = {}
    for mention in draft.component_mentions:
        key = (key_of(mention.numeral), name_words(mention.name))
        if key[1] and mention.numeral_span.paragraph in described:
            if key not in uses:
                uses[key] = Use(*key)
            uses[key].mentions.append(mention)
    by_numeral, by_name = defaultdict(list), defaultdict(list)
    for use in sorted(uses.values(), key=lambda use: -len(use.mentions)):
        by_numeral[use.numeral].append(use)
        by_name[use.words].append(use)
    return Usage(dict(by_numeral), dict(by_name))


def are_counterparts(one: str, other: str) -> bool:
    """Such as 12a and 12b, or 120 and 220, which is the like part of another embodiment."""
    one, other = base_of(one), base_of(other)
    return one == other or (max(len(one), len(other)) > 2 and one[-2:] == other[-2:])


def whole_span(mention: ComponentMention) -> Span:
    """The name and its numeral."""
    return Span(mention.name_span.paragraph, mention.name_span.start, mention.numeral_span.end)


def is_introduction(mention: ComponentMention, draft: Draft) -> bool:
    return _follows(_INTRODUCES, mention, draft)


def is_reference(mention: ComponentMention, draft: Draft) -> bool:
    return _follows(_REFERS, mention, draft)


def stands_alone(mention: ComponentMention, draft: Draft) -> bool:
    """False in a list, a range or "a beam of light 12", where the name may not be the numeral's."""
    span = mention.numeral_span
    text = draft.paragraphs[span.paragraph].text
    gap = text[mention.name_span.end : span.start].strip(" \u00a0(")
    if gap or _MORE_NUMERALS.match(text, span.end) or _follows(_QUALIFIES, mention, draft):
        return False
    return key_of(text[span.start : span.end]) == key_of(mention.numeral)


def _follows(pattern: re.Pattern[str], mention: ComponentMention, draft: Draft) -> bool:
    span = mention.name_span
    text = draft.paragraphs[span.paragraph].text
    return bool(pattern.search(text, max(span.start - 30, 0), span.start))
