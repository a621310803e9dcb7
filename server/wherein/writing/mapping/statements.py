"""Whether prose states a feature, and does not merely name the same parts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wherein.draft.cache import by_text
from wherein.draft.paragraphs import plain
from wherein.writing.mapping.phrases import (
    ARTICLE,
    HAS,
    LEADS,
    MANY,
    NOT,
    Link,
    Phrase,
    prose_stems,
)
from wherein.writing.mapping.topics import sentence_ranges

MOST_STRAY_WORDS = 2  # between two phrases that the feature has side by side
LONGEST_GAP = 90  # stems and marks; it only bounds the work on a sentence without end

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
    sentences = tuple(tuple(prose_stems(text[start:end])) for start, end in sentence_ranges(text))
    return Prose(sentences, frozenset(word for sentence in sentences for word in sentence))


def states(prose: Prose, phrases: Sequence[Phrase]) -> bool:
    """Every phrase is there, and tied to the others as in the feature."""
    own = frozenset(word for phrase in phrases for word in phrase.stems)
    reached: list[list[Place]] = []
    for phrase in phrases:
        places = list(_places(prose, phrase, own))
        if phrase.link is not Link.FREE:
            before = reached[-1:] if phrase.link is Link.NEXT else reached
            ends = {(sentence, end) for found in before for sentence, _, end in found}
            places = [place for place in places if _follows(prose, ends, place, phrase, own)]
        if not places:
            return False
        reached.append(places)
    return True


def introduces(prose: Prose, name: Phrase) -> bool:
    """Whether something is said to include the part, which is all that "a memory" claims."""
    places = _places(prose, name, frozenset(name.stems))
    return any(HAS in prose.sentences[sentence][:start] for sentence, start, _ in places)


def _places(prose: Prose, phrase: Phrase, own: frozenset[str]) -> Iterator[Place]:
    for number, sentence in enumerate(prose.sentences):
        for start, word in enumerate(sentence):
            if word == NOT and NOT not in own:
                break  # the rest of the sentence may be what it denies
            if word == phrase.stems[0] and (end := _end(sentence, start, phrase.stems)):
                is_many = MANY in sentence[max(start - 1, 0) : end + 1]
                if is_many or not phrase.is_plurality:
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
            if added > 1 or sentence[place] == NOT:
                break
    return None


def _follows(
    prose: Prose, ends: set[tuple[int, int]], place: Place, phrase: Phrase, own: frozenset[str]
) -> bool:
    number, start, _ = place
    nearest = range(start, max(start - LONGEST_GAP, 0), -1)
    end = next((end for end in nearest if (number, end) in ends), None)
    return end is not None and _bridges(prose.sentences[number][end:start], phrase, own)


def _bridges(gap: Sentence, phrase: Phrase, own: frozenset[str]) -> bool:
    """Whether the words between two phrases leave them tied as the feature ties them."""
    leads = [word for word in gap if word in LEADS.values()]
    if phrase.lead and leads and phrase.lead not in leads[-2:]:
        return False  # "from the pump" is not "to the pump"
    strays = [at for at, word in enumerate(gap) if word not in own and not _is_free(word)]
    articles = [at for at, word in enumerate(gap) if word == ARTICLE]
    others = articles[:-1] if phrase.has_article else articles
    # In "the spring engages a lever coupled to the base", it is the lever that is coupled.
    names_another = any(at + 1 in strays for at in others)
    is_denied = any(gap[at] == NOT for at in strays)
    return len(strays) <= MOST_STRAY_WORDS and not names_another and not is_denied


def _is_free(word: str) -> bool:
    return word != NOT and not word[0].isalpha()
