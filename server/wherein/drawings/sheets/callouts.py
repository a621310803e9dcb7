"""Each numeral on a sheet, with what it marks and what that is called."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from wherein.drawings.labels import numerals_in
from wherein.drawings.model import Box
from wherein.drawings.sheets.layout import Layout
from wherein.drawings.sheets.shapes import End, Line, Outline, Text, spot
from wherein.drawings.sheets.wording import entries, in_reading_order, joined, paragraphs

# Distances, in font sizes.
_LEAD_STARTS = 1.3
_LEAD_TOUCHES = 0.5
_LEAD_FALLS_SHORT = 0.8
_OVER_LID = 2.0
_BESIDE = 1.5
_BRANCH_WORD = re.compile(r"yes|no|y|n|true|false", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Callout:
    numeral: str
    text: Text
    name: str | None = None
    marks: Outline | Line | None = None
    lead: Line | None = None
    set_apart: bool = True  # false when it is run in with words, as in "Sensor 102"


@dataclass(frozen=True)
class Lettering:
    callouts: list[Callout]
    words: dict[Outline, str]  # what each box says, with or without a numeral
    places: dict[Outline, Box]  # where its words are
    loose: list[Text]  # words in no box of their own, such as those on arrows


def read_callouts(texts: Sequence[Text], layout: Layout) -> Lettering:
    leads = _leads([text for text in texts if numerals_in(text.text)], layout)
    led = [
        Callout(numeral, text, marks=_pointed_at(text, lead, tip, layout), lead=lead)
        for text, (lead, tip) in leads.items()
        for numeral in numerals_in(text.text)
    ]
    held: dict[Outline | None, list[Text]] = {}
    for text in texts:
        if text not in leads:
            held.setdefault(_holder(text, layout), []).append(text)

    numbered = {callout.marks for callout in led}
    lettering = Lettering([], {}, {box: inside[0].box for box, inside in held.items() if box}, [])
    for outline, inside in held.items():
        if outline is None or outline in layout.containers:
            _read_open_area(outline, inside, outline in numbered, layout, lettering)
        else:
            _read_box(outline, in_reading_order(inside), outline in numbered, lettering)
    callouts = _with_boxes_beside([*led, *lettering.callouts], lettering.words, layout)
    if layout.traced:
        callouts = _with_leads_extended(callouts, lettering.words, layout)
    return replace(lettering, callouts=[_named(c, lettering, leads) for c in callouts])


def _holder(text: Text, layout: Layout) -> Outline | None:
    """Arrows that loop back enclose their "Yes" and "No" as a box would."""
    on_line = text.key in layout.line_by_key
    return None if on_line or _BRANCH_WORD.fullmatch(text.text) else layout.holder(text)


def _leads(numerals: Sequence[Text], layout: Layout) -> dict[Text, tuple[Line, End]]:
    """Each numeral's lead line and its far end. The closest pairs are matched first."""
    glued = {key: line for line in layout.lines for key in line.glued if key}
    pairs = []
    for text in numerals:
        if text.key in layout.outline_by_key and text.key not in layout.line_by_key:
            continue  # a box's own text
        near = layout.lines_near(text, _LEAD_STARTS * text.size)
        for line in [*near, *([glued[text.key]] if text.key in glued else [])]:
            for start, tip in (line.ends, line.ends[::-1]):
                if (gap := _gap_to_lead(text, start, tip, layout)) is not None:
                    pairs.append((gap, text, line, tip))
    leads: dict[Text, tuple[Line, End]] = {}
    used = set()
    for _, text, line, tip in sorted(pairs, key=lambda pair: pair[0]):
        if text not in leads and line not in used:
            leads[text] = line, tip
            used.add(line)
    return leads


def _gap_to_lead(text: Text, start: End, tip: End, layout: Layout) -> float | None:
    if start.glued:
        return 0 if start.glued == text.key else None
    gap = text.box.gap(spot(start.point))
    own = tip.glued and text.key in layout.line_by_key  # a lead line with the numeral as its text
    if not own and (gap > _LEAD_STARTS * text.size or text.box.gap(spot(tip.point)) <= gap):
        return None
    # A line that starts on a box is a connector, however near the numeral.
    return None if layout.touched(start, 0.12 * text.size) else gap


def _pointed_at(text: Text, lead: Line, tip: End, layout: Layout) -> Outline | Line | None:
    if glued := layout.outline_by_key.get(tip.glued) or layout.line_by_key.get(tip.glued):
        return glued
    reach = _LEAD_TOUCHES * text.size
    own = layout.around(text.box.center)
    edges = layout.edges_near(tip.point, reach)
    lines = [line for line in layout.lines_near(tip.point, reach) if line is not lead]
    if lines and not layout.edges_near(tip.point, 0.2 * reach):
        on_line = lines[0] in layout.lines_near(tip.point, 0.2 * reach)
        edges = [] if on_line else edges
    inside = [outline for outline in layout.around(tip.point) if outline not in own]
    marked: list[Outline | Line] = [*(edge for edge in edges if edge not in own), *edges, *lines]
    # A line that ends in the open between boxes may mean something that has no box.
    return next(iter([*marked, *(box for box in inside[:1] if box not in layout.containers)]), None)


