"""Finding numerals, with the names before them, in a text."""

import re
from dataclasses import dataclass
from functools import lru_cache

from wherein.draft.numerals import normal_numeral
from wherein.draft.paragraphs import plain

_MENTION = re.compile(
    r"\b(?:[Aa]n?|[Tt]he|[Ss]aid) ((?:(?!(?:of|the|an?|and|to|in|is|are|claim) )[a-z-]+ ){0,3}[a-z-]{3,})"
    r" (\d{2,4}[a-z]?)\b(?![.,]\d|%)"
)


@dataclass(frozen=True)
class FoundNumeral:
    numeral: str
    name: str
    start: int
    end: int
    name_start: int
    name_end: int


@lru_cache(maxsize=16_384)
def find_numerals(text: str) -> tuple[FoundNumeral, ...]:
    return tuple(
        FoundNumeral(normal_numeral(m[2]), m[1], *m.span(2), *m.span(1))
        for m in _MENTION.finditer(plain(text))
    )
