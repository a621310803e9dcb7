"""What the feature says that a candidate does not."""

from collections.abc import Iterator, Sequence

from wherein.writing.verifier.facts import Facts
from wherein.writing.verifier.phrases import Term
from wherein.writing.verifier.relations import FIGURE, Relation
from wherein.writing.verifier.sources import Sources
from wherein.writing.verifier.statement import Statement, preamble_end
from wherein.writing.verifier.tokens import SHOW


def lost_limitations(sources: Sources, kept: Sequence[Statement]) -> Iterator[str]:
    """Each as the feature words it."""
    said = Facts(kept, sources.names, likely_only=False)
    for statement in sources.required:
        preamble = preamble_end(statement.text)
        for term in statement.terms:
            is_told = not term.is_new or term.name[0] == FIGURE or _is_told(term, said)
            numerals = {numeral for other in said.mentions(term) for numeral in other.numerals}
            if not is_told or not numerals >= set(term.numerals):
                yield statement.text[term.start : term.end]
        for relation in statement.relations:
            tokens = [*relation.tokens, *(relation.object.tokens if relation.object else ())]
            start, end = (tokens[0].start, tokens[-1].end) if tokens else (0, len(statement.text))
            if end > preamble and not _is_stated(relation, said):
                yield statement.text[start:end]


def _is_told(term: Term, said: Facts) -> bool:
    """With all its modifiers and its count."""
    mentions = said.mentions(term)
    if not mentions or said.unsaid(term, {word for other in mentions for word in other.name}):
        return False
    is_several = any(other.is_plural or other.count for other in mentions)
    return said.count(term) and (is_several or not term.is_plural)


def _is_stated(relation: Relation, said: Facts) -> bool:
    link = relation.readings[0]
    if link.words == {SHOW} and link.object and link.subject and link.subject.name[0] == FIGURE:
        return bool(said.mentions(link.object))
    return said.state(relation)
