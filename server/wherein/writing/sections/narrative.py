"""A claim told as running prose, more tightly than the detailed description tells it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from wherein.writing.composer.claim_phrases import ClaimPhrases, Node
from wherein.writing.composer.clauses import is_finite, main_verbs
from wherein.writing.composer.english import base_form, present_form
from wherein.writing.composer.legalese import plain_words
from wherein.writing.composer.noun_phrases import head_of, is_plural_subject, referring_to
from wherein.writing.composer.phrases import (
    COMMA,
    MAIN,
    NUMERAL,
    Phrase,
    Token,
    at,
    listed,
    phrase,
    spelt,
    term_end,
    trimmed,
)
from wherein.writing.composer.predicates import (
    parallel_predicates,
    predicated,
    starts_predicate,
)
from wherein.writing.composer.restating import Restated, Restating
from wherein.writing.composer.sentences import may_list_another_element, said_of, sentences
from wherein.writing.composer.statements import Kind, Statement, statements
from wherein.writing.composer.stems import Stem
from wherein.writing.sections.limitations import joints
from wherein.writing.sections.wording import names_in, spaced

LONGEST_SENTENCE = 65  # tokens, beyond which a list goes on in a new sentence
LONGEST_SUBJECT = 32
_ANNOUNCEMENT = "some embodiments provide"
_MARKER = re.compile(r"\bsteps? \(? ?(?:[b-h\d]|a(?= ?\))|[ivx]{1,4})\b")
_PLACES = frozenset("on in at between within over above below under around along adjacent".split())


def narrative(claim: ClaimPhrases, roll_call: bool = True) -> list[Phrase]:
    """With `roll_call`, the elements are all named first and then described one by one."""
    cites_steps = any(_MARKER.search(spelt(tokens)) for tokens in claim.phrases)
    telling = _Telling(claim, lambda _: True, True, keep_markers=cites_steps, roll_call=roll_call)
    restated = telling.sentences()
    told = [each.tokens for each in restated if each.tokens]
    if told and spelt(told[0][:3]) == _ANNOUNCEMENT:
        told[:2] = _opening(trimmed(told[0][3:]), told[1:2])
    told = [_unannounced(tokens) for tokens in told]
    told = [_polished(tokens) for tokens in told]
    return [told[0], *(_with_short_subject(tokens, claim) for tokens in told[1:])] if told else []


def _unannounced(tokens: Phrase) -> Phrase:
    found = re.match(r"some embodiments (?:\w+ )?provide\b", spelt(tokens[:4]))
    return tokens[len(found[0].split()) :] if found else tokens


def _with_short_subject(tokens: Phrase, claim: ClaimPhrases) -> Phrase:
    """ "The ground drilling machine further includes" needs only "The machine"."""
    name = referring_to(claim.preamble)
    others = {n for each in claim.phrases for n in names_in(each)} - set(names_in(name))
    is_unique = name and not any(other.split()[-1:] == [name[-1].lower] for other in others)
    if spelt(tokens[:3]) == "in addition ," and (
        verbs := [i for i, t in enumerate(tokens) if t.tag == MAIN]
    ):
        tokens = [*tokens[3 : verbs[0]], *tokens[verbs[0] :]]
        place = verbs[0] - 3 + (tokens[verbs[0] - 3].lower in ("is", "are"))
        tokens.insert(place, Token("also", "RB"))
    if (
        is_unique
        and name[-1].term
        and spelt(tokens[: len(name)]) == spelt(name)
        and not claim.dependent
    ):
        return [name[0], name[-1].retagged("NN", "B"), *tokens[len(name) :]]
    return tokens


def _polished(tokens: Phrase) -> Phrase:
    tokens = [token for token in plain_words(tokens) if token.tag != NUMERAL]
    for index in range(len(tokens) - 1, 0, -1):
        if tokens[index - 1].tag == MAIN and spelt(tokens[index : index + 2]) == "for each":
            tokens.insert(index, COMMA)
    relatives = [index for index, token in enumerate(tokens) if token.lower in ("that", "which")]
    for index in relatives[:1]:  # "the pin is hollow and that has a head"
        if at(tokens, index - 1).lower == "and" and is_finite(at(tokens, index + 1)):
            del tokens[index]
    return tokens


def _opening(name: Phrase, following: list[Phrase]) -> list[Phrase]:
    """The invention is the subject from the first word: nothing "is disclosed"."""
    subject = referring_to(name)
    head = head_of(name)
    if head and starts_predicate(tail := trimmed(name[head.stop :])):
        return [predicated(name[: head.stop], tail), *following]
    for sentence in following:
        goes_on = subject and spelt(sentence[: len(subject)]) == spelt(subject)
        if goes_on and at(sentence, len(subject)).tag == MAIN and len(name) <= LONGEST_SUBJECT:
            return [[*name, *sentence[len(subject) :]]]
    be = present_form("be", is_plural_subject(name))
    if len(name) > LONGEST_SUBJECT and head and at(name, head.stop).lower == "for":
        return [[*name[: head.stop], *phrase(f"{be} provided"), *name[head.stop :]], *following]
    return [[*name, *phrase(f"{be} provided")], *following]


@dataclass
class _Telling(Restating):
    roll_call: bool = True

    def _list(
        self, stem: Stem, nodes: Sequence[Node], of_subject: bool = False
    ) -> Iterator[Restated]:
        if of_subject:
            yield from super()._list(stem, nodes, of_subject)
            return
        stem.has_one_item = sum(spelt(node.tokens[:1]) != "wherein" for node in nodes) == 1
        if stem.has_one_item and not (nodes[0].children or stem.takes_verbs):
            nodes = [*_divided(nodes[0]), *nodes[1:]]
        found = [_statements(node.tokens, stem) for node in nodes]
        items = [each[0].tokens for each in found if each and each[0].kind is Kind.ITEM]
        names = [_name(item) for item in items]
        is_long = sum(map(len, items)) > LONGEST_SENTENCE or any(n.children for n in nodes)
        can_call = len(names) > 1 and all(names) and len(set(map(spelt, names))) == len(names)
        if self.roll_call and is_long and can_call and not stem.takes_verbs:
            yield Restated([*stem.next(), *listed(names)], ())
            yield from self._details(stem, nodes, found)
        else:
            yield from self._in_order(stem, nodes, found)

    def _details(
        self, stem: Stem, nodes: Sequence[Node], found: list[list[Statement]]
    ) -> Iterator[Restated]:
        for node, said in zip(nodes, found, strict=True):
            tokens = node.tokens
            if said and said[0].kind is Kind.ITEM:
                name = _name(said[0].tokens)
                if detail := _detail(said[0].tokens, name):
                    if not node.children or said[1:]:
                        yield Restated(detail, (node,))
                    else:
                        yield from self._feature(detail, (node,), node.children, stem)
                if not said[1:]:
                    continue
                tokens = _after(tokens, said[0])
            yield from self._feature(tokens, (node,), node.children, stem)

    def _in_order(
        self, stem: Stem, nodes: Sequence[Node], found: list[list[Statement]]
    ) -> Iterator[Restated]:
        waiting: list[Phrase] = []
        for node, said in zip(nodes, found, strict=True):
            if node.children or not said or said[0].kind is not Kind.ITEM:
                yield from _series(stem, waiting)
                yield from self._feature(node.tokens, (node,), node.children, stem)
                continue
            if sum(map(len, waiting)) + len(said[0].tokens) > LONGEST_SENTENCE:
                yield from _series(stem, waiting)
            follows = stem.used and not (waiting or self.roll_call or stem.takes_verbs)
            if follows and (alone := _on_its_own(said[0].tokens)):
                yield Restated(alone, (node,))
            else:
                waiting.append([*self._marker(node), *said[0].tokens])
            if said[1:]:
                yield from _series(stem, waiting)
                remarks = (each for remark in said[1:] for each in sentences(remark, stem, []))
                yield from (Restated(remark, (node,)) for remark in remarks)
        yield from _series(stem, waiting)


def _on_its_own(item: Phrase) -> Phrase:
    """ "A pin joins the leaves" needs no "The hinge further includes"."""
    name = _name(item)
    detail = _detail(item, name) if name else []
    return detail and [*name, *detail[len(name) + (name[0].lower not in ("a", "an")) :]]


def _divided(node: Node) -> list[Node]:
    """A long list that only commas divide."""
    tokens = node.tokens
    cuts = (
        list(joints(tokens, at(tokens, 0).tag == "VBG")) if len(tokens) > LONGEST_SENTENCE else []
    )
    pieces = (trimmed(tokens[a:b]) for a, b in pairwise([0, *cuts, len(tokens)]))
    return [replace(node, tokens=piece) for piece in pieces if piece]


def _statements(tokens: Phrase, stem: Stem) -> list[Statement]:
    """A new element stays an item, however many verbs its relative clause has."""
    found = statements(tokens, stem.takes_verbs)
    head = head_of(tokens)
    if (
        found
        and head
        and at(tokens, 0).lower in ("a", "an")
        and starts_predicate(tokens[head.stop :])
    ):
        found[0] = Statement(Kind.ITEM, found[0].tokens)
    return found


def _series(stem: Stem, items: list[Phrase]) -> Iterator[Restated]:
    """One sentence for the items that are waiting, which are then forgotten."""
    if len(items) == 1:
        yield from (Restated(s, ()) for s in sentences(Statement(Kind.ITEM, items[0]), stem, []))
    elif items:
        has_commas = any(token.text == "," for item in items for token in item)
        is_tangled = any(token.lower == "and" for token in items[0]) or len(items[0]) > 12
        series = listed(items, mark=";" if has_commas else ",")
        if len(items) == 2 and is_tangled and not has_commas:
            series.insert(len(items[0]), COMMA)
        leads_in = at(items[0], 0).tag in ("IN", "WRB") and spelt(items[0][:2]) != "at least"
        yield Restated([*stem.next(), *phrase(":" if leads_in else ""), *series], ())
    items.clear()


def _after(tokens: Phrase, first: Statement) -> Phrase:
    start = next(i for i, token in enumerate(tokens) if token.text == first.tokens[0].text)
    return trimmed(tokens[start + len(first.tokens) :])


def _name(item: Phrase) -> Phrase:
    """An element's name, if what follows it can be said in a sentence of its own."""
    head = head_of(item)
    if not head or item[0].lower in ("the", "each") or item[head.stop - 1].lower == "means":
        return []
    stop = head.stop
    if at(item, stop).lower == "of" and at(item, stop + 1).term:  # "a layer of foam"
        stop = term_end(item, stop + 1)
    tail = trimmed(item[stop:])
    if tail and (item[stop].lower == "and" or may_list_another_element(tail, False)):
        return []
    return item[:stop] if not tail or _detail(item, item[:stop]) else []


