"""Asking an engine for paragraphs. Nothing that it writes gets past here unverified."""

import asyncio
from collections import deque
from collections.abc import AsyncGenerator, Awaitable, Callable, Generator, Iterable
from contextlib import aclosing
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import accumulate, islice
from typing import Any

from wherein.engines.encoder import Encoder, EncoderUnavailable, load_encoder
from wherein.engines.engine import Engine, EngineFailed, Prompt, PromptForm
from wherein.engines.settings import EngineSettings, open_engine
from wherein.writing.candidates.editing import Editing
from wherein.writing.candidates.inputs import Inputs
from wherein.writing.candidates.prompts import prompts, without_tags
from wherein.writing.candidates.score import Score, score_of
from wherein.writing.verifier.sources import Sources
from wherein.writing.verifier.verdict import verify
from wherein.writing.written import WrittenParagraph, paragraph_of

PARAGRAPHS_AT_ONCE = 4
LONGEST_INPUTS = 40_000  # characters

# Runs work off the event loop, which has the checker's requests to answer.
Offload = Callable[[Callable[[], Any]], Awaitable[Any]]


@dataclass(frozen=True)
class Candidate:
    paragraph: WrittenParagraph
    score: Score
    repairs: tuple[str, ...] = ()


@dataclass(frozen=True)
class Dropped:
    """A sample that failed, or that says what another already does. Its text is kept nowhere."""


@dataclass(frozen=True)
class Notice:
    message: str


Event = Candidate | Dropped | Notice


@dataclass(frozen=True)
class Best:
    paragraph: WrittenParagraph
    score: Score
    notices: tuple[str, ...]


@dataclass(frozen=True)
class ModelWriter:
    engine: Engine
    count: int
    elaborate: bool = False

    async def candidates(
        self, inputs: Inputs, offload: Offload = asyncio.to_thread
    ) -> AsyncGenerator[Event, None]:
        """The composer's paragraph with its score, then what becomes of each sample."""
        judge = _Judge(inputs, self.engine.form, self.elaborate)
        for event in await offload(judge.begin):
            yield event
        if not judge.prompts:
            return
        try:
            async with aclosing(self.engine.generate(judge.prompts, self.count)) as texts:
                async for text in texts:
                    yield await offload(partial(judge.sample, text))
        except EngineFailed as error:
            yield Notice(f"{error} The composer's text is used in the model's place.")

    async def best(self, inputs: Inputs) -> Best:
        events = [event async for event in self.candidates(inputs)]
        candidates = [event for event in events if isinstance(event, Candidate)]
        # Elaboration strays from the feature on purpose, so by score it would never be chosen.
        rivals = candidates[1:] if self.elaborate and candidates[1:] else candidates
        best = max(rivals, key=lambda each: (each.score.total, -len(each.paragraph.added)))
        notices = tuple(event.message for event in events if isinstance(event, Notice))
        return Best(best.paragraph, best.score, notices)

    def best_of_each(self, all_inputs: Iterable[Inputs]) -> Generator[Best, None, None]:
        """In order, with several under way. Closing the generator stops them."""
        with asyncio.Runner() as runner:
            loop = runner.get_loop()
            tasks = (loop.create_task(self.best(inputs)) for inputs in all_inputs)
            under_way = deque(islice(tasks, PARAGRAPHS_AT_ONCE))
            while under_way:
                yield loop.run_until_complete(under_way.popleft())
                under_way.extend(islice(tasks, 1))


def model_writer(settings: EngineSettings) -> ModelWriter | None:
    """None if the composer writes alone."""
    if (engine := open_engine(settings)) is None:
        return None
    elaborate = settings.engine_elaborate and engine.form != "editor"  # it has nothing to add
    return ModelWriter(engine, settings.engine_candidates, elaborate)


class _Judge:
    """The blocking work on one paragraph's samples."""

    def __init__(self, inputs: Inputs, form: PromptForm, elaborate: bool) -> None:
        self.prompts: list[Prompt] = []
        self._inputs, self._tuned, self._elaborate = inputs, form == "tagged", elaborate
        self._editing = Editing(inputs.composed.sentences) if form == "editor" else None
        self._encoder: Encoder | None = None
        self._seen = {inputs.composed.text}

    def begin(self) -> list[Event]:
        request, composed = self._inputs.request, self._inputs.composed
        notices = []
        try:
            self._encoder = load_encoder()
        except EncoderUnavailable as error:
            notices.append(Notice(f"{error} Paragraphs are ranked without it."))
        texts = [request.feature, request.claim, request.parent_claim, request.brief, composed.text]
        texts += [request.previous_paragraph, *(part.name or "" for part in request.components)]
        if sum(map(len, texts)) > LONGEST_INPUTS:
            notices.append(Notice("A claim is too long for the model, so the composer wrote it."))
        elif self._editing:
            self.prompts = self._editing.prompts
        elif request.feature:  # a mere list of parts gains nothing from a model
            style = self._inputs.style
            self.prompts = prompts(request, composed.text, style, self._tuned, self._elaborate)
        return [Candidate(composed, score_of(composed, request, self._encoder)), *notices]

    @cached_property
    def _sources(self) -> Sources:
        inputs = self._inputs
        keeps_all = inputs.in_description or self._editing
        return Sources(inputs.request, inputs.composed.sentences if keeps_all else ())

    def sample(self, text: str) -> Candidate | Dropped:
        composed = self._inputs.composed
        text = self._editing.paragraph(text) if self._editing else without_tags(text)
        if text in self._seen:
            return Dropped()
        verdict = verify(text, self._sources, self._inputs.style, self._elaborate)
        sentences = [checked.sentence for checked in verdict.sentences]
        paragraph = paragraph_of(sentences, composed.figure, composed.features)
        strays = self._editing and not self._editing.is_kept_to(verdict)
        if not verdict.passed or strays or paragraph.text in self._seen:
            return Dropped()
        self._seen.add(paragraph.text)
        offsets = accumulate((len(sentence.text) + 1 for sentence in sentences), initial=0)
        added = tuple(
            (offset + start, offset + end)
            for offset, checked in zip(offsets, verdict.sentences, strict=False)
            for start, end in checked.added
        )
        paragraph = replace(paragraph, source="model", added=added)
        score = score_of(paragraph, self._inputs.request, self._encoder)
        return Candidate(paragraph, score, tuple(verdict.repairs))
