"""What each word does in a statement, so that claim language and prose read alike."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import lru_cache

from wherein.draft.lexicon import base_forms, is_known
from wherein.draft.nouns import singular
from wherein.draft.words import Word

HAS, NOT, SHOW, BE = "has", "not", "show", "be"


class Role(Enum):
    NAME = auto()  # a word of a term
    ARTICLE = auto()
    COUNT = auto()  # "a plurality of"
    LIMIT = auto()  # "at least"
    NUMBER = auto()
    PRONOUN = auto()
    FINITE = auto()  # "engages", "is", "may"
    VERB = auto()  # "engaging", "engaged"
    PURPOSE = auto()  # "to" or "for", before a verb
    PREPOSITION = auto()
    MANNER = auto()  # "rotatably"
    OTHER = auto()
    # These end a phrase.
    COMMA = auto()
    AND = auto()
    ITEM = auto()  # a semicolon
    COLON = auto()
    STOP = auto()
    RELATIVE = auto()  # "which"
    CLAUSE = auto()  # "wherein"
    CONDITION = auto()  # "when"


@dataclass(frozen=True)
class Token:
    role: Role
    key: str  # equal for words that say the same; empty for one that says nothing
    text: str
    start: int
    end: int
    begins: bool = False  # a term
    is_lettered: bool = False  # a colon or a semicolon before "(b)"


_NUMBERS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
fifteen sixteen seventeen eighteen nineteen twenty""".split()
_LIGHT = "configured adapted operable operative arranged designed able used"
_GROUPS: list[tuple[Role | None, str, str]] = [
    (None, "", 'also|further|there|either|herein|(|)|"|“|”|-|the steps of|the step of|the steps'),
    (None, "", "additionally|likewise|furthermore|moreover"),
    (Role.ARTICLE, "a", "a|an|one|some"),
    (Role.ARTICLE, "the", "the|said|this|these|those|such"),
    (Role.ARTICLE, "its", "its|their"),
    (Role.COUNT, "one or more", "at least one|at least one of|one or more|one or more of"),
    (Role.COUNT, "one of", "one of"),
    (Role.COUNT, "several", "plurality of|multiple|several|two or more|more than one"),
    (Role.COUNT, "each", "each|each of|each one of|every"),
    (Role.COUNT, "all", "all|all of"),
    (Role.COUNT, "another", "another"),
    (Role.COUNT, "both", "both|both of"),
    (Role.COUNT, "2", "pair of"),
    (Role.COUNT, NOT, "no|none of"),
    (Role.COUNT, "only 1", "only one|exactly one"),
    (Role.LIMIT, "least", "at least|no less than|not less than|no fewer than"),
    (Role.LIMIT, "most", "at most|no more than|not more than|no greater than|up to"),
    (Role.LIMIT, "more", "more than|greater than"),
    (Role.LIMIT, "less", "less than|fewer than"),
    (Role.LIMIT, "about", "about|approximately"),
    (Role.LIMIT, "only", "only|exactly"),
    (Role.PRONOUN, "it", "it|they"),
    (Role.FINITE, "", "is|are|was|were|may|can|does|do"),
    (Role.FINITE, NOT, "cannot"),
    (Role.FINITE, HAS, "has|includes|comprises|contains|is comprised of|are comprised of"),
    (Role.VERB, HAS, "have|include|comprise|having|including|comprising|containing"),
    (Role.VERB, HAS, "provided with|equipped with"),
    (
        Role.VERB,
        "",
        "be|being|capable of|used for|" + "|".join(f"{word} to" for word in _LIGHT.split()),
    ),
    (Role.VERB, "", "used|provided|disposed|located|positioned|arranged|situated"),
    (Role.VERB, SHOW, "shown|illustrated|depicted|showing|illustrating|depicting"),
    (Role.VERB, SHOW, "seen|visible"),
    (Role.FINITE, SHOW, "shows|illustrates|depicts|show|illustrate|depict"),
    (Role.PURPOSE, "", "in order to|so as to"),
    (Role.PREPOSITION, "on", "upon"),
    (Role.PREPOSITION, "in", "within|for use in"),
    (Role.PREPOSITION, "toward", "towards"),
    (Role.PREPOSITION, "'s", "'s|’s"),
    (Role.OTHER, NOT, "not|neither"),
    (Role.OTHER, "each other", "each other|one another"),
    (Role.COMMA, "", ","),
    (Role.AND, "", "and|but|as well as"),
    (Role.AND, "or", "or|nor"),
    (Role.AND, "and/or", "and/or"),
    (Role.ITEM, "", ";"),
    (Role.COLON, "", ":"),
    (Role.STOP, "", "."),
    (Role.RELATIVE, "", "which|that|who"),
    (Role.CLAUSE, "", "wherein|where|in which"),
    (Role.CLAUSE, "so", "whereby|such that|so that"),
    (Role.CLAUSE, "", "characterized in that|characterised in that"),
    (Role.CONDITION, "when", "when|if|whenever"),
    (Role.CONDITION, "only when", "only when|only if"),
    *((Role.CONDITION, word, word) for word in "while unless once because whether".split()),
    *((Role.NUMBER, str(value), word) for value, word in enumerate(_NUMBERS) if value != 1),
]
_PHRASES = {phrase: (role, key) for role, key, words in _GROUPS for phrase in words.split("|")}
_LONGEST_PHRASE = 4
_LONGEST_NAME = 8
_VERBS = (Role.FINITE, Role.VERB)
# Dropping one of these changes what is said, where dropping "rotatably" only says less.
_DEGREES = frozenset("substantially partially partly generally nearly essentially".split())
_PREFIX = re.compile(r"(?i)\b(non|anti|un|de|re|pre|post|semi|sub|multi)-")
_WITH_UNIT = re.compile(r"(\d[\d.,]*)-?([^\W\d]+(?:/\w+)?)?")


