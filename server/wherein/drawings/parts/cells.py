"""What the figure and numeral cells of a parts list mean."""

import re
from string import ascii_uppercase

from wherein.drawings.labels import (
    FIGURE_NUMBER,
    FIGURE_WORD,
    figure_number,
    numerals_in,
    plain_marks,
)

_MONTH = r"(?:jan|feb|m[aä]r|mrz|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])[a-z]*\.?"
_DATE = re.compile(
    rf"\d\d?\.?[ -]{_MONTH}(?:[ -]\d+)?|{_MONTH}[ -]\d+|\d{{4}}-\d\d-\d\d.*"
    r"|\d\d?[/.]\d\d?[/.](?:19|20)\d\d",
    re.IGNORECASE,
)
_ZERO_DECIMALS = re.compile(r"(?<=\d)[.,]00?$")
_THOUSANDS = re.compile(r"^([1-9])[,.' ](\d{3})$")
# Any one short token that is no word: 110II, 102A-1, R1, axis A, angle θ.
_REFERENCE_SIGN = re.compile(
    r"(?=\D*\d)\w[\w'().*-]{0,11}|[A-ZΑ-Ωα-ω]{1,3}(?:-[A-Z]{1,3})?'*|[a-z]'*"
)
_SCIENTIFIC = re.compile(r"[\d.,]+E[+-]\d\d", re.IGNORECASE)
_NUMBER_RANGE = re.compile(r"(\d{1,3}) ?(?:-|to|through) ?(\d{1,3})")
_LETTER_RANGE = re.compile(r"(\d{1,3})([A-Z]) ?(?:-|TO|THROUGH) ?(?:\1)?([A-Z])")


def is_date(cell: str) -> bool:
    """Excel turns "10-1" into a date, and the original cannot be told from it."""
    return _DATE.fullmatch(cell) is not None


def _as_typed(cell: str) -> str:
    """The cell without what a spreadsheet's number format adds."""
    cell = re.sub(r"^=''(.*)''$", r"\1", plain_marks(cell)).lstrip("'")
    return _THOUSANDS.sub(r"\1\2", _ZERO_DECIMALS.sub("", cell))


def numerals_of(cell: str, any_sign: bool = False) -> list[str]:
    """`any_sign` is for a cell that is known to be in the column of numerals."""
    cell = _as_typed(cell).rstrip(".:")
    if re.fullmatch(r"0\d{1,4}", cell):
        return [cell]
    numerals = numerals_in(re.sub(r"^(\d+) ([a-zA-Z])$", r"\1\2", cell))
    if numerals or not any_sign or _SCIENTIFIC.fullmatch(cell):
        return numerals
    signs = re.split(r" ?[,;] ?", cell)
    return signs if all(map(_REFERENCE_SIGN.fullmatch, signs)) else []


def figures_of(cell: str) -> list[str]:
    """The figures that "2", "FIG. 2a", "1, 2" or "FIGS. 3A-3C" name; none if it says more."""
    cell = re.sub(FIGURE_WORD, "", _as_typed(cell)).rstrip(".:")
    numbers: list[str] = []
    for item in filter(None, re.split(r" ?(?:[,;/&+]|\band\b) ?|(?<=\d) (?=\d)", cell)):
        item = item.strip().lstrip("0")
        if (run := _NUMBER_RANGE.fullmatch(item)) and int(run[1]) < int(run[2]):
            numbers += map(str, range(int(run[1]), int(run[2]) + 1))
        elif run := _LETTER_RANGE.fullmatch(item.upper()):
            first, last = (ascii_uppercase.index(letter) for letter in run.groups()[1:])
            numbers += (run[1] + letter for letter in ascii_uppercase[first : last + 1])
        elif re.fullmatch(FIGURE_NUMBER, item):
            numbers.append(figure_number(item))
        else:
            return []
    return numbers
