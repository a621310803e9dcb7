"""A sentence of prose as a claim's element, step or list."""

import re
from collections.abc import Iterator

from wherein.draft.lexicon import base_forms, word_set
from wherein.writing.composer.clauses import before_adverbs, is_finite, main_verbs
from wherein.writing.composer.english import (
    base_form,
    gerund,
)
from wherein.writing.composer.noun_phrases import head_of, referring_to
from wherein.writing.composer.phrases import (
    ASIDE,
    COMMA,
    JOINERS,
    Phrase,
    Token,
    at,
    phrase,
    spelt,
    trimmed,
)
from wherein.writing.composer.predicates import after_adverbs
from wherein.writing.sections.claiming import (
    LISTING_VERBS,
    as_participles,
    in_claim_words,
)

HOLDING = word_set("comprising including having comprises includes comprise include has have")
_MADE_OF = re.compile(
    r"(?:compris(?:es?|ing)|includ(?:es?|ing)|involves?|ha(?:s|ve|ving)|consists? of"
    r"|(?:is|are) (?:(?:provided|equipped) with|(?:composed|formed|made up) of|constituted by))\b"
    r"|(?:incorporat|featur|contain|us|employ|utiliz)(?:e?s|ing)(?= (?:an?|at least|one or|two) )"
)
_NOT_STEPS = HOLDING | word_set("being according depending using resulting corresponding")
_NO_STEP = word_set("is are consists does do allows enables results requires permits achieves")
OPENS_ELEMENT = re.compile(r"(?:an?|at least|one or more|two|three|first|means|plural|multiple) ")


def list_start(tokens: Phrase, verb: int) -> int:
    """Where the list starts, if this verb says what the invention is made of; else 0."""
    found = _MADE_OF.match(spelt(tokens[verb : verb + 8]) + " ")
    return verb + len(found[0].split()) if found else 0


def is_passive(tokens: Phrase, verb: int) -> bool:
    participle = at(tokens, after_adverbs(tokens, verb + 1))
    return tokens[verb].lower in ("is", "are") and participle.tag in ("VBN", "VBD")


def clauses_of(tokens: Phrase) -> list[Phrase]:
    """ "A is heated, and B is cooled" is two steps."""
    verbs = main_verbs(tokens) or []
    ends = (
        [i for i in range(*verbs[:2]) if spelt(tokens[i : i + 2]) == ", and"] if verbs[1:] else []
    )
    return [tokens[: ends[-1]], *clauses_of(trimmed(tokens[ends[-1] :]))] if ends else [tokens]


def as_step(tokens: Phrase) -> Phrase | None:
    """ "A spacer is formed on the gate" as "forming a spacer on the gate"."""
    verbs = main_verbs(tokens) or []
    if len(verbs) != 1 or not is_passive(tokens, verbs[0]) or head_of(tokens) is None:
        return None
    place = after_adverbs(tokens, verbs[0] + 1)
    bases = base_forms(tokens[place].lower, "verb")
    rest = tokens[place + 1 :]
    states = (
        "based",
        "configured",
        "adapted",
        "located",
        "disposed",
        "made",
        "composed",
        "characterized",
    )
    goes_on = any(
        t.tag == "VBN" and at(rest, i - 1).lower in JOINERS | {","} for i, t in enumerate(rest)
    )
    has_agent = at(rest, 0).lower == "by" and at(rest, 1).tag != "VBG"
    if not bases or tokens[place].lower in states or goes_on or has_agent:
        return None
    adverbs = tokens[verbs[0] + 1 : place]
    if "not" in spelt(adverbs).split():
        return None
    return [*adverbs, Token(gerund(bases[0]), "VBG"), *trimmed(tokens[: verbs[0]]), *rest]


def as_own_step(tokens: Phrase, verb: int) -> Phrase | None:
    """ "The method heats the pin and bends it" as "heating the pin and bending it"."""
    verbs = main_verbs(tokens) or []
    if not verbs or any(
        tokens[i].tag == "MD" or tokens[i].lower in _NO_STEP | HOLDING | LISTING_VERBS
        for i in verbs
    ):
        return None
    steps = [
        Token(gerund(base_form(t.text)), "VBG") if i in verbs else t for i, t in enumerate(tokens)
    ]
    return steps[before_adverbs(tokens, verb) :]


