"""A phrase is a list of tagged tokens. Every step of the composer takes one and gives another."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from wherein.draft.words import Word

MAIN = "MAIN"  # the tag of a sentence's own verb, which the house style may turn into "may ..."
ASIDE = "ASIDE"  # the tag of everything in brackets, which has no part in the sentence's structure
NUMERAL = "NUMERAL"
FINITE = frozenset({"VBZ", "VBP", "MD", MAIN})
ARTICLES = frozenset({"a", "an", "the"})
JOINERS = frozenset({"and", "or", "and/or", "but"})


@dataclass(frozen=True, slots=True)
class Token:
    text: str
    tag: str = ""
    term: str = ""  # B, I or empty, as the tagger gives it
    joined: bool = False  # no space stands before it

    @property
    def lower(self) -> str:
        return self.text.lower()

    def reworded(self, text: str) -> "Token":
        return replace(self, text=text)

    def retagged(self, tag: str, term: str = "") -> "Token":
        return replace(self, tag=tag, term=term)


Phrase = list[Token]
COMMA = Token(",", ",", joined=True)
_NOTHING = Token("")


def phrase(text: str) -> Phrase:
    """The composer's own words. Punctuation is written apart: "in addition ,"."""
    return [Token(w, w, joined=True) if w in ",;:" else Token(w) for w in text.split()]


def from_words(words: Sequence[Word]) -> Phrase:
    ends = [-1, *(word.end for word in words)]
    return [
        Token(w.text, w.tag, w.term, w.start == end) for w, end in zip(words, ends, strict=False)
    ]


def at(tokens: Sequence[Token], index: int) -> Token:
    """The token there, or an empty one beyond either end."""
    return tokens[index] if 0 <= index < len(tokens) else _NOTHING


def spelt(tokens: Sequence[Token]) -> str:
    """Lower-case words with a space between each, for matching."""
    return " ".join(token.lower for token in tokens)


def trimmed(tokens: Sequence[Token]) -> Phrase:
    """Without the commas and conjunctions left at either end by a cut."""
    loose = {",", ";", ":", "and"}
    first, stop = 0, len(tokens)
    while first < stop and tokens[first].lower in loose:
        first += 1
    while stop > first and tokens[stop - 1].lower in loose:
        stop -= 1
    if first == stop:
        return []
    return [replace(tokens[first], joined=False), *tokens[first + 1 : stop]]


def term_end(tokens: Sequence[Token], first: int) -> int:
    """One past the last token of the term that holds this one."""
    stop = first + 1
    while at(tokens, stop).term == "I":
        stop += 1
    return stop


def term_ranges(tokens: Sequence[Token]) -> Iterator[tuple[int, int]]:
    for first, token in enumerate(tokens):
        if token.term == "B":
            yield first, term_end(tokens, first)


def listed(items: Sequence[Phrase], joiner: str = "and", mark: str = ",") -> Phrase:
    """ "A", "A and B", or "A, B, and C"."""
    tokens: Phrase = []
    for index, item in enumerate(items):
        if index and (len(items) > 2 or mark != ","):
            tokens += phrase(mark)
        if index and index == len(items) - 1:
            tokens += phrase(joiner)
        tokens += item
    return tokens


def render(tokens: Sequence[Token]) -> tuple[str, list[tuple[int, int]]]:
    """The text, and where its numerals stand."""
    text, numerals = "", []
    for token in tokens:
        if text and not token.joined:
            text += " "
        if token.tag == NUMERAL:
            numerals.append((len(text), len(text) + len(token.text)))
        text += token.text
    return text, numerals
