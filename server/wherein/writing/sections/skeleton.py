"""An independent claim while it is being put together."""

import re
from dataclasses import dataclass, field

from wherein.draft.lexicon import word_set
from wherein.draft.nouns import is_plural, singular
from wherein.writing.composer.clauses import before_adverbs, main_verbs
from wherein.writing.composer.english import (
    base_form,
    indefinite_article,
    is_mass_noun,
    present_form,
)
from wherein.writing.composer.noun_phrases import head_of, is_plural_subject, referring_to
from wherein.writing.composer.phrases import (
    ASIDE,
    COMMA,
    Phrase,
    Token,
    at,
    phrase,
    spelt,
    term_end,
    term_ranges,
    trimmed,
)
from wherein.writing.composer.predicates import starts_predicate
from wherein.writing.mapping.stems import ORDINALS
from wherein.writing.sections.claiming import as_participles, in_claim_words
from wherein.writing.sections.limitations import HOLDING
from wherein.writing.sections.wording import (
    GENERIC,
    METHODS,
    capitalized,
    names_in,
    spaced,
    text_of,
)

LONGEST_ELEMENT = 70  # tokens, past which nothing more is hung on it

_RELATIVE_NOUNS = word_set(
    """end surface side edge face portion section region part axis wall top bottom tip input output
    inlet outlet opening periphery interior exterior terminal position state"""
)
_STATES = word_set(
    """be have comprise include consist contain define form extend lie surround cover face range
    correspond represent depend vary exhibit indicate constitute overlap abut contact appear"""
)
_HAS = re.compile(
    r"(?:[\w,-]+ ){0,6}?(?:has|have|having|compris\w+|includ\w+|defin\w+)"
    r"(?: (?!\w+ing\b|that\b|which\b|with\b|of\b|to\b|has\b)[\w,-]+)*"
)


@dataclass
class Skeleton:
    preamble: Phrase
    items: list[Phrase] = field(default_factory=list)  # a clause begins with "wherein"
    sentences: list[int] = field(default_factory=list)  # those of the abstract that it uses

    @property
    def name(self) -> Phrase:
        head = head_of(self.preamble)
        name = self.preamble[head.first : head.stop] if head else []
        return [token for token in name if token.tag != ASIDE] or [Token("system", "NN", "B")]

    @property
    def noun(self) -> str:
        return singular(self.name[-1].lower)

    @property
    def is_method(self) -> bool:
        return self.noun in METHODS

    @property
    def has_elements(self) -> bool:
        return any(item[0].lower != "wherein" for item in self.items)

    def add_clause(self, tokens: Phrase) -> None:
        self.items.append([*phrase("wherein"), *in_claim_words(tokens)])

    def written(self) -> str:
        preamble = capitalized(text_of(trimmed(self.preamble)))
        first = next((i for i, item in enumerate(self.items) if item[0].lower != "wherein"), 0)
        items = [*self.items[first : first + 1], *self.items[:first], *self.items[first + 1 :]]
        lines = [text_of(item) for item in items]
        is_clause = [item[0].lower == "wherein" for item in items]
        last = max((index for index, clause in enumerate(is_clause) if not clause), default=-1)
        body = ""
        for index, line in enumerate(lines):
            if index and is_clause[index]:
                ends = index == len(lines) - 1 and is_clause[index - 1]
                body += (", and" if ends else ",") + ("\n\t" if index > last else " ")
            elif index:
                body += "; and\n\t" if index == last else ";\n\t"
            body += line
        if last < 0:
            return f"{preamble},\n\t{body}."
        again = f", the {text_of(self.name)}" if len(self.preamble) > len(self.name) + 2 else ""
        return f"{preamble}{again} comprising:\n\t{body}."


def tighten(claim: Skeleton) -> None:
    """From sentences that were only strung together to what an attorney would write."""
    claim.items = [_without_possessives(_one_by_one(item)) for item in claim.items]
    if not claim.is_method:
        _name_the_parts(claim)
        claim.items = [_as_capability(item) for item in claim.items]
        _fold_clauses(claim)
        claim.items = [_counted(item) for item in claim.items]
    _attach_clauses(claim)
    claim.items = [_with_counted_objects(item) for item in claim.items]
    _refer_back(claim)
    _keep_names(claim)
    _name_owners(claim)


def _as_capability(item: Phrase) -> Phrase:
    """An apparatus is claimed by what it can do: "wherein the pump is configured to ..."."""
    clause = item[1:] if item[0].lower == "wherein" else []
    head, verbs = head_of(clause), main_verbs(clause) or []
    if not (head and verbs and as_participles(clause, verbs)) or verbs[0] != head.stop:
        return item
    bases = {index: base_form(clause[index].text) for index in verbs}
    if _STATES & set(bases.values()) or at(clause, head.stop + 1).tag == "IN":
        return item
    be = Token(present_form("be", is_plural_subject(clause[: head.stop])), "VBZ")
    acts = [Token(bases[i], "VB") if i in bases else token for i, token in enumerate(clause)]
    enabled = [be, Token("configured", "VBN"), Token("to", "TO")]
    return [item[0], *clause[: head.stop], *enabled, *acts[head.stop :]]


