"""An independent claim for each invention that an abstract sets out."""

import re
from collections.abc import Iterator

from wherein.draft.nouns import singular
from wherein.writing.composer.clauses import before_adverbs, is_finite, main_verbs
from wherein.writing.composer.noun_phrases import head_of, referring_to
from wherein.writing.composer.phrases import (
    Phrase,
    Token,
    at,
    spelt,
    trimmed,
)
from wherein.writing.composer.predicates import predicated
from wherein.writing.composer.statements import Kind, statements
from wherein.writing.sections.claiming import (
    LISTING_VERBS,
    asserted,
    in_claim_words,
    without_asides,
)
from wherein.writing.sections.limitations import (
    OPENS_ELEMENT,
    as_element,
    as_own_step,
    as_step,
    clauses_of,
    list_items,
    list_start,
)
from wherein.writing.sections.preambles import begun, divide_preamble
from wherein.writing.sections.proofreading import errors, with_introductions
from wherein.writing.sections.prose import prose_sentences, read, without_filler, without_praise
from wherein.writing.sections.skeleton import Skeleton, tighten
from wherein.writing.sections.suggestion import NewClaim, Suggestion
from wherein.writing.sections.wording import (
    GENERIC,
    METHODS,
    names_in,
    text_of,
)

_NOT_A_LIMITATION = re.compile(
    r"(?:thus|therefore|accordingly|consequently|as a result|hence|in this (?:way|manner)|however"
    r"|alternatively|as such|advantageously"
    r"|(?:the|this) (?:present )?invention|this (?:\w+s|can|may|is)\b"
    r"|(?:other|related|numerous) \w+ |it is\b|(?:fig|figure)\b)"
    r"|.*\b(?:advantages?|prior art|conventional|this abstract|claims)\b",
    re.IGNORECASE,
)


def claims_of_abstract(abstract: str, number: int = 1) -> Iterator[Suggestion]:
    """The invention that is set out most fully comes first, and last a broader claim to it."""
    sentences = prose_sentences(abstract)
    claims = sorted(_inventions(sentences), key=_fullness, reverse=True)
    for place, claim in enumerate(claims):
        if (claim.has_elements or not place) and (passed := _passing(claim, number)):
            unused = (s for index, s in enumerate(sentences) if index not in claim.sentences)
            notes = [f'Left out: "{sentence}"' for sentence in unused]
            notes += [f'Left out, as it failed the checks: "{text_of(item)}"' for item in passed[1]]
            yield Suggestion(claims=(passed[0],), notes=tuple(notes))
    for claim in claims[:1]:
        claim.items = [item for item in claim.items if item[0].lower != "wherein"]
        if len(claim.items) > 1 and (passed := _passing(claim, number)):
            yield Suggestion(claims=(passed[0],), notes=('Without the "wherein" clauses.',))


def _fullness(claim: Skeleton) -> float:
    size = len(claim.preamble) + sum(map(len, claim.items))
    return size * (1 + claim.has_elements) / (1 + claim.sentences[0] / 4) * bool(claim.items)


def _passing(claim: Skeleton, number: int) -> tuple[NewClaim, list[Phrase]] | None:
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


def _inventions(sentences: list[str]) -> list[Skeleton]:
    said = [without_filler(sentence) for sentence in sentences]
    phrases = read([without_praise(without_asides(text)) or text for text, _ in said])
    claims: list[Skeleton] = []
    for index, (tokens, (text, announced)) in enumerate(
        zip(map(asserted, phrases), said, strict=True)
    ):
        if not tokens or (claims and _NOT_A_LIMITATION.match(text)):
            continue
        current = claims[-1] if claims else None
        if not current or _starts_afresh(tokens, announced, current):
            if new := begun(tokens):
                claims.append(_with_purpose(new, current))
                new.sentences.append(index)
                continue
            if not current:  # "A gate is formed on a substrate" is already the first step
                noun = "method" if as_step(clauses_of(tokens)[0]) else "system"
                claims.append(current := Skeleton([Token("a", "DT"), Token(noun, "NN", "B")]))
                current.sentences.append(index)
        if _add(current, tokens, announced):
            current.sentences.append(index)
    for claim in claims:
        if not claim.has_elements:
            _as_method(claim)
        if not claim.has_elements:
            divide_preamble(claim)
        tighten(claim)
    return claims


def _as_method(claim: Skeleton) -> None:
    """A "system" of which the abstract tells only what is done is better claimed as a method."""
    steps = [[as_step(clause) for clause in clauses_of(item[1:])] for item in claim.items]
    head = head_of(claim.preamble)
    if head and claim.noun == "system" and sum(map(all, steps)) > 1:
        claim.preamble[head.stop - 1] = claim.preamble[head.stop - 1].reworded("method")
        clauses, claim.items = claim.items, []
        for clause, found in zip(clauses, steps, strict=True):
            own = (
                as_own_step(clause[1:], _verb(clause[1:]))
                if "system" in spelt(clause[:6])
                else None
            )
            claim.items += [s for s in found if s] if all(found) else [own or clause]


