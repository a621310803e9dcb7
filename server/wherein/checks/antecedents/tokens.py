"""A claim's tagged words, made ready for comparing names."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wherein.checks.antecedents.spelling import root, stems
from wherein.draft.words import Word

_QUOTES = frozenset('"“”‘')
_LONGEST_ASIDE = 4  # words


@dataclass(slots=True)
class Token:
    """A word, or one part of a hyphenated word."""

    text: str  # the whole word
    lower: str
    stem: str  # of this part
    root: str
    start: int
    end: int
    tag: str
    term: str  # B, I or empty, as on a Word
    alias: str = ""  # what follows in parentheses, as in "liquid crystal display (LCD)"
    aside: tuple[str, ...] = ()  # all the stems there, as in "identification (node ID)"

    @property
    def is_noun(self) -> bool:
        return self.tag.startswith("NN")


END = Token("", "", "", "", 0, 0, "", "")


def tokens_of(words: Sequence[Word]) -> list[Token]:
    """Reference signs, quotation marks and asides are left out. `END` closes the list.

    Since `END` is last, it is also what stands before the first token.
    """
    tokens: list[Token] = []
    for word, aside in _with_asides([w for w in words if w.text not in _QUOTES]):
        term, lower = _term_flag(word, tokens[-1] if tokens else END), word.lower
        for stem in stems(word.text):
            tokens.append(
                Token(word.text, lower, stem, root(stem), word.start, word.end, word.tag, term)
            )
            term = term and "I"
        if aside:
            tokens[-1].alias = "".join(stems(aside[0].text))
            tokens[-1].aside = tuple(stem for each in aside for stem in stems(each.text))
    return [*tokens, END]


def _term_flag(word: Word, before: Token) -> str:
    """An aside does not end a term: "a radio (RF) link"."""
    if not word.term:
        return ""
    if not before.term:
        return "B"
    return "I" if before.alias and word.tag != "CD" else word.term


def _with_asides(words: Sequence[Word]) -> Iterator[tuple[Word, Sequence[Word]]]:
    index = 0
    while index < len(words):
        word = words[index]
        index += 1
        if word.tag == "SIGN":
            continue
        aside = _aside(words, index) if word.term or word.tag.startswith("NN") else []
        index += len(aside) + 2 if aside else 0
        yield word, aside


def _aside(words: Sequence[Word], index: int) -> Sequence[Word]:
    """The few words in the parentheses that open at `index`."""
    if index < len(words) and words[index].text == "(":
        inside = words[index + 1 : index + _LONGEST_ASIDE + 2]
        for length, word in enumerate(inside):
            if word.text == ")":
                return inside[:length]
    return []