@lru_cache(maxsize=50_000)
def word_key(word: str) -> str:
    """Equal for the inflections of a word, and for nothing else: "driver" is not "drive"."""
    word = singular(word).lower()
    if word in _NUMBERS[2:]:
        return str(_NUMBERS.index(word))
    if verbs := base_forms(word, "verb"):
        return word if word in verbs else verbs[0]
    return word if is_known(word) or len(word) < 6 else re.sub(r"(?:ing|ed|e)$", "", word)


def name_keys(name: str) -> tuple[str, ...]:
    # A prefix stays on, or "conductive layer" would be short for "non-conductive layer".
    return tuple(map(word_key, re.findall(r"[^\W_]+", _PREFIX.sub(r"\1", name))))


def spelling(words: Sequence[str]) -> str:
    """How a name is looked up in a text: as it is spelt, in the singular."""
    return " ".join([*words[:-1], singular(words[-1])]).lower()


def tokens_of(words: Sequence[Word], spellings: Collection[str] = ()) -> list[Token]:
    """`spellings` are known names, which stay whole even where the tagger would cut them."""
    words, index = _with_names(words, spellings), 0
    tokens: list[Token] = []
    while index < len(words):
        count, found = _phrase_at(words, index)
        first, last = words[index], words[index + count - 1]
        index += count
        if found is None:
            tokens += _by_tag(first, words[index] if index < len(words) else None)
        elif found[0]:
            role = Role.FINITE if found[1] == HAS and first.tag == "VBP" else found[0]
            tokens.append(Token(role, found[1], first.text, first.start, last.end))
    return tokens


def _with_names(words: Sequence[Word], spellings: Collection[str]) -> list[Word]:
    words = list(words)
    texts = [word.text for word in words]
    for first in range(len(words)):
        for stop in range(first + 2, min(first + _LONGEST_NAME, len(words)) + 1):
            is_verb = "".join(texts[stop : stop + 1]) in ("a", "an", "the")  # "the motor drives a"
            if not is_verb and spelling(texts[first:stop]) in spellings:
                words[first] = replace(words[first], term=words[first].term or "B", tag="NAME")
                words[first + 1 : stop] = (
                    replace(word, term="I", tag="NAME") for word in words[first + 1 : stop]
                )
    return words


def _phrase_at(words: Sequence[Word], index: int) -> tuple[int, tuple[Role | None, str] | None]:
    first = words[index]
    for count in range(_LONGEST_PHRASE, 0, -1) if first.tag != "NAME" else ():
        phrase = words[index : index + count]
        found = _PHRASES.get(" ".join(word.lower for word in phrase))
        # In a term, "can", "and" and "illustrated" are words like any other.
        in_term = first.term == "I" or (first.term and found and found[0] in _VERBS)
        if found and len(phrase) == count and not (in_term and first.lower != "said"):
            return count, found
    return 1, None


def _by_tag(word: Word, following: Word | None) -> Iterator[Token]:
    def token(role: Role, key: str) -> Token:
        return Token(role, key, word.text, word.start, word.end, word.term == "B")

    if word.term != "I" and word.tag != "NAME" and (number := _WITH_UNIT.fullmatch(word.text)):
        yield token(Role.NUMBER, number[1])
        if number[2]:
            yield token(Role.NAME, word_key(number[2]))
    elif word.text[0].isdigit() and not word.term:
        yield token(Role.NUMBER, word.lower)
    elif word.term:
        for order, key in enumerate(name_keys(word.text) or [word.text]):
            yield replace(token(Role.NAME, key), begins=word.term == "B" and not order)
    else:
        role = _role(word, following.tag if following else "")
        yield token(role, "" if role is Role.PURPOSE else word_key(word.text))


def _role(word: Word, next_tag: str) -> Role:
    if (word.lower, next_tag) in (("to", "VB"), ("for", "VBG"), ("of", "VBG")):
        return Role.PURPOSE
    if word.tag in ("VBZ", "VBP", "MD"):
        return Role.FINITE
    if word.tag.startswith("VB"):
        return Role.VERB
    if word.tag in ("IN", "TO"):
        return Role.PREPOSITION
    is_manner = word.tag == "RB" and word.lower.endswith("ly") and word.lower not in _DEGREES
    return Role.MANNER if is_manner else Role.OTHER
