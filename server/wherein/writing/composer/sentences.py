"""One feature's statements as sentences, in the present tense and still without numerals."""

import re

from wherein.writing.composer.clauses import is_finite, main_verbs, with_main_verbs
from wherein.writing.composer.english import gerund, present_form
from wherein.writing.composer.noun_phrases import head_of, is_plural_subject, referring_to
from wherein.writing.composer.phrases import (
    ARTICLES,
    COMMA,
    JOINERS,
    MAIN,
    Phrase,
    Token,
    at,
    phrase,
    spelt,
    trimmed,
)
from wherein.writing.composer.predicates import (
    ELEMENT_VERBS,
    after_adverbs,
    parallel_predicates,
    predicated,
    starts_predicate,
)
from wherein.writing.composer.statements import Kind, Statement
from wherein.writing.composer.stems import Stem

LONGEST_TAIL = 16  # words after an element's name, beyond which they get a sentence of their own
LONGEST_CLAUSE = 40
_EQUATION = re.compile("[=<>≤≥≦≧]")
_RESULT = re.compile(r" whereby | , (?:such that|so that|so as|thereby) ")
# In "a float fixed to the hull that lifts it", a cut would settle which of them lifts.
_AFTER_A_KNOWN_PART = re.compile(
    r"\bthe (?:(?!(?:an?|such|so) )[\w-]+ ){1,3}(?<!such )(?<!so )that "
)
_OWN_LISTS = (ELEMENT_VERBS - {"being"}) | {"between", "has", "includes", "comprises"}
_LEAD_INS = frozenset(
    "prior subsequent based responsive using when if once after before while upon".split()
)


def sentences(
    statement: Statement, stem: Stem, marker: Phrase, open_end: bool = False, plain: bool = False
) -> list[Phrase]:
    """`open_end` says that a nested list will complete the last sentence."""
    tokens = statement.tokens
    if statement.kind is Kind.CLAUSE:
        clause = _clause(tokens)
        return [clause] if open_end else _split_compound(clause)
    if statement.kind is Kind.ABSOLUTE:
        return [predicated(tokens[: statement.verb], tokens[statement.verb :])]
    if statement.kind is Kind.PREDICATE:
        return [said_of(stem.subject, tokens)]
    start = [*stem.next(plain), *marker]
    if _has_lead_in(tokens):
        return [[*start, COMMA, *tokens]]
    if tokens[0].tag == "VB" and at(tokens, 1).lower in ARTICLES and stem.verb[-1].tag == MAIN:
        tokens = [Token(gerund(tokens[0].text), "VBG"), *tokens[1:]]  # "comprising: send a"
    head = None if stem.takes_verbs else head_of(tokens)
    tail = trimmed(tokens[head.stop :]) if head else []
    ends_list = at(tokens, head.stop).lower != "and" if head else False
    is_alone = ends_list and not may_list_another_element(tail, stem.has_one_item)
    if head and is_alone and _stands_alone(tokens, tail, open_end):
        return [[*start, *tokens[: head.stop]], predicated(referring_to(tokens), tail)]
    return [[*start, *tokens]]


def _clause(tokens: Phrase) -> Phrase:
    if _EQUATION.search(spelt(tokens)) and not any(map(is_finite, tokens)):
        return [*phrase("the relationship"), *tokens, Token("is", MAIN), Token("satisfied")]
    is_step = spelt(tokens[:1]) == "the" and at(tokens, 1).lower.endswith("ing")
    if is_step and at(tokens, 2).lower in ARTICLES:  # "the driving the shaft comprises"
        tokens = tokens[1:]
    return with_main_verbs(tokens)


def said_of(subject: Phrase, tokens: Phrase) -> Phrase:
    """A sentence from words that follow a noun: "adapted for ...", "in the form of ..."."""
    if starts_predicate(tokens):
        return predicated(subject, tokens)
    if is_finite(at(tokens, after_adverbs(tokens, 0))):
        return with_main_verbs([*subject, *tokens])
    return [*subject, Token(present_form("be", is_plural_subject(subject)), MAIN), *tokens]


def _has_lead_in(tokens: Phrase) -> bool:
    """ "in response to the signal, opening the valve" needs a comma before it as well."""
    first = tokens[0]
    is_count = spelt(tokens[:2]) in ("at least", "at most", "from about") or first.lower == "about"
    opens = (first.tag in ("IN", "WRB") or first.lower in _LEAD_INS) and not is_count
    after_commas = [
        at(tokens, after_adverbs(tokens, i + 1))
        for i in range(2, len(tokens))
        if tokens[i].text == ","
    ]
    leads_to_step = any(token.tag in ("VBG", "VB") for token in after_commas)
    is_step_itself = first.lower == "using" and not leads_to_step
    return opens and not first.term and bool(after_commas) and not is_step_itself


def _stands_alone(tokens: Phrase, tail: Phrase, open_end: bool) -> bool:
    """Whether an element's tail can, and should, be a sentence of its own."""
    if not starts_predicate(tail) or "means" in (t.lower for t in tokens[: -len(tail)]):
        return False
    if tokens[0].term and len(tokens) == len(tail) + 1 and tail[0].tag == "VBG":
        return False  # "Fourier transforming the image" is one step
    if tail[0].lower in ("that", "which"):
        verbs = main_verbs([Token("it"), *tail[1:]]) or []
        # In "that holds a lens that forms an image, and moves", either of them may move.
        joined = {i for i, t in enumerate(tail) if is_finite(t) and tail[i - 1].lower in JOINERS}
        certain = bool(verbs) and joined <= set(verbs)
    else:
        verbs, certain = parallel_predicates(tail)
    holds_list = (
        tail[-1].lower in ("comprising", "including") and at(tail, len(tail) - 2).lower != "and"
    )
    # In "a lens having two zones, which is adapted", a cut would part "which" from the lens.
    looks_back = tail[0].lower != "which" and " , which " in spelt(tail) and not open_end
    looks_back |= not open_end and bool(_AFTER_A_KNOWN_PART.search(spelt(tail)))
    if (open_end and holds_list) or looks_back:
        return False
    return open_end or (certain and (len(verbs) > 1 or len(tail) > LONGEST_TAIL))


def may_list_another_element(tail: Phrase, by_commas: bool) -> bool:
    """In "a pin fixed to the base and a cap", the cap may not be said of the pin at all."""
    for index, token in enumerate(tail):
        if token.lower in _OWN_LISTS and not by_commas:
            return False
        new = at(tail, index + 1).lower in ("a", "an", "at", "one", "two", "first", "means")
        if token.lower in JOINERS | {","} and new:
            return True
    return False


def _split_compound(clause: Phrase) -> list[Phrase]:
    """Cut a long "A is B, and C is D" in two, unless a condition or a result governs both."""
    verbs = [index for index, token in enumerate(clause) if token.tag == MAIN]
    if len(clause) <= LONGEST_CLAUSE or len(verbs) < 2 or head_of(clause) is None:
        return [clause]
    if _RESULT.search(spelt(clause[verbs[1] :])):
        return [clause]
    joints = [i for i in range(verbs[0], verbs[1]) if spelt(clause[i : i + 2]) == ", and"]
    if len(joints) != 1 or head_of(clause[joints[0] + 2 :]) is None:
        return [clause]
    return [clause[: joints[0]], *_split_compound(trimmed(clause[joints[0] :]))]
