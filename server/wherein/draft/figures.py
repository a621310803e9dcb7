"""Figures as the text names them: "FIG. 2", "Figure 2(a)", "FIGS. 2A-C and 4"."""

import re
from dataclasses import dataclass
from functools import lru_cache

from wherein.draft.paragraphs import plain

LONGEST_RANGE = 200

_WORD = r"(?i:fig(?:ure)?s?)\b\.?|(?i:fig(?:ure)?s?)(?=\d)"
_LETTER = r"[A-Za-z](?![A-Za-z])\d?|[ ]?\((?:[A-Za-z]|[ivx]{2,4})\)|-[A-Z]\b(?![-–])"
_NUMBER = rf"\d{{1,3}}(?:\.\d{{1,2}}(?!\d))?(?:{_LETTER})?['′’]{{0,2}}(?<!['′’](?=s\b))(?!\d)"
_FIRST = re.compile(rf"\b(?P<word>{_WORD})\s*(?:(?i:nos?)\.\s*)?(?P<number>{_NUMBER})")
_NEXT = re.compile(
    rf"""\s*+(?:(?P<through>[-–—−~]{{1,2}}|to\b|through\b|thru\b)
        |(?P<join>,?\s*+(?:and/or|and|or|&)|,))\s*+
    (?:(?P<word>{_WORD})\s*)?
    (?:(?P<number>{_NUMBER})(?![A-Za-z%°])|(?P<letter>\([A-Za-z]\)|[A-Za-z]\b(?![-'’/.]\w)))""",
    re.VERBOSE,
)
_PARTS = re.compile(r"(\d+)([A-Z]?)")


@dataclass(frozen=True)
class FoundFigures:
    figures: tuple[str, ...]
    start: int
    end: int


def figure_number(text: str) -> str | None:
    """The standard spelling, "2A", of "Fig. 2(a)", "FIG 2a" or "2 A"; None if it is no figure."""
    text = re.sub(r"(?<=\d) (?=[A-Za-z]$)", "", plain(text).strip())
    found = _FIRST.match(text) or _FIRST.fullmatch(f"FIG. {text}")
    if not found:
        return None
    sheet = re.fullmatch(r"-\d+", text[found.end() :])
    return _standard(found["number"]) + (sheet[0] if sheet else "")


def figure_order(number: str) -> tuple[tuple[int, str], ...]:
    """A sort key that puts "2" before "2A" and "2A" before "10"."""
    parts = re.findall(r"(\d{1,9})|(\D+)", number)
    return tuple((int(digits or 0), letters.upper()) for digits, letters in parts)


@lru_cache(maxsize=16_384)
def find_figures(text: str) -> tuple[FoundFigures, ...]:
    """Every mention of figures in a text, with lists and ranges spelt out."""
    text = plain(text)
    mentions = []
    end = 0
    while first := _FIRST.search(text, end):
        mentions.append(_read_list(text, first))
        end = mentions[-1].end
    return tuple(mentions)


def figures_named(text: str) -> list[str]:
    """Every figure that the text mentions, in order."""
    return [figure for found in find_figures(text) for figure in found.figures]


def _read_list(text: str, first: re.Match[str]) -> FoundFigures:
    figures, end = [_standard(first["number"])], first.end()
    plural = "s" in first["word"].lower()
    while (more := _NEXT.match(text, end)) and len(figures) < 5 * LONGEST_RANGE:
        last = figures[-1]
        figure = _next_figure(more, last, plural)
        if figure is None:
            break
        if not more["through"]:
            figures.append(figure)
        elif between := _spell_out(last, figure):
            figures += between[1:]
        elif more["through"] == "-" and figure.isdigit() and "-" not in last:
            # "FIG. 3-1" is one sheet of FIG. 3.
            figures[-1] = f"{last}-{figure}"
        else:
            break
        end = more.end()
    return FoundFigures(tuple(dict.fromkeys(figures)), first.start(), end)


def _next_figure(more: re.Match[str], last: str, plural: bool) -> str | None:
    if more["word"] and not more["through"]:
        return None  # a mention of its own
    if more["letter"]:
        letter, before = _standard(more["letter"]), _PARTS.fullmatch(last)
        follows = before and before[2] and letter > before[2]
        near = before and follows and (more["through"] or ord(letter) - ord(before[2]) < 3)
        return before[1] + letter if before and near else None
    figure = _standard(more["number"])
    if plural or more["through"]:
        return figure
    # After a singular "FIG. 1,", a number is more likely a numeral: "In FIG. 1, 10 is a pump".
    step = figure_order(figure)[0][0] - figure_order(last)[0][0]
    return figure if 0 <= step <= (1 if more["join"] == "," else 5) else None


def _spell_out(first: str, last: str) -> list[str]:
    """The figures of a range, ends included, or nothing if the two make no range."""
    if figure_order(last) <= figure_order(first):
        return []
    start, stop = _PARTS.fullmatch(first), _PARTS.fullmatch(last)
    if not start or not stop:
        return [first, last] if last[0] == first[0] or not last.isdigit() else []
    low, high = int(start[1]), int(stop[1])
    if high - low > LONGEST_RANGE:
        return []
    from_letter = start[2] if low == high and start[2] else "A"
    letters = map(chr, range(ord(from_letter), ord(stop[2]) + 1)) if stop[2] else [""]
    between = [*map(str, range(low + 1, high)), *(f"{high}{letter}" for letter in letters)]
    return list(dict.fromkeys([first, *between]))


def _standard(number: str) -> str:
    return re.sub(r"[() -]", "", re.sub("[′’]", "'", number)).upper().lstrip("0") or "0"
