"""Whether prose states a feature, and does not merely name the same parts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wherein.draft.paragraphs import plain
from wherein.writing.mapping.memory import by_text
from wherein.writing.mapping.phrases import HAS, NOT, Link, Phrase, prose_stems
from wherein.writing.mapping.topics import sentence_ranges

MOST_STRAY_WORDS = 2  # between two phrases that the feature has side by side
LONGEST_GAP = 60  # words; it only bounds the work on a sentence without end
LINKS_FOR_A_MISS = 8  # a long feature may be reordered in one place of this many

Sentence = tuple[str, ...]
Place = tuple[int, int, int]  # sentence, start and end


@dataclass(frozen=True)
class Prose:
    sentences: tuple[Sentence, ...]
    stems: frozenset[str]

    def __add__(self, other: "Prose") -> "Prose":
        return Prose(self.sentences + other.sentences, self.stems | other.stems)


@by_text
def read_prose(text: str) -> Prose:
    text = plain(text)
    sentences = tuple(prose_stems(text[start:end]) for start, end in sentence_ranges(text))
    return Prose(sentences, frozenset(word for sentence in sentences for word in sentence))


def states(prose: Prose, phrases: Sequence[Phrase]) -> bool:
    """Every phrase is there, and tied to the others as in the feature."""
    own = frozenset(word for phrase in phrases for word in phrase.stems)
    places = [list(_places(prose, phrase.stems, own)) for phrase in phrases]
    if not all(places):
        return False
    broken = 0
    for index, phrase in enumerate(phrases):
        if phrase.link is Link.FREE:
            continue
        first = index - 1 if phrase.link is Link.NEXT else 0
        ends = {(sentence, end) for found in places[first:index] for sentence, _, end in found}
        broken += not any(_follows(prose, ends, place, own) for place in places[index])
    return broken <= len(phrases) // LINKS_FOR_A_MISS


def introduces(prose: Prose, name: Sequence[str]) -> bool:
    """Whether something is said to include the part, which is all that "a memory" claims."""
    return any(
        HAS in (before := prose.sentences[sentence][:start]) and NOT not in before
        for sentence, start, _ in _places(prose, name, frozenset(name))
    )


def _places(prose: Prose, phrase: Sequence[str], own: frozenset[str]) -> Iterator[Place]:
    for number, sentence in enumerate(prose.sentences):
        for start, word in enumerate(sentence):
            if word == phrase[0] and (end := _end(sentence, start, phrase)):
                denied = NOT in sentence[max(start - 2, 0) : end]
                if NOT in own or not denied:
                    yield number, start, end


def _end(sentence: Sentence, start: int, phrase: Sequence[str]) -> int | None:
    """Where the phrase ends, allowing for numerals and helper verbs, and for one added word."""
    matched, added = 0, 0
    for place in range(start, min(start + len(phrase) + LONGEST_GAP, len(sentence))):
        if sentence[place] == phrase[matched]:
            matched += 1
            if matched == len(phrase):
                return place + 1
        elif not _is_free(sentence[place]):
            added += 1
            if added > 1:
                break
    return None


def _follows(prose: Prose, ends: set[tuple[int, int]], place: Place, own: frozenset[str]) -> bool:
    number, start, _ = place
    sentence = prose.sentences[number]
    stray = 0
    for end in range(start, max(start - LONGEST_GAP, 0), -1):
        if (number, end) in ends:
            return True
        word = sentence[end - 1]
        stray += word not in own and not _is_free(word)
        if stray > MOST_STRAY_WORDS:
            break
    return False


def _is_free(word: str) -> bool:
    return word != NOT and not word[0].isalpha()
