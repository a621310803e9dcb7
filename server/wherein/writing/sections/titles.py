"""A title from a claim or an abstract: the invention's name, and what it is for or has."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import takewhile

from wherein.draft.lexicon import word_set
from wherein.draft.nouns import singular
from wherein.writing.composer.claim_phrases import claim_phrases
from wherein.writing.composer.clauses import is_finite
from wherein.writing.composer.english import base_form, gerund, plural_form
from wherein.writing.composer.phrases import (
    ARTICLES,
    ASIDE,
    NUMERAL,
    Phrase,
    Token,
    at,
    listed,
    phrase,
    spelt,
    term_ranges,
    trimmed,
)
from wherein.writing.composer.predicates import ENABLED
from wherein.writing.mapping.stems import stems
from wherein.writing.sections.prose import prose_sentences, read, without_filler, without_praise
from wherein.writing.sections.wording import (
    GENERIC,
    METHODS,
    as_title,
    spaced,
    text_of,
    with_whole_name,
)

ENOUGH = 4  # telling words; a title stops at the first fitting place after so many
FEWEST = 2
LONGEST = 16  # words
_ENDS_THE_NAME = word_set(
    """comprising comprises comprise including includes include consisting wherein whereby where
    which that in which such so when while by characterized characterised ; : thereby"""
) - {"in"}
_KINDS = ("system", "apparatus", "device")
_COUNTS = re.compile(
    r"\b(?:an? )?(?:plurality of|at least one(?! of)|one or more(?! of)"
    r"|computer[- ]implemented|non-transitory|first(?! and| aid| resp)|(?<!and )second"
    r"|respective) ",
    re.IGNORECASE,
)
# What "a first arm and a second arm" comes to without its ordinals.
_TWO_ALIKE = re.compile(r"\b([\w-]+(?: [\w-]+){0,3}) and (?:an? )?\1\b")
_EMPTY = GENERIC | word_set(
    """processor memory computer instruction controller housing body portion member end surface
    first second plurality embodiment invention step operation user storage computer-readable
    readable computing data information non-transitory computer-implemented element"""
)


def titles_of_claim(claim: str) -> Iterator[str]:
    phrases = claim_phrases(without_praise(claim))
    body = [node.tokens for top in phrases.features for node in top.walk()]
    yield from _titles(with_whole_name(phrases.preamble) or (body[0] if body else []), body)


def titles_of_abstract(abstract: str) -> Iterator[str]:
    said = [without_filler(sentence) for sentence in prose_sentences(abstract)]
    sentences = [each for each in read([without_praise(text) for text, _ in said]) if each]
    # The first sentence may only give the background.
    announced = [each for each, (_, told) in zip(sentences, said, strict=False) if told]
    opens = (each for each in sentences[:3] if each in announced)
    is_named = sentences and (
        sentences[0][0].lower in ("a", "an")
        or singular(sentences[0][0].lower) in GENERIC
        or not any(map(is_finite, sentences[0]))
    )
    if sentences:
        opening = sentences[0] if is_named else next(opens, sentences[0])
        if opening[0].tag == "WRB" or opening[0].lower in ("if", "upon"):
            opening = _most_discussed(sentences) or opening  # a condition names no invention
        for title in _titles(opening, sentences):
            yield with_categories(title, _categories(sentences))


def _most_discussed(sentences: list[Phrase]) -> Phrase:
    terms = [spaced(t[a:b]) for t in sentences for a, b in term_ranges(t)]
    counts = Counter(map(spelt, terms))
    return max(terms, key=lambda term: counts[spelt(term)] * _telling(term), default=[])


def _categories(sentences: list[Phrase]) -> list[str]:
    """The kinds of invention that an abstract's sentences open with."""
    kinds = []
    for tokens in sentences:
        opening = takewhile(lambda t: t.term or t.lower in ARTICLES | {",", "and"}, tokens)
        words = [singular(token.lower) for token in opening]
        is_new = words[:1] != ["the"]
        kinds += [w for w in words if w == "method" or (is_new and w in _KINDS and len(words) < 6)]
    return kinds


