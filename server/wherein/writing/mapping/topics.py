"""Which figure each sentence of a description is about."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from wherein.draft.figures import find_figures
from wherein.draft.model import Draft, SectionKind
from wherein.draft.paragraphs import Span, plain
from wherein.writing.mapping.memory import by_text

_SENTENCE_END = re.compile(r"(?<!\bFIG)(?<!\bFig)(?<!\bFIGS)(?<!\bFigs)(?<!e\.g)[.?] +(?=[A-Z(])")
_JOINED = re.compile(r"[\s,]*(?:and|&)?\s*")


@dataclass(frozen=True)
class Remark:
    """A sentence, and the figures under discussion there."""

    span: Span
    figures: tuple[str, ...]


def sentence_ranges(text: str) -> list[tuple[int, int]]:
    starts = [0, *(found.end() for found in _SENTENCE_END.finditer(text))]
    return list(zip(starts, [*starts[1:], len(text)], strict=True))


def remarks(draft: Draft, kind: SectionKind) -> Iterator[Remark]:
    """A figure stays the topic until a sentence turns to another."""
    topic: tuple[str, ...] = ()
    for index in draft.body(kind):
        for start, end, subject, asides in _sentences(draft.paragraphs[index].text):
            topic = subject or topic
            yield Remark(Span(index, start, end), tuple(dict.fromkeys(topic + asides)))


@by_text
def _sentences(text: str) -> list[tuple[int, int, tuple[str, ...], tuple[str, ...]]]:
    text = plain(text)
    return [(start, end, *_figures(text[start:end])) for start, end in sentence_ranges(text)]


def _figures(sentence: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """What the sentence turns to, and what it only points at, as in "the pin (see FIG. 4)"."""
    subject: tuple[str, ...] = ()
    asides: tuple[str, ...] = ()
    subject_end = 0
    for mention in find_figures(sentence):
        before = sentence[max(mention.start - 40, 0) : mention.start]
        if before.rfind("(") > before.rfind(")"):
            asides += mention.figures
        elif not subject or _JOINED.fullmatch(sentence, subject_end, mention.start):
            subject += mention.figures
            subject_end = mention.end
    return subject, asides
