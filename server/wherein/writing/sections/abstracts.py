"""An abstract from a claim: one narrative paragraph, within the limit, with no legalese."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from math import inf

from wherein.checks.rules.abstract_length import MOST_WORDS
from wherein.draft.nouns import is_plural, name_key
from wherein.writing.composer.claim_phrases import claim_phrases
from wherein.writing.composer.clauses import is_finite
from wherein.writing.composer.english import indefinite_article, is_mass_noun
from wherein.writing.composer.phrases import (
    ASIDE,
    MAIN,
    Phrase,
    Token,
    at,
    spelt,
    term_ranges,
    trimmed,
)
from wherein.writing.composer.predicates import is_participle
from wherein.writing.mapping.stems import stems
from wherein.writing.sections.narrative import narrative
from wherein.writing.sections.suggestion import Suggestion
from wherein.writing.sections.wording import names_in, sentence_of, text_of, word_count

SHORTEST_CUT = 10  # words; less than this of a sentence misleads
MOST_SENTENCES = 60
_DETERMINERS = frozenset("a an the each every another one any".split())
_BEFORE_A_NAME = frozenset("and , ; : includes include the a an".split())
_CAREFUL_WORDS = re.compile(
    r"(?<!\S)(?:(?<=\bthe )(?:plurality of|at least one(?! of)|one or more(?! of))(?= )"
    r"|(?:an?|the) step of(?= \w+ing )"
    r"|(?<=ing ), (?:by|at|with|via) (?:an?|the|one or more|at least one)(?: [\w-]+){1,5} ,"
    r"(?= (?:an?|the) ))"
)
_LEFT_OPEN = re.compile(r"\b(?:either|if|when|unless|whether)\b|\bbetween\b(?!.* and )")


def abstracts(claim: str) -> Iterator[Suggestion]:
    """Best first: the whole claim in two arrangements, and then a short one."""
    phrases = claim_phrases(claim)
    for roll_call, room in ((False, MOST_WORDS), (True, MOST_WORDS), (True, MOST_WORDS // 2)):
        told = [_concise(_without_means(each)) for each in narrative(phrases, roll_call)]
        kept = _fitted(told, room)
        notes = [f"Shortened to fit {room} words: check that what is new is still there."]
        if kept:
            yield Suggestion((" ".join(map(sentence_of, kept)),), notes=(*notes[: kept != told],))


def _concise(tokens: Phrase) -> Phrase:
    """Without the words that only a claim needs."""
    text, result = spelt(tokens), list(tokens)
    for found in reversed(list(_CAREFUL_WORDS.finditer(text))):
        first = text.count(" ", 0, found.start())
        stop = first + len(found[0].split())
        del result[first:stop]
    verb = _verb(result)
    if at(result, verb - 1).lower == "further":
        result[verb - 1] = Token("also", "RB")
    return result


def _fitted(sentences: list[Phrase], room: int) -> list[Phrase]:
    """The first sentence, and then those that say most that is new, in the claim's order."""
    if sum(map(_length, sentences)) <= room:
        return sentences
    waiting = dict(enumerate(sentences[:MOST_SENTENCES]))
    words = {place: set(stems(text_of(tokens))) for place, tokens in waiting.items()}
    kept: dict[int, Phrase] = {}
    said: set[str] = set()

    def worth(place: int) -> float:
        news = len(words[place] - said) / max(len(sentences[place]), 1)
        return news + 1 / (place + 3) if place else inf

    while waiting and room > 0:
        place = max(waiting, key=worth)
        sentence = waiting.pop(place)
        # "Each has a head" says nothing without the sentence before it.
        if place - 1 not in kept and place and not names_in(sentence[: _verb(sentence)]):
            continue
        if _length(sentence) > room:
            sentence = _shortened(sentence, room, must=not kept)
        if sentence:
            kept[place] = sentence
            said |= words[place]
            room -= _length(sentence)
    return _reintroduced([kept[place] for place in sorted(kept)], sentences)


def _reintroduced(kept: list[Phrase], told: list[Phrase]) -> list[Phrase]:
    """ "The pin" becomes "a pin" where the sentence that introduced it was left out."""
    unknown = {
        name_key(spelt(tokens[first:stop]))
        for tokens in told
        for first, stop in term_ranges(tokens)
        if at(tokens, first - 1).lower != "the"
    }
    result: list[Phrase] = []
    for sentence in kept:
        tokens, verb = list(sentence), _verb(sentence)
        is_first = not any("include" in spelt(earlier) for earlier in result)
        if is_first and at(tokens, verb - 1).lower in ("further", "also"):
            tokens[verb - 1] = Token("")
        for first, stop in term_ranges(sentence):
            key = name_key(spelt(sentence[first:stop]))
            if key in unknown and at(sentence, first - 1).lower == "the":
                noun = sentence[stop - 1].text
                is_one = not (is_plural(noun) or is_mass_noun(noun))
                tokens[first - 1] = Token(indefinite_article(sentence[first].text) * is_one, "DT")
            unknown -= {other for other in unknown if f" {key}".endswith(f" {other}")}
        result.append([token for token in tokens if token.text])
    return result


