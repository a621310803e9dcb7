"""Lettering gathered into paragraphs, and the numerals written among the words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from wherein.drawings.labels import NUMERAL, digits_in, numerals_in, plain_marks, tidy
from wherein.drawings.sheets.shapes import Text

_LAST = re.compile(rf"(?P<words>.*[^\W\d][)?.]?)[ ,:-]+\(?(?P<numeral>{NUMERAL})\)?")
_FIRST = re.compile(rf"\(?(?P<numeral>{NUMERAL})(?P<mark>[:.)]| -)? (?P<words>[^\W\d].*)")
# A number after or before these words is a quantity, or a place in another figure.
_BEFORE_QUANTITY = re.compile(
    r"(?:^|\W)(?:to|of|at|by|for|than|is|are|from|and|or|about|over|under|above|below|wait|every"
    r"|equals?|exceeds?|figs?\.?|figure|table|claim|page|sheet|no\.?|version|ieee|iso|rs|x"
    r"|(?:to|from) (?:step|block))$",
    re.IGNORECASE,
)
_AFTER_QUANTITY = re.compile(
    r"(?:[kmgnuµc]?(?:m|hz|v|a|w|s|g|b|l|pa|bps|f)|db|rpm|psi|ohms?|bits?|bytes?|sec\w*|min\w*"
    r"|h|hours?|days?|years?|times|degrees?|percent|miles?|feet|ft|inch\w*|am|pm|x)\b(?<!\ba)",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Entry:
    """A numeral and the words that go with it."""

    numeral: str
    text: Text
    words: str
    set_apart: bool  # on a line of its own, or underlined, rather than run in with the words


def paragraphs(texts: Sequence[Text]) -> list[list[Text]]:
    """Lines that are read together, in reading order."""
    groups: list[list[Text]] = []
    recent: list[list[Text]] = []
    for text in in_reading_order(texts):
        recent = [group for group in recent if text.box.top - group[-1].box.bottom < 3 * text.size]
        group = next((g for g in reversed(recent) if any(_follows(t, text) for t in g[-3:])), None)
        if group is None:
            groups.append([text])
            recent.append(groups[-1])
        else:
            group.append(text)
    return groups


def in_reading_order(texts: Sequence[Text]) -> list[Text]:
    rows: list[list[Text]] = []
    for text in sorted(texts, key=lambda text: text.box.center[1]):
        if rows and text.box.center[1] - rows[-1][0].box.center[1] < 0.4 * text.size:
            rows[-1].append(text)
        else:
            rows.append([text])
    return [text for row in rows for text in sorted(row, key=lambda text: text.box.left)]


def _follows(earlier: Text, text: Text) -> bool:
    if text.key and text.key == earlier.key:
        return True
    stacked = earlier.box.left < text.box.right and text.box.left < earlier.box.right
    beside = earlier.box.top < text.box.center[1] < earlier.box.bottom
    close = (stacked or beside) and earlier.box.gap(text.box) < min(text.size, earlier.size)
    return close and not (numerals_in(earlier.text) and numerals_in(text.text))


def joined(lines: Sequence[str]) -> str:
    return tidy(re.sub(r"(?<=\w-)\n", "", "\n".join(lines)))


def entries(lines: Sequence[Text]) -> list[Entry]:
    """The numerals of a paragraph, each with the words before it, or else those after it."""
    found: list[Entry] = []
    words: list[str] = []
    for index, line in enumerate(lines):
        written = list(_written_in(line, index == 0))
        for entry in written:
            found.append(replace(entry, words=joined([*words, entry.words])))
        words = [] if written else [*words, line.text]
    if words and len(found) == 1:
        first = found[0]
        if first.text is lines[0] and not _LAST.fullmatch(plain_marks(first.text.text)):
            return [replace(first, words=joined([first.words, *words]))]
        if not (first.set_apart or words[0].startswith("(")):
            return []  # a number in the middle of a sentence
    return [entry for entry in found if entry.set_apart or not _BEFORE_QUANTITY.search(entry.words)]


def _written_in(line: Text, opens: bool) -> Iterator[Entry]:
    text = plain_marks(line.text)
    if numerals := numerals_in(text):
        yield from (Entry(numeral, line, "", set_apart=True) for numeral in numerals)
    elif (last := _LAST.fullmatch(text)) and (line.underlined or digits_in(last["numeral"]) > 1):
        part = _part_of(line, *last.span("numeral"), len(text))
        yield Entry(last["numeral"], part, last["words"], line.underlined)
    elif opens and (first := _FIRST.fullmatch(text)):
        numeral = first["numeral"]
        marked = numeral.startswith("S") or digits_in(numeral) > (1 if first["mark"] else 2)
        if marked and not _AFTER_QUANTITY.match(first["words"]):
            yield Entry(numeral, line, first["words"], set_apart=False)


def _part_of(line: Text, start: int, end: int, length: int) -> Text:
    left, right = (line.box.left + line.box.width * at / length for at in (start, end))
    return replace(line, box=replace(line.box, left=left, right=right))