def _read_box(box: Outline, lines: list[Text], numbered: bool, lettering: Lettering) -> None:
    found = entries(lines)
    if numbered or any(entry.set_apart for entry in found):
        found = [entry for entry in found if entry.set_apart]  # other numbers are its words
    whole = len({entry.text for entry in found}) == 1 and not numbered
    lettering.callouts.extend(
        Callout(e.numeral, e.text, _name(e.words), box if whole else None, None, e.set_apart)
        for e in found
    )
    words = joined([line.text for line in lines if not numerals_in(line.text)])
    if whole and not numerals_in(found[0].text.text):
        words = found[0].words
    if _name(words) or not found:
        lettering.words[box] = words


def _read_open_area(
    container: Outline | None, texts: list[Text], numbered: bool, layout: Layout, into: Lettering
) -> None:
    """The sheet itself, or a box around other boxes, whose own title is one paragraph of many."""
    groups = paragraphs(texts)
    titles = [g for g in groups if container and (_is_own(g, container) or not _on_line(g, layout))]
    titles.sort(key=lambda group: (not _is_own(group, container), not _name(group[0].text)))
    # A scanned screen holds many words, and none of them is its name.
    crowded = layout.traced and sum(bool(_name(group[0].text)) for group in titles) > 1
    title = titles[0] if titles and (not crowded or entries(titles[0])) else None
    for group in groups:
        found = entries(group)
        marks = container if group is title and not numbered else None
        into.callouts.extend(
            Callout(e.numeral, e.text, _name(e.words), marks, None, e.set_apart) for e in found
        )
        words = found[0].words if found else joined([text.text for text in group])
        if container and group is title and _name(words) and not (found and numbered):
            into.words[container] = words
        elif not found:
            box = group[0].box.union(group[-1].box)
            into.loose.append(replace(group[0], text=words, box=box))


def _is_own(group: list[Text], container: Outline | None) -> bool:
    return container is not None and container.key is not None and group[0].key == container.key


def _on_line(group: list[Text], layout: Layout) -> bool:
    """Whether the words label a line that runs between boxes."""
    near = (line for text in group for line in layout.lines_near(text, 0.5 * text.size))
    return any(all(layout.touched(end, 0.5 * layout.size) for end in line.ends) for line in near)


def _with_boxes_beside(
    callouts: list[Callout], words: dict[Outline, str], layout: Layout
) -> list[Callout]:
    """A numeral with no lead line marks the unnumbered box that it stands by, or in."""
    numbered = {callout.marks for callout in callouts}
    placed = []
    for callout in callouts:
        if callout.marks is None and callout.lead is None and callout.name is None:
            near = layout.edges_near(callout.text, _BESIDE * callout.text.size)
            holder = layout.holder(callout.text)
            boxes = [box for box in (*near, holder) if box in words and box not in numbered]
            callout = replace(callout, marks=next(iter(boxes), None))
            numbered.add(callout.marks)
        placed.append(callout)
    return placed


def _with_leads_extended(
    callouts: list[Callout], words: dict[Outline, str], layout: Layout
) -> list[Callout]:
    """A traced lead line may stop short, or on a cylinder's lid."""
    taken = {callout.marks for callout in callouts} | layout.containers
    claims: dict[Outline, list[Callout]] = {}
    for callout in callouts:
        if callout.lead and callout.marks not in words and callout.marks not in layout.containers:
            start, tip = callout.lead.points[0], callout.lead.points[-1]
            lid = isinstance(callout.marks, Outline) and layout.holder(callout.text) is None
            reach = (_OVER_LID if lid else _LEAD_FALLS_SHORT) * callout.text.size
            for box in layout.edges_near(tip, reach)[:3]:
                towards = box.box.gap(spot(tip)) < box.box.gap(spot(start))
                if towards and box in words and box not in taken:
                    claims.setdefault(box, []).append(callout)
                    break
    marks = {rivals[0]: box for box, rivals in claims.items() if len(rivals) == 1}
    return [replace(c, marks=marks[c]) if c in marks else c for c in callouts]


def _named(callout: Callout, lettering: Lettering, leads: dict[Text, tuple[Line, End]]) -> Callout:
    if isinstance(callout.marks, Outline) and callout.marks in lettering.words:
        return replace(callout, name=callout.name or _name(lettering.words[callout.marks]))
    if callout.name or callout.text not in leads:
        return callout
    tip = spot(leads[callout.text][1].point)
    for words in lettering.loose:
        above = words.box.left < callout.text.box.center[0] < words.box.right
        above = above and 0 < callout.text.box.top - words.box.bottom < 0.6 * words.size
        pointed_at = callout.marks is None and words.box.gap(tip) < _LEAD_TOUCHES * words.size
        if (above or pointed_at) and not _BRANCH_WORD.fullmatch(words.text):
            return replace(callout, name=_name(words.text))
    return callout


def _name(words: str) -> str | None:
    return words if re.search(r"[^\W\d]{2}|[^\W\d]/[^\W\d]", words) else None
