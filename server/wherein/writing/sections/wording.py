"""Small things that every section's wording needs."""

import re
from collections.abc import Iterable
from dataclasses import replace

from wherein.draft.lexicon import word_set
from wherein.draft.nouns import name_key
from wherein.writing.composer.phrases import NUMERAL, Phrase, at, render, term_ranges

METHODS = word_set("method process technique procedure approach")
# Names that say nothing of what the invention is.
GENERIC = METHODS | word_set(
    """system apparatus device assembly arrangement article product medium program equipment
    machine mechanism structure means unit composition compound kit combination use"""
)


def text_of(tokens: Phrase) -> str:
    """Without reference signs."""
    return render([token for token in tokens if token.tag != NUMERAL])[0].strip()


def capitalized(text: str) -> str:
    """ "pH" and "mRNA" keep their case, and so does a symbol such as "n"."""
    is_word = re.match(r"[a-z][a-z-]+(?![A-Z])|a |[xyz]-", text)
    return text[0].upper() + text[1:] if is_word else text


def as_title(text: str) -> str:
    return capitalized(
        re.sub(r"(?i)^(?:(?:an?|the|this|these|various|certain|some|one) )+", "", text)
    )


def sentence_of(tokens: Phrase) -> str:
    return capitalized(text_of(tokens)).rstrip(" ,;:.") + "."


def in_lines(claim: str) -> str:
    """A claim that was written on one line, with a line for each item of its lists."""
    return re.sub(r"(?<!NO)(:|;(?: and/or| and| or)?) ", "\\1\n\t", claim)


def spaced(tokens: Phrase) -> Phrase:
    """For words that were cut from the middle of a phrase and now follow others."""
    return [replace(token, joined=False) for token in tokens[:1]] + tokens[1:]


def with_whole_name(tokens: Phrase) -> Phrase:
    """The tagger takes the last word of "a door closer" for an adjective."""
    _, stop = next(term_ranges(tokens), (0, 0))
    following = at(tokens, stop + 1).lower
    if stop and at(tokens, stop).tag in ("JJR", "RBR") and following not in ("to", "than"):
        return [*tokens[:stop], tokens[stop].retagged("NN", "I"), *tokens[stop + 1 :]]
    return tokens


def names_in(tokens: Phrase) -> list[str]:
    return [name_key(text_of(tokens[first:stop])) for first, stop in term_ranges(tokens)]


def word_count(text: str) -> int:
    return len(text.split())


def in_words(noun: str, numbers: Iterable[int]) -> str:
    """ "claim 2", or "claims 2, 5 and 6"."""
    *others, last = map(str, numbers)
    return f"{noun}s {', '.join(others)} and {last}" if others else f"{noun} {last}"
