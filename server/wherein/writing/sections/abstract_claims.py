"""An independent claim from an abstract: its elements or steps, and what it says of them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from wherein.draft.lexicon import base_forms, word_set
from wherein.draft.nouns import is_plural, singular
from wherein.writing.composer.clauses import before_adverbs, is_finite, main_verbs
from wherein.writing.composer.english import base_form, gerund, indefinite_article
from wherein.writing.composer.noun_phrases import head_of, referring_to
from wherein.writing.composer.phrases import (
    ASIDE,
    COMMA,
    JOINERS,
    Phrase,
    Token,
    at,
    phrase,
    spelt,
    term_end,
    trimmed,
)
from wherein.writing.composer.predicates import after_adverbs, starts_predicate
from wherein.writing.sections.claiming import (
    LISTING_VERBS,
    as_participles,
    asserted,
    in_claim_words,
    without_examples,
)
from wherein.writing.sections.proofreading import errors, with_introductions
from wherein.writing.sections.prose import prose_sentences, read, without_filler, without_praise
from wherein.writing.sections.suggestion import NewClaim, Suggestion
from wherein.writing.sections.wording import (
    GENERIC,
    METHODS,
    capitalized,
    names_in,
    spaced,
    text_of,
)

_HOLDING = word_set("comprising including having comprises includes comprise include has have")
_NOT_A_LIMITATION = re.compile(
    r"(?:thus|therefore|accordingly|consequently|as a result|hence|in this (?:way|manner)|however"
    r"|as such|(?:the|this) (?:present )?invention|advantageously|this (?:\w+s|can|may|is)\b|(?:other|additional|further|related|numerous) \w+ "
    r"|it is\b|(?:fig|figure)\b)|.*\b(?:advantages?|prior art|conventional|this abstract)\b",
    re.IGNORECASE,
)
_NOT_STEPS = _HOLDING | word_set("being according depending using resulting corresponding")
_NO_STEP = word_set("is are has have does do allows enables results requires permits achieves")
_OPENS_ELEMENT = re.compile(r"(?:an?|at least|one or more|two|three|first|means|plural|multiple) ")


@dataclass
class _Claim:
    preamble: Phrase
    items: list[Phrase] = field(default_factory=list)  # a clause begins with "wherein"

    @property
    def noun(self) -> str:
        head = head_of(self.preamble)
        names = [t.lower for t in self.preamble[: head.stop if head else 0] if t.tag != ASIDE]
        return singular(names[-1]) if names else "system"

    @property
    def is_method(self) -> bool:
        return self.noun in METHODS

    @property
    def has_elements(self) -> bool:
        return any(item[0].lower != "wherein" for item in self.items)

    def written(self) -> str:
        preamble = capitalized(text_of(self.preamble))
        head = head_of(self.preamble)
        again = f", the {self.noun}" if head and len(self.preamble) > head.stop + 3 else ""
        first = next((i for i, item in enumerate(self.items) if item[0].lower != "wherein"), 0)
        items = [*self.items[first : first + 1], *self.items[:first], *self.items[first + 1 :]]
        lines = [text_of(item) for item in items]
        is_clause = [line.startswith("wherein ") for line in lines]
        if all(is_clause):
            return f"{preamble},\n\t" + ", and\n\t".join(lines) + "."
        last = max(index for index, clause in enumerate(is_clause) if not clause)
        body = ""
        for index, line in enumerate(lines):
            if index and is_clause[index]:
                ends = index == len(lines) - 1 and is_clause[index - 1]
                body += (", and" if ends else ",") + ("\n\t" if index > last else " ")
            elif index:
                body += "; and\n\t" if index == last else ";\n\t"
            body += line
        return f"{preamble}{again} comprising:\n\t{body}."


def claims_of_abstract(abstract: str, number: int = 1) -> Iterator[Suggestion]:
    """The whole abstract, and then a broader claim without the closing remarks."""
    claim, left_out = _read(abstract)
    if claim is None:
        return
    passed = _passing(claim, number)
    if passed is None:
        return
    notes = [f'Left out, as no limitation: "{sentence}"' for sentence in left_out]
    notes += [f'Left out, as it failed the checks: "{text_of(item)}"' for item in passed[1]]
    yield Suggestion(claims=(passed[0],), notes=tuple(notes))
    claim.items = [item for item in claim.items if item[0].lower != "wherein"]
    if len(claim.items) > 1 and (broader := _passing(claim, number)):
        yield Suggestion(claims=(broader[0],), notes=("The elements or steps alone.",))


def _passing(claim: _Claim, number: int) -> tuple[NewClaim, list[Phrase]] | None:
    """What cannot be mended is left out, from the end, since later words rest on earlier ones."""
    dropped: list[Phrase] = []
    while claim.items:
        new = with_introductions(NewClaim(number, claim.written()))
        found = errors([new])
        if found and errors([new := with_introductions(new)]):
            start = found[0].span.start
            around = str(new)[max(start - 12, 0) : found[0].span.end].split("\n")[-1].strip()
            faulty = (i for i, item in enumerate(claim.items) if around in text_of(item))
            dropped.append(claim.items.pop(next(faulty, -1)))
        else:
            return new, dropped
    return None


def _read(abstract: str) -> tuple[_Claim | None, list[str]]:
    written = prose_sentences(abstract)
    said = [without_filler(sentence) for sentence in written]
    phrases = read([without_praise(without_examples(text)) or text for text, _ in said])
    first = next((i for i, (_, announced) in enumerate(said[:3]) if announced), 0)
    first = 0 if phrases and at(phrases[0], 0).lower in ("a", "an") else first
    claim, left_out = None, written[:first]
    for index in range(first, len(phrases)):
        tokens, (text, announced) = asserted(phrases[index]), said[index]
        if not tokens:
            continue
        if claim is None or (not claim.has_elements and _sets_out_invention(tokens, claim)):
            left_out += written[first:index]
            claim = _begun(tokens)
        elif _NOT_A_LIMITATION.match(text) or not _add(claim, tokens, announced):
            left_out.append(written[index])
    if claim and not claim.has_elements:
        _divide_preamble(claim)
    if claim and not claim.is_method:
        _name_the_parts(claim)
        _fold_clauses(claim)
    return claim, list(dict.fromkeys(left_out))


def _sets_out_invention(tokens: Phrase, claim: _Claim) -> bool:
    """Whether a later sentence starts afresh: "A hinge for a door includes ..."."""
    head, verbs = head_of(tokens), main_verbs(tokens)
    if not (head and verbs and tokens[0].lower in ("a", "an")) or verbs[0] < head.stop + 3:
        return False
    noun = tokens[head.stop - 1].lower
    is_it = noun in GENERIC or noun in spelt(claim.preamble).split()
    return is_it and tokens[verbs[0]].lower in LISTING_VERBS


def _name_the_parts(claim: _Claim) -> None:
    """What a "wherein" clause is about must first be recited as an element."""
    named = set(names_in(claim.preamble))
    items: list[Phrase] = []
    for item in claim.items:
        head = head_of(item[1:]) if item[0].lower == "wherein" else None
        name = item[1 + head.first : 1 + head.stop] if head else []
        keys = names_in(name)
        is_new = keys and not any(f" {key}".endswith(f" {keys[0]}") for key in named)
        is_part = head and head.first == 1 and item[1].lower in ("a", "an", "the")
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


def _fold_clauses(claim: _Claim) -> None:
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


def _element_named(claim: _Claim, name: list[str]) -> int | None:
    for place, item in enumerate(claim.items):
        head = head_of(item)
        if head and names_in(item[: head.stop])[-1:] == name[-1:] and "wherein" not in spelt(item):
            return place
    return None


def _begun(tokens: Phrase) -> _Claim | None:
    tokens = _as_one_invention(tokens)
    head = head_of(tokens)
    verb = next(iter(main_verbs(tokens) or []), None)
    holding = (i for i, t in enumerate(tokens) if t.lower in _HOLDING and t.lower != "having")
    joint = min((i for i in (verb, next(holding, None)) if i), default=0)
    again = (
        i
        for i, t in enumerate(tokens)
        if t.lower in _HOLDING
        and _without_restatement(trimmed(tokens[:i])) != trimmed(tokens[:i])
        and t.lower[:4] in ("comp", "incl")
    )
    joint = next((i for i in again if verb is None or i <= verb), joint)
    if head is None or (
        joint and tokens[joint].lower not in _HOLDING and _is_passive(tokens, joint)
    ):
        is_done = bool(joint) and _is_passive(tokens, joint)
        claim = _Claim([Token("a", "DT"), Token("method" if is_done else "system", "NN", "B")])
        _add(claim, tokens, False)
        return claim
    if not joint:
        clause = next((i for i, t in enumerate(tokens) if _opens_clause(tokens, i)), len(tokens))
        claim = _Claim(trimmed(tokens[:clause]))
        if rest := tokens[clause + 1 + (at(tokens, clause).lower == "in") :]:
            claim.items.append([*phrase("wherein"), *in_claim_words(rest)])
        return claim
    claim = _Claim(_without_restatement(trimmed(tokens[: before_adverbs(tokens, joint)])))
    if tokens[joint].lower in _HOLDING | LISTING_VERBS:
        claim.items += _items(tokens[joint + 1 :], claim.is_method)
    elif claim.is_method and (step := _own_step(tokens, joint)):
        claim.items.append(in_claim_words(step))
    else:
        claim.items.append([*phrase(f"wherein the {claim.noun}"), *in_claim_words(tokens[joint:])])
    return claim


def _opens_clause(tokens: Phrase, index: int) -> bool:
    words = spelt(tokens[index : index + 2])
    return words == "in which" or tokens[index].lower in ("wherein", "where", "whereby")


def _without_restatement(preamble: Phrase) -> Phrase:
    """ "a hinge for a door, the hinge" and "a hinge that" both end too late."""
    if at(preamble, len(preamble) - 1).lower in ("that", "which"):
        return trimmed(preamble[:-1])
    again = re.search(r" , (?:the|which)(?: [\w-]+){1,5}$", spelt(preamble))
    return preamble[: -len(again[0].split())] if again else preamble


def _as_one_invention(tokens: Phrase) -> Phrase:
    """ "Methods and systems for X" as "a method for X". A claim has one category."""
    run = 0
    while at(tokens, run).term or at(tokens, run).lower in JOINERS | {",", "a", "an", "the"}:
        run += 1
    kinds = [i for i in range(run) if singular(tokens[i].lower) in GENERIC]
    first = next((i for i in range(run) if tokens[i].term), None)
    if first is None:
        return tokens
    stop = min(
        [
            term_end(tokens, first),
            *(
                i
                for i in range(first, run)
                if kinds and kinds[0] < i and tokens[i].lower in JOINERS | {","}
            ),
        ]
    )
    if (
        kinds
        and kinds[-1] >= stop
        and at(tokens, run).lower in ("for", "of", "to", "that", "which", "", "thereof")
    ):
        tokens = [*tokens[:stop], *tokens[run + (at(tokens, run).lower == "thereof") :]]
    name = tokens[first:stop]
    agrees = any(token.tag == "VBP" for token in tokens) or "plurality" in spelt(name)
    if is_plural(name[-1].text) and singular(name[-1].lower) not in GENERIC and agrees:
        return tokens
    noun = singular(name[-1].text)
    name[-1] = name[-1].reworded("method" if noun.lower() in METHODS - {"process"} else noun)
    if name[0].text.istitle() and not first:
        name[0] = name[0].reworded(name[0].lower)
    return [Token(indefinite_article(name[0].text), "DT"), *spaced(name), *tokens[stop:]]


def _add(claim: _Claim, tokens: Phrase, announced: bool) -> bool:
    """False if the sentence is about something else, or is no sentence."""
    verb = next((i for i, token in enumerate(tokens) if is_finite(token)), 0)
    verb = next(iter(main_verbs(tokens) or []), verb)
    head = head_of(tokens)
    is_part = head and tokens[0].lower in ("a", "an") and tokens[head.stop - 1].lower not in GENERIC
    if (
        announced
        and is_part
        and not main_verbs(tokens)
        and claim.has_elements
        and not claim.is_method
    ):
        claim.items.append(in_claim_words(tokens))  # "A spring is provided for closing the leaf"
        return True
    if not verb:
        holding = next((i for i, t in enumerate(tokens) if t.lower == "comprising"), 0)
        if not holding or (announced and claim.items):
            return False
        verb = holding
    subject = trimmed(tokens[: before_adverbs(tokens, verb)])
    noun = next((singular(name.split()[-1]) for name in names_in(subject) if name), "")
    is_whole = noun == claim.noun or (noun in GENERIC and not _is_named(claim, subject))
    lists = tokens[verb].lower in LISTING_VERBS | {"comprising"}
    if (is_whole or spelt(subject) == "it") and (lists or tokens[verb].lower == "has"):
        if claim.items and (noun in METHODS) != claim.is_method:
            return False
        if not claim.items and noun and (noun in METHODS) != claim.is_method:
            _change_category(claim, noun)
        claim.items += _items(tokens[verb + 1 :], claim.is_method)
    elif claim.is_method and all(steps := [_step(clause) for clause in _clauses(tokens)]):
        claim.items += [in_claim_words(step) for step in steps if step]
    elif spelt(subject) == "there" and not claim.is_method and tokens[verb].lower in ("is", "are"):
        claim.items.append(in_claim_words(tokens[verb + 1 :]))
    elif not claim.is_method and not is_whole and (element := _element(tokens, verb)):
        claim.items.append(in_claim_words(element))
    elif announced and claim.items:
        return False
    elif is_whole and claim.is_method and (step := _own_step(tokens, verb)):
        claim.items.append(in_claim_words(step))
    else:
        tokens = [*phrase(f"the {claim.noun}"), *tokens[1:]] if spelt(subject) == "it" else tokens
        claim.items.append([*phrase("wherein"), *in_claim_words(tokens)])
    return True


def _is_named(claim: _Claim, subject: Phrase) -> bool:
    return any(name in names_in(item) for name in names_in(subject)[:1] for item in claim.items)


def _change_category(claim: _Claim, noun: str) -> None:
    head = head_of(claim.preamble)
    if head and claim.noun in GENERIC:
        name = [*claim.preamble[head.first : head.stop - 1], Token(noun, "NN", "I")]
        name[0] = name[0].retagged(name[0].tag, "B")
        article = Token(indefinite_article(name[0].text), "DT")
        claim.preamble[: head.stop] = [article, *name]


def _is_passive(tokens: Phrase, verb: int) -> bool:
    participle = at(tokens, after_adverbs(tokens, verb + 1))
    return tokens[verb].lower in ("is", "are") and participle.tag in ("VBN", "VBD")


def _clauses(tokens: Phrase) -> list[Phrase]:
    """ "A is heated, and B is cooled" is two steps."""
    verbs = main_verbs(tokens) or []
    joints = (
        [i for i in range(*verbs[:2]) if spelt(tokens[i : i + 2]) == ", and"] if verbs[1:] else []
    )
    return [tokens[: joints[-1]], *_clauses(trimmed(tokens[joints[-1] :]))] if joints else [tokens]


def _step(tokens: Phrase) -> Phrase | None:
    """ "A spacer is formed on the gate" as "forming a spacer on the gate"."""
    verbs = main_verbs(tokens) or []
    if len(verbs) != 1 or not _is_passive(tokens, verbs[0]) or head_of(tokens) is None:
        return None
    place = after_adverbs(tokens, verbs[0] + 1)
    bases = base_forms(tokens[place].lower, "verb")
    rest = tokens[place + 1 :]
    states = (
        "based",
        "configured",
        "adapted",
        "located",
        "disposed",
        "made",
        "composed",
        "characterized",
    )
    goes_on = any(
        t.tag == "VBN" and at(rest, i - 1).lower in JOINERS | {","} for i, t in enumerate(rest)
    )
    has_agent = at(rest, 0).lower == "by" and at(rest, 1).tag != "VBG"
    if not bases or tokens[place].lower in states or goes_on or has_agent:
        return None
    adverbs = tokens[verbs[0] + 1 : place]
    if "not" in spelt(adverbs).split():
        return None
    return [*adverbs, Token(gerund(bases[0]), "VBG"), *trimmed(tokens[: verbs[0]]), *rest]


def _own_step(tokens: Phrase, verb: int) -> Phrase | None:
    """ "The method heats the pin and bends it" as "heating the pin and bending it"."""
    verbs = main_verbs(tokens) or []
    if not verbs or any(tokens[i].tag == "MD" or tokens[i].lower in _NO_STEP for i in verbs):
        return None
    steps = [
        Token(gerund(base_form(t.text)), "VBG") if i in verbs else t for i, t in enumerate(tokens)
    ]
    return steps[before_adverbs(tokens, verb) :]


def _element(tokens: Phrase, verb: int) -> Phrase | None:
    """ "A spring is fixed to the pin" as "a spring fixed to the pin"."""
    head = head_of(tokens)
    if not head or not _OPENS_ELEMENT.match(spelt(tokens[:4])) or tokens[verb].tag == "MD":
        return None
    verbs = main_verbs(tokens) or []
    if before_adverbs(tokens, verb) != head.stop or verbs != [verb]:
        said = as_participles(tokens, verbs)
        if not said or (
            before_adverbs(tokens, verb) != head.stop
            and at(tokens, head.stop).lower in ("of", "and", ",")
        ):
            return None
        subject = trimmed(tokens[: before_adverbs(tokens, verb)])
        return [*subject, COMMA, *referring_to(tokens), *said[before_adverbs(tokens, verb) :]]
    if tokens[verb].lower in ("is", "are"):
        rest = tokens[verb + 1 + (at(tokens, verb + 1).lower == "provided") :]
        return None if at(rest, 0).lower in ("a", "an", "the") else [*tokens[:verb], *rest]
    if tokens[verb].lower in _HOLDING | {"extends", "extend", "defines", "contains"}:
        return [
            *tokens[:verb],
            Token(gerund(base_form(tokens[verb].text)), "VBG"),
            *tokens[verb + 1 :],
        ]
    if any(
        t.tag == "VBZ" and at(tokens, i - 1).lower in JOINERS | {","} for i, t in enumerate(tokens)
    ):
        return [*tokens[: head.stop], *phrase("that"), *tokens[head.stop :]]
    action = [*tokens[head.stop : verb], Token(base_form(tokens[verb].text), "VB")]
    return [*tokens[: head.stop], *phrase("configured to"), *action, *tokens[verb + 1 :]]


def _items(tokens: Phrase, of_method: bool) -> list[Phrase]:
    """A list's items. Semicolons divide it if it has any, and otherwise commas that are sure to."""
    tokens = trimmed(tokens)
    if steps := re.match(r"(?:the )?(?:\w+ )?steps? (?:of|:) ", spelt(tokens[:5]) + " "):
        tokens = trimmed(tokens[len(steps[0].split()) :])
    cuts = [i for i, token in enumerate(tokens) if token.text == ";" and token.tag != ASIDE]
    cuts = cuts or list(_joints(tokens, of_method))
    items = (trimmed(tokens[a:b]) for a, b in zip([0, *cuts], [*cuts, len(tokens)], strict=True))
    return [
        [*phrase("wherein" if _is_clause(item) else ""), *in_claim_words(item)]
        for item in items
        if item
    ]


