"""Finishing sentences: the house style's voice, plain words, articles and numerals."""

from dataclasses import dataclass
from enum import Enum, auto

from wherein.writing.composer.articles import with_missing_articles
from wherein.writing.composer.clauses import hedged
from wherein.writing.composer.introductions import Introductions
from wherein.writing.composer.legalese import plain_words
from wherein.writing.composer.numbering import ClaimedNames, Numbering
from wherein.writing.composer.phrases import (
    ASIDE,
    COMMA,
    NUMERAL,
    Phrase,
    Token,
    at,
    phrase,
    render,
    spelt,
    term_ranges,
)
from wherein.writing.composer.slips import without_slips
from wherein.writing.style import HouseStyle

_OPENERS = ("in some {}s", "in certain {}s", "according to some {}s", "in one {}", "in various {}s")


class Force(Enum):
    FACT = auto()  # what a figure shows
    FEATURE = auto()  # of an independent claim
    OPTION = auto()  # the first sentence of a dependent claim's feature
    DETAIL = auto()  # a later sentence of an option


@dataclass(frozen=True)
class Sentence:
    text: str
    origin: str  # for the attorney: "claim 3", "FIG. 2" or "brief description"
    numerals: tuple[tuple[int, int], ...] = ()  # where they stand in the text


class Narrator:
    def __init__(
        self, style: HouseStyle, introductions: Introductions, claimed: ClaimedNames, turn: int = 0
    ) -> None:
        self.style = style
        self.introductions = introductions
        self.claimed = claimed
        self.lead = ""  # words for the start of the next sentence, such as "referring to FIG. 2"
        self._turn = turn  # which opener comes next

    def say(self, tokens: Phrase, force: Force, numbering: Numbering, origin: str) -> Sentence:
        if force is not Force.FACT:
            tokens = with_missing_articles(without_slips(tokens), numbering)
        tokens = self._numbered(plain_words(self._voiced(tokens, force)), numbering)
        if self.lead:
            tokens, self.lead = [Token(self.lead), COMMA, *_without_addition(tokens)], ""
        if not tokens[0].text[1:2].isupper() and (len(tokens[0].text) > 1 or tokens[0].text == "a"):
            tokens[0] = tokens[0].reworded(tokens[0].text[0].upper() + tokens[0].text[1:])
        text, numerals = render(tokens)
        return Sentence(text if text.endswith(".") else f"{text}.", origin, tuple(numerals))

    def _voiced(self, tokens: Phrase, force: Force) -> Phrase:
        if force is Force.FACT or spelt(tokens[:2]) == f"some {self.style.noun}s":
            return tokens
        with_may = hedged(tokens) if self.style.voice == "may" else None
        if force is Force.OPTION:
            return self._opened(with_may or tokens)
        if with_may or (self.style.voice == "plain" and force is Force.FEATURE):
            return with_may or tokens
        if force is Force.DETAIL:
            return [*phrase(f"in such {self.style.noun}s ,"), *_without_addition(tokens)]
        return self._opened(tokens)

    def _opened(self, tokens: Phrase) -> Phrase:
        opener = _OPENERS[self._turn % len(_OPENERS)].format(self.style.noun)
        self._turn += 1
        return [*phrase(f"{opener} ,"), *_without_addition(tokens)]

    def _numbered(self, tokens: Phrase, numbering: Numbering) -> Phrase:
        articles: dict[int, str] = {}
        inserted: dict[int, list[str]] = {}
        for first, stop in term_ranges(tokens):
            if tokens[first].tag == ASIDE and tokens[stop - 1].tag == ASIDE:
                continue
            place = stop + 3 * _has_acronym(tokens, stop)
            following = at(tokens, place)
            numerals = _numerals_from(tokens, place)
            runs_on = following.joined and following.text[0] not in ",.;:)"
            if not (numerals or runs_on or following.tag == "CD"):
                numerals = inserted[place] = numbering.numerals(tokens, first, stop)
            introduced = self.claimed.introduced
            if change := self.introductions.articles(tokens, first, stop, numerals, introduced):
                articles[change[0]] = change[1]
        result: Phrase = []
        for index, token in enumerate(tokens):
            if articles.get(index) != "":
                result.append(token.reworded(articles.get(index, token.text)))
            for order, numeral in enumerate(inserted.get(index + 1, ())):
                result += [COMMA, Token(numeral, NUMERAL)] if order else [Token(numeral, NUMERAL)]
        return result


def _numerals_from(tokens: Phrase, place: int) -> list[str]:
    """Those that the term came with, from a parts list or as the claim's reference signs."""
    numerals: list[str] = []
    while at(tokens, place).tag == NUMERAL:
        numerals += tokens[place].text.split(", ")
        place += 2 if at(tokens, place + 1).text == "," else 1
    return numerals


def _has_acronym(tokens: Phrase, stop: int) -> bool:
    """The numeral goes after the acronym: "a light-emitting diode (LED) 12"."""
    opening, word, closing = (at(tokens, stop + offset).text for offset in range(3))
    return opening == "(" and closing == ")" and word[:2].isupper()


def _without_addition(tokens: Phrase) -> Phrase:
    return tokens[3:] if spelt(tokens[:3]) == "in addition ," else tokens
