"""What a diagram states: which box is in which, what the lines join, and a flowchart's order."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from graphlib import TopologicalSorter

from wherein.drawings.labels import in_order
from wherein.drawings.model import Relation, RelationKind, Step
from wherein.drawings.sheets.callouts import Callout, Lettering
from wherein.drawings.sheets.layout import Layout
from wherein.drawings.sheets.shapes import End, Line, Outline
from wherein.drawings.steps import is_flowchart, is_question, is_terminal

# Distances, in font sizes.
_JOINS = 0.5
_LABELS = 2.0


@dataclass(frozen=True)
class Link:
    source: Outline | Line
    target: Outline | Line
    label: str
    deliberate: bool


def find_links(lettering: Lettering, layout: Layout) -> list[Link]:
    leads = {callout.lead for callout in lettering.callouts}
    buses = {callout.marks for callout in lettering.callouts if isinstance(callout.marks, Line)}
    # With no lettered boxes it is a view of a machine, whose thousands of edges join nothing.
    lines = (line for line in layout.lines if lettering.words or line.is_deliberate)
    wires = {line for line in lines if line not in leads}
    labels = _labels(lettering, layout, wires)

    def reached(line: Line, side: int, seen: tuple[Line, ...] = ()) -> Outline | Line | None:
        """The box at the source (0) or the target (1), by way of any lines that it runs into."""
        end = _directed(line)[side]
        if box := layout.touched(end, _JOINS * layout.size):
            return box
        near = layout.lines_near(end.point, 0.3 * layout.size)
        others = [o for o in near if o in wires and o is not line and o not in seen]
        if not others or len(seen) > 5:
            return None
        return others[0] if others[0] in buses else reached(others[0], side, (*seen, line))

    links = []
    for line in (line for line in layout.lines if line in wires):
        source, target = reached(line, 0), reached(line, 1)
        if source and target and source is not target:
            links.append(Link(source, target, labels.get(line, ""), line.is_deliberate))
    return links


def _directed(line: Line) -> Sequence[End]:
    """The line's ends, the arrow last. With no arrow or glue, it runs down or to the right."""
    start, end = line.ends
    if start.arrow != end.arrow:
        return (start, end) if end.arrow else (end, start)
    if all(line.glued):
        return start, end
    return sorted(line.ends, key=lambda end: end.point[0] + 2 * end.point[1])


def _labels(lettering: Lettering, layout: Layout, wires: set[Line]) -> dict[Line, str]:
    labels = {}
    for words in lettering.loose:
        if words.key in layout.line_by_key:
            labels[layout.line_by_key[words.key]] = words.text
        elif near := [w for w in layout.lines_near(words, _LABELS * words.size) if w in wires]:
            labels.setdefault(near[0], words.text)
    return labels


def find_steps(
    callouts: Sequence[Callout], words: dict[Outline, str], links: Sequence[Link], layout: Layout
) -> tuple[Step, ...]:
    """The blocks of one figure in order, if it is a flowchart. `words` holds only its boxes."""
    boxes = {box: text for box, text in words.items() if box not in layout.containers}
    said = [text for text in boxes.values() if len(text) > 1]
    decides = any(box.is_diamond and is_question(text) for box, text in boxes.items())
    if not (decides or sum(map(is_terminal, said)) > 1 or is_flowchart(said)):
        return ()
    steps = {
        c.marks: Step(c.numeral, c.name, c.marks.is_diamond or is_question(c.name))
        for c in reversed(callouts)
        if isinstance(c.marks, Outline) and c.marks in boxes and c.name
    }
    rank = {box: in_order(steps[box].numeral) if box in steps else (0, "") for box in boxes}
    return tuple(steps[box] for box in _flow_order(rank, links) if box in steps)


def _flow_order(rank: dict[Outline, tuple[int, str]], links: Sequence[Link]) -> list[Outline]:
    """Each block after those that lead to it, loops aside; else by numeral."""
    onward: dict[Outline, list[Outline]] = {box: [] for box in sorted(rank, key=rank.__getitem__)}
    for link in links:
        source, target = link.source, link.target
        if (
            isinstance(source, Outline)
            and isinstance(target, Outline)
            and {source, target} <= {*rank}
        ):
            onward[source].append(target)
    sorter: TopologicalSorter[Outline] = TopologicalSorter(dict.fromkeys(onward, ()))
    seen = set()

    def walk(box: Outline, path: set[Outline]) -> None:
        seen.add(box)
        for target in sorted(onward[box], key=rank.__getitem__):
            if target not in path:
                sorter.add(target, box)
            if target not in seen:
                walk(target, path | {target})

    entered = {target for targets in onward.values() for target in targets}
    for box in sorted(onward, key=lambda box: (box in entered, rank[box][0] == 0)):
        if box not in seen:
            walk(box, {box})
    sorter.prepare()
    order, ready = [], list(sorter.get_ready())
    while ready:
        ready.sort(key=rank.__getitem__)
        order.append(ready.pop(0))
        sorter.done(order[-1])
        ready += sorter.get_ready()
    return order


def find_relations(
    callouts: Sequence[Callout], steps: Sequence[Step], links: Sequence[Link], layout: Layout
) -> tuple[Relation, ...]:
    marked = {callout.marks: callout for callout in reversed(callouts) if callout.marks}
    blocks = {step.numeral for step in steps}
    relations = list(_containment(marked, layout))
    for link in links:
        source, target = marked.get(link.source), marked.get(link.target)
        if source is None or target is None:
            continue
        if {source.numeral, target.numeral} <= blocks:
            kind = RelationKind.FOLLOWS
        elif link.deliberate or source.name or target.name:
            kind = RelationKind.CONNECTS
        else:
            continue
        relations.append(Relation(kind, source.numeral, target.numeral, link.label))
    unique = {relation for relation in relations if relation.source != relation.target}
    return tuple(sorted(unique, key=lambda r: (in_order(r.source), in_order(r.target), r.label)))


def _containment(marked: dict[Outline | Line, Callout], layout: Layout) -> Iterator[Relation]:
    """In a view of a machine, one outline within another may only be in front of it. So the
    inner one must be a box of a diagram: it has words, or its numeral is its own text."""
    for shape, inner in marked.items():
        if isinstance(shape, Outline) and (
            inner.name or (shape.key and inner.text.key == shape.key)
        ):
            outer = next((marked[box] for box in layout.parents(shape) if box in marked), None)
            if outer:
                yield Relation(RelationKind.CONTAINS, outer.numeral, inner.numeral)
