"""Turns a published patent back into what its attorney started from: claims and parts lists.

The sheets are not at hand, so a figure's parts are the numerals that the real description names
while it discusses that figure, and a flowchart block's words are cut from the sentence about it.
"""

import re
from collections.abc import Mapping
from typing import Any

from wherein.draft.figures import figure_order, find_figures
from wherein.draft.lexicon import base_forms
from wherein.draft.model import Component, Draft, SectionKind
from wherein.draft.paragraphs import Paragraph, Span, plain
from wherein.draft.reading import read_draft
from wherein.draft.words import tag_words
from wherein.drawings.model import DrawnFigure, Step
from wherein.formats.records import record_paragraphs
from wherein.writing.mapping.topics import remarks
from wherein.writing.mapping.views import GRAPH

WORDS_IN_A_BLOCK = 12

_BLOCK = re.compile(
    r"(?:\(?\b(?:(?:at|in|to) )?(?:an? )?(?:step|block|operation|act) |\(at |, at (?=\d{3}\b)"
    r"| at (?=\d{3}[.,]))(?P<numeral>S?\d{2,4}[a-z]?)\b\)?",
    re.IGNORECASE,
)
_FLOWCHART = re.compile(
    r"flow|processes|\bacts\b|\b(?:an?|the|another|exemplary|example) (?:method|process|routine)\b",
    re.IGNORECASE,
)
_LEAD_IN = re.compile(
    r"^\W*(?:(?:if|when|once|upon|after|before|in|for|with|as|using|based|referring|at|on"
    r"|then|next|finally|first|\w+ly|thereafter|however)\b[^,]*, (?=.{20}))*"
    r"(?:(?:and|where|wherein|when|in which) )?",
    re.IGNORECASE,
)


def without_description(record: Mapping[str, Any]) -> tuple[list[Paragraph], list[DrawnFigure]]:
    """The record's paragraphs less its detailed description, and a parts list for each figure."""
    draft = read_draft(record_paragraphs(record))
    hidden = set(draft.body(SectionKind.DETAILED_DESCRIPTION))
    hidden |= {
        section.heading
        for section in draft.sections
        if section.kind is SectionKind.DETAILED_DESCRIPTION and section.heading is not None
    }
    kept = [paragraph for index, paragraph in enumerate(draft.paragraphs) if index not in hidden]
    return kept, _parts_lists(draft)


def _parts_lists(draft: Draft) -> list[DrawnFigure]:
    names = {component.numeral: component.name for component in draft.components}
    charts = [figure.number for figure in draft.figures if _FLOWCHART.search(figure.brief)]
    listed = [figure.number for figure in draft.figures]
    parts: dict[str, dict[str, str | None]] = {}
    steps: dict[str, dict[str, Step]] = {}
    chart = None  # the last one named, since the account of a flowchart strays to other figures
    placed: set[str] = set()
    for remark in remarks(draft, SectionKind.DETAILED_DESCRIPTION):
        sentence = plain(remark.span.text(draft.paragraphs))
        named = [n for found in find_figures(sentence) for n in found.figures]
        chart = next((n for number in named for n in sheets(number, charts)), chart)
        for block in _blocks(sentence):
            if chart and block.numeral not in placed:
                placed.add(block.numeral)
                steps.setdefault(chart, {})[block.numeral] = block
        for figure in (n for number in remark.figures for n in sheets(number, listed)):
            for numeral in _numerals(draft, remark.span):
                parts.setdefault(figure, {})[numeral] = names.get(numeral)
    # A graph does not show the parts whose behaviour it plots.
    graphs = {figure.number for figure in draft.figures if GRAPH.search(figure.brief)}
    elsewhere = {numeral for figure in parts.keys() - graphs for numeral in parts[figure]}
    drawn = []
    for figure in sorted({*parts, *steps}, key=figure_order):
        own = tuple(steps.get(figure, {}).values())
        # A flowchart shows its blocks, and not the parts that perform them.
        components = [Component(step.numeral, step.text) for step in own] or [
            Component(numeral, name)
            for numeral, name in parts[figure].items()
            if numeral not in placed and not (figure in graphs and numeral in elsewhere)
        ]
        drawn.append(DrawnFigure("parts.csv", figure, tuple(components), own))
    return drawn


def sheets(number: str, listed: list[str]) -> list[str]:
    """The listed figures that a mention means: "FIG. 2" may stand for 2A and 2B."""
    return [number] if number in listed else [n for n in listed if n[:-1] == number and n[-1] > "9"]


def _numerals(draft: Draft, span: Span) -> list[str]:
    return [
        mention.numeral
        for mention in draft.component_mentions
        if mention.numeral_span.paragraph == span.paragraph
        and span.start <= mention.numeral_span.start < span.end
    ]


def _blocks(sentence: str) -> list[Step]:
    blocks = []
    marks = list(_BLOCK.finditer(sentence))
    for place, mark in enumerate(marks):
        before = sentence[marks[place - 1].end() if place else 0 : mark.start()]
        after = sentence[mark.end() : marks[place + 1].start() if place + 1 < len(marks) else None]
        is_before = mark[0].startswith("(") or len(after.split()) < 4
        text = _as_box_text(before if is_before else after)
        if len(text.split()) > 1:
            blocks.append(Step(mark["numeral"], text, "whether" in text))
    return blocks


def _as_box_text(clause: str) -> str:
    """Makes "sample the data" of "the controller 30 samples the data"."""
    clause = _LEAD_IN.sub("", re.sub(r" ?\([^()]*\)| \d{2,4}[a-z]?\b", "", clause))
    for word in tag_words(clause)[:12]:
        verb = next(iter(base_forms(word.lower, "verb")), None)
        if verb in ("be", "have"):
            break
        if verb and word.tag in ("VBZ", "VBP", "VB") and not word.term:
            clause = verb + clause[word.end :]
            break
    text = " ".join(clause.split()[:WORDS_IN_A_BLOCK]).strip(" ,.;")
    text = re.sub(r"(?: (?:the|an?|of|to|and|or|in|for|with|by|from|on|that|is|at))+$", "", text)
    return text[:1].lower() + text[1:] if text[1:2].islower() else text
