"""What some statements say, against which another's relations are held."""

from collections import defaultdict
from collections.abc import Iterable

from wherein.writing.verifier.names import Names
from wherein.writing.verifier.phrases import Name, Term
from wherein.writing.verifier.relations import Link, Relation
from wherein.writing.verifier.statement import Statement
from wherein.writing.verifier.tokens import BE, NOT, Token

# Without one of these, the rest of a link would say something else.
_QUALIFIERS = frozenset({NOT, "when", "only when", "while", "unless", "once", "whether"})


class Facts:
    def __init__(self, statements: Iterable[Statement], names: Names, likely_only: bool) -> None:
        self._names = names
        self._links: list[Link] = []
        self._terms: dict[Name | None, list[Term]] = defaultdict(list)  # by thing
        for statement in statements:
            for term in statement.terms:
                self._terms[names.thing(term)].append(term)
            for relation in statement.relations:
                self._links += (k for k in relation.readings if k.likely or not likely_only)

    def state(self, relation: Relation) -> bool:
        return any(self._state(link) for link in relation.readings)

    def _state(self, link: Link) -> bool:
        if link.words <= {BE} and not (link.subject and link.object):
            return True  # "there is a pump", which its term answers for
        if link.subject and not link.object:  # "the pad is flexible", of "a flexible pad"
            names = (other.name[:-1] for other in self.mentions(link.subject))
            if link.words <= {word for name in names for word in name}:
                return True
        return any(self._says(given, link) for given in self._links)

    def _says(self, given: Link, link: Link) -> bool:
        if not link.words <= given.words | given.implied:
            return False
        missing = given.words - link.words - link.implied
        if link.subject and link.object:
            if given.subject and given.object:
                same = self._same(link.subject, given.subject)
                return not missing and same and self._same(link.object, given.object)
            return False
        if missing & _QUALIFIERS:
            return False
        # "sending a signal" and "a signal is sent" say no more than "a sensor sends a signal".
        term = link.subject or link.object
        if term is None:
            return True
        if self._same(term, given.object) and (not missing or given.subject is None):
            return True
        is_reversed = link.object and given.object and not missing
        return self._same(term, given.subject) and not is_reversed

    def _same(self, term: Term, other: Term | None) -> bool:
        return other is not None and self._names.are_same(term, other)

    def mentions(self, term: Term) -> list[Term]:
        others = self._terms[self._names.thing(term)]
        return [other for other in others if self._names.are_same(term, other)]

    def unsaid(self, term: Term, words: set[str]) -> list[Token]:
        """Those of the term's words that are neither among `words` nor said of it."""
        owners = (other.owner.name for other in self.mentions(term) if other.owner)
        words = words | {word for name in owners for word in name}  # "the pin head"
        return [
            token
            for token in term.tokens
            if token.key not in words and not self._state(Link(term, frozenset({token.key})))
        ]

    def count(self, term: Term) -> bool:
        """Whether the term's count, such as "at least two", is said of it."""
        others = self.mentions(term)
        if term.count in ("several", "each", "all"):
            return any(other.is_plural or other.count for other in others)
        return not term.count or any(other.count == term.count for other in others)
