"""The words that repeat before each item of a list: "The hinge may also include ..."."""

import re
from dataclasses import dataclass

from wherein.writing.composer.clauses import before_adverbs
from wherein.writing.composer.english import present_form
from wherein.writing.composer.noun_phrases import (
    head_of,
    is_plural_subject,
    referring_to,
    shortened,
)
from wherein.writing.composer.phrases import (
    JOINERS,
    MAIN,
    Phrase,
    Token,
    at,
    phrase,
    spelt,
    term_ranges,
    trimmed,
)
from wherein.writing.composer.predicates import ENABLED

_AGAIN = ("further", "also", "in addition", "further", "also")
_HOLDING = {
    "comprising": "include",
    "including": "include",
    "having": "have",
    "containing": "contain",
}
_LISTING_VERB = re.compile(r"(?:compris|includ|contain)es?|contains?|has|have")
_PROGRAMS = re.compile(r"instructions?|code|programs?|software|logic")
_PROCEDURES = frozenset("method process operations steps acts actions functions".split())


@dataclass
class Stem:
    subject: Phrase
    verb: Phrase  # "includes", "is configured to" or "cause the processor to"
    opening: Phrase | None = None  # fuller words, for the first item only
    used: int = 0
    has_one_item: bool = False  # then commas, not semicolons, may be what divides the list

    @property
    def takes_verbs(self) -> bool:
        return self.verb[-1].lower == "to"

    def next(self, plain: bool = False) -> Phrase:
        """The start of the next item's sentence. `plain` leaves out "further" and the like."""
        again = _AGAIN[(self.used - 1) % len(_AGAIN)] if self.used and not plain else ""
        opening, self.opening = self.opening, None
        self.used += 1
        if opening:
            return opening
        if again == "in addition":
            return [*phrase("in addition ,"), *self.subject, *self.verb]
        if again and self.verb[0].lower in ("is", "are"):
            return [*self.subject, self.verb[0], Token(again), *self.verb[1:]]
        return [*self.subject, *phrase(again), *self.verb]


def including(subject: Phrase, verb: str = "include") -> Stem:
    return Stem(subject, [Token(present_form(verb, is_plural_subject(subject)), MAIN)])


def open_list(lead: Phrase, element: Phrase) -> tuple[Phrase, Stem] | None:
    """From the sentence that a colon cuts short: any part that is complete, and the list's stem.

    `element` is what the sentence introduces, if anything. None means that the items cannot stand
    in sentences of their own.
    """
    if stem := _own_verb(lead):
        return [], stem
    if lead[-1].lower in _HOLDING:
        complete = trimmed(lead[: before_adverbs(lead, len(lead) - 1)])
        subject = _holder(complete, element, adjacent=lead[len(complete)].text != ",")
        return (complete, including(subject, _HOLDING[lead[-1].lower])) if subject else None
    if lead[-1].lower == "to" and (stem := _caused(lead) or _enabled(lead, element)):
        return [], stem
    return None


def _own_verb(lead: Phrase) -> Stem | None:
    verbs = [index for index, token in enumerate(lead) if token.tag == MAIN]
    if not verbs:
        return None
    subject, verb = lead[: before_adverbs(lead, verbs[0])], lead[verbs[-1] :]
    same_subject = all(
        at(lead, before_adverbs(lead, i) - 1).lower in JOINERS | {","} for i in verbs[1:]
    )
    if not same_subject or not subject or any(token.text == "," for token in subject):
        return None
    verb = [token for token in verb if token.lower not in ("further", "also")]
    words = spelt(verb)
    enabled = len(verb) == 3 and verb[1].lower in ENABLED and verb[2].lower == "to"
    causes = re.fullmatch(r"(?:(?:is|are) \w+ to )?causes? .{3,60} to", words)
    if _LISTING_VERB.fullmatch(words) or enabled or causes or words in ("is to", "are to"):
        return Stem(shortened(subject), verb, opening=lead)
    return None


def _last_term(tokens: Phrase) -> Phrase:
    """The noun phrase that ends the phrase, with its article."""
    for first in range(max(len(tokens) - 12, 0), len(tokens)):
        head = head_of(tokens[first:])
        if head and first + head.stop == len(tokens):
            return tokens[first:]
    return []


def _holder(tokens: Phrase, element: Phrase, adjacent: bool) -> Phrase:
    """What has the list: in "a medium ... to perform operations comprising", the operations."""
    last = _last_term(tokens) if adjacent else []
    noun = next((token.lower for token in reversed(last) if token.term), "")
    if noun in _PROCEDURES or (last and not element):
        return referring_to(last)
    return referring_to(element)


def _caused(lead: Phrase) -> Stem | None:
    cause = max(
        (i for i, t in enumerate(lead) if re.fullmatch("caus(es?|ing)", t.lower)), default=0
    )
    programs = [
        lead[a:b] for a, b in term_ranges(lead[:cause]) if _PROGRAMS.fullmatch(lead[b - 1].lower)
    ]
    actor = referring_to(lead[cause + 1 :])
    if not (cause and programs and actor) or len(lead) - cause > 14:
        return None
    subject = referring_to(programs[-1])
    verb = Token(present_form("cause", is_plural_subject(subject)), MAIN)
    return Stem(subject, [verb, *actor, lead[-1]], opening=lead)


def _enabled(lead: Phrase, element: Phrase) -> Stem | None:
    """ "configured to", or "instructions executable by the processor to"."""
    recent = range(len(lead) - 2, max(len(lead) - 14, 0), -1)
    word = next((i for i in recent if lead[i].lower in ENABLED | {"executable"}), 0)
    if not word or (word < len(lead) - 2 and lead[word + 1].lower != "by"):
        return None
    before = trimmed(lead[: before_adverbs(lead, word)])
    coordinated = len(before) < before_adverbs(lead, word)
    if spelt(before[-2:]) in ("that is", "that are", "which is", "which are"):
        before = before[:-2]
    nearest = [] if coordinated else _last_term(before)
    is_new = bool(nearest) and nearest[0].lower != "the"
    subject = referring_to(nearest if is_new else element)
    if not subject:
        return None
    be = Token(present_form("be", is_plural_subject(subject)), MAIN)
    return Stem(subject, [be, *lead[word:]], opening=lead)
