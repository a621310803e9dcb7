"""Walking a claim's lists, and restating the features that are wanted."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from wherein.writing.composer.claim_phrases import ClaimPhrases, Node
from wherein.writing.composer.clauses import is_finite
from wherein.writing.composer.flowcharts import at_block
from wherein.writing.composer.noun_phrases import head_of, referring_to
from wherein.writing.composer.phrases import (
    ASIDE,
    COMMA,
    MAIN,
    Phrase,
    Token,
    listed,
    phrase,
    spelt,
    trimmed,
)
from wherein.writing.composer.predicates import starts_predicate
from wherein.writing.composer.repeats import cross_reference
from wherein.writing.composer.sentences import said_of, sentences
from wherein.writing.composer.statements import Kind, Statement, statements
from wherein.writing.composer.stems import Stem, including, open_list

SHORT_PREAMBLE = 18
# Splitting such a list, or leaving part of it out, would change what is claimed.
_CLOSED_LEAD = re.compile(
    r"\b(?:consist\w*(?: essentially)? of|(?:one|two|more|any|either|none|both|each|combination) of"
    r"|selected from|chosen from|either|group (?:comprising|including|of))(?: the following\b.*)?$"
)


@dataclass(frozen=True)
class Restated:
    tokens: Phrase
    nodes: tuple[Node, ...]  # what it restates; none for the preamble


@dataclass
class Restating:
    """One pass over one claim."""

    claim: ClaimPhrases
    wanted: Callable[[Node], bool]
    with_preamble: bool
    noun: str = "embodiment"
    keep_markers: bool = False  # other claims speak of "step (b)"
    blocks: Mapping[int, str] = field(default_factory=dict)  # by where a feature starts
    # Features that a parallel claim has had described, each with its figure or an empty string.
    repeats: Mapping[int, str] = field(default_factory=dict)

    def sentences(self) -> list[Restated]:
        claim = self.claim
        if claim.dependent:
            return list(self._dependent())
        provides = Stem([*phrase(f"some {self.noun}s")], [Token("provide", "VBP")])
        if not claim.preamble:
            return list(self._list(provides, claim.features))
        return list(self._feature(_with_own_subject(claim), (), claim.features, provides))

    def _dependent(self) -> Iterator[Restated]:
        claim = self.claim
        subject = referring_to(claim.preamble) or phrase(f"the {self.noun}")
        transition = claim.transition.lower()
        if self.with_preamble and (purpose := _purpose(claim.preamble)):
            yield Restated(said_of(subject, purpose), ())
        stem = including(subject, "have" if "having" in transition else "include")
        stem.used = int(bool(re.match("further|also|additionally", transition)))
        if not transition and _has_alternatives(claim.features):
            clauses = [replace(node, tokens=_unannounced(node.tokens)) for node in claim.features]
            lead = said_of(subject, phrase("such that"))
            if any(map(self.wanted, claim.features)):
                yield Restated([*lead, *self._run_in(clauses)], claim.features)
        elif "consist" in transition or _has_alternatives(claim.features):
            lead = stem.next()
            if closed := re.search("consist.*( essentially)? of", transition):
                manner = "essentially of" if "essentially" in closed[0] else "of"
                lead = [*subject, *including(subject, "consist").verb, *phrase(manner)]
            yield from self._inline(lead, (), claim.features, stem, whole=True)
        else:
            yield from self._list(stem, claim.features, of_subject=not transition)

    def _list(
        self, stem: Stem, nodes: Sequence[Node], of_subject: bool = False
    ) -> Iterator[Restated]:
        names: list[Node] = []
        stem.has_one_item = sum(spelt(node.tokens[:1]) != "wherein" for node in nodes) == 1
        repeats = [
            node for node in nodes if node.feature.start in self.repeats and self.wanted(node)
        ]
        if repeats and not self.claim.dependent:
            figures = [self.repeats[node.feature.start] for node in repeats]
            items = [node.tokens for node in repeats]
            yield Restated([*stem.next(), *cross_reference(items, figures, stem)], tuple(repeats))
        for node in nodes:
            if node.feature.start in self.repeats or not any(map(self.wanted, node.walk())):
                stem.used += stem.opening is None and not (stem.used or names)
            elif self._is_bare_name(node) and not stem.takes_verbs:
                names.append(node)
            else:
                yield from self._names(stem, names)
                names = []
                yield from self._feature(node.tokens, (node,), node.children, stem, of_subject)
        yield from self._names(stem, names)

    def _is_bare_name(self, node: Node) -> bool:
        head = head_of(node.tokens)
        marked = node.feature.start in self.blocks or (self.keep_markers and node.feature.marker)
        return bool(head and head.stop == len(node.tokens) and not node.children and not marked)

    def _names(self, stem: Stem, nodes: list[Node]) -> Iterator[Restated]:
        if nodes:
            yield Restated([*stem.next(), *listed([node.tokens for node in nodes])], tuple(nodes))

    def _feature(
        self,
        tokens: Phrase,
        origin: tuple[Node, ...],
        children: Sequence[Node],
        stem: Stem,
        of_subject: bool = False,
    ) -> Iterator[Restated]:
        found = statements(tokens, stem.takes_verbs)
        if not found or (children and spelt(tokens[-1:]) == "wherein"):
            if found and (self.wanted(origin[0]) if origin else self.with_preamble):
                yield from self._feature(tokens[:-1], origin, (), stem, of_subject)
            yield from _within(origin, self._list(stem, children))
            return
        if of_subject and found[0].kind is Kind.ITEM and _describes(found[0].tokens):
            found[0] = Statement(Kind.PREDICATE, found[0].tokens)
        written = self._written(found, origin, stem, open_end=bool(children))
        is_wanted = self.wanted(origin[0]) if origin else self.with_preamble
        if not children:
            yield from (Restated(sentence, origin) for sentence in written)
            return
        lead = written.pop()
        element = found[-1].tokens if found[-1].kind is not Kind.PREDICATE else []
        is_closed = bool(_CLOSED_LEAD.search(spelt(lead))) or _has_alternatives(children)
        opened = None if is_closed else open_list(lead, element if head_of(element) else [])
        if opened is None:
            yield from (Restated(sentence, origin) for sentence in written if is_wanted)
            yield from self._inline(lead, origin, children, stem, whole=is_closed)
            return
        complete, inner = opened
        written += [complete] if complete else []
        if not is_wanted:
            written, inner.opening = [], None
        elif not origin and not self.blocks:
            written = _merged_preamble(written, inner)
        yield from (Restated(sentence, origin) for sentence in written)
        yield from _within(origin, self._list(inner, children))

    def _written(
        self, found: list[Statement], origin: tuple[Node, ...], stem: Stem, open_end: bool
    ) -> list[Phrase]:
        block = self.blocks.get(origin[0].feature.start) if origin else None
        written: list[Phrase] = []
        for index, statement in enumerate(found):
            marker = self._marker(origin[0]) if origin and not index else []
            is_open = open_end and index == len(found) - 1
            first, *rest = sentences(statement, stem, marker, is_open, plain=bool(block))
            written += [[*phrase("alternatively ," * statement.alternative), *first], *rest]
        if block:
            written[0] = [*at_block(block), *written[0]]
        return written

    def _marker(self, node: Node) -> Phrase:
        marker = node.feature.marker.strip("().")
        return [Token(f"({marker})", ASIDE)] if self.keep_markers and marker.isalnum() else []

    def _inline(
        self, lead: Phrase, origin: tuple[Node, ...], nodes: Sequence[Node], stem: Stem, whole: bool
    ) -> Iterator[Restated]:
        """The list in one sentence, but for the "wherein" clauses that end it."""
        stop = _closing_clauses(nodes, lead)
        items = [node for node in nodes[:stop] if any(map(self.wanted, node.walk()))]
        if whole and (items or not stop or (all(map(self.wanted, origin)) and origin)):
            items = list(nodes[:stop])
        if items or (not stop and (self.wanted(origin[0]) if origin else self.with_preamble)):
            tokens = self._run_in(items, after_noun=bool(lead[-1].term)) if items else []
            yield Restated([*lead, *tokens], (*origin, *items))
        yield from _within(origin, self._list(stem, nodes[stop:]))

    def _run_in(self, nodes: Sequence[Node], after_noun: bool = False) -> Phrase:
        items: list[Phrase] = []
        for node in nodes:
            nested = (
                self._run_in(node.children, bool(node.tokens[-1].term)) if node.children else []
            )
            tokens = [*self._marker(node), *node.tokens, *nested]
            if items and spelt(tokens[:1]) == "wherein" and not node.feature.joiner:
                items[-1] += [COMMA, *tokens]
            else:
                items.append(tokens)
        joiners = [node.feature.joiner for node in nodes if node.feature.joiner]
        joiner = next((word for word in joiners if word != "and"), "and")
        if len(items) == 1 or all(len(item) < 7 and "," not in spelt(item) for item in items):
            return [*phrase(":" if after_noun else ""), *listed(items, joiner)]
        return [*phrase(":"), *listed(items, joiner, ";")]


def _with_own_subject(claim: ClaimPhrases) -> Phrase:
    """In "a probe for a tank, the tank having a wall, comprising", the list is the probe's."""
    cut = len(claim.preamble) - len(claim.transition.split())
    opening, transition = claim.preamble[:cut], claim.preamble[cut:]
    if spelt(opening[-1:]) != "," or len(statements(opening[:-1])) < 2:
        return claim.preamble
    return [*opening, *referring_to(opening), *transition]


