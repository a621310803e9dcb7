"""Bring together what several files and the draft say about the figures."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from wherein.draft.model import Component, Draft
from wherein.drawings.labels import in_order
from wherein.drawings.model import DrawnFigure
from wherein.drawings.steps import steps_among


def merge_figures(
    figures: Iterable[DrawnFigure], draft: Draft | None = None
) -> tuple[DrawnFigure, ...]:
    """Each figure once, in order, with its parts named where any source names them.

    A merged figure keeps the file, the page and the readings of its first drawn sheet.
    """
    figures = list(figures)
    by_number: dict[str, list[DrawnFigure]] = {}
    for figure in figures:
        if figure.number is not None:
            by_number.setdefault(figure.number, []).append(figure)
    merged = [_as_one(same) for same in by_number.values()]
    merged += _unnumbered(figures)
    named = name_components(merged, draft, also=figures)
    return tuple(sorted(named, key=lambda figure: in_order(figure.number)))


def name_components(
    figures: Sequence[DrawnFigure], draft: Draft | None = None, also: Sequence[DrawnFigure] = ()
) -> list[DrawnFigure]:
    """The figures with empty names filled from a parts list, other figures or else the draft."""
    sources = sorted([*also, *figures], key=lambda figure: figure.page is not None)
    named = [component for figure in sources for component in figure.components]
    named += draft.components if draft else ()
    names = {c.numeral: c.name for c in reversed(named) if c.name}
    return [_named(figure, names) for figure in figures]


def _named(figure: DrawnFigure, names: dict[str, str]) -> DrawnFigure:
    components = tuple(
        Component(c.numeral, c.name or names.get(c.numeral)) for c in figure.components
    )
    if components == figure.components:
        return figure
    return replace(figure, components=components, steps=figure.steps or steps_among(components))


def _unnumbered(figures: Sequence[DrawnFigure]) -> list[DrawnFigure]:
    """A list that has no figure column keeps only the parts that no figure shows."""
    placed = {
        component.numeral
        for figure in figures
        if figure.number is not None or figure.page is not None
        for component in figure.components
    }
    left = []
    for figure in figures:
        if figure.number is None and figure.page is not None:
            left.append(figure)
        elif figure.number is None:
            components = tuple(c for c in figure.components if c.numeral not in placed)
            steps = tuple(step for step in figure.steps if step.numeral not in placed)
            left += [replace(figure, components=components, steps=steps)] if components else []
    return left


def _as_one(same: Sequence[DrawnFigure]) -> DrawnFigure:
    """What the attorney typed in a list is surer than what was read from a sheet."""
    drawn_first = sorted(same, key=lambda figure: figure.page is None)
    typed_last = [component for figure in drawn_first for component in figure.components]
    names = {c.numeral: c.name for c in typed_last if c.name}
    steps = {step.numeral: step for figure in reversed(drawn_first) for step in figure.steps}
    order = dict.fromkeys(step.numeral for figure in drawn_first for step in figure.steps)
    main = drawn_first[0]
    return replace(
        main,
        components=tuple(
            Component(numeral, names.get(numeral))
            for numeral in dict.fromkeys(component.numeral for component in typed_last)
        ),
        steps=tuple(replace(steps[n], text=names.get(n, steps[n].text)) for n in order),
        relations=tuple(dict.fromkeys(r for figure in drawn_first for r in figure.relations)),
        readings=tuple(r for figure in same if figure.file == main.file for r in figure.readings),
        notes=tuple(dict.fromkeys(note for figure in same for note in figure.notes)),
    )
