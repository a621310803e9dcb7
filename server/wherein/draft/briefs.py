"""The brief description of the drawings: which figures it lists, and what it says of each."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from wherein.draft.figures import FoundFigures, find_figures
from wherein.draft.lines import text_start
from wherein.draft.model import Figure
from wherein.draft.paragraphs import Paragraph, Span, plain

_SENTENCE_BREAK = re.compile(r"(?:[.;:]|[.;,]\s+and,?|\n|\x0b)\s*$")
_SECOND_CLAUSE = re.compile(r"\s(?:and|while|whereas)\s+$|,\s+$")
_VERB = re.compile(r",?\s+(?:is|are|shows?|illustrates?|depicts?|presents?|provides?)\s")
_JOINER = re.compile(r"[\s,;]*(?:\band\b[\s,]*)?$")


def read_figures(paragraphs: Sequence[Paragraph], body: Iterable[int]) -> tuple[Figure, ...]:
    """Each figure that these paragraphs describe, with the first words that are its own."""
    figures: dict[str, Figure] = {}
    shared: dict[str, int] = {}
    for index in body:
        paragraph = paragraphs[index]
        for numbers, brief, start, end in _briefs(paragraph.text, paragraph.label):
            for number in numbers:
                if number not in figures or len(numbers) < shared[number]:
                    figures[number] = Figure(number, brief, Span(index, start, end))
                    shared[number] = len(numbers)
    return tuple(figures.values())


@lru_cache(maxsize=4096)
def _briefs(text: str, label: str) -> tuple[tuple[tuple[str, ...], str, int, int], ...]:
    cleaned = plain(text)
    subjects = list(_subjects(text))
    if numbered := find_figures(label):
        subjects.insert(0, FoundFigures(numbered[0].figures, text_start(text), 0))
    briefs = []
    for place, subject in enumerate(subjects):
        later = (s.start for s in subjects[place + 1 : place + 9] if s.start > subject.start)
        end = next(later, len(text))
        joiner = _JOINER.search(cleaned, max(subject.start, end - 40), end)
        end = joiner.start() if joiner else end
        brief = cleaned[subject.start : end]
        if numbered and not place:
            brief = f"{label.strip()} {brief}"
        briefs.append((subject.figures, brief, subject.start, end))
    return tuple(briefs)


def _subjects(text: str) -> Iterator[FoundFigures]:
    """The mentions that a sentence is about, unlike FIG. 1 in "FIG. 2 is a section of FIG. 1"."""
    start = text_start(text)
    previous = None
    for mention in find_figures(text):
        before = text[max(mention.start - 12, start) : mention.start]
        joined = previous and re.fullmatch(
            r",?\s*(?:and|&)?\s*", text[previous.end : mention.start]
        )
        if previous and joined:
            previous = FoundFigures(previous.figures + mention.figures, previous.start, mention.end)
            continue
        if previous:
            yield previous
        opens = not re.search(r"\w{3}", before) and mention.start - start < 12
        new_clause = _SECOND_CLAUSE.search(before) and _VERB.match(text, mention.end)
        previous = mention if opens or new_clause or _SENTENCE_BREAK.search(before) else None
    if previous:
        yield previous
