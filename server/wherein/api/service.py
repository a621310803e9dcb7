"""What the routes share while the server runs."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated, TypeVar

from anyio import CapacityLimiter, to_thread
from fastapi import Depends, Request

from wherein.api.drafts import DraftIn, Revisions
from wherein.api.reader_process import DrawingReader
from wherein.checks.options import Options
from wherein.draft.model import Draft
from wherein.drawings.corrections import apply_corrections
from wherein.drawings.merging import merge_figures
from wherein.drawings.model import DrawnFigure
from wherein.settings import Settings
from wherein.store.matters import Matter, Matters
from wherein.writing.mapping import FeatureMap, propose_map

Result = TypeVar("Result")


@dataclass(frozen=True)
class Case:
    """A draft, with what its matter adds."""

    draft: Draft
    matter: Matter | None
    figures: tuple[DrawnFigure, ...]

    def feature_map(self) -> FeatureMap:
        return propose_map(
            self.draft, self.figures, self.matter.confirmations if self.matter else ()
        )


class Lane:
    """Work of one kind runs off the event loop, one piece at a time, and waits for no other kind."""

    def __init__(self) -> None:
        self._limiter = CapacityLimiter(1)

    @property
    def busy(self) -> bool:
        return self._limiter.available_tokens < 1

    async def run(self, work: Callable[[], Result]) -> Result:
        return await to_thread.run_sync(work, limiter=self._limiter)


@dataclass(frozen=True)
class Service:
    settings: Settings
    options: Options
    matters: Matters
    revisions: Revisions = field(default_factory=Revisions)
    drawing_reader: DrawingReader = field(default_factory=DrawingReader)
    checking: Lane = field(default_factory=Lane)
    writing: Lane = field(default_factory=Lane)  # and mapping
    opining: Lane = field(default_factory=Lane)

    def case(self, sent: DraftIn) -> Case:
        draft = self.revisions.read(sent)
        if sent.matter is None:
            return Case(draft, None, ())
        matter = self.matters.get(sent.matter)
        as_read = [figure for drawing in matter.drawings for figure in drawing.figures]
        corrected = apply_corrections(as_read, matter.corrections)
        return Case(draft, matter, merge_figures(corrected, draft))


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


Served = Annotated[Service, Depends(_service)]
