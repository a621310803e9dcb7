"""A model's alternatives to the composer's paragraphs, as server-sent events."""

import asyncio
from collections import Counter
from collections.abc import AsyncGenerator, AsyncIterable
from contextlib import aclosing
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Depends
from fastapi.sse import EventSourceResponse
from pydantic import BaseModel, Field

from wherein.api.errors import Refused
from wherein.api.routes.writing import OfferJson, WritingRequest, offer, written_paragraphs
from wherein.api.service import Served, Service
from wherein.writing.candidates.inputs import Inputs, inputs_of_paragraphs
from wherein.writing.candidates.score import Score
from wherein.writing.candidates.writer import (
    PARAGRAPHS_AT_ONCE,
    Candidate,
    Event,
    ModelWriter,
    Notice,
)

router = APIRouter(tags=["writing"])

# Left to itself, FastAPI would describe a refusal as an event stream too.
_REFUSAL = {"content": {"application/json": {"schema": {"$ref": "#/components/schemas/ErrorJson"}}}}


class CandidatesRequest(WritingRequest):
    paragraphs: list[Annotated[int, Field(ge=0)]] | None = Field(
        None, max_length=2000, description="Places in `/write`'s answer. Null is all."
    )


class CandidateJson(OfferJson):
    kind: Literal["candidate"]
    paragraph: int
    repairs: list[str]
    score: Score


class NoticeJson(BaseModel):
    kind: Literal["notice"]
    message: str


class DoneJson(BaseModel):
    kind: Literal["done"]
    engine: bool = Field(description="False if the composer writes alone on this server.")
    received: int
    dropped: int


async def _wanted(sent: CandidatesRequest, service: Served) -> dict[int, Inputs]:
    """Worked out before the stream starts, so that a refusal can still have its status."""
    return await service.writing.run(lambda: _inputs(sent, service))


def _inputs(sent: CandidatesRequest, service: Service) -> dict[int, Inputs]:
    case, style = service.case(sent), service.settings.house_style
    if service.model_writer is None:
        return {}
    mapped = case.feature_map()
    written = written_paragraphs(sent, case, mapped, style)
    places = range(len(written)) if sent.paragraphs is None else sent.paragraphs
    if any(place >= len(written) for place in places):
        raise Refused(422, "invalid-request", "`/write` gives no such paragraph.")
    all_inputs = inputs_of_paragraphs(written, case.draft, mapped, style)
    return {place: all_inputs[place] for place in places}


@router.post(
    "/candidates", response_class=EventSourceResponse, responses={"4XX": _REFUSAL, "5XX": _REFUSAL}
)
async def candidates(
    sent: CandidatesRequest, wanted: Annotated[dict[int, Inputs], Depends(_wanted)], service: Served
) -> AsyncIterable[CandidateJson | NoticeJson | DoneJson]:
    """Each paragraph as the composer wrote it, then a model's as they pass the verifier.

    Hanging up stops the model.
    """
    writer, style = service.model_writer, service.settings.house_style
    samples: Counter[bool] = Counter()  # by whether they passed
    said: set[Notice] = set()
    if writer:
        async with aclosing(_events(writer, wanted, service)) as events:
            async for place, event in events:
                if isinstance(event, Candidate):
                    if event.paragraph.source == "model":
                        samples[True] += 1
                        record = partial(
                            service.record_model_text, sent.matter, event.paragraph.text
                        )
                        await service.verifying.run(record)
                    yield CandidateJson(
                        **dict(offer(event.paragraph, style)),
                        kind="candidate",
                        paragraph=place,
                        repairs=list(event.repairs),
                        score=event.score,
                    )
                elif not isinstance(event, Notice):
                    samples[False] += 1
                elif event not in said:
                    said.add(event)
                    yield NoticeJson(kind="notice", message=event.message)
    yield DoneJson(
        kind="done", engine=bool(writer), received=samples.total(), dropped=samples[False]
    )


async def _events(
    writer: ModelWriter, wanted: dict[int, Inputs], service: Service
) -> AsyncGenerator[tuple[int, Event], None]:
    """Those of several paragraphs, as they come."""
    queue: asyncio.Queue[tuple[int, Event] | None] = asyncio.Queue()
    waiting = iter(wanted.items())

    async def work() -> None:
        for place, inputs in waiting:
            async with aclosing(writer.candidates(inputs, service.verifying.run)) as events:
                async for event in events:
                    queue.put_nowait((place, event))

    tasks = [asyncio.create_task(work()) for _ in range(PARAGRAPHS_AT_ONCE)]
    finished = asyncio.gather(*tasks, return_exceptions=True)
    finished.add_done_callback(lambda _: queue.put_nowait(None))
    try:
        while item := await queue.get():
            yield item
        for task in tasks:
            task.result()
    finally:
        for task in tasks:
            task.cancel()
