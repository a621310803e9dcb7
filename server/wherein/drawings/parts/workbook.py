"""A parts list in an Excel workbook."""

from dataclasses import replace
from datetime import date
from itertools import islice

from openpyxl import load_workbook

from wherein.drawings.labels import figure_label, tidy
from wherein.drawings.model import DrawnFigure
from wherein.drawings.parts.table import MAX_ROWS, Part, figures_from, parts_in_table
from wherein.drawings.upload import Upload
from wherein.errors import BadInput

_MAX_COLUMNS = 40


def read(upload: Upload) -> list[DrawnFigure]:
    workbook = load_workbook(upload.package(), read_only=True, data_only=True)
    parts: list[Part] = []
    for sheet in workbook.worksheets:
        if sheet.sheet_state != "visible":
            continue
        sheet.reset_dimensions()  # some programs record the wrong size
        values = islice(sheet.iter_rows(max_col=_MAX_COLUMNS, values_only=True), MAX_ROWS + 1)
        rows = [[_text(value) for value in row] for row in values]
        if len(rows) > MAX_ROWS and any(rows[-1]):
            raise BadInput(f"a parts list may have up to {MAX_ROWS:,} rows")
        tab = figure_label(sheet.title)  # a tab for each figure
        parts += (replace(part, figure=part.figure or tab) for part in parts_in_table(rows))
    return figures_from(upload.name, parts)


def _text(value: object) -> str:
    if isinstance(value, date):
        return f"{value:%Y-%m-%d}"
    return "" if value is None else tidy(str(value))