def _refer_back(claim: Skeleton) -> None:
    """Prose repeats "data" or "pins" bare, and a claim would then seem to bring in others."""
    named: set[str] = set()
    for tokens in claim.items:
        bare = []
        for first, stop in term_ranges(tokens):
            name, before = spelt(tokens[first:stop]), at(tokens, first - 1)
            is_object = before.tag in ("IN", "VBG", "VBZ", "VB") and before.lower != "of"
            is_modified = (
                at(tokens, stop).tag in ("VBN", "VBG", "WDT") or at(tokens, stop).lower == "of"
            )
            if name in named and is_object and not is_modified and before.lower not in HOLDING:
                bare.append(first)
            named.add(name)
        for first in reversed(bare):
            tokens.insert(first, Token("the", "DT"))


def _one_by_one(tokens: Phrase) -> Phrase:
    """ "first and second arms" as "a first arm and a second arm", each with its antecedent."""
    for first, stop in reversed(list(term_ranges(tokens))):
        name, before = tokens[first + 3 : stop], at(tokens, first - 1)
        is_pair = (
            spelt(tokens[first : first + 3]) == "first and second"
            and name
            and is_plural(name[-1].text)
        )
        goes_on = at(tokens, stop).lower in ("each", "having", "that", "which", "for") or at(
            tokens, stop
        ).tag in ("VBN", "VBG")
        if (
            not is_pair
            or goes_on
            or (before.tag in ("DT", "JJ") and before.lower != "the")
            or before.lower == "of"
        ):
            continue
        name[-1] = name[-1].reworded(singular(name[-1].text))
        article = Token("the" if before.lower == "the" else "a", "DT")
        one, other = ([article, Token(word, "JJ", "B"), *name] for word in ("first", "second"))
        tokens = [
            *tokens[: first - (before.lower == "the")],
            *one,
            Token("and", "CC"),
            *other,
            *tokens[stop:],
        ]
    return tokens


def _without_possessives(tokens: Phrase) -> Phrase:
    """ "a pin with a head at its end" as "a pin with a head at an end of the pin"."""
    owner = referring_to(tokens[tokens[0].lower == "wherein" :])
    for first, stop in reversed(list(term_ranges(tokens))):
        wanted = "their" if is_plural_subject(owner) else "its"
        if (
            owner
            and at(tokens, first - 1).lower == wanted
            and at(tokens, stop).lower not in ("of", "and")
        ):
            article = (
                []
                if is_plural(tokens[stop - 1].text)
                else [Token(indefinite_article(tokens[first].text), "DT")]
            )
            tokens = [
                *tokens[: first - 1],
                *article,
                *tokens[first:stop],
                Token("of", "IN"),
                *owner,
                *tokens[stop:],
            ]
    return tokens


def _with_counted_objects(tokens: Phrase) -> Phrase:
    for first, _ in reversed(list(term_ranges(tokens))):
        before, is_many = at(tokens, first - 1), is_plural(tokens[term_end(tokens, first) - 1].text)
        # Not after any other gerund: "by weighting factors" may be one name.
        is_verb = before.tag == "VBZ" or (before.tag == "VBG" and first == 1)
        is_verb = is_verb or (before.tag == "VB" and at(tokens, first - 2).lower == "to")
        if before.lower in HOLDING or (is_many and is_verb):
            tokens = [*tokens[:first], *_counted(tokens[first:])]
    return tokens


def _counted(element: Phrase) -> Phrase:
    """ "pins fixed to the leaf" as "a plurality of pins fixed to the leaf"."""
    head = head_of(element)
    if (
        not head
        or head.first
        or any(
            t.tag in ("CD", "CC") or t.lower in ("first", "means") or "-" in t.text
            for t in element[: head.stop]
        )
    ):
        return element
    noun = element[term_end(element, 0) - 1]
    if is_plural(noun.text):
        return element if noun.lower == "instructions" else [*phrase("a plurality of"), *element]
    is_bare = is_mass_noun(noun.text) or noun.tag != "NN"
    return element if is_bare else [Token(indefinite_article(element[0].text), "DT"), *element]


def _keep_names(claim: Skeleton) -> None:
    """Prose shortens "a drive shaft" to "the shaft". A claim keeps to the name that it gave."""
    given: dict[str, Phrase] = {}
    for tokens in (claim.preamble, *claim.items):
        changes = []
        for first, stop in term_ranges(tokens):
            key = spelt(tokens[first:stop])
            if at(tokens, first - 1).lower != "the":
                many = spelt(tokens[max(first - 3, 0) : first]) == "a plurality of"
                given.setdefault(key, tokens[first - 2 * many : stop])
                continue
            fuller = [name for other, name in given.items() if f" {other}".endswith(f" {key}")]
            if len(fuller) == 1 and len(fuller[0]) < 7 and "and" not in spelt(fuller[0]).split():
                changes.append((first, stop, fuller[0]))
        for first, stop, name in reversed(changes):
            tokens[first:stop] = spaced(name)


