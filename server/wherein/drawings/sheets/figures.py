"""Sheets of shapes in, figures out."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from wherein.draft.model import Component
from wherein.drawings.labels import in_order
from wherein.drawings.model import Box, DrawnFigure, Reading
from wherein.drawings.sheets.callouts import Callout, read_callouts
from wherein.drawings.sheets.captions import is_prose, split_captions
from wherein.drawings.sheets.clutter import (
    without_axis_values,
    without_strays,
    without_table_values,
)
from wherein.drawings.sheets.layout import Layout
from wherein.drawings.sheets.shapes import Sheet, upright
from wherein.drawings.sheets.structure import find_links, find_relations, find_steps
from wherein.drawings.sheets.views import Views
from wherein.drawings.upload import Upload
from wherein.errors import BadInput


def figures_of(upload: Upload, sheets: Iterable[Sheet], advice: str) -> list[DrawnFigure]:
    """The figures on all of a file's sheets. `advice` is for a file in which there are none."""
    figures, pictured = [], []
    for page, sheet in enumerate(sheets):
        figures += _figures_on(upright(sheet), upload, page)
        pictured += [page] if sheet.ink is not None and 0 < sheet.ink.mean() < 0.5 else []
    if any(figure.number or figure.components for figure in figures):
        return figures
    if not pictured:
        raise BadInput(f"no figure labels or numerals were found. {advice}")
    # A sketch may have none yet. The attorney can see it in the pane and add them.
    note = f"No figure label or numeral could be read. {advice}."
    return [DrawnFigure(upload.name, None, (), page=pictured[0], notes=(note,))]


def _figures_on(sheet: Sheet, upload: Upload, page: int) -> list[DrawnFigure]:
    sheet.check_size()
    scanned = sheet.ink is not None
    frame = sheet.extent()
    on_paper = [text for text in sheet.texts if frame.holds(*text.box.center)]
    if is_prose(on_paper):
        return []
    captions, texts = split_captions(on_paper, frame)
    layout = Layout(replace(sheet, texts=texts))
    lettering = read_callouts(texts, layout)
    callouts = without_table_values(without_axis_values(lettering.callouts, texts), layout)
    callouts = without_strays(callouts, upload.known_numerals, scanned)
    links = [] if scanned else find_links(lettering, layout)

    views = Views(sheet, frame, captions, texts)
    numbers: list[str | None] = list(dict.fromkeys(caption.number for caption in captions))
    owners = {callout: views.figure_at(callout.text.box, callout.lead) for callout in callouts}
    figures = []
    for number in sorted(numbers, key=in_order) or [None]:
        own = [callout for callout in callouts if owners[callout] == number]
        own.sort(key=lambda callout: in_order(callout.numeral))
        words = {
            box: said
            for box, said in lettering.words.items()
            if views.figure_at(lettering.places[box]) == number
        }
        steps = find_steps(own, words, links, layout)
        figure = DrawnFigure(
            upload.name,
            number,
            _components(own),
            steps,
            relations=() if scanned else find_relations(own, steps, links, layout),
            readings=tuple(_reading(callout, page, frame) for callout in own),
            page=page,
            turn=sheet.turn,
            notes=(*sheet.notes, *_two_names(own)),
        )
        if number or own or sheet.notes:
            figures.append(figure)
    return figures


def _components(callouts: Sequence[Callout]) -> tuple[Component, ...]:
    names: dict[str, str | None] = {}
    for callout in callouts:
        names[callout.numeral] = names.get(callout.numeral) or callout.name
    return tuple(Component(numeral, name) for numeral, name in names.items())


def _two_names(callouts: Sequence[Callout]) -> list[str]:
    first = {component.numeral: component.name or "" for component in _components(callouts)}
    return [
        f"{c.numeral} marks both “{first[c.numeral]}” and “{c.name}”."
        for c in callouts
        if c.name and c.name.lower() != first[c.numeral].lower()
    ]


def _reading(callout: Callout, page: int, frame: Box) -> Reading:
    box = callout.text.box
    left, right = (round((x - frame.left) / frame.width, 4) for x in (box.left, box.right))
    top, bottom = (round((y - frame.top) / frame.height, 4) for y in (box.top, box.bottom))
    confidence = round(callout.text.confidence, 3)
    return Reading(callout.numeral, page, Box(left, top, right, bottom), confidence)
