"""The numbers that Word shows before paragraphs, which the file holds only as rules."""

import re
from dataclasses import dataclass

from wherein.formats.safe_xml import Element
from wherein.formats.word.markup import W, child, number, switch, value
from wherein.formats.word.styles import Styles

LEVELS = 9

_ROMAN = dict(
    zip(
        (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1),
        "m cm d cd c xc l xl x ix v iv i".split(),
        strict=True,
    )
)


@dataclass(frozen=True)
class _Level:
    start: int
    format: str
    digits: int  # zeros pad the number to this length
    text: str  # such as "[%1]"
    style: str | None
    restarts_after: int  # how many of the levels above make it start again
    legal: bool  # every level's number is shown in digits


@dataclass
class _List:
    counts: dict[int, int]  # shared by all lists of one definition, which count on together
    levels: dict[int, _Level]
    restarts: dict[int, int]  # each is spent when its level is first used


class Numbering:
    """Counts paragraphs as Word does. Ask for each paragraph's label once, in order."""

    def __init__(self, part: Element | None, styles: Styles) -> None:
        self._styles = styles
        self._definitions = _by_id(part, "abstractNum", "abstractNumId")
        self._instances = _by_id(part, "num", "numId")
        self._counts: dict[int | None, dict[int, int]] = {}
        self._lists: dict[int, _List] = {}

    def label(self, paragraph: Element) -> str:
        style = self._styles.of(paragraph)
        identifier = self._setting(paragraph, style, "numId")
        if not identifier or identifier not in self._instances:
            return ""
        if identifier not in self._lists:
            self._lists[identifier] = self._read_list(identifier)
        found = self._lists[identifier]
        depth = number(paragraph, "pPr", "numPr", "ilvl")
        if depth is None:
            linked = (d for d, level in found.levels.items() if style and level.style == style)
            depth = next(linked, self._setting(paragraph, style, "ilvl") or 0)
        if depth not in found.levels:
            return ""
        _count(found, depth)
        return _label(found, found.levels[depth])

    def _setting(self, paragraph: Element, style: str | None, name: str) -> int | None:
        direct = number(paragraph, "pPr", "numPr", name)
        return (
            number(self._styles.lookup(style, "pPr", "numPr", name)) if direct is None else direct
        )

    def _read_list(self, identifier: int) -> _List:
        instance = self._instances[identifier]
        definition = number(instance, "abstractNumId")
        if list_style := value(self._definitions.get(definition), "numStyleLink"):
            linked = number(self._styles.lookup(list_style, "pPr", "numPr", "numId"))
            definition = number(self._instances.get(linked), "abstractNumId")
        elements = _by_id(self._definitions.get(definition), "lvl", "ilvl")
        restarts = {}
        for depth, override in _by_id(instance, "lvlOverride", "ilvl").items():
            if (level := child(override, "lvl")) is not None:
                elements[depth] = level
            if depth is not None and (start := number(override, "startOverride")) is not None:
                restarts[depth] = start
        levels = {d: _read_level(elements[d], d) for d in range(LEVELS) if d in elements}
        return _List(self._counts.setdefault(definition, {}), levels, restarts)


def _by_id(parent: Element | None, name: str, attribute: str) -> dict[int | None, Element]:
    elements = () if parent is None else parent.iterchildren(W + name)
    pairs = ((element.get(W + attribute, ""), element) for element in elements)
    return {int(key): element for key, element in pairs if key.isdecimal() and len(key) < 10}


def _read_level(level: Element, depth: int) -> _Level:
    # The first format is the real one, where a second is given for older versions of Word.
    formats = next(level.iter(W + "numFmt"), None)
    name = value(formats) or "decimal"
    sample = "" if formats is None else formats.get(W + "format", "")
    digits = 2 if name == "decimalZero" else min(len(sample.partition(",")[0]), 9)
    restart = number(level, "lvlRestart")
    return _Level(
        start=number(level, "start") or 0,
        format=name,
        digits=digits,
        text=(value(level, "lvlText") or "")[:60],
        style=value(level, "pStyle"),
        restarts_after=depth if restart is None else restart,
        legal=bool(switch(level, "isLgl")),
    )


def _count(found: _List, depth: int) -> None:
    for other, level in found.levels.items():
        if other < depth:
            found.counts.setdefault(other, level.start)
        elif other > depth and depth < level.restarts_after:
            found.counts.pop(other, None)
    following = found.counts.get(depth, found.levels[depth].start - 1) + 1
    found.counts[depth] = found.restarts.pop(depth, following)


def _label(found: _List, own: _Level) -> str:
    def fill(placeholder: re.Match[str]) -> str:
        depth = int(placeholder[1]) - 1
        level = found.levels.get(depth, own)
        count = found.counts.get(depth, level.start)
        return str(count) if own.legal and not level.digits else _spell(count, level)

    return "•" if own.format == "bullet" else re.sub(r"%([1-9])", fill, own.text).strip()


def _spell(count: int, level: _Level) -> str:
    if level.format == "none":
        return ""
    if not level.format.endswith(("Letter", "Roman")) or not 0 < count < 4000:
        return str(count).zfill(level.digits)
    if level.format.endswith("Letter"):
        rounds, place = divmod(count - 1, 26)
        letters = chr(ord("a") + place) * (rounds + 1)
    else:
        letters = ""
        for worth, sign in _ROMAN.items():
            times, count = divmod(count, worth)
            letters += sign * times
    return letters.upper() if level.format.startswith("upper") else letters