def _name_owners(claim: Skeleton) -> None:
    """After "a pin having an end", "the end" is "the end of the pin": other parts have ends too."""
    owners: dict[str, Phrase] = {}
    for tokens in claim.items:
        subject = referring_to(tokens[tokens[0].lower == "wherein" :])
        changes = []
        for first, stop in term_ranges(tokens):
            key, following = spelt(tokens[first:stop]), at(tokens, stop).lower
            if singular(tokens[stop - 1].lower) not in _RELATIVE_NOUNS or following == "of":
                continue
            before = spelt(tokens[len(subject) : first])
            if at(tokens, first - 1).lower != "the":
                owners[key] = subject if key not in owners and _HAS.fullmatch(before) else []
            elif owners.get(key) and following not in ("thereof", "and", "or"):
                changes.append((stop, owners[key]))
        for stop, owner in reversed(changes):
            tokens[stop:stop] = [Token("of", "IN"), *owner]


def _name_the_parts(claim: Skeleton) -> None:
    """What a "wherein" clause is about must first be recited as an element."""
    named = set(names_in(claim.preamble))
    items: list[Phrase] = []
    for item in claim.items:
        head = head_of(item[1:]) if item[0].lower == "wherein" else None
        name = item[1 + head.first : 1 + head.stop] if head else []
        keys = names_in(name)
        is_new = keys and not any(f" {key}".endswith(f" {keys[0]}") for key in named)
        is_one_of = (
            name
            and name[0].lower in ORDINALS
            and any(name[-1].lower in key and " and " in key for key in named)
        )
        is_part = not is_one_of and head and head.first == 1 and item[1].lower in ("a", "an", "the")
        if (
            head
            and is_new
            and is_part
            and at(item, 1 + head.stop).lower != "of"
            and name[-1].lower not in GENERIC
        ):
            article = [] if is_plural(name[-1].text) else [Token(indefinite_article(name[0].text))]
            items.append([*article, *name])
            item = [item[0], Token("the", "DT"), *item[2:]]
        named.update(names_in(item))
        items.append(item)
    claim.items = items


def _fold_clauses(claim: Skeleton) -> None:
    """ "a pin; ... wherein the pin has a head" reads better as "a pin having a head"."""
    for clause in [item for item in claim.items if spelt(item[:2]) == "wherein the"]:
        words, verbs = clause[1:], main_verbs(clause[1:]) or []
        head = head_of(words)
        if not (head and verbs) or before_adverbs(words, verbs[0]) != head.stop:
            continue
        place = _element_named(claim, names_in(words[: head.stop]))
        if place is None or not (said := as_participles(words, verbs)):
            continue
        later = claim.items[place + 1 : claim.items.index(clause)]
        known = {
            name for item in [claim.preamble, *claim.items[: place + 1]] for name in names_in(item)
        }
        if {name for item in later for name in names_in(item)} & (set(names_in(words)) - known):
            continue
        element = claim.items[place]
        is_bare = (own := head_of(element)) and own.stop == len(element)
        rest = said[head.stop + (said[head.stop].lower == "being") :]
        is_direct = is_bare and len(verbs) == 1 and starts_predicate(rest)
        claim.items[place] = [*element, *(rest if is_direct else [COMMA, *said])]
        claim.items.remove(clause)


def _attach_clauses(claim: Skeleton) -> None:
    """ "forming a slot; ... wherein the slot is oval" as "forming a slot, the slot being oval"."""
    for clause in [item for item in claim.items if spelt(item[:2]) == "wherein the"]:
        words, verbs = clause[1:], main_verbs(clause[1:]) or []
        head, earlier = head_of(words), claim.items[: claim.items.index(clause)]
        if not (head and verbs and earlier) or not (said := as_participles(words, verbs)):
            continue
        element = earlier[-1]
        # One remark on an element reads well, and a string of them does not.
        is_open = (
            not re.search(r"wherein|, the ", spelt(element)) and len(element) < LONGEST_ELEMENT
        )
        if is_open and any(
            f" {name}".endswith(f" {subject}")
            for subject in names_in(words[: verbs[0]])
            for name in names_in(element)
        ):
            claim.items[len(earlier) - 1 : len(earlier) + 1] = [[*element, COMMA, *said]]


def _element_named(claim: Skeleton, name: list[str]) -> int | None:
    for place, item in enumerate(claim.items):
        head = head_of(item)
        if head and names_in(item[: head.stop])[-1:] == name[-1:] and "wherein" not in spelt(item):
            return place
    return None
