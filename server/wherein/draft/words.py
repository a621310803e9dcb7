"""Each word's part of speech, and whether it belongs to a term, from the shipped tagger."""

import re
import threading
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, cast

from cachetools import LRUCache

from wherein.draft.retagging import Retagging
from wherein.draft.tokens import REFERENCE_SIGN, tagger_input, token_ranges

if TYPE_CHECKING:
    from spacy.pipeline import Tagger

TAGGER_FOLDER = Path(__file__).parent / "tagger"
REMEMBERED_WORDS = 400_000
BATCH = 32  # texts
_CAN_END_A_TERM = re.compile(r"(?!(?:and|or)$)[\w)+#*′'’”]")

TermFlag = Literal["B", "I", ""]


@dataclass(frozen=True, slots=True)
class Word:
    text: str
    start: int
    end: int
    tag: str  # a Penn Treebank tag, or SIGN for a reference sign such as "(12, 14)"
    term: TermFlag  # B begins a term, I continues one; determiners and counts are outside

    @property
    def lower(self) -> str:
        return self.text.lower()


_tagged: LRUCache[str, tuple[Word, ...]] = LRUCache(REMEMBERED_WORDS, lambda words: len(words) + 1)
_memory_lock, _tagger_lock = threading.Lock(), threading.Lock()


def tag_words(text: str) -> tuple[Word, ...]:
    return tag_all([text])[0]


def tag_all(texts: Iterable[str]) -> list[tuple[Word, ...]]:
    """Tag several texts in batches, which is faster. Recent texts are remembered."""
    texts = list(texts)
    with _memory_lock:
        known = {text: _tagged[text] for text in texts if text in _tagged}
    fresh = [text for text in dict.fromkeys(texts) if text not in known]
    for first in range(0, len(fresh), BATCH):
        batch = fresh[first : first + BATCH]
        known.update(zip(batch, _tag(batch), strict=True))
    with _memory_lock:
        _tagged.update((text, known[text]) for text in fresh if len(known[text]) < REMEMBERED_WORDS)
    return [known[text] for text in texts]


@cache
def _tagger() -> "Tagger":
    import spacy
    from spacy.attrs import LOWER, SHAPE, SUFFIX
    from thinc.api import NumpyOps

    tagger = spacy.load(TAGGER_FOLDER)
    # Each batch makes its words afresh, so only the attributes that the model reads are computed.
    vocab: Any = tagger.vocab
    vocab.lex_attr_getters = {name: vocab.lex_attr_getters[name] for name in (LOWER, SHAPE, SUFFIX)}
    pipe = cast("Tagger", tagger.get_pipe("tagger"))
    for layer in pipe.model.walk():
        layer.ops = NumpyOps(use_blis=False)  # NumPy's matrix product is over twice as fast
    return pipe


def _tag(texts: list[str]) -> list[tuple[Word, ...]]:
    ranges = [token_ranges(text) for text in texts]
    tokens = [
        [text[start:end] for start, end in found if not REFERENCE_SIGN.fullmatch(text, start, end)]
        for text, found in zip(texts, ranges, strict=True)
    ]
    # Held for one batch at a time, so that a long claim set lets another's keystroke through.
    with _tagger_lock:
        tagger, plans = _tagger(), [Retagging.of(words) for words in tokens]
        # Outside a memory zone, spaCy would keep every word of every draft for ever.
        with tagger.vocab.memory_zone():
            guesses = tagger.predict([tagger_input(tagger.vocab, plan.wanted) for plan in plans])
        names = tagger.labels
        labels = [
            plan.labels([names[i] for i in ids.tolist()] if len(ids) else [])
            for plan, ids in zip(plans, guesses, strict=True)
        ]
    return [_trimmed(list(_words(*each))) for each in zip(texts, ranges, labels, strict=True)]


def _words(text: str, ranges: list[tuple[int, int]], labels: list[str]) -> Iterator[Word]:
    remaining, in_term = iter(labels), False
    for start, end in ranges:
        is_sign = REFERENCE_SIGN.fullmatch(text, start, end)
        tag, _, flag = ("SIGN" if is_sign else next(remaining)).partition("|")
        if flag == "I" and not in_term:
            flag = "B"
        in_term = bool(flag)
        yield Word(text[start:end], start, end, tag, cast(TermFlag, flag))


def _trimmed(words: list[Word]) -> tuple[Word, ...]:
    """Each word is tagged alone, so a term may be left ending in "and" or a comma."""
    continued = False
    for index in range(len(words) - 1, -1, -1):
        word = words[index]
        if word.term and not continued and not _CAN_END_A_TERM.match(word.text):
            word = words[index] = replace(word, term="")
        continued = word.term == "I"
    return tuple(words)
