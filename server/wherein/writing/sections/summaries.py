"""The summary: each independent claim as an aspect, followed by its options."""

from collections.abc import Iterator
from itertools import cycle

from wherein.writing.composer.claim_phrases import claim_phrases
from wherein.writing.composer.clauses import hedged
from wherein.writing.composer.phrases import Phrase, phrase
from wherein.writing.sections.families import Family
from wherein.writing.sections.narrative import narrative
from wherein.writing.sections.suggestion import Suggestion
from wherein.writing.sections.wording import sentence_of, word_count
from wherein.writing.style import HouseStyle

LONGEST_PARAGRAPH = 140  # words, after which the next option starts a new one
_LATER_ASPECTS = ("in another aspect", "in a further aspect", "in yet another aspect")


def summary(families: list[Family], style: HouseStyle) -> Suggestion:
    paragraphs: list[str] = []
    aspects = cycle(_LATER_ASPECTS)
    said: set[str] = set()  # a parallel claim's option is not said twice
    for family in families:
        told = narrative(claim_phrases(family.independent.text))
        if told:
            told[0] = [*phrase(f"{next(aspects) if paragraphs else 'in one aspect'} ,"), *told[0]]
            paragraphs.append(" ".join(map(sentence_of, told)))
        options = list(_options(family, style, said))
        paragraphs += _in_paragraphs(options)
        if len(options) < len(family.dependents) and told:
            paragraphs[-1] += " This aspect may include any of the optional features set out above."
    return Suggestion(tuple(paragraphs))


def _options(family: Family, style: HouseStyle, said: set[str]) -> Iterator[str]:
    openers = cycle(f"in {word} {style.noun}s ," for word in ("some", "certain", "various"))
    new = set()
    for claim in family.dependents:
        told = narrative(claim_phrases(claim.text))
        gist = " ".join(map(sentence_of, told))
        if told and gist not in said:
            new.add(gist)
            first, *rest = (_voiced(tokens, style) for tokens in told)
            yield " ".join(map(sentence_of, [[*phrase(next(openers)), *first], *rest]))
    said |= new


def _voiced(tokens: Phrase, style: HouseStyle) -> Phrase:
    return (style.voice == "may" and hedged(tokens)) or tokens


def _in_paragraphs(options: list[str]) -> list[str]:
    paragraphs: list[str] = []
    for option in options:
        if paragraphs and word_count(paragraphs[-1]) < LONGEST_PARAGRAPH:
            paragraphs[-1] += f" {option}"
        else:
            paragraphs.append(option)
    return paragraphs