def with_categories(title: str, kinds: list[str], method: str = "") -> str:
    """A title should indicate every kind of invention: "Method and system for ..."."""
    words = [singular(word) for word in re.findall(r"[\w-]+", title.lower())]
    machine = next((kind for kind in kinds if kind in _KINDS), None)
    if found := re.match(r"(?:Method|Process)(?= (?:for|of) )", title):
        if machine and not set(words) & set(_KINDS):
            return f"{found[0]} and {machine} for {title.split(maxsplit=2)[2]}"
    elif "method" in kinds and not set(words) & METHODS:
        if found := re.match(r"[\w -]{,30}?\b(?:system|apparatus|device)(?= for )", title, re.I):
            return f"{found[0]} and method{title[found.end() :]}"
        if len(words) < 5 and re.match(r"Method (?:of|for) ", method):
            return f"{title} and m{method[1:]}"
        if len(words) < 5:
            return f"{title} and method"
    return title


def _titles(opening: Phrase, body: list[Phrase]) -> Iterator[str]:
    opening = _bare(opening)
    ends = _ends(opening)
    if not ends:
        return
    names = [opening[:stop] for stop in ends]
    name = next((name for name in names if _telling(name) >= ENOUGH), names[-1])
    for shorter in names:  # "Rail having a thickness" says no more than "Rail"
        if at(name, len(shorter)).lower == "having" and _telling(name) - _telling(shorter) < 2:
            name = shorter
    rest = [_bare(tokens) for tokens in body]
    longer = list(_extended(name, opening, rest))
    ordered = [*longer[:1], name, *longer[1:]] if _telling(name) < FEWEST else [name, *longer]
    for tokens in [*ordered, *reversed(names)]:
        if _telling(tokens) or tokens is name:
            yield _as_title(tokens)


def _bare(tokens: Phrase) -> Phrase:
    tokens = [token for token in tokens if token.tag not in (ASIDE, NUMERAL)]
    if (
        at(tokens, 0).lower in ("in", "within", "for") and at(tokens, 1).lower in ARTICLES
    ):  # "In a door, a hinge comprising"
        commas = [
            i
            for i, t in enumerate(tokens)
            if t.text == "," and at(tokens, i + 1).lower in ("a", "an")
        ]
        tokens = (
            tokens[
                commas[-1 if tokens[0].lower == "in" and not any(map(is_finite, tokens)) else 0]
                + 1 :
            ]
            if commas
            else tokens[1:]
        )
    return tokens


def _ends(tokens: Phrase) -> list[int]:
    """Where a title could stop: after a term that completes what it belongs to."""
    first = next((i for i, token in enumerate(tokens) if token.term), len(tokens))
    stop = next((i for i in range(first, len(tokens)) if _stops(tokens, i)), len(tokens))
    ends = [end for _, end in term_ranges(tokens[:stop])]
    whole = [end for end in ends if end == ends[-1] or _completes(tokens, end)]
    return [end for end in whole if end <= LONGEST] or [e for e in ends if e <= LONGEST] or ends[:1]


def _stops(tokens: Phrase, index: int) -> bool:
    token, following = tokens[index], at(tokens, index + 1)
    if token.term:
        return False
    if token.text == ",":  # but for "Systems, methods, and media"
        return not (following.term or following.lower == "and") or index > 8
    return is_finite(token) or token.lower in _ENDS_THE_NAME or following.lower == "which"


def _completes(tokens: Phrase, end: int) -> bool:
    following = at(tokens, end).lower
    return following not in ("of", "and", "or", "and/or", ",", "'s", "’s") and not (
        "between" in spelt(tokens[:end]).split() and "and" not in spelt(tokens[:end]).split()
    )


def _telling(tokens: Phrase) -> int:
    words = (t.lower for t in tokens if t.term or t.tag == "VBG")
    return sum(singular(word) not in _EMPTY and word not in ("and", "having") for word in words)


