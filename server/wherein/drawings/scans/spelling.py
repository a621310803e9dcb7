"""From the recogniser's guesses to a numeral, a figure label or words."""

import re
from dataclasses import dataclass
from itertools import product
from math import prod

from wherein.drawings.labels import FIGURE_NUMBER, is_numeral, plain_marks
from wherein.drawings.scans.ocr import Letter

DOUBTFUL = 0.8

_STRAY = " -–—~_/\\|.,:;`^*=+<>"  # what the end of a lead line is read as
_TWO_NUMERALS = re.compile(r"(?!11)\d\d [1-9]\d")  # a space after "1" may be its own width
_DIGIT_LIKE = str.maketrans("OoQIl|", "000111")
_IN_LABEL = str.maketrans("OoIl|/!SBZGT", "001111158267")
_F, _I, _G = "[IlT]?[FE]", "[IiLl1|!¡íÍj/z]", "[GgC6q9]"
_NUMBER = r"(?:[Uu][Rr][Ee]|s(?=\.))?[ .,:_·-]{0,3}(?P<number>.*)"
_FIGURE_WORD = re.compile(rf"\W?(?:{_F}|f(?=ig)) ?{_I} ?{_G}{_NUMBER}")
# One letter is wrong or missing, as in "Tig. 2" and "Fg. 2" in a script hand.
NEARLY_FIGURE_WORD = re.compile(
    rf"\W?(?:\S{{0,2}} ?[Ii1l] ?[Gg]|[Ff] ?\S{{0,2}} ?[Ggq9]|[Ff] ?[Ii] ?\S{{0,2}}?){_NUMBER}"
)


@dataclass(frozen=True)
class Spelling:
    text: str
    confidence: float
    instead_of: str | None = None  # the likelier reading that the draft overruled
    others: tuple[tuple[str, float], ...] = ()  # less likely numerals, the likeliest first


def spell(letters: list[Letter], known: frozenset[str]) -> Spelling:
    written = plain_marks("".join(letter.best for letter in letters))
    if not written:
        return Spelling("", 0)
    mean = sum(letter.confidence for letter in letters) / len(letters)
    if label := _as_label(written):
        return Spelling(label, mean)
    if re.fullmatch(r"-[\d.]*[05]|-?0[\d.]*", written):
        return Spelling(written, mean)  # perhaps a value on an axis
    core = _trimmed(letters)
    readings = _numeral_readings(core) if 0 < len(core) < 10 else {}
    if not readings:
        last = [letter.confidence for letter in core[-4:] if letter.best.isdigit()]
        return Spelling(re.sub(r"\b[1l]/[0O]\b", "I/O", written), min([mean, *last]))
    best = max(readings, key=readings.__getitem__)
    in_draft = max(known & readings.keys(), key=readings.__getitem__, default=best)
    if in_draft != best and readings[best] < DOUBTFUL and readings[in_draft] > 0.1 * readings[best]:
        return Spelling(in_draft, readings[in_draft], instead_of=best)
    ranked = sorted(readings.items(), key=lambda reading: -reading[1])
    return Spelling(best, readings[best], others=tuple(ranked[1:]))


def _as_label(written: str) -> str | None:
    """Labels are often in a display face, whose "FIG" comes out as "F1G" or "Fiq"."""
    found = _FIGURE_WORD.fullmatch(written)
    if found and not found["number"]:
        return "FIG."
    return found and label_numbered(found["number"])


def label_numbered(written: str) -> str | None:
    """The label whose number was read like this, where "IO" is 10 and "SA" is 5A."""
    number = re.sub(
        r"^[\dIl|/!][\dOoIl|/!]*|^[SBZGT](?=[A-F]?$|\d)",
        lambda digits: digits[0].translate(_IN_LABEL),
        re.sub(r"^([\dIl]) (?=\d)", r"\1", written),
    )
    return f"FIG. {number}" if re.match(rf"{FIGURE_NUMBER}(?![a-zA-Z])", number) else None


def _trimmed(letters: list[Letter]) -> list[Letter]:
    """Less the strokes at either end. A bracket with no partner is one."""
    text = "".join(letter.best for letter in letters)
    stray = _STRAY + ("" if "(" in text and ")" in text else "()[]{}")
    start = len(text) - len(text.lstrip(stray + "'\"‘’“”"))
    return letters[start : len(text.rstrip(stray))]


def _numeral_readings(letters: list[Letter]) -> dict[str, float]:
    """The numerals that the letters could spell, with their probabilities."""
    written = plain_marks("".join(letter.best for letter in letters))
    if not re.search(r"\d|^[Il|]+O|^[Il|]{2,3}[a-hA-H]?$", written):
        return {}
    options = [[g for g in letter.guesses[:3] if g[1] > 0.02] for letter in letters]
    readings: dict[str, float] = {}
    for guesses in product(*options):
        text = plain_marks("".join(letter for letter, _ in guesses))
        if not _TWO_NUMERALS.search(text):
            text = re.sub(r"(?<=\d) (?=[a-zA-Z']$|[\d-])|(?<=-) ", "", text)
        # I and O are never suffixes, being so like digits, and Q is an underlined 0.
        text = re.sub(r"[OoQIl|](?![a-km-z]{2})", lambda m: m[0].translate(_DIGIT_LIKE), text)
        if is_numeral(text):
            readings[text] = readings.get(text, 0) + prod(chance for _, chance in guesses)
    return {text: min(chance, 1) for text, chance in readings.items()}
