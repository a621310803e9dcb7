"""Reading the noun phrase that opens a phrase, and referring back to it."""

import re
from dataclasses import dataclass

from wherein.draft.nouns import is_plural
from wherein.writing.composer.phrases import (
    ASIDE,
    NUMERAL,
    Phrase,
    Token,
    at,
    phrase,
    spelt,
    term_end,
)

DEFINITE = frozenset({"the", "each", "every", "both", "all", "this", "these"})
COLLECTIVES = frozenset({"plurality", "pair", "set", "series", "multiplicity", "number", "array"})
_COUNT_WORDS = frozenset(
    """a an the each every at least most one two three four five six seven eight nine ten or more
    multiple plural several another""".split()
)
_SINGULAR_OPENING = re.compile(r"(?:the )?(?:each|every|an?|one(?! or)|at least (?:one|an?))\b")


@dataclass(frozen=True)
class Head:
    """The opening noun phrase: `tokens[:stop]`, whose name starts at `first`."""

    first: int
    stop: int


def head_of(tokens: Phrase) -> Head | None:
    """Finds "a plurality of locking pins" at the start of "a plurality of locking pins on ..."."""
    first = 0
    while True:
        while not at(tokens, first).term and at(tokens, first).lower in _COUNT_WORDS:
            first += 1
        if not at(tokens, first).term:
            return None
        stop = term_end(tokens, first)
        if tokens[stop - 1].lower not in COLLECTIVES or at(tokens, stop).lower != "of":
            break
        first = stop + 1
    while at(tokens, stop).tag in (ASIDE, NUMERAL):
        stop += 1
    return Head(first, stop)


def referring_to(tokens: Phrase) -> Phrase:
    """The definite form of the opening noun phrase: "the plurality of pins"."""
    head = head_of(tokens)
    if head is None:
        return []
    words = [token for token in tokens[: head.stop] if token.tag != ASIDE]
    if words[0].lower in DEFINITE:
        return words
    return [Token("the", "DT"), *words[words[0].lower in ("a", "an") :]]


def is_plural_subject(subject: Phrase) -> bool:
    text = spelt(subject)
    if re.match(r"(?:an?|the) (?:\w+ )?plurality of", text):
        return True
    if _SINGULAR_OPENING.match(text) or at(subject, 0).tag == "VBG":
        return bool(re.match(r"an? .* and (?:an?|the) ", text)) and " of " not in text
    head = head_of(subject)
    if head is None:
        return False
    if at(subject, head.stop).lower == "and":
        return True
    noun = subject[term_end(subject, 0 if subject[0].term else head.first) - 1]
    if head.first > 2 and subject[head.first - 1].lower == "of":
        noun = subject[head.first - 2]  # "the set of pins is"
    return is_plural(noun.text)


def shortened(subject: Phrase) -> Phrase:
    """A subject cut down for repeating: "determining the level" for a long step."""
    if len(subject) <= 12:
        return subject
    verb = next((i for i, t in enumerate(subject[:4]) if t.tag == "VBG" and not t.term), None)
    if verb is None:
        return referring_to(subject) or subject
    head = head_of(subject[verb + 1 :])
    if head:
        return subject[: verb + 1 + head.stop]
    return [*phrase("the"), subject[verb]]