def _is_clause(item: Phrase) -> bool:
    head = head_of(item)
    return (
        item[0].lower in ("the", "each")
        and bool(head)
        and is_finite(at(item, head.stop if head else 0))
    )


def _joints(tokens: Phrase, of_method: bool) -> Iterator[int]:
    start, closed = 0, False
    for index, token in enumerate(tokens):
        if token.lower not in (",", "and") or token.term or token.tag == ASIDE or closed:
            continue
        item, rest = trimmed(tokens[start:index]), trimmed(tokens[index : index + 8])
        if not item or not rest or at(tokens, index - 1).text == ",":
            continue
        is_last = "and" in (token.lower, at(tokens, index + 1).lower)
        verb = at(rest, after_adverbs(rest, 0))
        if of_method:
            opens = verb.tag == "VBG" and not verb.term and verb.lower not in _NOT_STEPS
            opens = (
                opens
                and len(item) > 1
                and (token.text == "," or not re.search(r"\b(?:by|for) \w+ing\b", spelt(item)))
            )
        else:
            has_own_list = any(t.lower in _HOLDING | {"between", "wherein"} for t in item)
            opens = bool(_OPENS_ELEMENT.match(spelt(rest) + " "))
            is_whole = (
                " and " in spelt(item)
                or not has_own_list
                or (is_last and token.text == "," and " , " not in spelt(item))
            )
            is_short = token.text == "," or (
                head_of(item) and not any(t.tag in ("IN", "TO") for t in item)
            )
            opens = opens and is_whole and bool(is_short)
        if opens:
            yield index
            start, closed = index, is_last and not of_method


