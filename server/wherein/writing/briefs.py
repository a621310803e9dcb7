"""Brief descriptions of the figures that are drawn but not listed.

They say only what the drawing proves. No parts list tells a side view from a section, so the
attorney adds that.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from wherein.draft.figures import figure_order
from wherein.draft.model import Component, Draft
from wherein.draft.nouns import is_plural, name_key
from wherein.drawings.model import DrawnFigure, RelationKind
from wherein.writing.composer.english import indefinite_article, is_mass_noun

MOST_NAMED = 3

_METHOD = re.compile(r"\b(?:method|process|procedure|routine|workflow|algorithm)\b", re.IGNORECASE)
_PURPOSE = re.compile(r"(?:(?<=method)|(?<=process)) (?:of|for) .*", re.IGNORECASE)


@dataclass(frozen=True)
class Brief:
    figure: str
    text: str


def brief_descriptions(draft: Draft, figures: Sequence[DrawnFigure]) -> list[Brief]:
    """A sentence for each drawn figure that the draft does not list and that names anything."""
    listed = {figure.number for figure in draft.figures}
    numbers = {figure.number for figure in figures if figure.number} - listed
    return [
        Brief(number, f"FIG. {number} {subject}.")
        for number in sorted(numbers, key=figure_order)
        if (subject := figure_subject(draft, figures, number))
    ]


def figure_subject(draft: Draft, figures: Sequence[DrawnFigure], number: str) -> str | None:
    """The words after "FIG. 3", from its drawing; None if no drawing names anything in it."""
    figure = next((figure for figure in figures if figure.number == number), None)
    if figure is None:
        return None
    blocks = {step.numeral for step in figure.steps}
    parts = [c for c in figure.components if (c.name or "").strip() and c.numeral not in blocks]
    earlier = {
        part.numeral
        for other in figures
        if other.number and figure_order(other.number) < figure_order(number)
        for part in other.components
    }
    if figure.steps:
        method = next((part for part in parts if _METHOD.search(part.name or "")), None)
        return f"is a flowchart of {_named(method, earlier) if method else 'a method'}"
    if not parts:
        return None
    whole = _whole(draft, figure, parts, earlier)
    # New parts are what sets this figure apart from those before it.
    shown = [whole] if whole else sorted(parts, key=lambda part: part.numeral in earlier)
    names = [_named(part, earlier) for part in shown[:MOST_NAMED]]
    if len(shown) > MOST_NAMED:
        names.append("other components")
    listing = ", ".join(names[:-1]) + "," * (len(names) > 2) + " and " * (len(names) > 1)
    if any(relation.kind is RelationKind.CONNECTS for relation in figure.relations):
        return f"is a block diagram of {listing}{names[-1]}"
    return f"illustrates {listing}{names[-1]}"


def _whole(
    draft: Draft, figure: DrawnFigure, parts: Sequence[Component], earlier: set[str]
) -> Component | None:
    """The part that the others belong to, by the boxes, the claims or the numbering."""
    inside = [r for r in figure.relations if r.kind is RelationKind.CONTAINS]
    outermost = {r.source for r in inside} - {r.target for r in inside}
    if len(outermost) == 1 and 2 * len({r.target for r in inside}) >= len(parts) - 1:
        return next((part for part in parts if part.numeral in outermost), None)
    preambles = [name_key(c.outline.preamble) for c in draft.claims if not c.parents]
    claimed = [
        part
        for part in parts
        if any(re.match(rf"an? {re.escape(name_key(part.name or ''))}\b", p) for p in preambles)
    ]
    hundreds = [part for part in parts if _heads_series(part, parts)]
    # The claimed thing is in most figures, and describes only the first of them.
    fresh = [part for part in claimed if part.numeral not in earlier]
    others = [part for part in hundreds if part not in claimed]
    return next(iter([*fresh, *others]), None)


def _heads_series(part: Component, parts: Sequence[Component]) -> bool:
    """True for a hinge 300 where most of the figure's numerals run from 301 to 399."""
    if not re.fullmatch(r"\d+00", part.numeral):
        return False
    series = re.compile(rf"{part.numeral[:-2]}\d\d(?!\d)")
    return 2 * sum(bool(series.match(other.numeral)) for other in parts) > len(parts)


def _named(part: Component, earlier: set[str]) -> str:
    written = re.sub(r"^(?:an?|the) (?=\S)", "", (part.name or "").strip(), flags=re.IGNORECASE)
    # "a method 300 of watering a plant" has its numeral in the middle.
    purpose = _PURPOSE.search(written)
    name, rest = (written[: purpose.start()], purpose[0]) if purpose else (written, "")
    first, last = name.split()[0], name.split()[-1]
    if part.numeral in earlier:
        article = "the "
    else:
        article = "" if is_plural(last) or is_mass_noun(last) else f"{indefinite_article(first)} "
    return f"{article}{name} {part.numeral}{rest}"