def _verb(sentence: Phrase) -> int:
    return next((index for index, token in enumerate(sentence) if token.tag == MAIN), 0)


def _length(tokens: Phrase) -> int:
    return word_count(text_of(tokens))


def _shortened(sentence: Phrase, room: int, must: bool) -> Phrase:
    """Cut before a remark that the sentence can do without. `must` settles for any whole term."""
    sentence, verb = sentence[: 4 * room], _verb(sentence)
    ends = [stop for _, stop in term_ranges(sentence) if sentence[stop - 1].tag != ASIDE]
    ends = ends[: bisect_right(ends, room, key=lambda stop: _length(sentence[:stop]))]
    fitting = (stop for stop in ends if stop > max(verb + 6, SHORTEST_CUT))
    clean = [s for s in fitting if _opens_remark(sentence, s) and _is_divisible(sentence, s)]
    if not (clean or (must and ends)):
        return []
    stop = (clean or ends)[-1]
    kept, rest = sentence[:stop], spelt(sentence[stop:])
    # A list that has lost its last item needs its "and" earlier.
    marks = [i for i, t in enumerate(kept) if t.text == ";"] or [
        i
        for i, t in enumerate(kept)
        if t.text == "," and at(kept, i + 1).lower in ("a", "an", "and") and ", and " in rest
    ]
    if marks and at(kept, marks[-1] + 1).lower not in ("and", "or", "where"):
        kept.insert(marks[-1] + 1, Token("or" if re.search("; (?:and/)?or ", rest) else "and"))
    return trimmed(kept)


def _is_divisible(sentence: Phrase, index: int) -> bool:
    """Part of a choice or of a condition would be untrue."""
    before = spelt(sentence[:index])
    if re.search(r"\b(?:consist\w*|selected from|chosen from|one of :)", before):
        return False
    return at(sentence, index).text == ";" or not _LEFT_OPEN.search(before.rpartition(" ; ")[2])


def _opens_remark(sentence: Phrase, index: int) -> bool:
    if at(sentence, index).text == ";":
        return True
    index += at(sentence, index).text == ","
    opens = at(sentence, index).lower in ("where", "which", "that", "thereby", "so", "such")
    following = at(sentence, index + 1)
    if at(sentence, index).lower == "and":
        return is_finite(following) or sentence[index - 1].text == ","
    is_purpose = (at(sentence, index).lower, following.tag) in (
        ("to", "VB"),
        ("for", "VBG"),
        ("by", "VBG"),
    )
    opens = opens or spelt(sentence[index : index + 2]) in (
        "based on",
        "according to",
        "in response",
    )
    is_new = any(token.lower in ("a", "an") for token in sentence[max(index - 5, 0) : index])
    return opens or (
        (is_purpose or is_participle(sentence, index))
        and (is_new or sentence[index - 1].text == ",")
    )


def _without_means(tokens: Phrase) -> Phrase:
    """ "means for heating" as "an element for heating", which names no more structure."""
    result: Phrase = []
    for index, token in enumerate(tokens):
        before = at(tokens, index - 1)
        if (
            token.lower != "means"
            or (
                token.tag[:2] in ("VB", "MA")
                and at(tokens, index + 1).lower in ("that", "a", "an", "the")
            )
            or before.lower == "by"
        ):
            result.append(token)
            continue
        first = index
        while tokens[first].term == "I":
            first -= 1
        if at(tokens, first - 1).tag == "VBG" and at(tokens, first - 2).lower in _BEFORE_A_NAME:
            first -= 1  # "and heating means" names a part
        start = len(result) - (index - first)
        opener = at(result, start - 1).lower
        is_many = opener in ("of", "more", "two", "both") or at(tokens, index + 1).lower == "are"
        is_many = is_many or "and" in spelt(result[start:]).split()
        result.append(token.reworded("elements" if is_many else "element"))
        article = Token(indefinite_article(result[start].text), "DT")
        if opener in ("a", "an"):
            result[start - 1] = article
        elif opener not in _DETERMINERS and not is_many:
            result.insert(start, article)
    return result
