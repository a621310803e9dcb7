"""A claim as a tree of phrases, with the tagger's reading mended where the drawings know better."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from wherein.draft.features import Feature, outline
from wherein.draft.lexicon import can_be, is_known
from wherein.draft.nouns import is_plural, name_key
from wherein.draft.words import Word, tag_words
from wherein.writing.composer.english import indefinite_article
from wherein.writing.composer.legalese import before_parsing
from wherein.writing.composer.noun_phrases import head_of
from wherein.writing.composer.phrases import (
    ARTICLES,
    ASIDE,
    JOINERS,
    NUMERAL,
    Phrase,
    Token,
    at,
    from_words,
    spelt,
    term_end,
    term_ranges,
)

LONGEST_NAME = 7
# "formula (2)" is no reference sign.
_NUMBERED_THINGS = frozenset("formula formulae equation expression step condition relation".split())
_PAIRED = frozenset(
    """first second third fourth fifth upper lower inner outer left right front rear top bottom
    proximal distal""".split()
)


@dataclass(frozen=True)
class Node:
    feature: Feature
    tokens: Phrase
    children: tuple["Node", ...]

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()


@dataclass(frozen=True)
class ClaimPhrases:
    preamble: Phrase  # with its transition
    transition: str
    dependent: bool  # narrows the claim that it names, rather than using it in a new invention
    features: tuple[Node, ...]

    @property
    def phrases(self) -> list[Phrase]:
        return [self.preamble, *(node.tokens for top in self.features for node in top.walk())]


def claim_phrases(text: str, names: Collection[str] = ()) -> ClaimPhrases:
    """`names` are the keys of the drawn components' names."""
    words, shape = tag_words(text), outline(text)
    body = shape.features[0].start if shape.features else len(text)
    end = text.find(shape.transition, len(shape.preamble)) + len(shape.transition)

    def node(feature: Feature) -> Node:
        inside = [word for word in words if feature.start <= word.start < feature.end]
        return Node(feature, tidy(inside, names), tuple(map(node, feature.children)))

    preamble = tidy([word for word in words if word.end <= min(end, body)], names)
    _find_subject(preamble)
    if at(preamble, 0).term and not is_plural(preamble[term_end(preamble, 0) - 1].text):
        preamble.insert(0, Token(indefinite_article(preamble[0].text), "DT"))  # "Method for ..."
    features = tuple(map(node, shape.features))
    return ClaimPhrases(preamble, shape.transition, _narrows(shape.preamble, text), features)


def _find_subject(preamble: Phrase) -> None:
    """A claim opens with a noun, whatever the tagger took "Apparatus" or "Use" for."""
    first = int(at(preamble, 0).lower in ARTICLES)
    word = at(preamble, first)
    if head_of(preamble) is None and can_be(word.lower, "noun") and word.tag not in ("IN", "CD"):
        preamble[first] = word.retagged("NN", "B")
    head = head_of(preamble)
    if head and at(preamble, head.stop).lower == "and" and at(preamble, head.stop + 1).term:
        for index in (head.stop, head.stop + 1):  # "A cutting and folding machine" is one thing
            preamble[index] = replace(preamble[index], term="I")


def _narrows(preamble: str, claim: str) -> bool:
    if not re.search(r"\bclaims?\b", preamble, re.IGNORECASE):
        return False
    makes_or_uses = re.match(r"(?:an?|use)\b.* (?:the|said) .*claim", preamble, re.I | re.DOTALL)
    goes_on = re.match(r"[\s,]*(?:wherein|further|in which|charac)", claim[len(preamble) :])
    return not makes_or_uses or bool(goes_on) or "preceding" in preamble


def tidy(words: list[Word] | tuple[Word, ...], names: Collection[str] = ()) -> Phrase:
    tokens = _mark_asides(_with_signs_as_numerals(from_words(words)))
    tokens = before_parsing(tokens)
    first = at(tokens, 0)
    is_word = first.lower in ARTICLES or (
        len(first.text) > 1 and (is_known(first.lower) or not first.term)
    )
    if first.text.istitle() and is_word and (not first.term or not words[0].start):
        tokens[0] = first.reworded(first.lower)
    _join_paired_modifiers(tokens)
    _find_coordinated_verbs(tokens)
    _join_adjacent_terms(tokens)
    _follow_names(tokens, names)
    return tokens


