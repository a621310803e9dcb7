"""Taking every numeral out of a sentence, so that none stays but those that are put back."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence

from wherein.draft.figures import find_figures
from wherein.draft.not_numerals import is_quantity
from wherein.draft.numerals import expand_range, numeral_key

Range = tuple[int, int]
Numerals = dict[int, tuple[str, ...]]  # by the place in the bare text where they follow

_ANY = r"[A-Z]{0,2}\d{1,5}(?:[a-zA-Z]|-\d{1,2}(?!\d)|\([a-z\d]\))?['′]{0,3}"
_ENDS = r"(?![\w′]|'(?!s)|[.,]\d\b|-[a-z]{2})"
_JOIN = r"(?:,? (?:and|or) |, ?|(?P<through> ?[-–] ?| through ))"
_BEFORE_A_VALUE = re.compile(
    r"(?i)\b(?:an?|the|said|of|by|at|to|from|between|and|or|than|least|most|about|approximately"
    r"|is|are|be|in|for|within|with|has|have|having|claims?)$"
)


class NumeralFinder:
    def __init__(self, known: Iterable[str]) -> None:
        spellings = [re.escape(numeral) for numeral in sorted(known, key=len, reverse=True)]
        one = f"(?:{'|'.join([*filter(None, spellings), _ANY])}){_ENDS}"
        self._first = re.compile(rf"(?<=[^\W\d_]|\))(?: ?(?P<bracket>\()| )(?P<numeral>{one})")
        self._next = re.compile(rf"{_JOIN}(?P<numeral>{one})")

    def take(self, text: str, is_numeral: Callable[[re.Match[str]], bool]) -> tuple[str, Numerals]:
        figures = find_figures(text)
        bare, numerals, done, place = "", {}, 0, 0
        while found := self._first.search(text, place):
            listed, place = self._list(text, found)
            in_figure = any(each.start < place and found.start() < each.end for each in figures)
            is_value = _BEFORE_A_VALUE.search(text, max(found.start() - 14, 0), found.start())
            if listed and not in_figure and not is_value and is_numeral(found):
                bare += text[done : found.start()]
                numerals[len(bare)], done = listed, place
        return bare + text[done:], numerals

    def _list(self, text: str, first: re.Match[str]) -> tuple[tuple[str, ...], int]:
        listed: list[str] = []
        found: re.Match[str] | None = first
        end = first.end()
        while found and not is_quantity(text, *found.span("numeral")):
            if found.groupdict().get("through"):
                listed[-1:] = expand_range(listed[-1], found["numeral"])
            else:
                listed.append(found["numeral"])
            end, found = found.end(), self._next.match(text, found.end())
        if first["bracket"]:
            return (tuple(listed), end + 1) if text[end : end + 1] == ")" else ((), end)
        return tuple(listed), end


def keys_of(numerals: Iterable[str]) -> set[str]:
    return set(map(numeral_key, numerals))


def put_back(
    bare: str, numerals: Mapping[int, Sequence[str]], marks: Iterable[Range]
) -> tuple[str, list[Range], list[Range]]:
    """The text with these numerals, where they stand in it, and where the marks have moved to."""
    text, done, places = "", 0, []
    added: dict[int, int] = {}
    for place, listed in sorted(numerals.items()):
        text, done = text + bare[done:place], place
        length = len(text)
        for order, numeral in enumerate(listed):
            text += ", " if order else " "
            places.append((len(text), len(text) + len(numeral)))
            text += numeral
        added[place] = len(text) - length

    def moved(offset: int) -> int:
        return offset + sum(length for place, length in added.items() if place < offset)

    return text + bare[done:], places, [(moved(start + 1) - 1, moved(end)) for start, end in marks]
