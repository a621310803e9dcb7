"""Which figure each sentence of a description is about."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from wherein.draft.cache import by_text
from wherein.draft.figures import FoundFigures, find_figures
from wherein.draft.model import Draft, SectionKind
from wherein.draft.paragraphs import Span, plain

_SENTENCE_END = re.compile(r"(?<!\bFIG)(?<!\bFig)(?<!\bFIGS)(?<!\bFigs)(?<!e\.g)[.?] +(?=[A-Z(])")
_JOINED = re.compile(r"[\s,]*(?:and|&)?\s*")
_POINTER = re.compile(r"\b(?:shown|seen|illustrated|depicted|described|explained) (?:in|on|by) $")
# "the pin 12 of FIG. 1" and "like the one in FIG. 6" leave the topic where it was.
_CROSS_REFERENCE = re.compile(
    r"\d[a-z'′]? (?:of|in) $|\b(?:similar|compared|contrast|such as|like|unlike|same as)\b[^,;]*$"
)
_ASIDE_REACH = 40  # characters before an aside, which hold the part that it is about
_OPENING = 70  # characters; "In this embodiment, as shown in FIG. 4, ..." turns to the figure

Figures = tuple[str, ...]


@dataclass(frozen=True)
class _Sentence:
    start: int
    end: int
    subject: Figures
    asides: tuple[FoundFigures, ...]
    turns: bool


@dataclass(frozen=True)
class Remark:
    """A sentence or a part of one, and the figures under discussion there."""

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
            yield Remark(Span(index, sentence.start, sentence.end), pointed or topic)
            for aside in sentence.asides:
                start = sentence.start + max(aside.start - _ASIDE_REACH, 0)
                yield Remark(Span(index, start, sentence.start + aside.start), aside.figures)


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


def _figures(sentence: str) -> tuple[Figures, tuple[FoundFigures, ...]]:
    """What the sentence turns to, and what it only points at, as in "the pin (see FIG. 4)"."""
    subject: Figures = ()
    asides: list[FoundFigures] = []
    subject_end = 0
    for mention in find_figures(sentence):
        before = sentence[max(mention.start - _ASIDE_REACH, 0) : mention.start]
        if before.rfind("(") > before.rfind(")") or _CROSS_REFERENCE.search(before):
            asides.append(mention)
        elif not subject or _JOINED.fullmatch(sentence, subject_end, mention.start):
            subject += mention.figures
            subject_end = mention.end
    return subject, tuple(asides)