def _purpose(preamble: Phrase) -> Phrase:
    """What "Method of claim 1, for tuning a laser, the method comprising" adds to claim 1."""
    found = re.fullmatch(
        r"(.*? described herein(?: ,)?) (for .+) , the \w+ \w+ing.*", spelt(preamble)
    )
    if not found:
        return []
    first = len(found[1].split())
    return trimmed(preamble[first : first + len(found[2].split())])


def _within(origin: tuple[Node, ...], restated: Iterator[Restated]) -> Iterator[Restated]:
    return (Restated(each.tokens, (*origin, *each.nodes)) for each in restated)


def _closing_clauses(nodes: Sequence[Node], lead: Phrase) -> int:
    """Where the clauses start that end a list and can stand as sentences."""
    stop = len(nodes)
    for index in range(len(nodes) - 1, -1, -1):
        found = statements(nodes[index].tokens)
        if nodes[index].feature.joiner in ("or", "and/or") or (
            found and found[0].kind is Kind.ITEM
        ):
            break
        defines_symbol = len(nodes[index].tokens[0].text) <= 2 and lead[-1].term if found else False
        if defines_symbol or "wherein" in spelt(nodes[index].tokens[:1]):
            stop = index
    return stop if stop or lead[-1].term else 1


def _unannounced(clause: Phrase) -> Phrase:
    return trimmed(clause[spelt(clause[:1]) == "wherein" :]) or clause


def _has_alternatives(nodes: Sequence[Node]) -> bool:
    return any(node.feature.joiner in ("or", "and/or") for node in nodes)


def _describes(tokens: Phrase) -> bool:
    """After "The hinge of claim 1", whether words describe the hinge or add a part to it."""
    first = tokens[0]
    is_preposition = first.tag == "IN" and spelt(tokens[:2]) != "at least" and first.lower != "with"
    return starts_predicate(tokens) or is_preposition or is_finite(first)


def _merged_preamble(written: list[Phrase], stem: Stem) -> list[Phrase]:
    """ "A hinge may include ..." reads better than announcing the hinge first."""
    name = written[0][3:] if len(written) == 1 else []
    is_simple = not any(is_finite(token) or token.text == "," for token in name)
    refers = name and spelt(referring_to(name)[-1:]) == spelt(stem.subject[-1:])
    opens_plainly = stem.opening is None or len(stem.opening) == len(stem.subject) + len(stem.verb)
    if not (refers and is_simple and opens_plainly and len(name) <= SHORT_PREAMBLE):
        return written
    if stem.verb[0].tag == MAIN:
        stem.opening = [*name, *stem.verb]
    return []
