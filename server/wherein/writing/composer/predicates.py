"""Turning what a claim says of an element ("disposed around ... and biasing ...") into verbs."""

from wherein.writing.composer.clauses import before_adverbs, is_adverb, is_finite, with_main_verbs
from wherein.writing.composer.english import base_form, present_form
from wherein.writing.composer.noun_phrases import is_plural_subject
from wherein.writing.composer.phrases import JOINERS, MAIN, Phrase, Token, at, spelt

# These say something of the element itself, rather than of the noun nearest to them.
ELEMENT_VERBS = frozenset({"being", "having", "comprising", "including", "consisting"})
ENABLED = frozenset(
    """configured adapted operable operative arranged programmed designed sized shaped dimensioned
    constructed structured capable""".split()
)
_PREPOSITIONS = frozenset({"according", "depending", "regarding", "concerning", "during", "based"})
_TAKE_GERUNDS = frozenset({"IN", "TO", "WRB"})


def is_participle(tokens: Phrase, index: int) -> bool:
    """Whether a predicate could start with this word."""
    token, following = at(tokens, index), at(tokens, index + 1)
    if token.term or token.lower in _PREPOSITIONS - {"based"}:
        return False
    if token.tag == "JJ":
        return following.tag in ("IN", "TO") or following.lower in ("the", "a", "an")
    return token.tag in ("VBG", "VBN", "VBD") and token.lower not in ("was", "were")


def after_adverbs(tokens: Phrase, index: int) -> int:
    while (
        is_adverb(at(tokens, index))
        or at(tokens, index).lower == "not"
        or (at(tokens, index).lower in JOINERS and at(tokens, index - 1).lower.endswith("ly"))
    ):
        index += 1
    return index


def starts_predicate(tokens: Phrase) -> bool:
    if at(tokens, 0).lower in ("that", "which"):
        return is_finite(at(tokens, after_adverbs(tokens, 1)))
    return is_participle(tokens, after_adverbs(tokens, 0))


def parallel_predicates(tokens: Phrase) -> tuple[list[int], bool]:
    """The participles that are parallel to the first, and whether every one was beyond doubt.

    In "coupled to a shaft having a gear and turning the wheel", either noun may turn the wheel.
    """
    first = after_adverbs(tokens, 0)
    verbs, certain = [first], True
    nested: set[str] = set()  # the kinds of verb that have opened inside the current predicate
    for index in range(first + 1, len(tokens)):
        token = tokens[index]
        before = at(tokens, before_adverbs(tokens, index - (tokens[index - 1].lower == "not")) - 1)
        if is_finite(token):
            nested |= {"VBN", "JJ", "clause"}
        elif not is_participle(tokens, index):
            continue
        elif not _is_coordinated(tokens, index, before):
            governed = token.tag == "VBG" and before.tag in _TAKE_GERUNDS
            nested.add("gerund" if governed else token.tag)
        elif _is_parallel(token, nested):
            verbs.append(index)
            certain = certain and not nested & {token.tag, "clause"}
            nested = set()
        elif not (token.tag == "VBG" and "gerund" in nested):
            certain = False
    return verbs, certain


def _is_coordinated(tokens: Phrase, index: int, before: Token) -> bool:
    if before.lower in JOINERS:
        return True
    if before.text != "," or tokens[index].lower == "based":
        return False
    # After a bare comma it is one of a series only if the series goes on: "A, B, and C".
    rest = range(index + 1, len(tokens))
    return tokens[index].lower in (ELEMENT_VERBS | ENABLED) - {"including"} or any(
        tokens[i].lower == "and" and is_participle(tokens, after_adverbs(tokens, i + 1))
        for i in rest
    )


def _is_parallel(token: Token, nested: set[str]) -> bool:
    if token.lower in ELEMENT_VERBS:
        return True
    if token.tag == "VBG":
        return not nested & {"VBG", "gerund"}
    if token.lower in ENABLED:
        return not nested & {"clause", "VBN"}
    return not nested & {"VBN", "VBD", "JJ", "VBG"}


def predicated(subject: Phrase, tokens: Phrase) -> Phrase:
    """The sentence that says of the subject what the participles do."""
    if tokens[0].lower in ("that", "which"):
        return with_main_verbs([*subject, *tokens[1:]])
    plural = is_plural_subject(subject)
    verbs, _ = parallel_predicates(tokens)
    result = list(tokens)
    for order, verb in reversed(list(enumerate(verbs))):
        follows_closely = order and verb - verbs[order - 1] <= 3
        if tokens[verb].tag == "VBG":
            _make_finite(result, verb, plural)
        elif not (follows_closely and _is_passive(tokens, verbs[order - 1])):
            start = before_adverbs(tokens, verb - (at(tokens, verb - 1).lower == "not"))
            result.insert(start, Token(present_form("be", plural), MAIN))
    return _without_stray_comma([*subject, *result])


def _is_passive(tokens: Phrase, verb: int) -> bool:
    return tokens[verb].tag != "VBG" or tokens[verb].lower == "being"


def _make_finite(tokens: Phrase, verb: int, plural: bool) -> None:
    base = base_form(tokens[verb].text)
    if at(tokens, verb - 1).lower != "not":
        tokens[verb] = Token(present_form(base, plural), MAIN)
    elif base == "be":
        tokens[verb - 1 : verb + 1] = [Token(present_form("be", plural), MAIN), Token("not")]
    else:
        does = Token("do" if plural else "does", MAIN)
        tokens[verb - 1 : verb + 1] = [does, Token("not"), Token(base, "VB")]


def _without_stray_comma(tokens: Phrase) -> Phrase:
    """ "is fixed, has a bore" needs "and" once the participles have become verbs."""
    verbs = [index for index, token in enumerate(tokens) if token.tag == MAIN]
    start = before_adverbs(tokens, verbs[-1])
    if len(verbs) > 1 and spelt(tokens[start - 1 : start]) == ",":
        return [*tokens[:start], Token("and", "CC"), *tokens[start:]]
    return tokens
