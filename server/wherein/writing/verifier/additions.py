"""What a sentence says that the inputs do not."""

from dataclasses import dataclass, field

from wherein.writing.verifier.numerals import Range
from wherein.writing.verifier.phrases import Term
from wherein.writing.verifier.relations import FIGURE, Link, Relation
from wherein.writing.verifier.sources import Sources
from wherein.writing.verifier.statement import Statement
from wherein.writing.verifier.tokens import NOT, SHOW, Token


@dataclass
class Additions:
    """A word is added unless the inputs say it of the same thing: having it somewhere won't do."""

    tokens: set[Token] = field(default_factory=set)
    relates_parts: bool = False  # things that the inputs name, in a way that they do not
    denies: bool = False
    listed: list[Term] = field(default_factory=list)  # only said to be shown
    altered: list[Term] = field(default_factory=list)  # "another pump" is not the pump
    supported: int = 0  # relations

    def ranges(self, statement: Statement) -> list[Range]:
        """The added words, with those that say nothing between two of them."""
        ranges: list[Range] = []
        joins = False
        for token in statement.tokens:
            if token in self.tokens:
                start = ranges.pop()[0] if joins else token.start
                ranges.append((start, token.end))
            joins = token in self.tokens or (joins and token.key in ("", "a", "the"))
        return ranges


def additions_in(statement: Statement, sources: Sources) -> Additions:
    found = Additions()
    for term in statement.terms:
        added = _added_to(term, sources)
        found.tokens.update(added)
        found.altered += [term] if added and sources.names.thing(term) else []
    for relation in statement.relations:
        listed = [shown for link in relation.readings if (shown := _shown(link, sources))]
        if listed and (sources.names.is_drawn(listed[0]) or sources.shown.mentions(listed[0])):
            found.listed.append(listed[0])
            found.supported += 1
        elif sources.facts.state(relation):
            found.supported += 1
        else:
            _note(relation, sources, found)
    return found


def _added_to(term: Term, sources: Sources) -> list[Token]:
    names, facts = sources.names, sources.facts
    thing = names.thing(term)
    if term.name == (FIGURE, sources.figure):
        return []
    if thing is None:
        return [*term.counts, *term.tokens]
    if term.is_pronoun:
        return []
    added = facts.unsaid(term, names.words_of(thing))
    others = facts.mentions(term)
    if term.is_plural and others and not any(other.is_plural or other.count for other in others):
        added += [] if names.is_drawn_plural(term) else term.tokens[-1:]
    if not (facts.count(term) or (term.count == "several" and names.is_drawn_plural(term))):
        added += term.counts
    return added


def _shown(link: Link, sources: Sources) -> Term | None:
    if link.words != {SHOW}:
        return None
    if link.subject and link.object:
        return link.object if link.subject.name == (FIGURE, sources.figure) else None
    return link.subject or link.object


def _note(relation: Relation, sources: Sources, found: Additions) -> None:
    link = relation.readings[0]
    ends = [term for term in (link.subject, link.object) if term]
    if relation.object and len(ends) == 2:  # a mere adverb has no object
        found.relates_parts |= all(map(sources.names.thing, ends))
    found.denies |= NOT in link.words
    found.tokens.update([token for token in relation.tokens if token.key] or relation.tokens)
    # In "includes a pump and a valve", the valve alone may be what is wrongly said.
    found.tokens.update(relation.object.tokens if relation.object else ())
    if not relation.tokens and not relation.object:
        found.tokens.update(token for term in ends for token in term.tokens)