def _extended(name: Phrase, opening: Phrase, body: list[Phrase]) -> Iterator[Phrase]:
    """A name that says little gains what the invention does, or its most discussed parts."""
    counts = Counter(stem for tokens in body for stem in stems(text_of(tokens)))
    said = set(stems(text_of(name)))

    def weight(tokens: Phrase) -> float:
        telling = [t for t in tokens if singular(t.lower) not in _EMPTY]
        fresh = set(stems(text_of(telling))) - said
        return float(sum(counts[stem] ** 0.5 for stem in fresh))

    if purpose := _purpose(opening[len(name) :]):
        yield [*name, *purpose]
    is_method = any(singular(token.lower) in METHODS | {"medium"} for token in name)
    has_purpose = any(token.lower in ("for", "of", "to") for token in name)
    steps = [step for tokens in body for step in _steps(tokens)]
    if is_method and steps and not has_purpose:
        for step in sorted(steps, key=weight)[:-3:-1]:
            yield [*name, *phrase("for"), *step]
        return
    terms = {spelt(t[a:b]): spaced(t[a:b]) for t in body for a, b in term_ranges(t) if b - a < 6}
    parts = [part for part in sorted(terms.values(), key=weight, reverse=True) if weight(part)]
    joiner = phrase("using" if is_method else "with")
    if len(name) < 10 and not {"with", "having", "using"} & set(spelt(name).split()):
        yield from ([*name, *joiner, *part] for part in parts[:1])
        if parts[1:] and not set(stems(spelt(parts[0]))) & set(stems(spelt(parts[1]))):
            yield [*name, *joiner, *listed(parts[:2])]


def _purpose(rest: Phrase) -> Phrase:
    """ "that cleans a filter", or "cleans a filter", gives "for cleaning a filter"."""
    rest = trimmed(rest)
    rest = rest[at(rest, 0).lower in ("that", "which") :]
    while at(rest, 0).tag == "MD" or at(rest, 0).lower in ENABLED | {"is", "are", "be", "to"}:
        rest = rest[1:]
    verb = at(rest, 0)
    if verb.tag not in ("VB", "VBZ", "VBP"):
        return []
    base = base_form(verb.text)
    ends = [end for end in _ends(rest[1:]) if end < 10]
    if not ends or base in (
        "include",
        "comprise",
        "have",
        "contain",
        "consist",
        "involve",
        "enable",
        "allow",
        "permit",
        "provide",
        "undergo",
    ):
        return []
    if base in ("use", "utilize", "employ"):
        return [Token(gerund(base)), *rest[1 : ends[0] + 1]]
    return [*phrase("for"), Token(gerund(base), "VBG"), *rest[1 : ends[0] + 1]]


def _steps(tokens: Phrase) -> Iterator[Phrase]:
    """Each step's verb and object, without the "by a processor" between them."""
    for index, verb in enumerate(tokens):
        opens = not index or tokens[index - 1].lower in (
            ",",
            ";",
            "and",
            "includes",
            "comprises",
            "include",
        )
        if not opens or verb.tag != "VBG" or verb.term or verb.lower in _ENDS_THE_NAME | {"having"}:
            continue
        rest = tokens[index + 1 :]
        while at(rest, 0).text == ",":
            comma = next((i for i in range(1, len(rest)) if rest[i].text == ","), len(rest))
            rest = rest[comma + 1 :]
        ends = [end for end in _ends(rest) if end < 10]
        if ends and at(rest, 0).lower not in ("that", "whether", "if") and rest[0].tag != "IN":
            yield [*spaced([verb]), *(t for t in rest[: ends[0]] if t.lower not in ARTICLES)]


def _in_the_plural(found: re.Match[str]) -> str:
    *modifiers, noun = found[1].split()
    return " ".join([*modifiers, plural_form(singular(noun))])


def _as_title(tokens: Phrase) -> str:
    text = _COUNTS.sub("", text_of(tokens)) or text_of(tokens)
    text = _TWO_ALIKE.sub(_in_the_plural, text)
    text = re.sub(r"\ba (?=[aeio])|\ban (?=[bcdgjkpqtvwyz])", "", text)
    return as_title(text)
