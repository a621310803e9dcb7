"""Readings that break the habits of their own sheet, and what they more likely are."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from statistics import median

from wherein.drawings.labels import digits_in, figure_label, is_numeral
from wherein.drawings.scans.lines import Read
from wherein.drawings.scans.spelling import DOUBTFUL, NEARLY_FIGURE_WORD, label_numbered

_ENOUGH = 5  # numerals, to show a habit


def as_is_usual(reads: Sequence[Read], known: frozenset[str]) -> list[Read]:
    numerals = [read for read in reads if is_numeral(read.text) and len(read.text) > 1]
    lengths = Counter(digits_in(read.text) for read in numerals)
    labels = [read.text for read in reads if figure_label(read.text)]
    height = median(read.cutting.box.height for read in numerals) if numerals else 0
    usual = []
    for read in reads:
        numeric = read in numerals or re.fullmatch(r"[1-9]\d{5,7}", read.text)
        if numeric and len(numerals) > _ENOUGH and read.text not in known:
            read = _of_usual_length(read, lengths, {other.text for other in numerals} | known)
        elif read.text in labels:
            read = _in_lettered_run(read, labels)
        elif read.cutting.box.height > 1.3 * height and not numeric:
            read = _as_label(read)
        usual.append(read)
    return usual


def _of_usual_length(read: Read, lengths: Counter[int], fellows: set[str]) -> Read:
    """Among numerals of two digits, "6965" is two of them, and "126" by "12a" is "12b"."""
    length, (commonest, _) = digits_in(read.text), lengths.most_common(1)[0]
    for digit, letter, siblings in (("6", "b", "ac"), ("8", "B", "AC")):
        stem = read.text.removesuffix(digit)
        if length > commonest == len(stem) and any(stem + s in fellows for s in siblings):
            return _respelt(read, stem + letter, DOUBTFUL - 0.1)
    if length <= commonest or lengths[length] > max(1, lengths[commonest] / 12):
        return read
    for other, chance in read.spelling.others:
        if digits_in(other) == commonest and chance > 0.05:
            return _respelt(read, other, chance)
    if length == 2 * commonest > 2 and read.text[commonest] != "0":
        return _respelt(read, f"{read.text[:commonest]} {read.text[commonest:]}", DOUBTFUL - 0.1)
    return read


def _in_lettered_run(read: Read, labels: Sequence[str]) -> Read:
    """FIG. 2I is taken for FIG. 21, unless it stands with FIG. 2H or FIG. 2J."""
    found = re.fullmatch(r"(FIG\. \d+)1", read.text)
    if found and any(re.fullmatch(rf"{found[1]}[GHJK]", label) for label in labels):
        return _respelt(read, f"{found[1]}I", read.spelling.confidence)
    return read


def _as_label(read: Read) -> Read:
    """Lettering larger than the numerals that nearly reads as a label is one."""
    found = NEARLY_FIGURE_WORD.fullmatch(read.text)
    label = found and len(found["number"]) < 5 and label_numbered(found["number"])
    return _respelt(read, label, read.spelling.confidence) if label else read


def _respelt(read: Read, text: str, confidence: float) -> Read:
    return replace(read, spelling=replace(read.spelling, text=text, confidence=confidence))