def _detail(item: Phrase, name: Phrase) -> Phrase:
    """ "a spring for closing the leaf" gives "the spring closes the leaf"."""
    subject = [Token("the", "DT"), *name[name[0].lower in ("a", "an") :]]
    tail = trimmed(item[len(name) :])
    first, second = at(tail, 0), at(tail, 1)
    if first.lower in ("that", "which") and not main_verbs([Token("it"), *tail[1:]]):
        return []
    commas = [index for index, token in enumerate(tail) if token.text == ","]
    if len(commas) == 1 and at(tail, commas[0] + 1).tag == "VBN" and first.lower != "that":
        if first.lower != "having":
            return []
        tail = [*tail[: commas[0]], Token("and", "CC"), *tail[commas[0] + 1 :]]
    if starts_predicate(tail):
        return predicated(subject, tail)
    if first.lower == "for" and second.tag == "VBG" and not second.term:
        return predicated(subject, tail[1:]) if parallel_predicates(tail[1:])[1] else []
    if first.lower == "to" and second.tag == "VB" and [t.tag for t in tail].count("VB") == 1:
        verb = present_form(base_form(second.text), is_plural_subject(subject))
        return [*subject, Token(verb, MAIN), *spaced(tail[2:])]
    is_plain = not any(is_finite(token) or token.lower in ("and", ",") for token in tail)
    return said_of(subject, tail) if first.lower in _PLACES and is_plain else []
