"""Rows of cells in, figures out."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wherein.draft.model import Component
from wherein.drawings.labels import figure_label
from wherein.drawings.model import DrawnFigure
from wherein.drawings.parts.cells import figures_of, is_date, numerals_of
from wherein.drawings.steps import steps_among
from wherein.errors import BadInput

MAX_ROWS = 20_000
Row = Sequence[str]

# Each column's possible headings, the surest first.
_FIGURE_HEADINGS = (r"(fig|figs|figures?|figur|abb|abbildung)( (no|nr|number|s))?", "drawing|view")
_NUMERAL_HEADINGS = (
    r"(\w+ )?numerals?|ref(erence)?( (no|nr|num|number|sign|character)s?)?|bezugs\w+|callout",
    r"(part|element|item|component) (no|number|id)|label",
    r"no|nr|num|number|nummer|id|item|pos",
)
_NAME_HEADINGS = (
    r"(\w+ )?name|bezeichnung|benennung|term",
    r"part|component|element|feature|bauteil|teil",
    r"(\w+ )?description|beschreibung|text|label|item|title",
)


@dataclass(frozen=True)
class Part:
    figure: str | None
    numeral: str
    name: str | None


@dataclass(frozen=True)
class _Columns:
    numeral: int
    name: int | None
    figure: int | None
    heading: int = -1  # the row that holds the headings, if one does


def parts_in_table(rows: Sequence[Row], delimiter: str = ",") -> Iterator[Part]:
    columns = _headed_columns(rows) or _guessed_columns(rows)
    if columns is None:
        return
    figures: Sequence[str | None] = [None]
    for index, row in enumerate(rows):
        filled = [cell for cell in row if cell]
        if len(filled) == 1 and (label := figure_label(filled[0])):
            figures = figures_of(filled[0]) or [label]
        elif index > columns.heading and _is_entry(row, columns):
            figures = _figures(_cell(row, columns.figure), index) or figures  # blank: as above
            numerals = _numerals(_cell(row, columns.numeral), index)
            name = _name(row, index, columns, rows, delimiter)
            yield from (Part(figure, n, name) for figure in figures for n in numerals)
        elif len(filled) == 1 and index > columns.heading:
            figures = figures_of(_cell(row, columns.figure)) or figures


def _cell(row: Row, column: int | None) -> str:
    return row[column] if column is not None and column < len(row) else ""


def _is_entry(row: Row, columns: _Columns) -> bool:
    """Titles, footnotes, totals and repeated headings are not entries."""
    numeral = _cell(row, columns.numeral)
    if not numeral or row[0].startswith("#") or re.match(r"(?i)totals?\b|sum\b", row[0]):
        return False
    if columns.heading >= 0 and figures_of(_cell(row, columns.figure)):
        return True
    if columns.heading >= 0 and sum(map(bool, row)) > 1 and re.search(r"\d", numeral):
        return True
    known = columns.heading >= 0 or sum(map(bool, row)) > 1
    return is_date(numeral) or bool(numerals_of(numeral, any_sign=known))


def _figures(cell: str, index: int) -> list[str]:
    figures = figures_of(cell)
    if not figures and cell.lower() not in ("", "-", "n/a", '"', "ditto"):
        raise _unreadable(cell, index, "a figure number such as 2A")
    return figures


def _numerals(cell: str, index: int) -> list[str]:
    numerals = [] if is_date(cell) else numerals_of(cell, any_sign=True)
    if not numerals:
        raise _unreadable(cell, index, "a numeral such as 102, 12a or 204-1")
    return numerals


def _unreadable(cell: str, index: int, expected: str) -> BadInput:
    if is_date(cell):
        return BadInput(
            f"row {index + 1} has the date “{cell}” in place of {expected}. Excel does that to "
            "entries like 10-1: format the column as Text and type the entry again"
        )
    return BadInput(f"row {index + 1} has “{cell[:40]}” in place of {expected}")


def _name(row: Row, index: int, columns: _Columns, rows: Sequence[Row], comma: str) -> str | None:
    name = _cell(row, columns.name)
    headings = rows[columns.heading] if columns.heading >= 0 else row
    if columns.name == len(headings) - 1 and any(row[len(headings) :]):
        if numerals_of(name):
            raise BadInput(
                f"row {index + 1} has more cells than the headings. Put quotes around a cell "
                f'that lists several figures or numerals, as in "1{comma} 2"'
            )
        name = f"{comma} ".join(filter(None, row[columns.name :]))  # typed without quotes
    return name or None


def has_headings(rows: Sequence[Row]) -> bool:
    return _headed_columns(rows) is not None


def _headed_columns(rows: Sequence[Row]) -> _Columns | None:
    for index, row in enumerate(rows[:30]):
        words = [" ".join(re.findall(r"[a-z]+", cell.lower().replace("#", " no"))) for cell in row]
        words = ["" if re.search(r"\d", c) else word for c, word in zip(row, words, strict=True)]
        figure = _take(words, _FIGURE_HEADINGS)
        numeral = _take(words, _NUMERAL_HEADINGS)
        name = _take(words, _NAME_HEADINGS)
        if numeral is not None and (name is not None or figure is not None):
            name = _wordiest(rows[index + 1 :], {numeral, figure}) if name is None else name
            return _Columns(numeral, name, figure, index)
    return None


def _take(words: list[str], headings: Sequence[str]) -> int | None:
    """The column with the surest of these headings, which is struck from `words`."""
    for heading in headings:
        for column, word in enumerate(words):
            if re.fullmatch(heading, word):
                words[column] = ""
                return column
    return None


def _filled(rows: Sequence[Row]) -> dict[int, list[str]]:
    columns: dict[int, list[str]] = {}
    for row in rows:
        if sum(map(bool, row)) > 1:
            for column, cell in enumerate(row):
                if cell:
                    columns.setdefault(column, []).append(cell)
    return dict(sorted(columns.items()))


def _wordiest(rows: Sequence[Row], taken: set[int | None]) -> int | None:
    words = {
        column: sum(bool(re.search(r"[^\W\d]{2}", c)) and not figures_of(c) for c in cells)
        for column, cells in _filled(rows).items()
        if column not in taken
    }
    return max(words, key=lambda column: words[column]) if any(words.values()) else None


def _guessed_columns(rows: Sequence[Row]) -> _Columns | None:
    """With no headings, the numerals are the column of numbers that varies most."""
    columns = _filled(rows)
    numbers = [c for c, cells in columns.items() if _most([numerals_of(x) for x in cells])]
    if len(numbers) > 1:
        numbers = [c for c in numbers if not _counts_rows(columns[c])] or numbers
    if not numbers:
        return None
    numeral = max(numbers, key=lambda c: (len(set(columns[c])), len("".join(columns[c]))))
    figures = [
        column
        for column, cells in columns.items()
        if column != numeral and _most([figures_of(x) for x in cells]) and not _counts_rows(cells)
    ]
    figure = figures[0] if figures else None
    return _Columns(numeral, _wordiest(rows, {numeral, figure}), figure)


def _most(values: Sequence[object]) -> bool:
    return sum(map(bool, values)) * 2 >= len(values) > 0


def _counts_rows(cells: Sequence[str]) -> bool:
    return len(cells) > 3 and list(cells) == [str(n + 1) for n in range(len(cells))]


def figures_from(file: str, parts: Sequence[Part]) -> list[DrawnFigure]:
    if not parts:
        raise BadInput(
            "no parts were found. List one to a line, as in “102 housing”, "
            "or in columns headed figure, numeral and name"
        )
    names: dict[str | None, dict[str, str | None]] = {}
    notes: dict[str | None, list[str]] = {}
    for part in parts:
        listed = names.setdefault(part.figure, {})
        kept = listed[part.numeral] = listed.get(part.numeral) or part.name
        if kept and part.name and kept.lower() != part.name.lower():
            note = f"{part.numeral} is listed as “{kept}” and as “{part.name}”. The first is used."
            notes.setdefault(part.figure, []).append(note)
    figures = []
    for number, listed in names.items():
        components = tuple(Component(*entry) for entry in listed.items())
        remarks = tuple(notes.get(number, ()))
        figures.append(
            DrawnFigure(file, number, components, steps_among(components), notes=remarks)
        )
    return figures