def _starts_afresh(tokens: Phrase, announced: bool, current: Skeleton) -> bool:
    """Whether a sentence turns to another invention, or at last sets out the one it announced."""
    name = referring_to(tokens)
    noun = singular(name[-1].lower) if name else ""
    verb = _verb(tokens)
    lists = tokens[verb].lower in LISTING_VERBS | {"comprising", "including"}
    if noun in GENERIC and (noun in METHODS) != current.is_method:
        is_part = noun not in METHODS and (_is_named(current, tokens) or not lists)
        return not is_part and (lists or (announced and not verb))
    is_it = tokens[0].lower not in ("the", "each") and (
        noun in GENERIC or noun in spelt(current.preamble).split()
    )
    if current.has_elements:
        return announced and not verb and noun in GENERIC - {"unit", "means", "mechanism"}
    return (is_it and lists) or (announced and not verb and not current.is_method)


def _with_purpose(claim: Skeleton, earlier: Skeleton | None) -> Skeleton:
    """After "Systems and methods for X", "the method includes" is a method for X."""
    head, theirs = head_of(claim.preamble), head_of(earlier.preamble) if earlier else None
    if (
        earlier
        and head
        and theirs
        and head.stop == len(claim.preamble)
        and not earlier.has_elements
    ):
        purpose = earlier.preamble[theirs.stop :]
        if at(purpose, 0).lower == "for" or at(purpose, 1).tag == "VBG":
            purpose = [Token("for", "IN"), *purpose[1:]]
        if at(purpose, 0).lower in ("for", "to", "configured"):
            claim.preamble += purpose
            claim.sentences += earlier.sentences[:1]
    return claim


def _verb(tokens: Phrase) -> int:
    """A sentence's own verb, or the participle that does for one in a fragment; else 0."""
    if verbs := main_verbs(tokens):
        return verbs[0]
    holding = (i for i, t in enumerate(tokens) if t.lower in ("comprising", "including"))
    finite = (i for i, token in enumerate(tokens) if is_finite(token) and verbs is None)
    return next(finite, 0) or next(holding, 0)


def _add(claim: Skeleton, tokens: Phrase, announced: bool) -> bool:
    """False if the sentence is about something else, or is no sentence."""
    verb = _verb(tokens)
    subject = trimmed(tokens[: before_adverbs(tokens, verb)])
    if spelt(subject) == "it":
        subject = referring_to(claim.preamble)
        tokens, verb = [*subject, *tokens[1:]], verb + len(subject) - 1
    noun = next((name.split()[-1] for name in names_in(subject) if name), "")
    is_new = tokens[0].lower in ("a", "an") and noun not in METHODS
    is_whole = not is_new and (
        noun == claim.noun or (noun in GENERIC and not _is_named(claim, subject))
    )
    if claim.is_method and is_whole and (step := as_own_step(tokens, verb)):
        claim.items += list_items(step, True)
    elif is_whole and (start := list_start(tokens, verb)):
        claim.items += list_items(tokens[start:], claim.is_method)
    elif not is_finite(tokens[verb]):
        return _add_fragment(claim, tokens, announced)
    elif claim.is_method and all(steps := [as_step(clause) for clause in clauses_of(tokens)]):
        claim.items += [in_claim_words(step) for step in steps if step]
    elif not claim.is_method and spelt(tokens[:2]) in ("there is", "there are"):
        claim.items.append(in_claim_words(tokens[2:]))
    elif not claim.is_method and not is_whole and (element := as_element(tokens, verb)):
        claim.items.append(in_claim_words(element))
    else:
        claim.add_clause(tokens)
    return True


def _add_fragment(claim: Skeleton, tokens: Phrase, announced: bool) -> bool:
    """ "A spring (is provided) for closing the leaf", or "The pin being hollow"."""
    first = statements(tokens)[:1]
    if first and first[0].kind is Kind.ABSOLUTE:
        claim.add_clause(predicated(tokens[: first[0].verb], tokens[first[0].verb :]))
    elif claim.is_method and tokens[0].tag == "VBG" and not (announced and claim.has_elements):
        claim.items += list_items(tokens, True)
    elif not claim.is_method and claim.has_elements and OPENS_ELEMENT.match(spelt(tokens[:4])):
        claim.items.append(in_claim_words(tokens))
    else:
        return False
    return True


def _is_named(claim: Skeleton, subject: Phrase) -> bool:
    return any(name in names_in(item) for name in names_in(subject)[:1] for item in claim.items)
