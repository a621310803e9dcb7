"""Taking claim language out of a phrase."""

import re
from dataclasses import replace

from wherein.writing.composer.english import base_form, present_form
from wherein.writing.composer.phrases import ARTICLES, Phrase, Token, at, phrase, spelt, trimmed

_PLAIN_WORDS = {
    "comprise": "include",
    "comprises": "includes",
    "comprising": "including",
    "wherein": "where",
    "whereby": "such that",
}
_NEEDS_NO_ARTICLE = frozenset(
    "a an the each every any another one no such its their whose 's ’s".split()
)
_STATES = frozenset("corresponding comprising consisting containing having including".split())
_STEPS_OF = re.compile(
    r"(?:(?<=comprising)|(?<=comprises)|(?<=comprise)|(?<=including)|(?<=includes))"
    r" (?:(?:the|an?) )?(?:(?:further|following|additional) )?(?:steps?|acts?)"
    r"(?: of(?= \w+ing| ?$)|$)"
)
_IN_COMBINATION = re.compile(r"(?<=comprising)(?: ,)? in combination(?: ,|$)")
_CLAIM_REFERENCE = re.compile(
    r"(?<!\S)(?:, )?(?:(?:of|according to|in accordance with"
    r"|(?:as )?(?:(?:claimed|recited|defined|described|set forth|specified) )?(?:in|by)) )?"
    r"(?:(?:any|one|either|of|the|this) ){0,4}"
    r"(?:claims? \d[\w-]*(?: (?:(?:,|or|and|to|through|–|-|and/or|claim) ){1,3}\d[\w-]*)*"
    r"|(?:preceding|previous|foregoing) claims?)(?= |$)"
)


def before_parsing(tokens: Phrase) -> Phrase:
    """Mend what would mislead the parser: "said", references to claims, "is comprised of"."""
    result: Phrase = []
    tokens = _substituted(tokens, _CLAIM_REFERENCE, phrase("described herein"))
    tokens = _substituted(_substituted(tokens, _STEPS_OF, []), _IN_COMBINATION, [])
    if re.match(r"where in (?:the|said|each) ", spelt(tokens[:4])):
        tokens = [tokens[0].reworded("wherein"), *tokens[2:]]
    for index, token in enumerate(tokens):
        previous = at(result, len(result) - 1)
        if token.lower == "said" and at(tokens, index + 1).lower != "to":
            modified = (
                previous.tag[:2] == "JJ" and at(result, len(result) - 2).lower in _NEEDS_NO_ARTICLE
            )
            is_each = at(tokens, index + 1).lower == "each"
            if previous.lower not in _NEEDS_NO_ARTICLE and not (modified or is_each):
                result.append(replace(token, text="the", tag="DT", term=""))
        elif token.lower == "the" and (previous.lower == "the" or _names_step(tokens, index)):
            continue
        elif token.lower in _STATES and previous.lower in ("is", "are") and not token.term:
            verb = present_form(base_form(token.text), plural=previous.lower == "are")
            result[-1] = Token(verb, "VBZ")  # "is corresponding to"
        elif token.lower == "of" and spelt(result[-2:]) in ("is comprised", "are comprised"):
            verb = "comprises" if result[-2].lower == "is" else "comprise"
            result[-2:] = [Token(verb, "VBZ")]
        elif not (
            token.lower == "of" and previous.lower in ("comprises", "comprising", "comprise")
        ):
            result.append(token)
    return result


def _names_step(tokens: Phrase, article: int) -> bool:
    """Whether this is the first "the" of "after the driving the shaft"."""
    return at(tokens, article + 1).tag == "VBG" and at(tokens, article + 2).lower in ARTICLES


def _substituted(tokens: Phrase, pattern: re.Pattern[str], replacement: Phrase) -> Phrase:
    text = spelt(tokens)
    result = list(tokens)
    for found in reversed(list(pattern.finditer(text))):
        start = found.start() + found[0].startswith(" ")
        if text[start - 1 : start] in ("", " "):
            first = text.count(" ", 0, start)
            result[first : first + len(found[0].split())] = replacement
    return result


def plain_words(tokens: Phrase) -> Phrase:
    result: Phrase = []
    for index, token in enumerate(tokens):
        if spelt(tokens[index : index + 3]) in ("characterized in that", "characterised in that"):
            return [*result, *phrase("where"), *plain_words(trimmed(tokens[index + 3 :]))]
        if spelt(tokens[index : index + 2]) == "whereby to":
            token = token.reworded("so as")
        result.append(token.reworded(_PLAIN_WORDS.get(token.lower, token.text)))
    return result
