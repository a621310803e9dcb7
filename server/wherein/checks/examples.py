"""Turns a rule's example into a draft, its drawings and the places that must be flagged."""

import re
from inspect import cleandoc

from wherein.checks.rule import Example
from wherein.draft.model import Component
from wherein.draft.paragraphs import Paragraph, Span
from wherein.drawings.model import DrawnFigure

_MARKED = re.compile("«([^»]*)»")


def as_example(example: Example | str) -> Example:
    if isinstance(example, str):
        example = Example(example)
    return Example(cleandoc(example.text), example.drawn)


def paragraphs_of(example: Example) -> list[Paragraph]:
    return [Paragraph(_MARKED.sub(r"\1", line)) for line in example.text.split("\n")]


def marked_spans(example: Example) -> list[Span]:
    return [
        Span(index, found.start() - 2 * earlier, found.end() - 2 * (earlier + 1))
        for index, line in enumerate(example.text.split("\n"))
        for earlier, found in enumerate(_MARKED.finditer(line))
    ]


def figures_of(example: Example) -> list[DrawnFigure]:
    components: dict[str, list[Component]] = {}
    for figure, numeral, name in example.drawn:
        components.setdefault(figure, []).append(Component(numeral, name))
    return [DrawnFigure("parts.csv", number, tuple(parts)) for number, parts in components.items()]