def _with_signs_as_numerals(tokens: Phrase) -> Phrase:
    result: Phrase = []
    for index, token in enumerate(tokens):
        previous = at(tokens, index - 1)
        if token.tag != "SIGN":
            result.append(token)
        elif previous.tag.startswith("NN") and previous.lower not in _NUMBERED_THINGS:
            result.append(Token(token.text.strip("( )").replace(";", ","), NUMERAL))
        else:
            result.append(token.retagged(ASIDE))
    return result


def _mark_asides(tokens: Phrase) -> Phrase:
    opened: list[int] = []
    for index, token in enumerate(tokens):
        if token.text in ("(", "["):
            opened.append(index)
        elif token.text in (")", "]") and opened:
            first = opened.pop()
            if not opened:
                tokens[first : index + 1] = [
                    replace(t, tag=ASIDE) for t in tokens[first : index + 1]
                ]
    return tokens


def _join_paired_modifiers(tokens: Phrase) -> None:
    """ "first and second arms" is one term, wherever the tagger began it."""
    for first, _ in list(term_ranges(tokens)):
        start = first
        while tokens[start].lower in _PAIRED:
            gap = start - 1
            while at(tokens, gap).lower in JOINERS | {","}:
                gap -= 1
            if gap == start - 1 or at(tokens, gap).lower not in _PAIRED or tokens[gap].term == "I":
                break
            start = gap
        for index in range(start, first + 1):
            tokens[index] = replace(tokens[index], term="I" if index > start else "B")


def _join_adjacent_terms(tokens: Phrase) -> None:
    """Two terms with nothing between them are nearly always one: "transfer" "display means"."""
    for index, token in enumerate(tokens):
        before = at(tokens, index - 1)
        if token.term == "B" and token.tag.startswith("NN") and before.term and before.tag == "NN":
            tokens[index] = replace(token, term="I")


def _find_coordinated_verbs(tokens: Phrase) -> None:
    """The tagger sees only nearby words, so a distant "and stores" looks like a noun."""
    after_verb = False
    for index, token in enumerate(tokens):
        before, after = at(tokens, index - 1), at(tokens, index + 1)
        is_alone = token.tag == "NNS" and token.term == "B" and before.lower in JOINERS | {","}
        takes_object = after.lower in ARTICLES or (after.tag == "TO" and before.text == ",")
        if after_verb and is_alone and takes_object and can_be(token.lower, "verb"):
            tokens[index] = token.retagged("VBZ")
        after_verb = after_verb or token.tag == "VBZ"


def _follow_names(tokens: Phrase, names: Collection[str]) -> None:
    """After an article, a drawn component's name is one term, even if it reads like a verb."""
    for first in (i + 1 for i, token in enumerate(tokens) if names and token.lower in ARTICLES):
        for stop in range(min(first + LONGEST_NAME, len(tokens)), first, -1):
            words = tokens[first:stop]
            is_whole = all(word.term == ("I" if i else "B") for i, word in enumerate(words))
            if is_whole and _runs_into_verb(tokens, stop) and name_key(spelt(words)) in names:
                tokens[stop] = tokens[stop].retagged("VBG")
            if is_whole or (is_plural(words[-1].text) and at(tokens, first - 1).lower != "the"):
                continue
            takes_object = words[-1].tag == "VBZ" and at(tokens, stop).lower in ARTICLES
            spelling = " ".join(word.text for word in words)
            if words[-1].text[0].isalnum() and not takes_object and name_key(spelling) in names:
                for index in range(first, stop):
                    tokens[index] = tokens[index].retagged("NN", "I" if index > first else "B")
                break


def _runs_into_verb(tokens: Phrase, stop: int) -> bool:
    """Whether the tagger took the participle into the term in "a camera tracking the operator"."""
    word, after = at(tokens, stop), at(tokens, stop + 1)
    takes_object = after.lower in ARTICLES or (
        after.text == "," and at(tokens, stop + 2).tag == "IN"
    )
    return word.term == "I" and word.lower.endswith("ing") and takes_object
