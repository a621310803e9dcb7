"""Word forms, and the choice of "a" or "an"."""

import re

from wherein.draft.lexicon import base_forms, can_be

_BE = frozenset({"is", "are", "be", "being"})
# A dictionary gives "lie" and "lay" or "sing" and "singe" alike; claims mean these.
_BASES = {"has": "have", "having": "have", "lying": "lie", "does": "do", "bussing": "bus"}
_MASS_NOUNS = frozenset(
    """air blood circuitry cabling code content data equipment firmware foam hardware information
    insulation logic means metadata oil piping shielding software soil tissue tubing water
    wiring""".split()
)
_VOWEL_SOUND = re.compile(
    r"(?!uni(?!n|m|d)|u[bcfklrstv][aeiou]|u-|eu|one\b|once\b)[aeiou]|hour|honor|[fhlmnrsx]-"
    r"|8|1[18](?!\d)"
)
_SPOKEN_AS_WORDS = re.compile(r"[FHLMNRS][AEIOU][A-Z]|MOS|SRAM|SCSI|SPAD|FLASH")


def base_form(verb: str) -> str:
    """ "bias" for "biases" or "biasing"."""
    prefix, hyphen, word = verb.lower().rpartition("-")
    return prefix + hyphen + _base(word)


def _base(word: str) -> str:
    if word in _BE:
        return "be"
    if word in _BASES:
        return _BASES[word]
    if not word.endswith(("s", "ing")):
        return word
    for prefix in ("", "re", "de", "un", "pre", "inter", "over", "co", "dis", "sub"):
        if word.startswith(prefix) and (forms := base_forms(word[len(prefix) :], "verb")):
            return prefix + forms[0]
    from lemminflect import getAllLemmasOOV

    return str(getAllLemmasOOV(word, "VERB").get("VERB", (word,))[0])


def present_form(base: str, plural: bool) -> str:
    if base == "be":
        return "are" if plural else "is"
    return base if plural else _inflected(base, "VBZ")


def gerund(base: str) -> str:
    return _inflected(base.lower(), "VBG")


def plural_form(noun: str) -> str:
    if noun.isupper() or is_mass_noun(noun):
        return noun + "s" * noun.isupper()
    return _inflected(noun, "NNS")


def _inflected(base: str, tag: str) -> str:
    from lemminflect import getInflection

    prefix, hyphen, word = base.rpartition("-")
    return prefix + hyphen + str(next(iter(getInflection(word, tag)), word))


def is_base_verb(word: str) -> bool:
    return word.lower() in base_forms(word.lower(), "verb")


def is_mass_noun(word: str) -> bool:
    return word.lower() in _MASS_NOUNS


def indefinite_article(word: str) -> str:
    """The article that goes before this word, by its sound: "an LED", "a unit", "an x-ray"."""
    capitals = re.match(r"[A-Z]+(?![a-z]{2})", word)
    if capitals and not (_SPOKEN_AS_WORDS.match(word) and capitals[0] != "LED"):
        is_word = len(capitals[0]) > 3 and can_be(capitals[0].lower(), "noun")
        if not is_word:
            return "an" if word[0] in "AEFHILMNORSX" else "a"
    return "an" if _VOWEL_SOUND.match(word.lower()) else "a"
