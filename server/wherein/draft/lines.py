"""Paragraph numbers, and the lines of a paragraph."""

import re

from wherein.draft.paragraphs import Paragraph, plain

PARAGRAPH_NUMBER = re.compile(r"\s*[\[【](?P<number>\d{3,5})(?:\.(?P<part>\d{1,3}))?[\]】]\s*")
_LINE = re.compile(r"[^\n\r\x0b\x0c\u2028]+")


def text_start(text: str) -> int:
    """Where a paragraph's words begin, after any typed "[0001]" and any indent."""
    text = plain(text[:200])
    number = PARAGRAPH_NUMBER.match(text)
    return number.end() if number else len(text) - len(text.lstrip())


def prose(paragraph: Paragraph) -> str:
    """A paragraph's words, with ordinary spaces and without its typed number."""
    return plain(paragraph.text)[text_start(paragraph.text) :].rstrip()


def line_ranges(text: str) -> list[tuple[int, int]]:
    """The stretches between a paragraph's manual line breaks, trimmed; blank ones are left out."""
    ranges = []
    for found in _LINE.finditer(text):
        line = plain(found[0])
        if words := line.strip():
            start = found.start() + len(line) - len(line.lstrip())
            ranges.append((start, start + len(words)))
    return ranges
