"""What a statement says of its terms: who does what to which, and on what condition.

English often leaves open what a phrase belongs to, so a relation holds each reading of it.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from wherein.writing.verifier.phrases import Phrase, Term
from wherein.writing.verifier.tokens import BE, HAS, NOT, SHOW, Role, Token

FIGURE = "fig"
Keys = frozenset[str]
Subject = Term | None  # a method's steps have none
_NOBODY = frozenset({("process",), ("embodiment",), ("example",)})
_MUTUAL = frozenset("couple connect attach join adjacent parallel perpendicular".split())


@dataclass(frozen=True)
class Link:
    subject: Subject
    words: Keys
    object: Term | None = None
    implied: Keys = frozenset()  # "send", for "to the pump" in "sends a signal to the pump"
    likely: bool = True  # only a likely reading of an input counts as given


@dataclass(frozen=True)
class Relation:
    readings: tuple[Link, ...]
    tokens: tuple[Token, ...]  # the words that state it
    object: Term | None


def keys(tokens: Iterable[Token]) -> Keys:
    return frozenset(token.key for token in tokens if token.key)


def predicate_keys(phrase: Phrase) -> Keys:
    words = keys([*phrase.linking, *(t for t in phrase.openers if t.role is Role.AND)])
    if any(token.role is Role.VERB and token.key not in ("", HAS) for token in phrase.linking[1:]):
        words -= {HAS}  # "includes receiving", "has been sent"
    return words | {BE} if phrase.term and words <= {NOT} else words


def readings_of(subject: Subject, words: Keys, phrase: Phrase) -> list[Link]:
    term = phrase.term
    if subject is None and words == {"provide"} and phrase.linking[-1].text == "provide":
        words = frozenset({BE})  # "some embodiments provide a hinge"
    links = [Link(subject, words, term)]
    if not (term and subject):
        return links
    if subject.name[0] == FIGURE and words == {BE}:
        return [Link(subject, frozenset({SHOW}), term)]
    if phrase.linking[-1].key == "by" and len(words) > 1:
        links.append(Link(term, words - {"by"}, subject))
    elif words & _MUTUAL and phrase.linking[-1].key in ("to", "with", "adjacent"):
        links.append(Link(term, words, subject))
    elif words - {NOT} in ({"include", "in"}, {"contain", "in"}):
        links.append(Link(term, words & {NOT} | {HAS}, subject))
    return links


def settled(link: Link) -> Link:
    """Equal for "no seal touches" and "a seal does not touch"."""
    terms = [term for term in (link.subject, link.object) if term]
    words = link.words | ({NOT} if any(term.is_denied for term in terms) else set())
    return replace(link, words=words)


def with_term(link: Link, old: Term, new: Term) -> Link:
    if link.object is old:
        return replace(link, object=new)
    return replace(link, subject=new) if link.subject is old else link


def is_nobody(term: Term) -> bool:
    return term.name[-1] == "method" or term.name in _NOBODY


def is_possessive(phrase: Phrase) -> bool:
    return keys(phrase.words) == {"'s"}
