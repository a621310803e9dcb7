"""The embedded model's job: to edit the composer's sentences, and to say nothing of its own."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise

from wherein.draft.figures import find_figures
from wherein.draft.words import tag_words
from wherein.engines.engine import Prompt
from wherein.writing.candidates.prompts import editor_form
from wherein.writing.composer.narrator import Sentence
from wherein.writing.mapping.stems import stems
from wherein.writing.verifier.verdict import Verdict

LONGEST_PASSAGE = 70  # words, past which a small model loses its place

_TO_KEEP = re.compile(r"\bmeans for\b|\band/or\b|\bconfigured to\b")  # their words carry law
_SLIP = re.compile(
    r"\bthat (?:is|are) \w+ing\b|\bmay be (?:where|when|that|which)\b|\b(\d\w*), \1\b"
)


def in_passages(sentences: Iterable[str]) -> list[str]:
    passages: list[str] = []
    for sentence in sentences:
        if passages and len(f"{passages[-1]} {sentence}".split()) <= LONGEST_PASSAGE:
            passages[-1] += f" {sentence}"
        else:
            passages.append(sentence)
    return passages


class Editing:
    """Only what restates a claim is edited. A list of parts has nothing to gain."""

    def __init__(self, sentences: Sequence[Sentence]) -> None:
        self._passages = [
            (passage, is_claimed)
            for is_claimed, run in groupby(sentences, lambda each: each.origin.startswith("claim"))
            for passage in in_passages(sentence.text for sentence in run)
        ]
        self._text = " ".join(sentence.text for sentence in sentences)

    @property
    def prompts(self) -> list[Prompt]:
        wanted = [passage for passage, is_claimed in self._passages if is_claimed]
        most_tokens = 40 + max(map(len, wanted), default=0) // 2
        return [Prompt("\n".join(map(editor_form, wanted)), most_tokens)] if wanted else []

    def paragraph(self, answer: str) -> str:
        edits = iter(answer.split("\n"))
        return " ".join(next(edits, "") if edit else text for text, edit in self._passages)

    def is_kept_to(self, verdict: Verdict) -> bool:
        """An editor has nothing to add, so any news shows that it lost its place."""
        if verdict.faults or any(checked.added for checked in verdict.sentences):
            return False
        old, new = self._text, " ".join(checked.sentence.text for checked in verdict.sentences)
        return (
            new.replace(",", "") != old.replace(",", "")
            and _figures(new) == _figures(old)
            and Counter(_TO_KEEP.findall(new)) == Counter(_TO_KEEP.findall(old))
            and _slips(new) <= _slips(old)
            and not _repeats_a_verb(new, old)
        )


def _figures(text: str) -> list[tuple[str, ...]]:
    return [found.figures for found in find_figures(text)]


def _slips(text: str) -> int:
    """Counted, since the claim's own words may look like one."""
    words = tag_words(text)
    count, article = len(_SLIP.findall(text)), ""
    for word, following in pairwise(words):
        ends_name = bool(word.term) and following.term != "I"
        count += ends_name and article in ("a", "an") and word.tag == "NNS"  # "a layers"
        article = article if word.term and not ends_name else word.lower
    return count


def _repeats_a_verb(new: str, old: str) -> bool:
    """To split a sentence is to repeat a name, and nothing else."""
    before, after = Counter(stems(old)), Counter(stems(new))
    in_names = {stem for word in tag_words(new) if word.term for stem in stems(word.text)}
    return any(stem.isalpha() and before[stem] for stem in (after - before).keys() - in_names)
