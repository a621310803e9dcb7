"""Putting prose into the language of a claim."""

import re

from wherein.draft.lexicon import word_set
from wherein.writing.composer.clauses import before_adverbs, is_adverb, main_verbs
from wherein.writing.composer.english import base_form, gerund, present_form
from wherein.writing.composer.noun_phrases import is_plural_subject
from wherein.writing.composer.phrases import (
    ASIDE,
    JOINERS,
    Phrase,
    Token,
    at,
    spelt,
    trimmed,
)
from wherein.writing.composer.predicates import after_adverbs

LISTING_VERBS = word_set("comprises comprise includes include involves involve")
_CLAIM_WORDS = {"includes": "comprises", "include": "comprise"}
_HEDGES = word_set(
    """also further preferably optionally advantageously typically additionally then ideally usually
    thus significantly"""
)
_EXAMPLE = re.compile(r",? ?\((?:e\.g|i\.e|for example|such as|see|FIG|Fig)[^()]*\)")
_FOR_EXAMPLE = re.compile(r",? (?:for example|for instance),(?= )")
_AND_SO_ON = re.compile(r",? (?:(?:and|or|and/or) the like|etc)\b\.?")
_NARROWER_RANGE = re.compile(
    r"(?P<range>\d[^,;]{0,30}?)(?:,? (?:and |or )?(?:more |most |even more )?preferably "
    r"|, (?:or )?(?=(?:from |between )?about \d))"
    r"[^;]{0,200}?\d[\d.]*(?: ?[^\s,]+)?(?=$|, (?!or|about|and more)| of | in )"
)
_EXAMPLE_OPENER = re.compile(
    r"(?:such as|e\.g\.|i\.e\.|for example)(?: ,)?(?: but not limited to(?: ,)?)? "
)


def without_asides(sentence: str) -> str:
    """An example, or a range within a range, leaves a claim's scope in doubt."""
    sentence = _AND_SO_ON.sub("", _FOR_EXAMPLE.sub("", _EXAMPLE.sub("", sentence)))
    return _NARROWER_RANGE.sub(r"\g<range>", sentence)


def _without_examples(tokens: Phrase) -> Phrase:
    """ "a metal, such as steel or brass, that bends" as "a metal that bends"."""
    for index in reversed(range(1, len(tokens))):
        opener = at(tokens, index).lower in (
            "such",
            "e.g.",
            "i.e.",
            "for",
        ) and _EXAMPLE_OPENER.match(spelt(tokens[index : index + 10]) + " ")
        if not opener:
            continue
        stop = after = index + len(opener[0].split())
        while (token := at(tokens, after)).text and (
            token.term
            or token.tag in (ASIDE, "DT", "CD", "JJ")
            or token.lower in JOINERS | {",", "of"}
        ):
            after += 1
            is_last = bool(JOINERS & set(spelt(tokens[index:after]).split()))
            if token.text == "," and is_last:
                break
            stop = after if token.term or token.tag == ASIDE else stop
        start = index - (tokens[index - 1].text == ",")
        closing = (
            at(tokens, stop).text == "," and start < index and at(tokens, stop + 1).lower != "and"
        )
        tokens = [*tokens[:start], *tokens[stop + closing :]]
    return tokens


def asserted(tokens: Phrase) -> Phrase:
    """ "the pin may also be hollow" as "the pin is hollow". An ability, "can bend", stays."""
    tokens = [
        t for t in _without_examples(tokens) if t.term or t.tag == ASIDE or t.lower not in _HEDGES
    ]
    result = list(tokens)
    mains = main_verbs(tokens) or []
    for modal in reversed([i for i, token in enumerate(tokens) if token.tag == "MD"]):
        verb = after_adverbs(tokens, modal + 1)
        base = at(tokens, verb).lower
        is_state = base in ("be", "include", "comprise", "have", "contain")
        is_option = tokens[modal].lower in ("may", "might", "will") or (is_state and modal in mains)
        if not is_option or not base.isalpha() or "not" in spelt(tokens[modal:verb]).split():
            continue
        plural = is_plural_subject(_subject(tokens, modal, mains))
        for each in [verb, *_sharing_the_modal(tokens, verb)]:
            result[each] = Token(
                present_form(tokens[each].lower, plural), "VBP" if plural else "VBZ"
            )
        if base == "be":  # "may partly be" as "is partly"
            result[modal + 1 : verb + 1] = [result[verb], *result[modal + 1 : verb]]
        del result[modal]
    return result


def _subject(tokens: Phrase, modal: int, mains: list[int]) -> Phrase:
    before = tokens[: before_adverbs(tokens, modal)]
    if at(before, len(before) - 1).lower in JOINERS and mains:
        return tokens[: mains[0]]
    if modal in mains[:1]:
        commas = [i for i, token in enumerate(before) if token.text == ","]
        return before[commas[-1] + 1 :] if commas and before[0].tag in ("IN", "WRB") else before
    noun = max((i for i, token in enumerate(before) if token.term), default=0)
    return [before[noun].retagged("NN", "B")] if before else []


def _sharing_the_modal(tokens: Phrase, verb: int) -> list[int]:
    """The second verb of "may hold the pin and turn the leaf"."""
    found = []
    for index in range(verb + 1, len(tokens)):
        token = tokens[index]
        if token.tag == "MD" or (
            token.tag == "TO" and at(tokens, after_adverbs(tokens, index + 1)).tag == "VB"
        ):
            break
        joint = tokens[index - 1 - is_adverb(tokens[index - 1])]
        if token.tag in ("VB", "VBP") and not token.term and joint.lower in JOINERS | {","}:
            found.append(index)
    return found


def as_participles(clause: Phrase, verbs: list[int]) -> Phrase | None:
    """ "the pin is hollow and has a head" as "the pin being hollow and having a head"."""
    one_subject = all(
        clause[before_adverbs(clause, i) - 1].lower in JOINERS | {","} for i in verbs[1:]
    )
    if (
        not verbs
        or not one_subject
        or any(clause[i].tag == "MD" or base_form(clause[i].text) == "do" for i in verbs)
    ):
        return None
    return [
        Token(gerund(base_form(t.text)), "VBG") if i in verbs else t for i, t in enumerate(clause)
    ]


def in_claim_words(tokens: Phrase) -> Phrase:
    words = [token.reworded(_CLAIM_WORDS.get(token.lower, token.text)) for token in tokens]
    for index, token in enumerate(words):
        if token.lower in ("this", "these") and at(words, index + 1).term:
            words[index] = token.reworded("the")
        elif token.lower == "where" and at(words, index - 1).text == ",":
            words[index] = token.reworded("wherein")
    return trimmed(words)
