"""What a statement says of its terms: who does what to which, and on what condition.

English often leaves open what a phrase belongs to, so a relation holds each reading of it.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from wherein.writing.verifier.phrases import Phrase, Term
from wherein.writing.verifier.tokens import BE, HAS, NOT, SHOW, Role, Token

FIGURE = "fig"
Keys = frozenset[str]
Subject = Term | None  # a method's steps have none

_NOBODY = frozenset({"method", "process", "embodiment", "example"})
_MUTUAL = frozenset("couple connect attach join adjacent parallel perpendicular".split())
_LOOK_AHEAD = 12  # phrases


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


@dataclass
class _Predicate:
    subjects: Sequence[Subject]  # any of them
    words: Keys
    verb: str = ""
    is_finite: bool = False
    has_object: bool = False
    relations: list[Relation] = field(default_factory=list)


@dataclass
class _Clause:
    subjects: list[Subject] = field(default_factory=list)  # all of them
    is_main: bool = True
    condition: Token | None = None
    is_item: bool = False  # of a list, and so without a subject or a verb of its own
    has_verb: bool = False
    predicates: list[_Predicate] = field(default_factory=list)
    chain: list[Term] = field(default_factory=list)  # the terms since the last verb
    open: list[tuple[Term, list[Link]]] = field(default_factory=list)  # which a list may continue
    fronted: list[Phrase] = field(default_factory=list)  # "At block 402, ..."


class Parser:
    def __init__(self, phrases: Sequence[Phrase], topic: Subject = None) -> None:
        self.relations: list[Relation] = []
        self.has_main_verb = False
        self.topic = topic  # what "it" means
        self._phrases = phrases
        self._clause = _Clause()
        self._stems: list[_Predicate] = []  # those that a colon follows
        self._preamble: list[Subject] = []  # the first subject
        self._governing: Relation | None = None
        self._waiting: list[Relation] = []  # conditions that came before their clause
        for index, phrase in enumerate(phrases):
            self._read(phrase, phrases[index + 1 : index + _LOOK_AHEAD])
        self._begin()

    def _read(self, phrase: Phrase, rest: Sequence[Phrase]) -> None:
        self._open(phrase, rest)
        clause, term = self._clause, phrase.term
        if phrase.is_predicate:
            self._predicate(phrase, rest)
        elif phrase.linking:
            self._preposition(phrase)
        elif term and _is_subject(clause, phrase, rest):
            self._subject(phrase, term, rest)
        elif term:
            self._listed(phrase, term)
        elif clause.predicates:
            self._manner(phrase, clause.predicates[-1].relations)
        else:
            self._manner(phrase, [Relation((Link(self.topic, frozenset()),), (), None)])
        if term and term.article == "its":
            term.owner = self.topic
            self._add([Link(self.topic, frozenset({HAS}), term)], Phrase(term=term))

    def _stems_of(self, phrase: Phrase) -> list[_Predicate]:
        """What an item of a list follows on from. After a semicolon, any list may be meant."""
        if phrase.opened_by(Role.COLON):
            return self._stems[-1:]
        return self._stems[::-1] if phrase.opened_by(Role.ITEM) else []

    def _open(self, phrase: Phrase, rest: Sequence[Phrase]) -> None:
        """Begin a new clause, if this phrase does."""
        clause = self._clause
        condition = next((t for t in phrase.openers if t.role is Role.CONDITION), None)
        is_subject = bool(phrase.term and not phrase.linking and _leads_clause(phrase, rest))
        if phrase.opened_by(Role.STOP):
            self._stems, self._governing, self._preamble = [], None, []
            self._begin()
        elif condition:
            self._begin(is_main=False, condition=condition)
            self._clause.subjects = [] if phrase.term and not phrase.linking else clause.subjects
            self._clause.fronted, clause.fronted = clause.fronted, []
        elif phrase.opened_by(Role.CLAUSE) or (phrase.opened_by(Role.RELATIVE) and is_subject):
            self._begin(is_main=False)
        elif phrase.opened_by(Role.ITEM, Role.COLON) and (clause.predicates or self._stems):
            self._stems = self._stems or clause.predicates[:1]
            self._governing = None
            self._begin()
            self._clause.is_item = not is_subject
        elif is_subject and phrase.openers and _is_under_way(clause, phrase):
            continues = phrase.opened_by(Role.AND) and not phrase.opened_by(Role.COMMA)
            self._begin(condition=clause.condition if continues else None)
        elif phrase.opened_by(Role.COMMA) and _is_transition(phrase) and not self._stems:
            self._begin()
            self._clause.subjects = self._preamble or clause.subjects

    def _begin(self, is_main: bool = True, condition: Token | None = None) -> None:
        for phrase in self._clause.fronted if not condition else ():
            self._add([Link(None, _keys(phrase.linking), phrase.term)], phrase)
        self._clause = _Clause(is_main=is_main, condition=condition)

    def _subject(self, phrase: Phrase, term: Term, rest: Sequence[Phrase]) -> None:
        clause = self._clause
        if term.is_pronoun and self.topic:
            term.name, term.owner = self.topic.name, self.topic.owner
        if rest and _is_possessive(rest[0]):
            clause.chain = [term]
        elif clause.subjects and not phrase.openers:  # two terms side by side
            self._add([Link(clause.chain[-1], frozenset(), term)], phrase)
        else:
            clause.subjects += [None] if term.name[-1] in _NOBODY else term.fellows or [term]
            clause.chain, self.topic = [term], term
            self._preamble = self._preamble or clause.subjects
            if alternative := _keys(token for token in phrase.openers if token.role is Role.AND):
                self._add([Link(term, alternative)], Phrase([], phrase.openers))
        self._manner(phrase, [Relation((Link(term, frozenset()),), (), None)])

    def _predicate(self, phrase: Phrase, rest: Sequence[Phrase]) -> None:
        clause, term = self._clause, phrase.term
        before_colon = not term and bool(rest) and rest[0].opened_by(Role.COLON)
        is_main = _is_main(clause, phrase, before_colon)
        subjects, likely = (clause.subjects or [None], None) if is_main else self._actors(phrase)
        words = _predicate_keys(phrase) | _keys(filter(None, [clause.condition]))
        verbs = [token.key for token in phrase.words if token.role in (Role.FINITE, Role.VERB)]
        ends_in_preposition = phrase.linking[-1].role is Role.PREPOSITION
        predicate = _Predicate(
            subjects, words, "".join(verbs[-1:]), phrase.is_finite, not ends_in_preposition
        )
        for group in [[subject] for subject in subjects] if is_main else [subjects]:
            links = [
                replace(link, likely=likely is None or subject in likely)
                for subject in group
                for link in _readings(subject, words, phrase)
            ]
            if term or words - {HAS}:
                predicate.relations += self._add(links, phrase)
        if ends_in_preposition:
            predicate.words -= {phrase.linking[-1].key}
        if is_main and phrase.is_finite and clause.is_main and not clause.condition:
            self.has_main_verb |= phrase is not self._phrases[0]
        self._stems += [replace(predicate, words=words)] if before_colon else []
        clause.has_verb |= is_main
        clause.predicates.append(predicate)
        clause.chain = [term] if term else []
        self._manner(phrase, predicate.relations)
        self._govern(predicate)

    def _actors(self, phrase: Phrase) -> tuple[list[Subject], list[Subject] | None]:
        """Whom a verb other than the clause's own could belong to, and the likely among them."""
        clause = self._clause
        chain: list[Subject] = [None if t.name[-1] in _NOBODY else t for t in clause.chain[::-1]]
        earlier = [p for p in clause.predicates if p.is_finite or not phrase.is_finite]
        earlier = [p for p in earlier if HAS not in p.words or phrase.is_finite] or earlier
        latest = [*(clause.predicates[-1].subjects if clause.predicates else clause.subjects)]
        if stems := self._stems_of(phrase):
            return [subject for stem in stems for subject in stem.subjects], None
        if phrase.opened_by(Role.AND):
            actors = [subject for each in earlier[::-1] for subject in each.subjects]
            return actors or clause.subjects or [None], None
        first = phrase.linking[0]
        is_loose = first.role in (Role.PURPOSE, Role.PREPOSITION) or first.key == "use"
        if phrase.openers and not phrase.opened_by(Role.RELATIVE):
            latest += [subject for each in earlier[::-1] for subject in each.subjects]
        elif chain and not is_loose and (phrase.openers or not phrase.is_finite):
            latest = []
        # A claim says more of the thing that it introduces, seldom of one that it refers back to.
        likely = [*latest, *(term for term in chain if term is None or term.is_new)]
        return [*latest, *chain] or [None], likely or None

    def _preposition(self, phrase: Phrase) -> None:
        clause, term = self._clause, phrase.term
        words, last = _keys([*phrase.linking, *phrase.openers]), clause.chain[-1:]
        predicate = clause.predicates[-1] if clause.predicates else None
        if term and last and words in ({"of"}, {"'s"}):
            self._possession(phrase, last[0], term)
            return
        if not (predicate or clause.subjects or last or clause.is_item):
            clause.fronted.append(phrase)
        else:
            self._add(self._attachments(phrase, words, predicate), phrase)
            self._manner(phrase, self.relations[-1:])
        clause.chain += [term] if term else []

    def _attachments(self, phrase: Phrase, words: Keys, predicate: _Predicate | None) -> list[Link]:
        chain, term = self._clause.chain, phrase.term
        anchors: list[Subject] = [*chain[::-1]]
        verb: Keys = frozenset()
        links = []
        if predicate:
            verb = predicate.words
            words |= verb & {NOT}
            if not (predicate.has_object and chain):
                anchors += predicate.subjects
            if term and "by" in words and not predicate.has_object:
                links = [Link(term, verb, subject) for subject in predicate.subjects]
        if words == {"with"}:
            links += [Link(anchor, frozenset({HAS}), term) for anchor in chain[-1:]]
        return [Link(anchor, words, term, verb) for anchor in anchors or [None]] + links

    def _possession(self, phrase: Phrase, before: Term, after: Term) -> None:
        clause = self._clause
        owner, owned = (before, after) if _is_possessive(phrase) else (after, before)
        if after.is_measure:  # "a gap of 5 mm"
            self._add([Link(before, frozenset({BE}), after)], phrase)
        else:
            for each in owned.fellows or [owned]:
                each.owner = owner
            self._add([Link(owner, frozenset({HAS}), owned)], phrase)
        if owned is after and not (clause.predicates or clause.is_item):
            clause.subjects.append(after)
            clause.chain, self.topic = [], after
        clause.chain.append(after)

    def _listed(self, phrase: Phrase, term: Term) -> None:
        """A term after "and", a comma or a semicolon takes the place of an earlier one."""
        clause = self._clause
        if stems := self._stems_of(phrase):
            links = [Link(subject, s.words, term) for s in stems for subject in s.subjects]
        elif not phrase.openers:
            links = [Link(anchor, frozenset(), term) for anchor in clause.chain[-1:]]
        else:
            links = [
                replace(_with_term(link, old, term), likely=old.is_new == term.is_new)
                for old, earlier in clause.open[::-1]
                for link in earlier
            ]
            if not any(link.likely for link in links):
                links = [replace(link, likely=True) for link in links]
        if not phrase.opened_by(Role.ITEM, Role.COLON):
            links += self._after_aside(term)
        alternative = _keys(phrase.openers)
        links = [replace(link, words=link.words - {"or"} | alternative) for link in links]
        self._manner(phrase, self._add(links or [Link(term, alternative)], phrase))
        clause.chain = [term]

    def _after_aside(self, term: Term) -> list[Link]:
        """The object in "receiving, by a processor, a signal"."""
        predicates = self._clause.predicates
        if not predicates or any(relation.object for relation in predicates[-1].relations):
            return []
        agents = [old for old, links in self._clause.open if any("by" in k.words for k in links)]
        return [Link(s, predicates[-1].words, term) for s in (*agents, *predicates[-1].subjects)]

    def _manner(self, phrase: Phrase, relations: Sequence[Relation]) -> None:
        for token in (token for token in phrase.words if token.role is Role.MANNER):
            links = [link for relation in relations for link in relation.readings]
            links = links or [Link(None, frozenset())]
            readings = (replace(k, words=_keys([token]), implied=frozenset()) for k in links)
            self.relations.append(Relation(tuple(readings), (token,), None))

    def _govern(self, predicate: _Predicate) -> None:
        """Tie a condition, or an opening phrase, to the verb that it limits."""
        clause, relation = self._clause, next(iter(predicate.relations), None)
        if relation is None:
            return
        if clause.condition:
            self._waiting.append(relation)
        else:
            self._governing = relation
            for phrase in clause.fronted:
                anchors = [relation.object] if relation.object else predicate.subjects
                words = _keys(phrase.linking) | _keys_of([predicate.verb])
                self._add([Link(anchor, words, phrase.term) for anchor in anchors], phrase)
            clause.fronted = []
        if governing := self._governing:
            name = governing.object.name if governing.object else ()
            words = frozenset(f"then {key}" for key in (*governing.readings[0].words, *name))
            for each in self._waiting:
                readings = (replace(k, words=k.words | words) for k in each.readings)
                self.relations.append(replace(each, readings=tuple(readings)))
            self._waiting = []

    def _add(self, links: Sequence[Link], phrase: Phrase) -> list[Relation]:
        term, added = phrase.term, []
        for each in (term.fellows or [term]) if term else [None]:
            readings = [_with_term(k, term, each) for k in links] if term and each else links
            readings = [_settled(link) for link in dict.fromkeys(readings)]
            added.append(Relation(tuple(readings), tuple(phrase.linking), each))
            if each and readings[0].words == {HAS} and readings[0].object is each:
                each.owner = each.owner or readings[0].subject
        if term and links and (phrase.linking or self._stems_of(phrase)):
            self._clause.open = [*self._clause.open[-_LOOK_AHEAD:], (term, list(links))]
        self.relations += added
        return added


