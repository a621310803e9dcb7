"""How numerals and figure labels are spelt in drawings."""

import re
import unicodedata
from string import ascii_lowercase

# 102, 102a, 102ab, 204-1, 204-N, 102(a), 102', 10.1, S102
NUMERAL = r"(?:S|ST)?[1-9]\d{0,4}(?:[a-zA-Z]\d?|[a-h]{2}|[-.]\d{1,2}[a-z]?|-[a-zA-Z]|\(\w\))?'{0,3}"
FIGURE_WORD = r"(?i:fig(?:ure|ur)?s?|abb)\s?[.:,_-]?\s{0,2}"
FIGURE_NUMBER = r"[1-9]\d{0,2}(?:[ -]?[A-Za-z](?![A-Za-z])\d?|\s?\([A-Za-z]\)|-\d(?!\d))?"

_NUMERAL = re.compile(NUMERAL)
_LABEL = re.compile(rf"{FIGURE_WORD}({FIGURE_NUMBER})(?![\dA-Za-z])")
_LETTER_RANGE = re.compile(r"(\d{1,5})([a-zA-Z]) ?- ?(?:\1)?([a-zA-Z])")
_LIST_SEPARATOR = re.compile(r" ?(?:[,;/&]|\band\b) ?| ")
_TYPED = str.maketrans(
    dict.fromkeys("′’‘`´", "'") | dict.fromkeys("″”“", "''") | dict.fromkeys("‐‑‒–—−", "-")
)
_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\0-\x08\x0e-\x1b\x7f\u200b-\u200f\u2060\ufeff\xad]")


def tidy(text: str) -> str:
    """The text on one line, with single spaces."""
    return " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFC", text)).split())


def plain_marks(text: str) -> str:
    """The text with primes, dashes and wide digits as a keyboard types them."""
    return unicodedata.normalize("NFKC", tidy(text).translate(_TYPED)).replace('"', "''")


def is_numeral(text: str) -> bool:
    return _NUMERAL.fullmatch(text) is not None


def digits_in(numeral: str) -> int:
    """How many digits it has, without its suffix."""
    return len(re.findall(r"\d+", numeral)[0])


def numerals_in(text: str) -> list[str]:
    """The numerals of a label such as "102", "(102)", "12, 14" or "12a-c"; none if it says more."""
    text = re.sub(r"^\((.*)\)$", r"\1", plain_marks(text))
    if letters := _LETTER_RANGE.fullmatch(text):
        return _letter_range(*letters.groups())
    items = [item for item in _LIST_SEPARATOR.split(text) if item]
    items = [re.sub(r"^\((.*)\)$", r"\1", item) for item in items]
    return items if all(is_numeral(item) for item in items) else []


def _letter_range(stem: str, first: str, last: str) -> list[str]:
    if last.lower() in "mn" or last.lower() <= first.lower():  # "n" is an open count
        return [stem + first, stem + last]
    start, end = (ascii_lowercase.index(letter.lower()) for letter in (first, last))
    letters = ascii_lowercase[start : end + 1]
    return [stem + letter for letter in (letters.upper() if first.isupper() else letters)]


def figure_number(text: str) -> str:
    """ "2A" for "2a", "2 A" and "2(a)"."""
    return re.sub(r"[ ()]|-(?=[A-Za-z])", "", text).upper()


def figure_label(text: str) -> str | None:
    """The number in a label such as "FIG. 2A" or "Figure 2 (Prior Art)"."""
    found = _LABEL.match(plain_marks(text))
    return figure_number(found[1]) if found else None


def in_order(number: str | None) -> tuple[int, str]:
    """A sort key that puts 2 before 2A and 10, and a figure with no number last."""
    digits = re.search(r"\d+", number or "")
    return (int(digits[0]), number or "") if digits else (10**6, number or "")
