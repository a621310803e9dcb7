"""An abstract from a claim: one narrative paragraph, within the limit, with no legalese."""

import re
from collections.abc import Iterator

from wherein.checks.rules.abstract_length import MOST_WORDS
from wherein.writing.composer.claim_phrases import claim_phrases
from wherein.writing.composer.english import indefinite_article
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
from wherein.writing.sections.narrative import narrative
from wherein.writing.sections.suggestion import Suggestion
from wherein.writing.sections.wording import names_in, sentence_of, text_of, word_count

FEWEST_WORDS = 50
SHORTEST_CUT = 25  # words; with less room than this, a sentence is left out and not shortened
_DETERMINERS = frozenset("a an the each every another one any".split())
_BEFORE_A_NAME = frozenset("and , ; : includes include the a an".split())
_CAREFUL_WORDS = re.compile(
    r"(?<!\S)(?:(?<=\bthe )(?:plurality of|at least one(?! of)|one or more(?! of))"
    r"|(?:an?|the) step of(?= \w+ing )|, (?:by|at|using|via|with) (?:an?|the|one or more|at least one)"
    r"(?: [\w-]+){0,3} (?:processors?|computers?|hardware|circuitry|computing \w+) ,)(?= )(?! the )"
    r"|(?<=ing ), by (?:an?|the|one or more|at least one)(?: [\w-]+){1,4} ,(?= (?:an?|the) )"
)
# What follows these is one of several choices or conditions, so a part of it would be untrue.
_INDIVISIBLE = frozenset("consisting selected chosen either if when unless between whether".split())


def abstracts(claim: str) -> Iterator[Suggestion]:
    """Best first: the whole claim in two arrangements, and then a short one."""
    phrases = claim_phrases(claim)
    for roll_call, room in ((True, MOST_WORDS), (False, MOST_WORDS), (True, MOST_WORDS // 2)):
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
    return result


def _fitted(sentences: list[Phrase], room: int) -> list[Phrase]:
    """Sentences in order. One that speaks of a part whose sentence was left out goes too."""
    kept: list[Phrase] = []
    known: set[str] = set()
    lost: set[str] = set()
    for sentence in sentences:
        fitting = [] if lost & set(names_in(sentence)) else sentence
        if _length(fitting) > room:
            fitting = _shortened(sentence, room, must=not kept) if room >= SHORTEST_CUT else []
        known.update(names_in(fitting))
        lost.update(set(names_in(sentence)) - known)
        if fitting:
            kept.append(fitting)
            room -= _length(fitting)
    return kept


def _length(tokens: Phrase) -> int:
    return word_count(text_of(tokens))


def _shortened(sentence: Phrase, room: int, must: bool) -> Phrase:
    """Cut before a remark that the sentence can do without. `must` settles for any whole term."""
    verb = next((i for i, token in enumerate(sentence) if token.tag == MAIN), 0)
    ends = [stop for _, stop in term_ranges(sentence[: 2 * room]) if stop > verb]
    ends = [e for e in ends if at(sentence, e - 1).tag != ASIDE and _length(sentence[:e]) <= room]
    barrier = next((i for i, t in enumerate(sentence) if t.lower in _INDIVISIBLE), len(sentence))
    clean = [stop for stop in ends if stop <= barrier and _opens_remark(sentence, stop)]
    if not (clean or (must and ends)):
        return []
    kept = sentence[: (clean or ends)[-1]]
    joints = [index for index, token in enumerate(kept) if token.text == ";"]
    if joints and at(kept, joints[-1] + 1).lower not in ("and", "or", "where"):
        kept.insert(joints[-1] + 1, Token("and"))
    return trimmed(kept)


def _opens_remark(sentence: Phrase, index: int) -> bool:
    if sentence[index : index + 1] and sentence[index].text == ";":
        return "; or" not in spelt(sentence)
    index += at(sentence, index).text == ","
    opens = at(sentence, index).lower in ("where", "which", "that", "thereby", "so", "such")
    is_new = any(token.lower in ("a", "an") for token in sentence[max(index - 5, 0) : index])
    return opens or (is_participle(sentence, index) and (is_new or sentence[index - 1].text == ","))


def _without_means(tokens: Phrase) -> Phrase:
    """ "means for heating" as "an element for heating", which names no more structure."""
    result: Phrase = []
    for index, token in enumerate(tokens):
        before = at(tokens, index - 1)
        if token.lower != "means" or token.tag[:2] in ("VB", "MA") or before.lower == "by":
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
