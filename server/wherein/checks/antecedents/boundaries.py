"""Second thoughts about where a term ends, when the claims' own names suggest another place."""

from collections.abc import Iterator

from wherein.checks.antecedents import grammar
from wherein.checks.antecedents.mentions import Mention, mention_of
from wherein.checks.antecedents.reading import Reading
from wherein.checks.antecedents.tokens import Token
from wherein.draft.lexicon import can_be, is_known
from wherein.draft.nouns import is_plural

_FURTHEST = 4  # tokens
_FUNCTION_WORDS = grammar.DETERMINERS | grammar.CONJUNCTIONS
_OPENS_CLAUSE = grammar.words(
    "wherein whereby where which that when whether if until while as because and or , : ;"
)
_POSTPOSED = grammar.words("incident subject parallel normal relative representative present")
_PLACES = grammar.words("proximate adjacent inboard outboard")  # prepositions in claims
_FRONTED = grammar.words("to from in into on onto")


def longer(reference: Mention, reading: Reading) -> Iterator[Mention]:
    """As "the light emitting layer" for "the light"."""
    tokens = reading.tokens
    for stop in range(reference.stop + 1, min(reference.stop + _FURTHEST + 1, len(tokens))):
        last = tokens[stop - 1]
        if last.lower in grammar.CLAUSE_ENDS or last.lower in ("of", "."):
            return
        content = last.stem[0].isalnum() and last.lower not in _FUNCTION_WORDS
        if content and last.start != tokens[stop].start:
            yield _ending_at(stop, reference, reading)


def through_participle(reference: Mention, reading: Reading) -> Mention | None:
    """As "the cord winding drum" for "the cord": a verb's object would have an article."""
    verb, noun = reading.tokens[reference.stop], reference.stop + 1
    if verb.lower.endswith("ing") and reading.tokens[noun].tag == "NN":
        return _ending_at(noun + 1, reference, reading)
    return None


def shorter(reference: Mention, reading: Reading) -> Iterator[Mention]:
    """As "the spring" for "the spring urges", where what is cut off can follow a term."""
    tokens = reading.tokens
    for stop in range(reference.stop - 1, reference.first, -1):
        if tokens[stop].start != tokens[stop - 1].start and _can_follow(stop, reference, reading):
            yield _ending_at(stop, reference, reading)


def _can_follow(stop: int, reference: Mention, reading: Reading) -> bool:
    tokens = reading.tokens
    last, word, after = tokens[stop - 1], tokens[stop], tokens[reference.stop]
    if not _can_be_a_head(last):
        return False
    if word.lower in grammar.CONJUNCTIONS or grammar.is_label(word.text):
        return True
    if last.tag == "NNS" and reading.before(reference, 1)[0] in _FRONTED:
        return True  # "to receive from said sensors electrical signals"
    if word.lower in _PLACES:
        return True
    if word.start != tokens[reference.stop - 1].start:
        # "the gene sequence encoding insulin", but not "the light detecting element"
        return word.lower.endswith(("ing", "ly")) and stop - reference.first > 1
    if after.tag in grammar.FINITE:
        return False  # The clause has its verb, so this word is not it.
    if word.lower.endswith(("ing", "ed", "ly")) or not can_be(word.lower, "noun"):
        return is_known(word.lower) or word.lower.endswith(("s", "ed", "ly", "ble"))
    if is_postposed(word, after):
        return True
    if word.lower in ("input", "output"):
        return after.lower in ("from", "by", "to", "into")
    if not can_be(word.lower, "verb") or after.lower == "of":
        return False
    return _agree(last, word) and reading.before(reference, 1)[0] in _OPENS_CLAUSE


def is_postposed(word: Token, after: Token) -> bool:
    """An adjective that could be a noun, with its preposition: "the beam incident on"."""
    preposition = after.tag in ("IN", "TO") or after.lower.startswith("there")
    return word.lower in _POSTPOSED and preposition


def _can_be_a_head(token: Token) -> bool:
    noun = can_be(token.lower, "noun") or not is_known(token.lower) or token.lower.endswith("ing")
    return noun and token.is_noun and token.lower not in grammar.ORDINALS


def _agree(subject: Token, verb: Token) -> bool:
    return is_plural(subject.text) != is_plural(verb.text)


def _ending_at(stop: int, reference: Mention, reading: Reading) -> Mention:
    opening, first = reference.opening, reference.first
    return mention_of(reading.tokens, opening, first, stop, reference.determiner, reference.count)
