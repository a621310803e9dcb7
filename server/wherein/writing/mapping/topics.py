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
_POINTER = re.compile(r"\b(?:shown|seen|illustrated|depicted|described|explained) (?:in|on|by) $")
_OPENING = 70  # characters; "In this embodiment, as shown in FIG. 4, ..." turns to the figure

Figures = tuple[str, ...]


@dataclass(frozen=True)
class _Sentence:
    start: int
    end: int
    subject: Figures
    asides: Figures
    turns: bool


@dataclass(frozen=True)
class Remark:
    """A sentence, and the figures under discussion there."""

    span: Span
    figures: Figures


def sentence_ranges(text: str) -> list[tuple[int, int]]:
    starts = [0, *(found.end() for found in _SENTENCE_END.finditer(text))]
    return list(zip(starts, [*starts[1:], len(text)], strict=True))


def remarks(draft: Draft, kind: SectionKind) -> Iterator[Remark]:
    """A figure stays the topic until a sentence turns to another.

    A pointer such as "..., as shown in FIG. 4" lasts only for the rest of its paragraph.
    """
    topic: Figures = ()
    for index in draft.body(kind):
        pointed: Figures = ()
        for sentence in _sentences(draft.paragraphs[index].text):
            if sentence.subject and (sentence.turns or not topic):
                topic, pointed = sentence.subject, ()
            else:
                pointed = sentence.subject or pointed
            figures = tuple(dict.fromkeys((pointed or topic) + sentence.asides))
            yield Remark(Span(index, sentence.start, sentence.end), figures)


@by_text
def _sentences(text: str) -> list[_Sentence]:
    text = plain(text)
    sentences = []
    for start, end in sentence_ranges(text):
        words = text[start:end]
        turns = any(not _is_pointer(words, found.start) for found in find_figures(words)[:1])
        sentences.append(_Sentence(start, end, *_figures(words), turns))
    return sentences


def _is_pointer(sentence: str, start: int) -> bool:
    return start > _OPENING and bool(_POINTER.search(sentence, start - 30, start))


def _figures(sentence: str) -> tuple[Figures, Figures]:
    """What the sentence turns to, and what it only points at, as in "the pin (see FIG. 4)"."""
    subject: Figures = ()
    asides: Figures = ()
    subject_end = 0
    for mention in find_figures(sentence):
        before = sentence[max(mention.start - 40, 0) : mention.start]
        if before.rfind("(") > before.rfind(")"):
            asides += mention.figures
        elif not subject or _JOINED.fullmatch(sentence, subject_end, mention.start):
            subject += mention.figures
            subject_end = mention.end
    return subject, asides
