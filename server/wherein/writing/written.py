"""A paragraph that Wherein wrote, and where each of its sentences came from."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from wherein.writing.composer.narrator import Sentence
from wherein.writing.mapping import FeatureId


@dataclass(frozen=True)
class WrittenParagraph:
    text: str
    figure: str | None
    features: tuple[FeatureId, ...]
    numerals: tuple[tuple[int, int], ...]  # where they stand in the text, for setting in bold
    sentences: tuple[Sentence, ...]
    source: Literal["composer", "model"] = "composer"
    added: tuple[tuple[int, int], ...] = ()  # a model's words that came from no input


def paragraph_of(
    sentences: Iterable[Sentence], figure: str | None, features: Iterable[FeatureId] = ()
) -> WrittenParagraph:
    sentences = tuple(sentences)
    numerals: list[tuple[int, int]] = []
    offset = 0
    for sentence in sentences:
        numerals += [(offset + start, offset + end) for start, end in sentence.numerals]
        offset += len(sentence.text) + 1
    text = " ".join(sentence.text for sentence in sentences)
    return WrittenParagraph(
        text, figure, tuple(dict.fromkeys(features)), tuple(numerals), sentences
    )
