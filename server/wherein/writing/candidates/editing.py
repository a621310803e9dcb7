"""The embedded model's job: to edit the composer's sentences, and to say nothing of its own."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from wherein.engines.engine import Prompt
from wherein.writing.candidates.prompts import editor_form
from wherein.writing.composer.narrator import Sentence
from wherein.writing.verifier.rewording import only_rewords
from wherein.writing.verifier.verdict import Verdict

LONGEST_PASSAGE = 70  # words, past which a small model loses its place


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
        return only_rewords(self._text, " ".join(each.sentence.text for each in verdict.sentences))