def _is_under_way(clause: _Clause, phrase: Phrase) -> bool:
    """Whether another subject starts a clause, and does not merely join this one's."""
    if clause.predicates:
        return True
    return bool(clause.subjects) and not phrase.opened_by(Role.AND) and bool(_refers_back(phrase))


def _refers_back(phrase: Phrase) -> bool:
    return phrase.term is not None and not phrase.term.is_new


def _leads_clause(phrase: Phrase, rest: Sequence[Phrase]) -> bool:
    """Whether a verb of its own follows the phrase's term, as in ", the pin having"."""
    refers_back, is_adjacent = _refers_back(phrase), True
    for following in rest:
        if following.openers:
            return False
        if following.is_finite:
            return True
        if following.is_predicate:
            verb = following.linking[0]
            is_absolute = verb.role is Role.VERB and verb.text.endswith("ing") and is_adjacent
            marked_off = phrase.opened_by(Role.COMMA, Role.ITEM) or verb.text == "being"
            if is_absolute and marked_off and (refers_back or verb.text == "being"):
                return True
            is_adjacent = False
        refers_back |= _keys(following.words) == {"of"} and _refers_back(following)
    return False


def _is_main(clause: _Clause, phrase: Phrase, before_colon: bool) -> bool:
    if clause.has_verb or clause.is_item or phrase.opened_by(Role.RELATIVE):
        return False
    if phrase.is_finite:  # but not the second verb in "a pin that holds it and turns"
        return not (phrase.opened_by(Role.AND) and any(p.is_finite for p in clause.predicates))
    is_absolute = phrase.linking[0].text == "being" and not clause.predicates
    return before_colon or _is_transition(phrase) or is_absolute


