"""Finding numerals, with the names before them, in a text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from wherein.draft.figures import find_figures
from wherein.draft.lexicon import can_be
from wherein.draft.names import Name, is_function_word, name_before
from wherein.draft.not_numerals import is_label, is_quantity, may_be_label, may_be_year
from wherein.draft.nouns import singular
from wherein.draft.numerals import base_numeral, expand_range, normal_numeral
from wherein.draft.paragraphs import plain

LONGEST_LIST = 40
STEP_NAMES = frozenset({"step", "block", "operation", "act", "box", "stage"})

_RUN_IN = r"(?:of|to|is|in|as|on|at|by|or|so|and|are|the|may|can|has)\b"  # "the cap 20of steel"
_SUFFIX = (
    rf"(?!{_RUN_IN})(?:[a-zA-Z]\d?|(?<=\d\d)(?:[a-z]{{2}}|[A-Z]{{2}}))(?![A-Za-z])"
    r"|[-_](?:[1-9]\d?(?![\d.,]\d|\d)|[A-Za-z]\b)|\((?:[a-zA-Z]|\d\d?)\)"
    r"|[₀-₉ₙ]+| [a-f](?= ?[,.;)]| (?:and|or|is|are|of|to|in|on|which|that|with)\b|-\d)"
    r"|(?<=\d\d) [b-f](?= [a-z(])"  # older patents set the suffix apart; "a" may be the article
)
_PRIMES = r"(?:['′’]{1,3}(?!s\b)|[″‴])?"
_NUMERAL = re.compile(
    rf"(?:[A-Z]{{1,2}})?[1-9][0-9]{{0,3}}(?:{_SUFFIX})?{_PRIMES}"
    rf"(?:(?![^\W_])|(?<=\d\d)(?={_RUN_IN} ))"
)
_START = re.compile(r"(?<=[\s(])[A-Z]{0,2}[1-9]")
_THROUGH = re.compile(r" ?(?:[-–—−~˜]{1,2}|to |through |thru |,? ?(?:\. ?\. ?\.|…),?) ?")
_LAST_SUFFIX = re.compile(r"\(?[A-Za-z]\)?(?![^\W_]|-)")
_JOIN = re.compile(r",? +(?:and/or|and|or|&) +|, ?|/|; (?=[\w, ;'′’]{1,30}\))")
_ABBREVIATION = re.compile(r" ?\([“\"]?(?P<letters>[A-Z][\w/&-]{0,9}|e?s)[”\"]?\)$")
_ASIDE = re.compile(r" (?:\([a-zA-Z][^()\d]{3,70}\)|[B-HJ-Z])$")
_DESIGNATION = re.compile(
    r",? \(?(?:(?:which )?(?:is|are) )?(?:generally )?"
    r"(?:indicated|designated|denoted|shown|identified|referenced|labell?ed)"
    r"(?: generally| as a whole| in general)?(?: (?:at|by|as|with))?$"
)
_NAMELESS = re.compile(
    r"(?:(?<![\w,] )(?:At|In)|\b(?:Next|Then|Finally|First|Thereafter|includes?), at"
    r"|\b(?:proceeds|continues|returns|begins|starts|ends) (?:to|at)"
    r"|\b(?:[Nn]umerals?|[Rr]eference (?:number|character|sign)s?)"
    r"|\b(?:indicated|designated|denoted|shown|illustrated|depicted)(?: generally)? (?:at|by))$"
)
_NEXT_WORD = re.compile(r" ([^\W\d_]+)")


class Evidence(IntEnum):
    """How well the words around a number show it to be a numeral."""

    WEAK = 0  # only if the draft uses the same name and numeral elsewhere
    LIKELY = 1  # "includes housing 12"
    SURE = 2  # "a housing 12"


class FoundNumeral(NamedTuple):
    numeral: str
    name: str  # empty in "At 402, ..."
    start: int
    end: int
    name_start: int
    name_end: int
    evidence: Evidence = Evidence.SURE
    determined: bool = True  # a determiner marks where the name starts
    bracketed: bool = False  # "housing (12)"
    listed: bool = False  # one of several after a shared name
    abbreviation: str | None = None  # "CPU" in "central processing unit (CPU) 12"


@dataclass(frozen=True)
class _Item:
    numeral: str
    start: int
    end: int


def find_numerals(text: str) -> tuple[FoundNumeral, ...]:
    """The named numerals in a text that stands alone. A whole draft gives surer answers."""
    return tuple(found for found in possible_numerals(text) if found.name and found.evidence)


@lru_cache(maxsize=16_384)
def possible_numerals(text: str) -> tuple[FoundNumeral, ...]:
    text = plain(text)
    in_figures = {place for found in find_figures(text) for place in range(found.start, found.end)}
    numerals: list[FoundNumeral] = []
    end = 0
    while start := _START.search(text, end):
        items, end = _read_list(text, start.start())
        end = max(end, start.end())
        if items and start.start() not in in_figures:
            numerals += _named(text, items)
    return tuple(numerals)


def _read_list(text: str, start: int) -> tuple[list[_Item], int]:
    """The numerals of "12, 14 and 16a-c", and where the numbers end. Quantities are left out."""
    items: list[_Item] = []
    end = start
    while len(items) < LONGEST_LIST and (first := _NUMERAL.match(text, start)):
        members, end = _read_range(text, first)
        if not members or is_quantity(text, start, end):
            # In "1, 2 or 5 mm" all are quantities, but not in "the pin 12, 5 mm long".
            return (items[:1] if len(items) == 1 and text[items[0].end] == "," else []), end
        if items and not _alike(items[-1].numeral, members[0]):
            return items, items[-1].end
        items += [_Item(member, start, end) for member in members]
        if not (join := _JOIN.match(text, end)):
            break
        start = join.end()
    return items, end


def _read_range(text: str, first: re.Match[str]) -> tuple[tuple[str, ...], int]:
    numeral = normal_numeral(first[0])
    low, _, high = numeral.partition("-")
    if low == high and text.endswith(("line ", "lines ", "section ", "plane "), 0, first.start()):
        return (), first.end()  # "taken along line 4-4" names a figure
    if low.isdigit() and high.isdigit() and len(low) == len(high) and int(high) > int(low):
        return (low, high), first.end()  # "12-16" is a range, where "12-1" is an instance
    if through := _THROUGH.match(text, first.end()):
        last = _NUMERAL.match(text, through.end())
        if last and (_alike(numeral, last[0]) or is_quantity(text, *last.span())):
            return expand_range(numeral, last[0]), last.end()
        suffix = _LAST_SUFFIX.match(text, through.end())
        if suffix and base_numeral(numeral) != numeral and " " not in through[0]:
            return expand_range(numeral, suffix[0]), suffix.end()
    return (numeral,), first.end()


def _alike(one: str, other: str) -> bool:
    one, other = base_numeral(one), base_numeral(other)
    return one[0].isalpha() == other[0].isalpha() and (
        len(other) >= len(one) or len(other) > 1 or one[0].isalpha()
    )


def _named(text: str, items: list[_Item]) -> Iterator[FoundNumeral]:
    start, end = items[0].start, items[-1].end
    bracketed = text[start - 1] == "("
    if bracketed and text[end : end + 1] not in (")", ";"):
        return
    window = max(start - 80, 0)
    name_end = window + len(text[window : start - bracketed].rstrip())
    if text[max(name_end - 2, 0) : name_end].strip().isdigit():
        return  # a row of numbers
    abbreviation = _ABBREVIATION.search(text, max(name_end - 16, 0), name_end)
    designation = _DESIGNATION.search(text, window, name_end)
    aside = None if bracketed else _ASIDE.search(text, window, name_end)
    skipped = abbreviation or designation or aside
    name = name_before(text, skipped.start() if skipped else name_end)
    evidence = _evidence(text, name, items, bracketed) if name else None
    if name and evidence is not None:
        if skipped and skipped is not abbreviation:
            evidence = min(evidence, Evidence.LIKELY if name.determined else Evidence.WEAK)
        letters = abbreviation["letters"] if abbreviation else ""
        for item, words in zip(items, _names(text, name, len(items)), strict=True):
            yield FoundNumeral(
                *(item.numeral, words, item.start, item.end, name.start, name.end),
                evidence=evidence,
                determined=name.determined,
                bracketed=bracketed,
                listed=len(items) > 1,
                abbreviation=letters if letters[:1].isupper() else None,
            )
    elif _NAMELESS.search(text, window, name_end) and not _counts(text, end):
        for item in items:
            if not may_be_year(item.numeral):
                place = (item.start, item.end, item.start, item.start)
                yield FoundNumeral(item.numeral, "", *place, Evidence.LIKELY, determined=False)


def _names(text: str, name: Name, count: int) -> list[str]:
    """A name for each numeral: "first and second arms" is shared out if there are two."""
    words = text[name.start : name.end].split()
    if name.shared_noun:
        return [f"{words[0]} {name.shared_noun}"] * count
    if not name.contrasts:
        return [" ".join(words)] * count
    shared = words[words.index("and") + 2 :]
    if count != len(name.contrasts):
        return [" ".join(shared)] * count
    return [" ".join([word, *shared[:-1], singular(shared[-1])]) for word in name.contrasts]


def _evidence(text: str, name: Name, items: list[_Item], bracketed: bool) -> Evidence | None:
    words = text[name.start : name.end].split()
    head, numeral = singular(words[-1]).lower(), items[0].numeral
    digits = len(base_numeral(numeral))
    if is_label(head, name.determined or (digits > 2 and len(words) > 1)):
        return Evidence.WEAK if digits > 1 and not is_label(head, True) else None
    if name.shared_noun or (head in STEP_NAMES and digits > 1):
        return Evidence.SURE
    if numeral[0].isalpha() or _counts(text, items[-1].end):
        return Evidence.WEAK
    if may_be_year(numeral):
        return Evidence.LIKELY if name.determined else Evidence.WEAK
    if (digits == 1 and may_be_label(head)) or (bracketed and not _is_word(head)):
        return Evidence.WEAK
    if name.determined:
        return Evidence.SURE
    if _is_proper_name(text, name):
        return Evidence.WEAK
    return Evidence.WEAK if digits == 1 or _may_be_verb(text, name) else Evidence.LIKELY


def _is_word(head: str) -> bool:
    return head.isascii() and head.replace("-", "").isalpha()


def _may_be_verb(text: str, name: Name) -> bool:
    """As "stores" is in "the memory 12 stores 64 or so"."""
    after_subject = re.search(r"(?:\d|which|that|it) $", text[max(name.start - 6, 0) : name.start])
    return bool(after_subject) and can_be(text[name.start : name.end], "verb")


def _is_proper_name(text: str, name: Name) -> bool:
    """True for a trade name such as "Acme Model 1000", but not for "LED 12"."""
    words = text[name.start : name.end].split()
    opens_sentence = text[max(name.start - 4, 0) : name.start].rstrip()[-1:] in ("", ".", ":", "]")
    if words[-1].removesuffix("s").isupper():
        return words[0].istitle() and not opens_sentence
    return words[-1][0].isupper() and (len(words) > 1 or not opens_sentence)


def _counts(text: str, end: int) -> bool:
    """Whether a noun follows, as in "the array holds 64 elements" or "a type 2 receptor"."""
    after = _NEXT_WORD.match(text, end)
    if not after or is_function_word(after[1]):
        return False
    word = after[1].lower()
    return can_be(word, "noun") and not any(can_be(word, part) for part in ("verb", "adj", "adv"))
