"""A parts list as CSV or as typed lines."""

import csv
import io
import re
from collections.abc import Iterator

from charset_normalizer import from_bytes

from wherein.drawings.labels import FIGURE_NUMBER, FIGURE_WORD, figure_label, tidy
from wherein.drawings.model import DrawnFigure
from wherein.drawings.parts.cells import figures_of, is_date, numerals_of
from wherein.drawings.parts.table import MAX_ROWS, Part, figures_from, has_headings, parts_in_table
from wherein.drawings.upload import Upload
from wherein.errors import BadInput

MAX_CHARACTERS = 2_000_000
_MAX_LINE = 1000

_NUMBER = r"\(?(?:S|ST)?\d[\w'′’″()–.-]{0,12}"
_NUMBERS = rf"{_NUMBER}(?:(?:, ?| and | & ){_NUMBER}){{0,20}}"
_LEADER = r"(?: ?[:=.…–—-]+ ?| )"
_NUMERAL_FIRST = re.compile(rf"(?P<numerals>{_NUMBERS}){_LEADER}(?P<name>.*[^\W\d].*)")
_NAME_FIRST = re.compile(rf"(?P<name>.*?[^\W\d]\)?\??){_LEADER}(?P<numerals>{_NUMBERS})")
_SUFFIXED = re.compile(r"\d{2,5}(?:[A-Z]{1,4}|[A-Za-z]{0,2}(?:-\w{1,2}){1,2})")  # 110II, 102A-1
_HEADING = re.compile(rf"{FIGURE_WORD}{FIGURE_NUMBER}(?:(?:, ?| and |-){FIGURE_NUMBER})*")
# "10 housing, 12 lid" is two entries.
_NEXT_ENTRY = re.compile(r"(?<=[^\W\d]{2})[,;] (?=\d{2})|; ")


def read(upload: Upload) -> list[DrawnFigure]:
    if len(upload.data) > MAX_CHARACTERS:
        raise _too_long()
    text = from_bytes(upload.data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if text is None or "\0" in str(text):
        raise BadInput("this is not a text file. Save the parts list as CSV UTF-8 or as .xlsx")
    return read_text(str(text), upload.name)


def read_text(text: str, file: str) -> list[DrawnFigure]:
    lines = text.splitlines()
    if len(text) > MAX_CHARACTERS or len(lines) > MAX_ROWS:
        raise _too_long()
    tables = {delimiter: _rows(text, delimiter) for delimiter in "\t;|,"}
    delimiter = max(tables, key=lambda d: (has_headings(tables[d]), _entries(tables[d])))
    typed = list(_typed_parts(lines))
    numbered = sum(bool(re.search(r"\d", line)) for line in lines)
    if has_headings(tables[delimiter]) or _entries(tables[delimiter]) * 2 > numbered:
        return figures_from(file, list(parts_in_table(tables[delimiter], delimiter)))
    return figures_from(file, typed or list(parts_in_table(tables[delimiter], delimiter)))


def _too_long() -> BadInput:
    return BadInput(f"a parts list may have up to {MAX_ROWS:,} rows and 2 MB of text")


def _rows(text: str, delimiter: str) -> list[list[str]]:
    lines = io.StringIO(text.rstrip("\x1a"), newline=None)
    rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    try:
        return [[tidy(cell) for cell in row] for row in rows]
    except csv.Error:
        raise BadInput(f"row {rows.line_num} is too long, or a quote is left open") from None


def _entries(rows: list[list[str]]) -> int:
    """How many rows have a numeral in a cell of its own."""
    return sum(
        len(row) > 1 and any(numerals_of(cell) or is_date(cell) for cell in row) for row in rows
    )


def _typed_parts(lines: list[str]) -> Iterator[Part]:
    figures: list[str | None] = [None]
    for line in lines:
        line = tidy(line)[:_MAX_LINE].lstrip("•·\uf0b7*-– ")
        if heading := _HEADING.match(line):
            figures = [*figures_of(heading[0])] or [figure_label(line)]
            line = line[heading.end() :].lstrip(":,.–—- ")
        for entry in _NEXT_ENTRY.split(line):
            numerals, name = _entry(entry.rstrip(".;,"))
            yield from (Part(figure, numeral, name) for figure in figures for numeral in numerals)


def _entry(text: str) -> tuple[list[str], str | None]:
    if numerals := numerals_of(text):
        return numerals, None
    for form in (_NUMERAL_FIRST, _NAME_FIRST):
        if found := form.fullmatch(text):
            written = found["numerals"].rstrip(".–-")
            numerals = numerals_of(written) or numerals_of(written.rstrip(")"))
            if not numerals and form is _NUMERAL_FIRST and _SUFFIXED.fullmatch(written):
                numerals = [written]
            if numerals:
                return numerals, found["name"]
    return [], None