def _is_transition(phrase: Phrase) -> bool:
    return any(token.text == "comprising" for token in phrase.words)


def _is_subject(clause: _Clause, phrase: Phrase, rest: Sequence[Phrase]) -> bool:
    if clause.predicates or clause.is_item:
        return False
    if not (clause.subjects and clause.open):
        return True
    return _leads_clause(phrase, rest) and "between" not in clause.open[-1][1][0].words


def _predicate_keys(phrase: Phrase) -> Keys:
    words = _keys([*phrase.linking, *(t for t in phrase.openers if t.role is Role.AND)])
    if any(token.role is Role.VERB and token.key not in ("", HAS) for token in phrase.linking[1:]):
        words -= {HAS}  # "includes receiving", "has been sent"
    return words | {BE} if phrase.term and words <= {NOT} else words


def _readings(subject: Subject, words: Keys, phrase: Phrase) -> list[Link]:
    term = phrase.term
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


def _settled(link: Link) -> Link:
    """Equal for "no seal touches" and "a seal does not touch", and for a step and its passive."""
    terms = [term for term in (link.subject, link.object) if term]
    words = link.words | ({NOT} if any(term.is_denied for term in terms) else set())
    return replace(link, words=words)


def _with_term(link: Link, old: Term, new: Term) -> Link:
    if link.object is old:
        return replace(link, object=new)
    return replace(link, subject=new) if link.subject is old else link


def _is_possessive(phrase: Phrase) -> bool:
    return _keys(phrase.words) == {"'s"}


def _keys(tokens: Iterable[Token]) -> Keys:
    return _keys_of(token.key for token in tokens)


def _keys_of(keys: Iterable[str]) -> Keys:
    return frozenset(filter(None, keys))
