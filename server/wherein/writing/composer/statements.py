"""Cutting a feature into the statements that it strings together."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from wherein.writing.composer.clauses import (
    before_adverbs,
    has_main_verb,
    is_finite,
    main_verbs,
    opens_subordinate,
)
from wherein.writing.composer.noun_phrases import DEFINITE, head_of
from wherein.writing.composer.phrases import ASIDE, NUMERAL, Phrase, Token, at, spelt, trimmed
from wherein.writing.composer.predicates import (
    ELEMENT_VERBS,
    ENABLED,
    after_adverbs,
    is_participle,
)

LONGEST_SUBJECT = 24
LOOK_AHEAD = 120  # words; bounds the work done at each comma
_NOT_STEPS = ELEMENT_VERBS | {"using", "depending", "according", "resulting"}
_CLAUSE_OPENER = re.compile(
    r"(?:(?:further |also )?(?:wherein|characteri[sz]ed in that)|with the proviso that)(?= |$)"
)
_LEADING_OPENER = re.compile(r"(?:where|whereby|in which|in that|such that)(?= |$)")
_ADDITION = re.compile(r"(?:further|also|additionally) (?:comprising|including|having)(?= |$)")
_HOLDS = re.compile(r"(?:comprising|including|having) (?:an?|at least|one or|two) ")
_TIME_CLAUSE = re.compile(r" (?:as|once|after|before) (?:the|an?|each) [^,]*$")
_IS_DONE = re.compile(r"(?:is|are) (?:performed|carried out|executed|accomplished|done)\b")
_PARTITIVE = re.compile(
    r"(?:at least |at most )?(?:one|two|some|none|part|an? \w+( \w+)?)( or more)? of "
)


_ENDS_A_SUBJECT = frozenset({ASIDE, NUMERAL, "DT", "RB", "CD", "WDT"})


class Kind(Enum):
    ITEM = auto()  # an element or a step, which needs the list's own verb: "a pin", "sending ..."
    CLAUSE = auto()  # has a finite verb: "the pin is hollow"
    ABSOLUTE = auto()  # has a participle where a verb would be: "the pin being hollow"
    PREDICATE = auto()  # says more of the list's owner: "further comprising a cap"


@dataclass(frozen=True)
class Statement:
    kind: Kind
    tokens: Phrase
    verb: int = 0  # in an absolute, where the subject ends
    alternative: bool = False  # it followed "or": "..., or wherein the pin is solid"


def statements(tokens: Phrase, in_verb_list: bool = False) -> list[Statement]:
    """`in_verb_list` says that a feature such as "receive a signal" is an item, not a clause."""
    found: list[Statement] = []
    after_or = False
    rest = trimmed(tokens) if in_verb_list else _without_splices(trimmed(tokens))
    while rest:
        kind, opener = _opening(rest, in_verb_list and not found)
        if kind is Kind.ITEM and found and found[0].kind is not Kind.ITEM:
            kind = Kind.CLAUSE
        rest = trimmed(rest[opener:])
        verb = (_absolute_verb(rest) or 0) if kind is Kind.ABSOLUTE else 0
        stop = _end(Statement(kind, rest, verb), found)
        said = trimmed(rest[:stop])
        ends_in_or = stop < len(rest) and at(said, len(said) - 1).lower == "or"
        if said:
            found.append(Statement(kind, trimmed(said[: len(said) - ends_in_or]), verb, after_or))
        rest, after_or = trimmed(rest[stop:]), ends_in_or
    return found


def _without_splices(tokens: Phrase) -> Phrase:
    """ "a pin fixed to the base, the pin is hollow" lacks only a "wherein"."""
    if not (_is_gerund(tokens) or (head_of(tokens) and tokens[0].lower not in DEFINITE)):
        return tokens
    result: Phrase = []
    start = 0  # of the element that the next clause would interrupt
    for index, token in enumerate(tokens):
        result.append(token)
        if token.text != "," or token.term or at(tokens, index + 1).lower not in DEFINITE:
            continue
        before = tokens[max(start, index - LOOK_AHEAD) : index]
        clause = _to_next_comma(tokens[index + 1 : index + LOOK_AHEAD], 0)
        if main_verbs(clause) and _is_element(before):
            result.append(Token("wherein", "WRB"))
            start = index + 1 + len(clause)
    return result


def _is_element(tokens: Phrase) -> bool:
    """Whether the words have no clause but for relative ones, and so await no main clause."""
    opened = (i for i in range(len(tokens)) if opens_subordinate(tokens, i))
    relative = all(
        tokens[i].lower in ("that", "which") and is_finite(at(tokens, i + 1)) for i in opened
    )
    return bool(tokens) and relative and main_verbs(tokens) == []


def _opening(tokens: Phrase, in_verb_list: bool) -> tuple[Kind, int]:
    """The kind of statement that starts here, and how many tokens only announce it."""
    start = spelt(tokens[:5])
    if opener := _CLAUSE_OPENER.match(start) or _LEADING_OPENER.match(start):
        size = len(opener[0].split())
        rest = trimmed(tokens[size:])
        is_absolute = _absolute_verb(rest) is not None and not has_main_verb(_to_next_clause(rest))
        return Kind.ABSOLUTE if is_absolute else Kind.CLAUSE, size
    if _ADDITION.match(start) or _HOLDS.match(start):
        return Kind.PREDICATE, 0
    if start.startswith("with ") and _is_absolute(tokens[1:]):
        return Kind.ABSOLUTE, 1
    if _is_absolute(tokens):
        return Kind.ABSOLUTE, 0
    may_be_clause = not in_verb_list or tokens[0].lower in DEFINITE
    return Kind.CLAUSE if may_be_clause and _is_clause(tokens) else Kind.ITEM, 0


def _is_clause(tokens: Phrase) -> bool:
    """Whether a feature without "wherein" has a subject and a verb of its own."""
    verbs = main_verbs(_to_next_clause(tokens))
    if not verbs or not before_adverbs(tokens, verbs[0]):
        return False
    first, subject = tokens[0], tokens[: verbs[0]]
    is_element = first.lower not in DEFINITE and first.tag not in ("IN", "WRB")
    if is_element and _TIME_CLAUSE.search(spelt(subject)):
        return False  # "a stop to hold the lid as the door is shut"
    if first.term or tokens[verbs[0]].lower in ("comprises", "includes"):
        return True  # even after a gerund: "sending the reading further includes"
    if _IS_DONE.match(spelt(tokens[verbs[0] : verbs[0] + 3])) and _is_gerund(tokens):
        return not _TIME_CLAUSE.search(spelt(subject))
    if first.tag in ("IN", "WRB", "JJ", "VBN"):
        # In "responsive to a sign the tank is dry, opening the valve", the verb is in a lead-in.
        commas = (i for i in range(verbs[-1], len(tokens)) if tokens[i].text == ",")
        leads_to_step = any(_is_step(tokens[i + 1 : i + 4]) for i in commas)
        return not leads_to_step or any(token.text == "," for token in subject)
    return at(tokens, after_adverbs(tokens, 0)).tag not in ("VBG", "VB")


def _to_next_clause(tokens: Phrase) -> Phrase:
    stop = next((i for i in range(1, len(tokens)) if _opens_clause(tokens, i)), len(tokens))
    return tokens[:stop]


def _opens_clause(tokens: Phrase, index: int) -> bool:
    token = tokens[index]
    if token.tag == ASIDE or token.lower not in ("wherein", "characterized", "characterised"):
        return False
    return bool(_CLAUSE_OPENER.match(spelt(tokens[index : index + 3])))


def _absolute_verb(tokens: Phrase) -> int | None:
    """Where the subject ends, if the phrase reads "the pin of the hinge being ..."."""
    candidate = None
    for index, token in enumerate(tokens[:LONGEST_SUBJECT]):
        if token.text in (";", ":", ",") and not token.term:
            break
        if is_finite(token) or opens_subordinate(tokens, index):
            break
        if candidate is not None and token.lower in ("and", "with") and not token.term:
            break
        start = _with_its_adverbs(tokens, index)
        if token.lower in ("being", "comprising") and start:
            return start
        before = at(tokens, start - 1)
        # In "the etching decreasing the width", the first participle is the subject.
        is_gerund = start == 2 and tokens[0].lower == "the" and before.tag == "VBG"
        follows_noun = before.lower != "the" and (
            bool(before.term) or before.tag in _ENDS_A_SUBJECT or is_gerund
        )
        if (
            candidate is None
            and follows_noun
            and is_participle(tokens, index)
            and token.tag != "JJ"
        ):
            candidate = start
            if token.lower in ELEMENT_VERBS | ENABLED:
                break
    return candidate


def _with_its_adverbs(tokens: Phrase, verb: int) -> int:
    return before_adverbs(tokens, verb - (at(tokens, verb - 1).lower == "not"))


def _is_absolute(tokens: Phrase) -> bool:
    """An absolute speaks of something already named, and has no finite verb of its own."""
    if not (at(tokens, 0).lower in DEFINITE or _PARTITIVE.match(spelt(tokens[:8]) + " ")):
        return False
    verb = _absolute_verb(tokens)
    if verb is None or main_verbs(_to_next_comma(tokens, verb)) != []:
        return False
    if tokens[0].lower in DEFINITE:
        return True
    # "an end of the pin protruding" is one, but "a layer of foam covering" is a new element.
    subject = f" {spelt(tokens[:verb])} "
    is_being = tokens[after_adverbs(tokens, verb)].lower == "being"
    return subject.partition(" of ")[2].startswith(("the ", "each ")) or is_being


def _to_next_comma(tokens: Phrase, start: int) -> Phrase:
    tokens = _to_next_clause(tokens)
    return tokens[: next((i for i in range(start, len(tokens)) if tokens[i].text == ","), None)]


def _end(statement: Statement, earlier: list[Statement]) -> int:
    tokens, first = statement.tokens, (earlier or [statement])[0]
    is_remark = statement.kind is not Kind.ITEM and first.kind is Kind.ITEM
    for index in range(statement.verb + 1, len(tokens)):
        token = tokens[index]
        is_clause = _opens_clause(tokens, index)
        if not is_clause and (
            token.term or token.tag == ASIDE or token.lower not in (",", "and", ";")
        ):
            continue
        before = Statement(statement.kind, trimmed(tokens[:index]) or tokens[:index])
        after = trimmed(tokens[index : index + LOOK_AHEAD])
        if is_clause or _starts_statement(before, token.lower, after):
            if not _interrupts_list(before, after, first):
                return index - (is_clause and tokens[index - 1].lower in ("further", "also"))
        elif is_remark and _resumes(
            before.tokens, tokens[index : index + LOOK_AHEAD], first.tokens
        ):
            return index
    return len(tokens)


def _interrupts_list(before: Statement, remark: Phrase, first: Statement) -> bool:
    """Whether a remark stands in the middle of a list that a cut would break."""
    said = spelt(before.tokens)
    last_item = max(said.rfind(" , a "), said.rfind(" , an "))
    is_open = last_item > 0 and not re.search(
        r"\b(?:and|or) (?:an?|at least|one|the) ", said[last_item:]
    )
    if is_open and re.search(r" , and an? ", spelt(remark)):
        return True
    body = _to_next_clause(remark)
    resumed = (_resumes(body[:i], body[i:], before.tokens) for i in range(3, len(body)))
    in_top_list = before.kind is Kind.ITEM and first.kind is Kind.ITEM and not _lists(before.tokens)
    return not in_top_list and _lists(before.tokens) and any(resumed)


def _starts_statement(before: Statement, mark: str, after: Phrase) -> bool:
    if _ADDITION.match(spelt(after[:3])):
        return before.kind is Kind.CLAUSE
    if at(after, 0).lower == "where" and before.kind is Kind.CLAUSE and mark == "and":
        return has_main_verb(before.tokens) and "where" not in spelt(before.tokens).split()
    if at(after, 0).lower == "with" and mark == ",":
        after = after[1:]
    if not _is_absolute(after):
        return False
    verb = after[after_adverbs(after, _absolute_verb(after) or 0)]
    if not _is_complete(before):
        return False
    if verb.lower == "being":
        return mark != "and" or _has_no_pair_open(before.tokens, "being")
    if mark == "and":
        is_parallel = before.kind is Kind.ABSOLUTE and verb.lower in ELEMENT_VERBS
        return is_parallel and _has_no_pair_open(before.tokens, verb.lower)
    return not _is_in_list(before.tokens, after, verb.lower)


def _is_complete(statement: Statement) -> bool:
    """Not so in "sending, to the server" or "when the lid is shut", which lead up to something."""
    tokens = statement.tokens
    commas = [i for i, token in enumerate(tokens) if token.text == "," and not token.term]
    if statement.kind is Kind.CLAUSE and not has_main_verb(tokens):
        return False
    if (
        commas
        and at(tokens, commas[-1] - 1).tag.startswith("VB")
        and not tokens[commas[-1] - 1].term
    ):
        return at(tokens, commas[-1] - 1).tag == "VBN"
    leads_in = tokens[0].tag in ("IN", "WRB") and tokens[0].lower != "at"
    return not (leads_in and not commas and statement.kind is Kind.ITEM)


def _has_no_pair_open(tokens: Phrase, verb: str) -> bool:
    """In "between the pin and the leaf being ...", "and" does not start a new statement."""
    words = [token.lower for token in tokens]
    last_and = max((i for i, word in enumerate(words) if word == "and"), default=-1)
    return verb in words and not {"between", "both"} & set(words[last_and + 1 :])


def _is_in_list(before: Phrase, after: Phrase, verb: str) -> bool:
    """In "based on the speed, the load sensed by the gauge, and the time" it is only an item."""
    if verb in ELEMENT_VERBS | ENABLED or after[0].lower == "each":
        return False
    rest = after[len(_to_next_comma(after, 0)) :]
    goes_on = at(rest, 1).lower in ("and", "or") and not _is_absolute(trimmed(rest))
    goes_on = goes_on and head_of(rest[2:]) is not None and not has_main_verb(rest[2:])
    last_item = before[max((i for i, t in enumerate(before) if t.text == ","), default=-1) + 1 :]
    ends_list = len(last_item) < len(before) and head_of(last_item) is not None
    return goes_on or (ends_list and " and " not in spelt(last_item) and verb[-3:] != "ing")


def _resumes(remark: Phrase, after: Phrase, items: Phrase) -> bool:
    """Whether a list goes on after a remark: "a base, wherein the base is flat, and a lid"."""
    if at(after, 0).text != "," or _lists(remark):
        return False
    is_last = at(after, 1).lower == "and"
    item = _to_next_clause(after[1 + is_last :])
    if not item or has_main_verb(item) or _is_absolute(item):
        return False
    if _is_gerund(items) and _is_gerund(item):
        goes_on = is_last or len(item) < len(after) - 1 or " , and " in spelt(item)
        is_clause = has_main_verb(remark) or "being" in spelt(remark).split()
        return is_clause and goes_on and _is_step(item)
    is_series = any(token.text == "," and not token.term for token in remark)
    return is_last and not is_series and item[0].lower in ("a", "an") and not _is_gerund(items)


def _is_gerund(tokens: Phrase) -> bool:
    verb = at(tokens, after_adverbs(tokens, 0))
    return verb.tag == "VBG" and not verb.term


def _is_step(tokens: Phrase) -> bool:
    return _is_gerund(tokens) and tokens[after_adverbs(tokens, 0)].lower not in _NOT_STEPS


def _lists(tokens: Phrase) -> bool:
    return any(re.match(r"compris|includ|ha[sv]|defin|contain", token.lower) for token in tokens)
