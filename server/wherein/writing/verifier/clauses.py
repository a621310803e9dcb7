"""Where a clause begins, and which of its words go together."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from wherein.writing.verifier.phrases import Phrase, Term
from wherein.writing.verifier.relations import Keys, Link, Relation, Subject, keys, with_term
from wherein.writing.verifier.tokens import BE, HAS, Role, Token


@dataclass
class Predicate:
    subjects: Sequence[Subject]  # any of them
    words: Keys
    verb: str = ""
    is_finite: bool = False
    has_object: bool = False
    is_lettered: bool = False  # of the list that follows it
    relations: list[Relation] = field(default_factory=list)


@dataclass
class Clause:
    subjects: list[Subject] = field(default_factory=list)  # all of them
    is_main: bool = True
    condition: Token | None = None
    outer: "Clause | None" = None  # the clause that a condition interrupts
    result: Token | None = None  # "such that"
    is_item: bool = False  # of a list, and so without a subject or a verb of its own
    has_verb: bool = False
    predicates: list[Predicate] = field(default_factory=list)
    chain: list[Term] = field(default_factory=list)  # the terms since the last verb
    open: list[tuple[Term, list[Link]]] = field(default_factory=list)  # which a list may continue
    fronted: list[Phrase] = field(default_factory=list)  # "At block 402, ..."


def is_main_verb(clause: Clause, phrase: Phrase, before_colon: bool) -> bool:
    if clause.has_verb or clause.is_item or phrase.opened_by(Role.RELATIVE):
        return False
    if phrase.is_finite:  # but not the second verb in "a pin that holds it and turns"
        return not (phrase.opened_by(Role.AND) and any(p.is_finite for p in clause.predicates))
    is_absolute = phrase.linking[0].text == "being" and not clause.predicates
    return before_colon or is_transition(phrase) or is_absolute


def joins_subjects(clause: Clause, phrase: Phrase, rest: Sequence[Phrase]) -> bool:
    if clause.predicates or clause.is_item:
        return False
    if not (clause.subjects and clause.open):
        return True
    return leads_clause(phrase, rest) and "between" not in clause.open[-1][1][0].words


def is_under_way(clause: Clause, phrase: Phrase) -> bool:
    """Whether another subject starts a clause, and does not merely join this one's."""
    if clause.predicates:
        return True
    return bool(clause.subjects) and not phrase.opened_by(Role.AND) and bool(_refers_back(phrase))


def leads_clause(phrase: Phrase, rest: Sequence[Phrase]) -> bool:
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
        refers_back |= keys(following.words) == {"of"} and _refers_back(following)
    return False


def _refers_back(phrase: Phrase) -> bool:
    return phrase.term is not None and not phrase.term.is_new


def is_transition(phrase: Phrase) -> bool:
    return any(token.text == "comprising" for token in phrase.words)


def resumes(phrase: Phrase, rest: Sequence[Phrase]) -> bool:
    """True at the last verb of "to open when it is hot and to close"."""
    if not (phrase.is_predicate and phrase.opened_by(Role.AND, Role.COMMA)):
        return False
    has_own_condition = any(each.opened_by(Role.CONDITION) for each in rest[:4])
    return not phrase.is_finite or phrase.words[0].text == "may" or has_own_condition


def coordinated(clause: Clause, phrase: Phrase, term: Term, rest: Sequence[Phrase]) -> list[Link]:
    """Like goes with like: "a pin" continues a list of things that are being introduced."""
    links = [
        replace(with_term(link, old, term), likely=link.likely and old.is_new == term.is_new)
        for old, earlier in clause.open[::-1]
        for link in earlier
        if link.subject or link.words != {BE} or term.is_new  # "there is" would excuse anything
    ]
    likely = [link for link in links if link.likely]
    has_its_own = bool(rest) and rest[0].is_predicate and not rest[0].openers
    if clause.subjects and not clause.has_verb:  # a feature that names two things
        stands_alone = has_its_own or not likely
    else:  # "..., an aisle lying between them"
        is_listed = phrase.opened_by(Role.AND) or any(HAS in link.words for link in links)
        stands_alone = has_its_own and not (likely or is_listed)
    if stands_alone and term.is_new:
        return [Link(None, frozenset({BE}), term)]
    if not likely:
        return [replace(link, likely=True) for link in links]
    return links if phrase.opened_by(Role.COMMA) else likely


def fronted_links(phrase: Phrase, predicate: Predicate, object: Term | None) -> list[Link]:
    words, term, verb = keys(phrase.linking), phrase.term, frozenset({predicate.verb} - {""})
    objects: list[Subject] = [object] if object else []
    if term and term.numerals:  # a block belongs to one step, and not to all that its doer does
        return [Link(anchor, words | verb, term) for anchor in objects or predicate.subjects]
    return [Link(anchor, words, term, verb) for anchor in (*objects, *predicate.subjects)]
