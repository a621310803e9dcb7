"""The sentence that introduces an invention, as the start of a claim."""

import re

from wherein.draft.lexicon import word_set
from wherein.draft.nouns import is_plural, singular
from wherein.writing.composer.clauses import before_adverbs, main_verbs
from wherein.writing.composer.english import (
    base_form,
    indefinite_article,
    present_form,
)
from wherein.writing.composer.noun_phrases import head_of, referring_to
from wherein.writing.composer.phrases import (
    ARTICLES,
    JOINERS,
    Phrase,
    Token,
    at,
    spelt,
    term_end,
    trimmed,
)
from wherein.writing.composer.predicates import predicated, starts_predicate
from wherein.writing.sections.limitations import (
    HOLDING,
    OPENS_ELEMENT,
    as_own_step,
    is_passive,
    list_items,
    list_start,
)
from wherein.writing.sections.skeleton import Skeleton
from wherein.writing.sections.wording import (
    GENERIC,
    METHODS,
    spaced,
)

_RESTATED = re.compile(r" , (?:the|which)(?: [\w-]+){1,5}$| (?:that|which)$")
_ALSO_CLAIMED = GENERIC | word_set("embodiment use manufacture consumable technology technique")


def begun(tokens: Phrase) -> Skeleton | None:
    """None if the sentence names no invention, as "The pin is heated first" does not."""
    tokens = _as_one_invention(tokens)
    joint = _joint(tokens)
    if head_of(tokens) is None or (
        joint and is_passive(tokens, joint) and not list_start(tokens, joint)
    ):
        return None
    if not joint:
        clause = next((i for i in range(len(tokens)) if _opens_clause(tokens, i)), len(tokens))
        claim = Skeleton(trimmed(tokens[:clause]))
        if rest := tokens[clause + 1 + (at(tokens, clause).lower == "in") :]:
            claim.add_clause(rest)
        return claim
    preamble = trimmed(tokens[: before_adverbs(tokens, joint)])
    again = _RESTATED.search(spelt(preamble))
    claim = Skeleton(preamble[: -len(again[0].split())] if again else preamble)
    verb = tokens[joint]
    if claim.is_method and (step := as_own_step(tokens, joint)):
        claim.items += list_items(step, True)
    elif start := list_start(tokens, joint):
        claim.items += list_items(tokens[start:], claim.is_method)
    else:
        if verb.tag == "VBP" and not is_plural(claim.name[-1].text):
            verb = verb.reworded(present_form(base_form(verb.text), False))
        claim.add_clause([*referring_to(claim.preamble), verb, *tokens[joint + 1 :]])
    return claim


def _joint(tokens: Phrase) -> int:
    """The verb that ends the preamble, or 0."""
    verb = next(iter(main_verbs(tokens) or []), len(tokens))
    holding = [i for i, t in enumerate(tokens[: verb + 1]) if i and t.lower in HOLDING | {"having"}]
    restated = [i for i in holding if _RESTATED.search(spelt(trimmed(tokens[:i])))]
    listing = [i for i in holding if tokens[i].lower[:4] in ("comp", "incl")]
    if verb in listing:
        return verb
    joint = next(iter([i for i in restated if i in listing] or listing or restated), verb)
    return joint if joint < len(tokens) else 0


def _opens_clause(tokens: Phrase, index: int) -> bool:
    words = spelt(tokens[index : index + 2])
    return words == "in which" or tokens[index].lower in ("wherein", "where", "whereby")


def _as_one_invention(tokens: Phrase) -> Phrase:
    """ "Methods and systems for X" as "a method for X". A claim has one category."""
    if at(tokens, 0).tag == "IN":  # "In a door, a hinge includes"
        comma = next((i for i, token in enumerate(tokens) if token.text == ","), 0)
        if comma and spelt(referring_to(tokens[comma + 1 :])[-1:]) in GENERIC:
            tokens = tokens[comma + 1 :]
    run = 0
    while at(tokens, run).term or at(tokens, run).lower in JOINERS | ARTICLES | {
        ",",
        "one",
        "other",
    }:
        run += 1
    first = next((i for i in range(run) if tokens[i].term), None)
    if first is None or "plurality" in spelt(tokens[:run]) or "one or" in spelt(tokens[:run]):
        return tokens
    kinds = [i for i in range(run) if singular(tokens[i].lower) in _ALSO_CLAIMED]
    joints = (i for i in range(first, run) if tokens[i].lower in JOINERS | {","})
    stop = min([term_end(tokens, first), *(i for i in joints if kinds and kinds[0] < i)])
    if kinds and kinds[-1] >= stop:
        rest = tokens[kinds[-1] + 1 :]
        of_it = re.match(r"(?:thereof|of manufacture|of use|therefor)\b", spelt(rest[:2]))
        tokens = [*tokens[:stop], *rest[len(of_it[0].split()) if of_it else 0 :]]
    name = tokens[first:stop]
    noun = singular(name[-1].text)
    if (
        is_plural(name[-1].text)
        and noun.lower() not in GENERIC
        and any(t.tag == "VBP" for t in tokens)
    ):
        return tokens
    name[-1] = name[-1].reworded("method" if noun.lower() in METHODS - {"process"} else noun)
    if name[0].text.istitle() and not first:
        name[0] = name[0].reworded(name[0].lower)
    return [Token(indefinite_article(name[0].text), "DT"), *spaced(name), *tokens[stop:]]


def divide_preamble(claim: Skeleton) -> None:
    """With no element so far, what the preamble says of the invention may be the body."""
    tokens, head = claim.preamble, head_of(claim.preamble)
    if head is None:
        return
    wanted = (
        ("by", "using") if claim.is_method else ("having", "with", "incorporating", "containing")
    )
    joint = next(
        (i for i, t in enumerate(tokens) if t.lower in wanted and tokens[i - 1].lower != "use"), 0
    )
    rest = tokens[joint + (at(tokens, joint).lower != "using") :]
    opens = rest and (rest[0].tag == "VBG" if claim.is_method else OPENS_ELEMENT.match(spelt(rest)))
    steps = list_items(tokens[head.stop + 1 :], True) if claim.is_method else []
    if joint and opens:
        claim.items[:0], claim.preamble = list_items(rest, claim.is_method), trimmed(tokens[:joint])
    elif steps and steps[0][0].tag == "VBG" and (steps[1:] or not claim.items):
        claim.items[:0], claim.preamble = steps, tokens[: head.stop]
    elif not claim.items and (rest := trimmed(tokens[head.stop :])):
        subject = referring_to(tokens)
        claim.add_clause(
            predicated(subject, rest) if starts_predicate(rest) else [*subject, Token("is"), *rest]
        )
        claim.preamble = tokens[: head.stop]
