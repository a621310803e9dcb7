"""Where one paragraph ends and the next begins."""

from collections.abc import Iterable

from wherein.writing.composer.narrator import Sentence
from wherein.writing.mapping import FeatureId
from wherein.writing.written import WrittenParagraph, paragraph_of

SHORT, ENOUGH, TOO_LONG = 35, 80, 150  # words


class Layout:
    """The paragraphs of one figure, gathered a sentence at a time."""

    def __init__(self, figure: str | None) -> None:
        self._figure = figure
        self._done: list[WrittenParagraph] = []
        self._sentences: list[Sentence] = []
        self._features: list[FeatureId] = []

    @property
    def claim(self) -> int | None:
        """The claim that the present paragraph last restated."""
        return self._features[-1].claim if self._features else None

    @property
    def said(self) -> list[str]:
        earlier = (sentence for paragraph in self._done for sentence in paragraph.sentences)
        return [sentence.text for sentence in (*earlier, *self._sentences)]

    def add(self, sentence: Sentence, features: Iterable[FeatureId] = ()) -> None:
        self._sentences.append(sentence)
        self._features += features

    def break_after(self, words: int) -> None:
        """Start a new paragraph here if the present one has this many words."""
        if self._sentences and sum(len(s.text.split()) for s in self._sentences) >= words:
            self._done.append(paragraph_of(self._sentences, self._figure, self._features))
            self._sentences, self._features = [], []

    def paragraphs(self) -> list[WrittenParagraph]:
        self.break_after(0)
        return self._done
