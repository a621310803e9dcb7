"""Brief descriptions of the figures that are drawn but not listed.

They say only what the drawing proves. No parts list tells a side view from a section, so the
attorney adds that.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from wherein.draft.figures import figure_order
from wherein.draft.model import Component, Draft
from wherein.draft.nouns import name_key
from wherein.drawings.model import DrawnFigure, RelationKind
from wherein.writing.composer.parts import named, parts_of
from wherein.writing.composer.phrases import NUMERAL, Phrase, listed, render
from wherein.writing.mapping import propose_map
from wherein.writing.mapping.views import unlettered

MOST_NAMED = 3

_METHOD = re.compile(r"\b(?:method|process|procedure|routine|workflow|algorithm)\b", re.IGNORECASE)
_CLAIMED_METHOD = re.compile(
    r"An? (?:[\w-]+ ){0,3}(?:method|process) (?:of|for) [^,:]{3,100}(?=,|$)"
)
_WHOLE = re.compile(r"\b(?:system|apparatus|assembly|device|machine)$")
_ANNOTATION = re.compile(r"\b(?:arrow|axis|angle|direction|distance|plane)$")


@dataclass(frozen=True)
class Brief:
    figure: str
    text: str


def brief_descriptions(draft: Draft, figures: Sequence[DrawnFigure]) -> list[Brief]:
    """A sentence for each drawn figure that the draft does not list and that names anything."""
    listed = {figure.number for figure in draft.figures}
    numbers = {
        f.number for f in figures if f.number and unlettered(f.number) not in listed
    } - listed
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
    parts = [part for part in parts_of(figure) if _key(part) and not _ANNOTATION.search(_key(part))]
    earlier = {
        part.numeral
        for other in figures
        if other.number and figure_order(other.number) < figure_order(number)
        for part in other.components
    }
    if figure.steps:
        return f"is a flowchart of {_method(draft, figures, number, parts)}"
    return _view(draft, figure, parts, earlier) if parts else None


def _method(
    draft: Draft, figures: Sequence[DrawnFigure], number: str, parts: Sequence[Component]
) -> str:
    """The claimed method, if most of its steps are blocks of this figure."""
    drawn = propose_map(draft, figures, by_meaning=False).in_figure(number)
    steps = Counter(feature.id.claim for feature, place in drawn if place.block)
    for claim in draft.claims:
        found = _CLAIMED_METHOD.match(claim.outline.preamble)
        if found and 2 * steps[claim.number] > len(claim.outline.features):
            return found[0][0].lower() + found[0][1:]
    return _names([part for part in parts if _METHOD.search(_key(part))][:1], set()) or "a method"


def _view(draft: Draft, figure: DrawnFigure, parts: Sequence[Component], earlier: set[str]) -> str:
    is_diagram = any(relation.kind is RelationKind.CONNECTS for relation in figure.relations)
    kind = "block diagram" if is_diagram else "view"
    whole = _whole(draft, figure, parts)
    claims = " ".join(name_key(claim.text) for claim in draft.claims)
    others = [part for part in parts if part != whole]
    others.sort(key=lambda p: (not _heads_series(p, parts), f" {_key(p)} " not in f"{claims} "))
    # New parts are what sets this figure apart from those before it.
    new = _names([part for part in others if part.numeral not in earlier], earlier)
    if whole is None:
        return f"is a {kind} showing {new or _names(others, earlier)}"
    subject = f"{kind} of {_names([whole], earlier)}"
    is_again = whole.numeral in earlier and not is_diagram
    if new and (is_again or _WHOLE.fullmatch(_key(whole))):
        return f"is a {subject}, showing {new}"
    return f"is another {subject}" if is_again else f"is a {subject}"


def _whole(draft: Draft, figure: DrawnFigure, parts: Sequence[Component]) -> Component | None:
    """The part that the others belong to, by the boxes, the claims or the numbering."""
    inside = [r for r in figure.relations if r.kind is RelationKind.CONTAINS]
    outermost = {r.source for r in inside} - {r.target for r in inside}
    if len(outermost) == 1 and 2 * len({r.target for r in inside}) >= len(parts) - 1:
        return next((part for part in parts if part.numeral in outermost), None)
    preambles = [name_key(c.outline.preamble) for c in draft.claims if not c.parents]
    claimed = [p for p in parts if any(_claims_it(preamble, _key(p)) for preamble in preambles)]
    lowest = min(parts, key=lambda part: (len(part.numeral), part.numeral))
    leading = [part for part in parts if part == lowest or _heads_series(part, parts)]
    return next(iter([*claimed, *(part for part in leading if _WHOLE.search(_key(part)))]), None)


def _claims_it(preamble: str, name: str) -> bool:
    """True for a hinge in "a self closing hinge for a door", and not for the door."""
    subject = re.split(r" (?:for|of|to|with|having|that|which|in|configured) ", preamble)[0]
    return subject.endswith(f" {name}")


def _heads_series(part: Component, parts: Sequence[Component]) -> bool:
    """True for a hinge 300 where most of the figure's numerals run from 301 to 399."""
    if not re.fullmatch(r"\d+00", part.numeral):
        return False
    series = re.compile(rf"{part.numeral[:-2]}\d\d(?!\d)")
    return 2 * sum(bool(series.match(other.numeral)) for other in parts) > len(parts)


def _names(parts: Sequence[Component], earlier: set[str]) -> str:
    """The first few, without numerals, as is usual in this section."""
    groups: dict[str, list[Component]] = {}
    for part in parts:
        groups.setdefault(_key(part), []).append(part)
    names: list[Phrase] = []
    for group in list(groups.values())[:MOST_NAMED]:
        numerals = [part.numeral for part in group]
        tokens = named(group[0].name or "", numerals, definite=earlier.issuperset(numerals))
        names.append(list(takewhile(lambda token: token.tag != NUMERAL, tokens)))
    return render(listed(names))[0]


def _key(part: Component) -> str:
    return name_key(part.name or "")
