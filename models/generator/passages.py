"""A real description, cut into the paragraphs that a model should learn to write."""

from collections.abc import Iterator
from dataclasses import dataclass

from wherein.draft.figures import figures_named
from wherein.draft.lines import prose
from wherein.draft.mentions import possible_numerals
from wherein.draft.model import Component, Draft, SectionKind
from wherein.writing.mapping.topics import sentence_ranges

FEWEST_WORDS = 40  # about the paper's 50 tokens; a shorter paragraph is joined to the next
FOLLOWING = 2  # paragraphs that stay with a figure after the one that mentions it


@dataclass(frozen=True)
class Passage:
    number: int
    text: str
    figure: str  # empty if no figure is under discussion
    components: tuple[Component, ...]


def passages(draft: Draft) -> list[Passage]:
    names = {component.numeral: component.name for component in draft.components}
    found, figure, since = [], "", 0
    for number, text in enumerate(_paragraphs(draft), 1):
        if mentioned := figures_named(text):
            figure, since = mentioned[0], 0
        elif (since := since + 1) > FOLLOWING:
            figure = ""
        sentences = (text[start:end].strip() for start, end in sentence_ranges(text))
        text = " ".join(each for each in sentences if set(figures_named(each)) <= {figure})
        numerals = dict.fromkeys(each.numeral for each in possible_numerals(text))
        components = tuple(Component(n, names[n]) for n in numerals if names.get(n))
        found.append(Passage(number, text, figure, components))
    return found


def _paragraphs(draft: Draft) -> Iterator[str]:
    words: list[str] = []
    for index in draft.body(SectionKind.DETAILED_DESCRIPTION):
        text = prose(draft.paragraphs[index])
        if text.endswith((".", ":", ".)", ".”", '."')):  # not a heading or a row of a table
            words += text.split()
        if len(words) >= FEWEST_WORDS:
            yield " ".join(words)
            words = []
    if words:
        yield " ".join(words)