def _divide_preamble(claim: _Claim) -> None:
    """With nothing else to claim, what the one sentence says of the invention is the body."""
    tokens, head = claim.preamble, head_of(claim.preamble)
    if head is None:
        return
    joint = next(
        (i for i, t in enumerate(tokens) if t.lower in ("having", "with", "by", "using")), 0
    )
    steps = _items(tokens[head.stop + 1 :], True) if claim.is_method else []
    is_means = at(tokens, joint).lower in ("by", "using")
    if (
        joint
        and tokens[joint + 1 :]
        and is_means == claim.is_method
        and (is_means or _OPENS_ELEMENT.match(spelt(tokens[joint + 1 :])))
    ):
        keeps_verb = tokens[joint].lower == "using"
        claim.items[:0] = _items(tokens[joint + (not keeps_verb) :], claim.is_method)
        claim.preamble = trimmed(tokens[:joint])
    elif steps and steps[0][0].tag == "VBG" and (steps[1:] or not claim.items):
        claim.items[:0], claim.preamble = steps, tokens[: head.stop]
    elif not claim.items and (rest := trimmed(tokens[head.stop :])):
        verb = [] if is_finite(at(rest, 1)) and rest[0].lower in ("that", "which") else phrase("is")
        claim.items = [[*phrase(f"wherein the {claim.noun}"), *verb, *rest[not verb :]]]
        claim.preamble = tokens[: head.stop]
