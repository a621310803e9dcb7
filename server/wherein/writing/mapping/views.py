"""Everything that is known of each figure, from the drawings and from the draft."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from wherein.draft.figures import figure_order, find_figures
from wherein.draft.model import Component, ComponentMention, Draft, SectionKind
from wherein.drawings.model import DrawnFigure, Step
from wherein.writing.composer.lettering import as_in_prose
from wherein.writing.mapping.stems import stems
from wherein.writing.mapping.topics import remarks

_PRIOR_ART = re.compile(
    r"\b(?:(?:prior|related|background)[ -]art|conventional|traditional|contemporary"
    r"|comparative example|known in the art)\b",
    re.I,
)
# "FIG. 2 shows the lock mounted on a conventional door" is not a figure of prior art.
_OWN_WORK = re.compile(
    r"invention|embodiment|compar(?:es|ing|ison)|\b(?:mounted|attached|installed|applied|used)\b",
    re.I,
)
_SECTION = re.compile(r"section|cut-?away", re.I)
_CLOSE_UP = re.compile(r"enlarge|magnified|detail|close-?up", re.I)
_FLOWCHART = re.compile(r"\bflow[ -]?(?:chart|diagram)|\b(?:method|process|routine)\b", re.I)
GRAPH = re.compile(
    r"\b(?:graph(?:s|ical)?|plots?|wave ?forms?|timing|curves?|spectr[ua]m?)\b", re.I
)
_SCREEN = re.compile(r"\b(?:user interface|screen ?shot|GUI|display screen)", re.I)
_DRAWING_WORDS = frozenset(
    stems(
        "fig figs figure view show illustrate depict diagram schematic schematically embodiment "
        "example exemplary invention present disclosure accordance another perspective enlarged "
        "partial sectional taken along some"
    )
)
_BLOCK_WORDS = frozenset({"step", "block", "operation", "act", "box"})


@dataclass(frozen=True)
class View:
    number: str
    brief: str  # without the figure numbers; empty if the draft does not list the figure
    parts: tuple[Component, ...]  # all named, and none a block
    blocks: tuple[Step, ...]
    nameless: tuple[str, ...]  # the numerals that neither the drawing nor the draft names

    @cached_property
    def is_prior_art(self) -> bool:
        found = _PRIOR_ART.search(self.brief)
        return found is not None and not _OWN_WORK.search(self.brief, 0, found.start())

    @cached_property
    def is_section(self) -> bool:
        return bool(_SECTION.search(self.brief))

    @cached_property
    def is_close_up(self) -> bool:
        return bool(_CLOSE_UP.search(self.brief))

    @cached_property
    def is_flowchart(self) -> bool:
        return bool(self.blocks or (_FLOWCHART.search(self.brief) and len(self.parts) < 3))

    @cached_property
    def is_graph(self) -> bool:
        return bool(GRAPH.search(self.brief)) and not self.is_screen

    @cached_property
    def is_screen(self) -> bool:
        return bool(_SCREEN.search(self.brief))

    @cached_property
    def brief_stems(self) -> frozenset[str]:
        return frozenset(stems(self.brief)) - _DRAWING_WORDS

    @cached_property
    def drawn_stems(self) -> frozenset[str]:
        texts = [*(part.name or "" for part in self.parts), *(block.text for block in self.blocks)]
        return frozenset(word for text in texts for word in stems(text))

    @cached_property
    def all_stems(self) -> frozenset[str]:
        return self.drawn_stems | self.brief_stems


def figure_views(draft: Draft, figures: Sequence[DrawnFigure]) -> list[View]:
    """Each figure that is drawn or listed. One without a drawing has the parts that the draft
    names while it discusses that figure."""
    briefs = {figure.number: _without_figures(figure.brief) for figure in draft.figures}
    drawn: dict[str, list[DrawnFigure]] = {}
    for figure in figures:
        if number := figure.number or lone_figure(draft, figures):
            drawn.setdefault(number, []).append(figure)
    wholes = {unlettered(number) for number in drawn if number not in briefs} - set(drawn)
    numbers = sorted({*drawn, *briefs} - wholes, key=figure_order)
    discussed = _discussed(draft) if any(n not in drawn for n in numbers) else {}
    names = {component.numeral: component.name for component in draft.components}
    views = []
    for number in numbers:
        sheets = drawn.get(number, [])
        blocks = {step.numeral: step for sheet in sheets for step in sheet.steps}
        shown = [c for sheet in sheets for c in sheet.components] or discussed.get(number, [])
        named = {c.numeral: (c.name or names.get(c.numeral) or "").strip() for c in shown}
        parts = [
            Component(n, as_in_prose(name)) for n, name in named.items() if name and n not in blocks
        ]
        brief = briefs.get(number) or briefs.get(unlettered(number), "")
        nameless = tuple(n for n, name in named.items() if not name and n not in blocks)
        views.append(View(number, brief, tuple(parts), tuple(blocks.values()), nameless))
    return views


def lone_figure(draft: Draft, figures: Sequence[DrawnFigure]) -> str | None:
    """The figure that unnumbered drawings must be, since the application has no other."""
    is_alone = len(draft.figures) == 1 and not any(figure.number for figure in figures)
    return draft.figures[0].number if is_alone else None


def unlettered(number: str) -> str:
    """A list that says "FIG. 2" covers drawings of 2A and 2B."""
    return re.sub(r"(?<=\d)[A-Z]$", "", number)


def _without_figures(brief: str) -> str:
    for mention in reversed(find_figures(brief)):
        brief = brief[: mention.start] + brief[mention.end :]
    return brief.strip()


def _discussed(draft: Draft) -> dict[str, list[Component]]:
    """The numerals that the draft uses while each figure is its topic."""
    mentions: dict[int, list[ComponentMention]] = {}
    for mention in draft.component_mentions:
        if mention.name.lower().removesuffix("s") not in _BLOCK_WORDS:
            mentions.setdefault(mention.numeral_span.paragraph, []).append(mention)
    parts: dict[str, list[Component]] = {}
    for kind in (SectionKind.BRIEF_DESCRIPTION, SectionKind.DETAILED_DESCRIPTION):
        for remark in remarks(draft, kind):
            for mention in mentions.get(remark.span.paragraph, ()):
                if remark.span.start <= mention.numeral_span.start < remark.span.end:
                    for figure in remark.figures:
                        parts.setdefault(figure, []).append(Component(mention.numeral))
    return parts
