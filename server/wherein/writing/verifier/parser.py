"""Reading a row of phrases, left to right, into relations."""

from collections.abc import Sequence
from dataclasses import replace

from wherein.writing.verifier.clauses import (
    Clause,
    Predicate,
    coordinated,
    fronted_links,
    is_main_verb,
    is_transition,
    is_under_way,
    joins_subjects,
    leads_clause,
    resumes,
)
from wherein.writing.verifier.phrases import Phrase, Term
from wherein.writing.verifier.relations import (
    Keys,
    Link,
    Relation,
    Subject,
    is_nobody,
    is_possessive,
    keys,
    predicate_keys,
    readings_of,
    settled,
    with_term,
)
from wherein.writing.verifier.tokens import BE, HAS, NOT, Role, Token

LOOK_AHEAD = 12  # phrases


class Parser:
    def __init__(self, phrases: Sequence[Phrase], topic: Subject = None) -> None:
        self.relations: list[Relation] = []
        self._is_sentence: bool | None = None  # which its first main clause decides
        self.topic = topic  # what "it" means
        self._phrases = phrases
        self._clause = Clause()
        self._stems: list[Predicate] = []  # those that a colon follows
        self._preamble: list[Subject] = []  # the first subject
        self._governing: Relation | None = None
        self._waiting: list[Relation] = []  # conditions that came before their clause
        for index, phrase in enumerate(phrases):
            self._read(phrase, phrases[index + 1 : index + LOOK_AHEAD])
        self._begin()

    @property
    def has_main_verb(self) -> bool:
        return bool(self._is_sentence)

    def _read(self, phrase: Phrase, rest: Sequence[Phrase]) -> None:
        self._open(phrase, rest)
        clause, term = self._clause, phrase.term
        if phrase.is_predicate:
            self._predicate(phrase, rest)
        elif phrase.linking:
            self._preposition(phrase)
        elif term and joins_subjects(clause, phrase, rest):
            self._subject(phrase, term, rest)
        elif term:
            self._listed(phrase, term, rest)
        elif clause.predicates:
            self._manner(phrase, clause.predicates[-1].relations)
        else:
            self._manner(phrase, [Relation((Link(self.topic, frozenset()),), (), None)])
        if term and term.article == "its":
            term.owner = self.topic
            self._add([Link(self.topic, frozenset({HAS}), term)], Phrase(term=term))

    def _stems_of(self, phrase: Phrase) -> list[Predicate]:
        """What an item of a list follows on from. After a semicolon, any list may be meant."""
        if phrase.opened_by(Role.COLON):
            return self._stems[-1:]
        if not phrase.opened_by(Role.ITEM):
            return []
        lettered = [stem for stem in self._stems if stem.is_lettered and phrase.is_lettered]
        return (lettered or self._stems)[::-1]

    def _open(self, phrase: Phrase, rest: Sequence[Phrase]) -> None:
        """Begin a new clause, if this phrase does."""
        clause = self._clause
        condition = next((t for t in phrase.openers if t.role is Role.CONDITION), None)
        is_subject = bool(phrase.term and not phrase.linking and leads_clause(phrase, rest))
        after_comma = phrase.opened_by(Role.COMMA)
        if phrase.opened_by(Role.STOP):
            self._stems, self._governing, self._preamble = [], None, []
            self._begin()
        elif condition:
            self._begin(is_main=False, condition=condition)
            self._clause.subjects = [] if phrase.term and not phrase.linking else clause.subjects
            self._clause.fronted, clause.fronted = clause.fronted, []
            self._clause.outer = clause if clause.predicates else None
        elif clause.outer and resumes(phrase, rest):
            self._clause = clause.outer
        elif phrase.opened_by(Role.CLAUSE) or (phrase.opened_by(Role.RELATIVE) and is_subject):
            self._begin(is_main=False)
            self._clause.result = next((t for t in phrase.openers if t.key == "so"), None)
        elif phrase.opened_by(Role.ITEM, Role.COLON) and (clause.predicates or self._stems):
            self._stems = self._stems or clause.predicates[:1]
            self._governing = None
            self._begin()
            self._clause.is_item = not is_subject
        elif is_subject and phrase.openers and is_under_way(clause, phrase):
            if self._is_sentence is None and clause.subjects and not clause.condition:
                self._is_sentence = False  # "A pump for oil, the pump has a vane."
            continues = phrase.opened_by(Role.AND) and not after_comma
            self._begin(condition=clause.condition if continues else None)
        elif is_transition(phrase) and not self._stems and (clause.condition or after_comma):
            self._begin()
            self._clause.subjects = self._preamble or clause.subjects

    def _begin(self, is_main: bool = True, condition: Token | None = None) -> None:
        for phrase in self._clause.fronted if not condition else ():
            self._add([Link(None, keys(phrase.linking), phrase.term)], phrase)
        self._clause = Clause(is_main=is_main, condition=condition)

    def _subject(self, phrase: Phrase, term: Term, rest: Sequence[Phrase]) -> None:
        clause = self._clause
        if term.is_pronoun and self.topic:
            term.name, term.owner = self.topic.name, self.topic.owner
        if rest and is_possessive(rest[0]):
            clause.chain = [term]
        elif clause.chain and clause.subjects and not phrase.openers:  # two terms side by side
            self._add([Link(clause.chain[-1], frozenset(), term)], phrase)
        else:
            clause.subjects += [None] if is_nobody(term) else term.fellows or [term]
            clause.chain, self.topic = [term], term
            self._preamble = self._preamble or clause.subjects
            if alternative := keys(token for token in phrase.openers if token.role is Role.AND):
                self._add([Link(term, alternative)], Phrase([], phrase.openers))
        self._manner(phrase, [Relation((Link(term, frozenset()),), (), None)])

    def _predicate(self, phrase: Phrase, rest: Sequence[Phrase]) -> None:
        clause, term = self._clause, phrase.term
        before_colon = not term and bool(rest) and rest[0].opened_by(Role.COLON)
        is_main = is_main_verb(clause, phrase, before_colon)
        subjects, likely = (clause.subjects or [None], None) if is_main else self._actors(phrase)
        subjects = list(dict.fromkeys(subjects))  # or they would double with each verb in a list
        words = predicate_keys(phrase) | keys(filter(None, [clause.condition]))
        verbs = [token.key for token in phrase.words if token.role in (Role.FINITE, Role.VERB)]
        ends_in_preposition = phrase.linking[-1].role is Role.PREPOSITION
        has_object = term is not None and not ends_in_preposition
        predicate = Predicate(subjects, words, "".join(verbs[-1:]), phrase.is_finite, has_object)
        for group in [[subject] for subject in subjects] if is_main else [subjects]:
            links = [
                replace(link, likely=likely is None or subject in likely)
                for subject in group
                for link in readings_of(subject, words, phrase)
            ]
            if term or words - {HAS}:
                predicate.relations += self._add(links, phrase)
        if ends_in_preposition:
            predicate.words -= {phrase.linking[-1].key}
        is_own_verb = is_main and phrase.is_finite and clause.is_main and not clause.condition
        if is_own_verb and self._is_sentence is None:
            self._is_sentence = phrase is not self._phrases[0]
        if before_colon:
            self._stems.append(replace(predicate, words=words, is_lettered=rest[0].is_lettered))
        clause.has_verb |= is_main
        clause.predicates.append(predicate)
        clause.chain = [term] if term else []
        self._manner(phrase, predicate.relations)
        self._govern(predicate)

    def _actors(self, phrase: Phrase) -> tuple[list[Subject], list[Subject] | None]:
        """Whom a verb other than the clause's own could belong to, and the likely among them."""
        clause = self._clause
        chain: list[Subject] = [None if is_nobody(t) else t for t in clause.chain[::-1]]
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
        is_relative = phrase.opened_by(Role.RELATIVE)
        if not is_relative and (phrase.openers or is_loose):
            latest += [subject for each in earlier[::-1] for subject in each.subjects]
        elif chain and (is_relative or not phrase.is_finite):
            latest = []
        # A claim says more of the thing that it introduces, seldom of one that it refers back to.
        likely = [*latest, *(term for term in chain if term is None or term.is_new)]
        return [*latest, *chain] or [None], likely or None

    def _preposition(self, phrase: Phrase) -> None:
        clause, term = self._clause, phrase.term
        words, last = keys([*phrase.linking, *phrase.openers]), clause.chain[-1:]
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

    def _attachments(self, phrase: Phrase, words: Keys, predicate: Predicate | None) -> list[Link]:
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
        owner, owned = (before, after) if is_possessive(phrase) else (after, before)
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

    def _listed(self, phrase: Phrase, term: Term, rest: Sequence[Phrase]) -> None:
        """A term after "and", a comma or a semicolon takes the place of an earlier one."""
        clause = self._clause
        if stems := self._stems_of(phrase):
            links = [Link(subject, s.words, term) for s in stems for subject in s.subjects]
        elif not phrase.openers:
            links = [Link(anchor, frozenset(), term) for anchor in clause.chain[-1:]]
        else:
            links = coordinated(clause, phrase, term, rest)
        if not phrase.opened_by(Role.ITEM, Role.COLON):
            links += self._after_aside(term)
        alternative = keys(phrase.openers)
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
            readings = (replace(k, words=keys([token]), implied=frozenset()) for k in links)
            self.relations.append(Relation(tuple(readings), (token,), None))

    def _govern(self, predicate: Predicate) -> None:
        """Tie a condition, or an opening phrase, to the verb that it limits."""
        clause, relation = self._clause, next(iter(predicate.relations), None)
        if relation is None:
            return
        if clause.result:  # two facts may both be given, and not that one brings the other about
            readings = (replace(k, words=k.words | {"so"}) for k in relation.readings)
            self.relations.append(Relation(tuple(readings), (clause.result,), None))
            clause.result = None
        if clause.condition:
            self._waiting.append(relation)
        else:
            self._governing = relation
            for phrase in clause.fronted:
                self._add(fronted_links(phrase, predicate, relation.object), phrase)
            clause.fronted = []
        if governing := self._governing:
            name = governing.object.name if governing.object else ()
            words = frozenset(f"then {key}" for key in (*governing.readings[0].words, *name))
            for each in self._waiting:
                readings = (replace(k, words=k.words | words) for k in each.readings)
                self.relations.append(replace(each, readings=tuple(readings)))
            self._waiting = []

    def _add(self, links: Sequence[Link], phrase: Phrase) -> list[Relation]:
        term, added, links = phrase.term, [], list(dict.fromkeys(links))
        for each in (term.fellows or [term]) if term else [None]:
            readings = [with_term(k, term, each) for k in links] if term and each else links
            readings = [settled(link) for link in dict.fromkeys(readings)]
            added.append(Relation(tuple(readings), tuple(phrase.linking), each))
            first = next((link for link in readings if link.likely), readings[0])
            if each and first.words == {HAS} and first.object is each:
                each.owner = each.owner or first.subject
        if term and links and (phrase.linking or self._stems_of(phrase)):
            self._clause.open = [*self._clause.open[-LOOK_AHEAD:], (term, list(links))]
        self.relations += added
        return added
