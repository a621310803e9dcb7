"""Dividing plain text into paragraphs: a line each, unless the text was hard-wrapped."""

import re
from itertools import pairwise

from wherein.draft.headings import heading_kind
from wherein.draft.lines import PARAGRAPH_NUMBER
from wherein.draft.paragraphs import Paragraph, plain

WRAP_WIDTHS = range(40, 141)

_LINE_END = re.compile(r"\r\n|\r|\n")
_MID_SENTENCE = re.compile(r"(?<![;,] and)(?<![;,] or)(?<=[\w)-])$")
_ITEM_END = re.compile(r"(?:[;:]|; and|; or)$")
_OPENS_ITEM = re.compile(r"[\[(]?(?:Claims? )?\d[-–.\d]*[.):\]]\s+[A-Z(]|(?i:fig(?:ure)?s?)\b")

Stretch = tuple[int, int]


def text_paragraphs(text: str) -> list[Paragraph]:
    """One paragraph for each line, so that a paragraph's index is its line in the file.

    A wrapped paragraph stands whole at its first line, and its other lines are left empty.
    """
    return [
        Paragraph("".join(_spaced(text[start:end]) for start, end in stretches))
        for stretches in paragraph_stretches(text)
    ]


def paragraph_stretches(text: str) -> list[list[Stretch]]:
    """Where in the text each paragraph's characters are. A line's end stands for a space."""
    breaks = [(0, 0), *(found.span() for found in _LINE_END.finditer(text))]
    if breaks[-1][1] < len(text):
        breaks.append((len(text), len(text)))
    places = [(before[1], after[0]) for before, after in pairwise(breaks)]
    lines = [text[start:end].rstrip() for start, end in places]
    width = _wrap_width(lines)
    paragraphs: list[list[Stretch]] = []
    current: list[Stretch] = []
    for index, (start, end) in enumerate(places):
        if index and width and _runs_on(lines[index - 1], lines[index], width):
            before, line = lines[index - 1], lines[index]
            current[-1] = (current[-1][0], places[index - 1][0] + len(before))
            if not re.search(r"\w-$", before[-2:]) or re.match(r"\s*(?:and|or)\b", line):
                current.append((places[index - 1][1], places[index - 1][1] + 1))
            current.append((start + len(line) - len(line.lstrip()), end))
            paragraphs.append([])
        else:
            current = [(start, end)]
            paragraphs.append(current)
    return paragraphs


def _spaced(stretch: str) -> str:
    return " " if stretch in ("\r", "\n") else stretch


def _wrap_width(lines: list[str]) -> int | None:
    width = max((len(line) for line in lines if " " in line.strip()), default=0)
    if width not in WRAP_WIDTHS:
        return None
    broken = (
        _is_full(line, after, width) and _MID_SENTENCE.search(line) and after.lstrip()[:1].islower()
        for line, after in pairwise(lines)
    )
    return width if any(broken) else None


def _is_full(line: str, after: str, width: int) -> bool:
    """Whether the next line's first word would not have fitted."""
    words = after.split(maxsplit=1)
    return bool(line and words) and len(line) + 1 + len(words[0]) > width


def _runs_on(line: str, after: str, width: int) -> bool:
    words = after.strip()
    if not line or not words or PARAGRAPH_NUMBER.match(words) or _ITEM_END.search(line[-6:]):
        return False
    if heading_kind(words) and not words[0].islower():
        return False
    if line.endswith((".", ")")) and _OPENS_ITEM.match(plain(words)):
        return False
    # Text copied from a PDF was wrapped by the letters' widths, so its lines are less even.
    nearly_full = len(line) > 0.7 * width and not line.endswith(".") and not words[0].isupper()
    return _is_full(line, after, width) or nearly_full