def as_element(tokens: Phrase, verb: int) -> Phrase | None:
    """ "A spring is fixed to the pin" as "a spring fixed to the pin"."""
    head = head_of(tokens)
    if not head or not OPENS_ELEMENT.match(spelt(tokens[:4])) or tokens[verb].tag == "MD":
        return None
    verbs = main_verbs(tokens) or []
    acts = all(
        tokens[i].lower not in HOLDING | {"is", "are", "extends"} and tokens[i].tag != "MD"
        for i in verbs
    )
    if (
        verbs[1:]
        and acts
        and before_adverbs(tokens, verb) == head.stop
        and as_participles(tokens, verbs)
    ):
        words = [Token(base_form(t.text), "VB") if i in verbs else t for i, t in enumerate(tokens)]
        return [*tokens[: head.stop], *phrase("configured to"), *words[head.stop :]]
    if before_adverbs(tokens, verb) != head.stop or verbs != [verb]:
        said = as_participles(tokens, verbs)
        if not said or (
            before_adverbs(tokens, verb) != head.stop
            and at(tokens, head.stop).lower in ("of", "and", ",")
        ):
            return None
        subject = trimmed(tokens[: before_adverbs(tokens, verb)])
        return [*subject, COMMA, *referring_to(tokens), *said[before_adverbs(tokens, verb) :]]
    if tokens[verb].lower in ("is", "are"):
        rest = tokens[verb + 1 + (at(tokens, verb + 1).lower == "provided") :]
        return None if at(rest, 0).lower in ("a", "an", "the") else [*tokens[:verb], *rest]
    if tokens[verb].lower in HOLDING | {"extends", "extend", "defines", "contains"}:
        return [
            *tokens[:verb],
            Token(gerund(base_form(tokens[verb].text)), "VBG"),
            *tokens[verb + 1 :],
        ]
    if any(
        t.tag == "VBZ" and at(tokens, i - 1).lower in JOINERS | {","} for i, t in enumerate(tokens)
    ):
        return [*tokens[: head.stop], *phrase("that"), *tokens[head.stop :]]
    action = [*tokens[head.stop : verb], Token(base_form(tokens[verb].text), "VB")]
    return [*tokens[: head.stop], *phrase("configured to"), *action, *tokens[verb + 1 :]]


def list_items(tokens: Phrase, of_method: bool) -> list[Phrase]:
    """A list's items. Semicolons divide it if it has any, and otherwise commas that are sure to."""
    tokens = trimmed(tokens)
    if steps := re.match(r"(?:the )?(?:\w+ )?steps? (?:of|:) ", spelt(tokens[:5]) + " "):
        tokens = trimmed(tokens[len(steps[0].split()) :])
    cuts = [i for i, token in enumerate(tokens) if token.text == ";" and token.tag != ASIDE]
    cuts = cuts or list(joints(tokens, of_method))
    items = (trimmed(tokens[a:b]) for a, b in zip([0, *cuts], [*cuts, len(tokens)], strict=True))
    return [
        [*phrase("wherein" if _is_clause(item) else ""), *in_claim_words(item)]
        for item in items
        if item
    ]


def _is_clause(item: Phrase) -> bool:
    head = head_of(item)
    return (
        item[0].lower in ("the", "each")
        and bool(head)
        and is_finite(at(item, head.stop if head else 0))
    )


def joints(tokens: Phrase, of_method: bool) -> Iterator[int]:
    start, closed = 0, False
    for index, token in enumerate(tokens):
        if token.lower not in (",", "and") or token.term or token.tag == ASIDE or closed:
            continue
        item, rest = trimmed(tokens[start:index]), trimmed(tokens[index : index + 8])
        if not item or not rest or at(tokens, index - 1).text == ",":
            continue
        is_last = "and" in (token.lower, at(tokens, index + 1).lower)
        verb = at(rest, after_adverbs(rest, 0))
        if of_method:
            opens = verb.tag == "VBG" and not verb.term and verb.lower not in _NOT_STEPS
            opens = (
                opens
                and len(item) > 1
                and (token.text == "," or not re.search(r"\b(?:by|for) \w+ing\b", spelt(item)))
            )
        else:
            has_own_list = any(t.lower in HOLDING | {"between", "wherein"} for t in item)
            opens = bool(OPENS_ELEMENT.match(spelt(rest) + " ")) and head_of(rest) is not None
            is_whole = (
                " and " in spelt(item)
                or not has_own_list
                or (is_last and token.text == "," and " , " not in spelt(item))
            )
            is_short = token.text == "," or (
                head_of(item) and not any(t.tag in ("IN", "TO") for t in item)
            )
            opens = opens and is_whole and bool(is_short)
            head = head_of(item)
            opens = opens or bool(head and head.first and head.stop == len(item) and rest[0].term)
        if opens:
            yield index
            start, closed = index, is_last and not of_method
