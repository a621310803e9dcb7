"""Read each cutting in the ways that it might be meant, and keep the best reading."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from wherein.drawings.labels import figure_label, is_numeral
from wherein.drawings.scans.ink import Ink, box_of
from wherein.drawings.scans.lettering import (
    Cutting,
    is_prime,
    letter_height,
    split_numerals,
    whole_label,
)
from wherein.drawings.scans.ocr import Gray, Letter, read_lines
from wherein.drawings.scans.orientation import turned
from wherein.drawings.scans.spelling import Spelling, spell

_LABEL_STARTS = re.compile(r"f[i1l]?$|fig(?:ure)?(?![a-z])", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d]{2}")


@dataclass(frozen=True)
class Read:
    cutting: Cutting
    spelling: Spelling
    written: str  # as the recogniser gave it

    @property
    def text(self) -> str:
        return self.spelling.text


def read_cuttings(cuttings: Sequence[Cutting], ink: Ink, known: frozenset[str]) -> list[Read]:
    reads: list[Read] = []
    for read in _best_readings(cuttings, ink, known):
        numeric = re.search(r"\d", read.text) and not re.search(r"[^\W\d]{2}|[,:=.]", read.text)
        parts = split_numerals(read.cutting, read.written) if numeric else []
        pieces = _best_readings(parts, ink, known) if len(parts) > 1 else []
        reads += pieces if pieces and not _is_one_worn_numeral(read, pieces) else [read]
    return _with_whole_labels([_tightened(read) for read in reads if _is_legible(read)], ink)


def _is_one_worn_numeral(read: Read, pieces: Sequence[Read]) -> bool:
    """Broken digits fall apart too, but the pieces do not spell what the whole does."""
    if not is_numeral(read.text) or read.spelling.confidence < 0.7:
        return False
    lost = Counter(read.text) - Counter("".join(p.text for p in pieces if _is_legible(p)))
    in_crumbs = len(read.cutting.marks) > len(read.text) + 1
    return in_crumbs or any(character.isalnum() and character != "1" for character in lost)


def _best_readings(cuttings: Sequence[Cutting], ink: Ink, known: frozenset[str]) -> list[Read]:
    ways = [(index, *way) for index, cutting in enumerate(cuttings) for way in _ways(cutting, ink)]
    lines = read_lines([picture for *_, picture in ways])
    best: dict[int, Read] = {}
    for (index, cutting, _), letters in zip(ways, lines, strict=True):
        written = "".join(letter.best for letter in letters).strip()
        spelling = spell(_with_ones(letters, cutting), known)
        read = Read(cutting, _with_primes(spelling, cutting), written)
        if index not in best or _merit(read) > _merit(best[index]):
            best[index] = read
    return list(best.values())


def _ways(cutting: Cutting, ink: Ink) -> list[tuple[Cutting, Gray]]:
    """With and without the ink that it touches; and on its side, if it is tall."""
    box = cutting.box
    ways = [(cutting, ink.picture([*cutting.marks, *cutting.joined], box))]
    if cutting.joined and cutting.marks:
        free = replace(cutting, box=box_of(cutting.marks), joined=())
        ways.append((free, ink.picture(free.marks, free.box)))
    if box.height > 1.3 * box.width and len(cutting.marks) > 1:
        picture = ink.picture(cutting.marks, box, letter_height=box.width)
        sideways = replace(cutting, sideways=True)
        ways += [(sideways, turned(picture, turn)) for turn in (90, 270)]
    return ways


def _merit(read: Read) -> float:
    """A sure reading that accounts for more of the ink is the better one."""
    letters = min(len(re.findall(r"\w", read.text)), 6)
    plain = not (read.cutting.joined or read.cutting.sideways)
    numeral = is_numeral(read.text.lstrip("-"))
    return read.spelling.confidence * (1 + letters / 4) + 0.2 * numeral + 0.05 * plain


def _is_legible(read: Read) -> bool:
    confidence = read.spelling.confidence
    if not read.cutting.detected:
        return confidence > 0.9 and is_numeral(read.text) and read.text != "1"  # any dash
    if is_numeral(read.text) and len(read.text) > 1:
        return confidence > 0.3 or read.spelling.instead_of is not None
    return confidence > (0.8 if len(read.text) < 4 and _WORD.search(read.text) else 0.5)


def _with_ones(letters: list[Letter], cutting: Cutting) -> list[Letter]:
    """A draftsman's slanted 1 reads as a slash. Unlike a lead line, it is as tall as the digits."""
    marks = sorted(cutting.marks, key=lambda mark: mark.box.left)
    if len(marks) < 2 or not re.fullmatch(r"[/\d]{2,4}[a-h']?", "".join(x.best for x in letters)):
        return letters
    letters = list(letters)
    for end, inner in ((0, 1), (-1, -2)):
        stroke, digit = marks[end].box, marks[inner].box
        astray = max(abs(stroke.top - digit.top), abs(stroke.bottom - digit.bottom))
        if letters[end].best == "/" and astray < 0.1 * digit.height:
            letters[end] = Letter((("1", letters[end].confidence),))
    return letters


def _with_primes(spelling: Spelling, cutting: Cutting) -> Spelling:
    """The recogniser drops primes and invents them, but they are easily counted in the ink."""
    marks = sorted(cutting.marks, key=lambda mark: mark.box.right)
    if not is_numeral(spelling.text) or len(marks) < 2:
        return spelling
    primes = 0
    while len(marks) > 1 and primes < 3 and is_prime(marks[-1], box_of(marks[:-1])):
        prime = marks.pop().box
        primes += 2 if prime.width > 0.8 * prime.height and spelling.text.endswith("''") else 1
    stem = spelling.text.rstrip("'")
    if not primes and not cutting.joined and len(marks) <= len(stem):
        return spelling  # a prime may touch the last digit
    if primes and stem == spelling.text and len(stem) > len(marks) and stem.endswith("1"):
        stem = stem[:-1]  # the prime, taken for a digit
    return replace(spelling, text=stem + "'" * primes)


def _tightened(read: Read) -> Read:
    """A numeral's box without the crumbs of a lead line, which would hide where that starts."""
    cutting = read.cutting
    if not cutting.marks or not read.text.isdigit() or cutting.sideways:
        return read
    height = letter_height(cutting.marks)
    letters = [mark for mark in cutting.marks if 0.6 < mark.box.height / height < 1.4]
    if len(letters) != len(read.text):
        return read
    box = box_of(letters)
    marks = tuple(mark for mark in cutting.marks if box.holds(*mark.box.center))
    return replace(read, cutting=replace(cutting, box=box, marks=marks, joined=()))


def _with_whole_labels(reads: list[Read], ink: Ink) -> list[Read]:
    """A label's large, widely set letters are often detected in pieces, or in part."""
    for start in [read for read in reads if _LABEL_STARTS.match(read.text)]:
        whole = whole_label(start.cutting, ink, figure_label(start.text) is not None)
        if whole is start.cutting or start.cutting.sideways:
            continue
        label = _best_readings([whole], ink, frozenset())[0]
        if figure_label(label.text):
            reads = [read for read in reads if not whole.box.holds(*read.cutting.box.center)]
            reads.append(label)
    return reads
