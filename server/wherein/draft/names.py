"""The name that stands before a numeral, found without a tagger so that it is quick."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from wherein.draft.lexicon import base_forms, can_be, is_known, word_set
from wherein.draft.nouns import is_plural, singular

LONGEST_NAME = 7  # words

_DETERMINERS = word_set(
    "a an the said each every this these those its their another any respective"
)
_MODALS = word_set("may can could will would shall should must might not cannot")
_AUXILIARIES = word_set("is are was were be been being has have had")
_FUNCTION_WORDS = (
    _DETERMINERS
    | _MODALS
    | _AUXILIARIES
    | word_set(
        """about above across after against along alongside among and/or and approximately
        around as at atop before behind below beneath beside between beyond both but by
        comprising containing do does during e.g either et etc except for from further having
        hence here how however i.e if in including into it least less like many more most much
        namely near nearly neither no nor now of off on once one only onto or other over per
        plus minus roughly several since so some such than that then there thereby therefore
        they through throughout thus to toward towards two three four five six seven eight nine
        ten under underneath unless unlike until up upon using utilizing versus via vs we when
        whenever where whereas whereby wherein whether which while whose with within without
        also again all see say just typically even shown herein thereof therein thereto thereon
        them themselves itself what who various multiple same own his her our your certain too
        very often always still yet although though because equals equal exceeds""",
    )
)
# Function words that are part of a name when a determiner leads to them: "the through hole".
_ALSO_MODIFIERS = word_set("through near up off over two three four one multiple")
_ALSO_NOUNS = word_set("via can")
_PLACE_WORDS = word_set("inside outside adjacent opposite proximate past down out")
_TAKES_INFINITIVE = word_set(
    """configured adapted used order able operable operative arranged designed as serves serve
    programmed sized shaped acts operates necessary sufficient possible required needed""",
)
_PASSING_WORDS = word_set(
    """example exemplary illustrative illustrated depicted corresponding associated additional
    suitable appropriate conventional typical particular given entire whole aforementioned
    above-described above-mentioned optional preferred plural individual similar different
    separate single known described disclosed present resulting remaining new embodiment type""",
)
_COUNTS = word_set("two three four multiple")
CONTRASTS = word_set(
    """first second third fourth fifth sixth seventh eighth upper lower left right front rear
    back top bottom inner outer proximal distal primary secondary input output inlet outlet male
    female positive negative leading trailing forward rearward upstream downstream interior
    exterior anterior posterior medial lateral horizontal vertical transmit receive""",
)
_OF_NAMES = word_set(
    "view interest rotation gravity symmetry sight sale travel curvature mass weakness"
)
_TOKEN = re.compile(r"[^\W_]+(?:[-/&'’.+][^\W_]+)*[®™]?|\S")
_ORDINAL = re.compile(r"first|second|third|(?:four|fif|six)th|last|next", re.IGNORECASE)
_NUMBERED_CONTRAST = rf"(?:{'|'.join(sorted(CONTRASTS))}) \(?\d\w{{0,4}}\)?"
_SHARING = re.compile(
    rf"(?:{_NUMBERED_CONTRAST},? ){{1,4}}(?:and|or) {_NUMBERED_CONTRAST} "
    r"(?P<noun>(?:[a-z-]+ ){0,2}?[a-z-]+s)\b",
    re.IGNORECASE,
)
_ADJECTIVE_AS_NOUN = re.compile(r"(?:[ai]ble|ive|ic|eral)$")  # "the wearable 50"


@dataclass(frozen=True)
class Name:
    start: int
    end: int
    determined: bool  # "a", "the" or the like leads straight to it, so its start is certain
    contrasts: tuple[str, ...] = ()  # "first" and "second" in "first and second arms"
    shared_noun: str = ""  # "arm" in "first 12 and second 14 arms"


def name_before(text: str, end: int) -> Name | None:
    """The noun phrase that ends at `end`, without its determiner."""
    end -= 2 * text.endswith(("'s", "’s"), 0, end)  # "the patient's 10 arm"
    window = max(end - 160, 0)
    tokens = list(_TOKEN.finditer(text, window, end))[bool(window) :]
    words = [token[0] for token in reversed(tokens[-2 * LONGEST_NAME :])]
    words += [".", ".", "."]
    for place, (word, before) in enumerate(pairwise(words)):
        if word == "CAN" or (word == "can" and before.lower() in ("a", "the", "said")):
            words[place] = "tin"  # no modal in "a can side" and "the CAN bus", so judged as a noun
    if words[0].lower() in CONTRASTS and (noun := _shared_noun(text, end)):
        return Name(tokens[-1].start(), end, determined=True, shared_noun=noun)
    if _ORDINAL.fullmatch(words[0]) or not _can_be_head(words[0], words[1].lower()):
        return None
    length = _phrase_length(words)
    determined = _is_determiner(words[length])
    contrasts = _contrasts(words, length)
    if contrasts:
        while words[length].lower() in CONTRASTS or _joins_contrasts(words, length):
            length += 1
        determined = True
    passing = _PASSING_WORDS | _COUNTS if is_plural(words[0]) else _PASSING_WORDS
    while length > 1 and words[length - 1].lower() in passing:
        length -= 1
    return Name(tokens[-length].start(), end, determined, contrasts)


def _shared_noun(text: str, end: int) -> str:
    for found in _SHARING.finditer(text, max(end - 70, 0), end + 120):
        *modifiers, head = words = found["noun"].split()
        is_noun = is_plural(head) and can_be(head, "noun") and not any(map(is_function_word, words))
        if is_noun and found.start() < end < found.start("noun"):
            return " ".join([*modifiers, singular(head)])
    return ""


def is_function_word(word: str) -> bool:
    return word.lower() in _FUNCTION_WORDS


def _is_determiner(word: str) -> bool:
    return word.lower() in _DETERMINERS


def _can_be_head(word: str, before: str) -> bool:
    lower = word.lower()
    if lower in _FUNCTION_WORDS:
        return lower in _ALSO_NOUNS and before in _DETERMINERS | CONTRASTS | {"conductive"}
    if not _is_word(word) or len(word) < 2 or before in _MODALS:
        return False
    if lower in _PLACE_WORDS:
        return before in _DETERMINERS
    if can_be(lower, "noun") or not is_known(lower):
        return not lower.endswith(("ly", "ed")) or can_be(lower, "noun") or word.isupper()
    if before in _DETERMINERS:
        is_thing = _ADJECTIVE_AS_NOUN.search(lower) and lower not in _PASSING_WORDS
        return word.isupper() or _form(lower) in ("ing", "base") or bool(is_thing)
    after_noun = can_be(before, "noun") and not is_plural(before) and before not in _FUNCTION_WORDS
    return word.isupper() or (after_noun and _form(lower) == "base")


def _is_word(token: str) -> bool:
    return any(map(str.isalpha, token)) and not re.fullmatch(r"\d{2,}[a-zA-Z]?|\d[a-z]", token)


@lru_cache(maxsize=50_000)
def _form(word: str) -> str:
    """The form of a verb that a word may be: "base", "s", "ing", "ed", or "" for none."""
    bases = base_forms(word, "verb")
    if not bases:
        return ""
    if word in bases:
        return "base"
    return "ing" if word.endswith("ing") else "s" if word.endswith("s") else "ed"


def _phrase_length(words: list[str]) -> int:
    """How many of these words, which run backwards from the head, belong to its phrase."""
    length = 1
    if words[0] in _OF_NAMES and words[1] == "of" and can_be(words[2].lower(), "noun"):
        length = 3
    while length < LONGEST_NAME and _modifies(*words[length : length + 3]):
        length += 1
    if not _is_determiner(words[length]):
        while length > 1 and _is_adverb(words[length - 1].lower()):
            length -= 1
    return length


def _modifies(word: str, before: str, two_before: str) -> bool:
    lower, before = word.lower(), before.lower()
    if not _is_word(word) or (before.isdigit() and len(word) < 4 and not is_known(lower)):
        return False  # a numeral, or the unit in "a 20 mm screw"
    if lower in _FUNCTION_WORDS or lower in _PLACE_WORDS:
        return before in _DETERMINERS and lower in _ALSO_MODIFIERS | _PLACE_WORDS
    if lower.endswith(("'s", "’s")):
        return False
    if before in _DETERMINERS and before not in ("this", "each"):
        return True
    return not _is_verb(lower, before, two_before.lower())


def _is_verb(word: str, before: str, two_before: str) -> bool:
    form = _form(word)
    after_subject = before[:1].isdigit() or before in ("which", "that", "thereby", "then", ")")
    if form == "s":
        return word not in ("communications", "means")
    if form == "ing":
        return after_subject or before in _AUXILIARIES or before in ("by", "for", "when", "while")
    if form == "ed":
        return before in _AUXILIARIES or (after_subject and word.endswith("ed"))
    if form == "base":
        only_verb = not can_be(word, "noun") and not can_be(word, "adj")
        infinitive = before == "to" and two_before in _TAKES_INFINITIVE
        modal = before in _MODALS or (
            two_before in _MODALS and before != "be" and _is_adverb(before)
        )
        return modal or infinitive or (only_verb and word not in CONTRASTS)
    return False


def _is_adverb(word: str) -> bool:
    return (word.endswith("ly") or can_be(word, "adv")) and not (
        can_be(word, "noun") or can_be(word, "adj")
    )


def _joins_contrasts(words: list[str], place: int) -> bool:
    pair = [word.lower() for word in words[place : place + 3]]
    if pair[:2] == ["and", ","]:
        pair = pair[1:]
    return len(pair) > 1 and pair[0] in ("and", ",") and pair[1] in CONTRASTS


def _contrasts(words: list[str], length: int) -> tuple[str, ...]:
    if words[length - 1].lower() not in CONTRASTS or length < 2 or words[length] != "and":
        return ()
    found = [words[length - 1]]
    while words[length].lower() in CONTRASTS or _joins_contrasts(words, length):
        if words[length].lower() in CONTRASTS:
            found.append(words[length].lower())
        length += 1
    return tuple(reversed(found)) if len(found) > 1 and is_plural(words[0]) else ()
