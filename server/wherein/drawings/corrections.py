"""Carry the attorney's corrections over to whatever is uploaded next."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from wherein.draft.model import Component
from wherein.drawings.model import Box, DrawnFigure, Reading

# How far a numeral may move between uploads, as a fraction of the sheet, and be the same one.
_SAME_PLACE = 0.05


@dataclass(frozen=True)
class Correction:
    """A change to one numeral of a figure. It names no file, since a new upload may be renamed."""

    figure: str | None
    read: str | None  # the numeral as it was read; None adds one that was missed
    numeral: str | None  # what it should be; None removes it
    name: str | None = None  # None keeps the name
    box: Box | None = None  # limits the change to the reading in that place
    move_to: str | None = None  # the figure that it belongs in, if that is another


@dataclass(frozen=True)
class Relabeling:
    """A change to a figure's number. The figure is known again by its numerals."""

    read: str | None
    number: str
    numerals: tuple[str, ...] = ()


def apply_corrections(
    figures: Iterable[DrawnFigure], corrections: Iterable[Correction | Relabeling]
) -> tuple[DrawnFigure, ...]:
    """The figures with each correction made in turn. One that no longer applies does nothing."""
    corrected = list(figures)
    for correction in corrections:
        if isinstance(correction, Relabeling):
            corrected = [_relabeled(figure, correction) for figure in corrected]
        else:
            corrected = _corrected(corrected, correction)
    return tuple(corrected)


def _relabeled(figure: DrawnFigure, change: Relabeling) -> DrawnFigure:
    shared = {component.numeral for component in figure.components} & set(change.numerals)
    same = figure.number == change.read and 2 * len(shared) >= len(set(change.numerals))
    return replace(figure, number=change.number) if same else figure


def _corrected(figures: list[DrawnFigure], change: Correction) -> list[DrawnFigure]:
    figures = list(figures)
    for index, figure in enumerate(figures):
        if figure.number != change.figure:
            continue
        if change.read is None:
            return _with(figures, figure, change, change.name, _placed(figure, change))
        readings = _readings_meant(figure, change)
        component = next((c for c in figure.components if c.numeral == change.read), None)
        if component is None or (change.box and figure.readings and not readings):
            continue
        figures[index] = _without(figure, change, readings)
        still_drawn = any(r.numeral == change.read for r in figures[index].readings)
        name = change.name or (None if still_drawn else component.name)
        figures = _with(figures, figures[index], change, name, readings)
    return figures


def _placed(figure: DrawnFigure, change: Correction) -> list[Reading]:
    drawn = any(reading.numeral == change.numeral for reading in figure.readings)
    if change.box is None or figure.page is None or drawn:
        return []
    return [Reading(change.numeral or "", figure.page, change.box)]


def _readings_meant(figure: DrawnFigure, change: Correction) -> list[Reading]:
    readings = [reading for reading in figure.readings if reading.numeral == change.read]
    if (box := change.box) is None:
        return readings
    readings.sort(key=lambda reading: reading.box.gap(box))
    return [reading for reading in readings[:1] if reading.box.gap(box) <= _SAME_PLACE]


def _without(figure: DrawnFigure, change: Correction, gone: Sequence[Reading]) -> DrawnFigure:
    """The figure less those readings. A numeral that is respelt keeps its place and its arrows."""
    figure = replace(figure, readings=tuple(r for r in figure.readings if r not in gone))
    if any(reading.numeral == change.read for reading in figure.readings):
        return figure
    new = change.numeral if change.move_to in (None, figure.number) else None

    def respelt(numeral: str) -> str:
        return (new or "") if numeral == change.read else numeral

    components = (replace(c, numeral=respelt(c.numeral)) for c in figure.components)
    steps = (replace(step, numeral=respelt(step.numeral)) for step in figure.steps)
    relations = (
        replace(r, source=respelt(r.source), target=respelt(r.target)) for r in figure.relations
    )
    return replace(
        figure,
        components=tuple(component for component in components if component.numeral),
        steps=tuple(step for step in steps if step.numeral),
        relations=tuple(r for r in relations if r.source and r.target and r.source != r.target),
    )


def _with(
    figures: list[DrawnFigure],
    source: DrawnFigure,
    change: Correction,
    name: str | None,
    readings: Sequence[Reading],
) -> list[DrawnFigure]:
    """The figures with the corrected numeral in the one where it belongs."""
    if (numeral := change.numeral) is None:
        return figures
    target = source
    if change.move_to not in (None, source.number):
        new = DrawnFigure(source.file, change.move_to, (), page=source.page, turn=source.turn)
        target = next((figure for figure in figures if figure.number == change.move_to), new)
        figures = [*figures, new] if target is new else figures
    names: dict[str, str | None] = {}
    for component in (*target.components, Component(numeral, name)):
        names[component.numeral] = names.get(component.numeral) or component.name
    names[numeral] = change.name or names[numeral]
    moved = [replace(r, numeral=numeral, confidence=1.0) for r in readings]
    corrected = replace(
        target,
        components=tuple(Component(*entry) for entry in names.items()),
        steps=tuple(replace(s, text=names.get(s.numeral) or s.text) for s in target.steps),
        readings=(*target.readings, *(moved if target.file == source.file else ())),
    )
    return [corrected if figure is target else figure for figure in figures]
