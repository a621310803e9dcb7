"""What the routes have to work with. Each user has a service that reaches only what is theirs."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, TypeVar

from anyio import CapacityLimiter, to_thread
from cachetools import TTLCache
from fastapi import Depends, Request

from wherein.api.drafts import DraftIn, Revisions
from wherein.api.limits import Allowance
from wherein.draft.model import Draft
from wherein.drawings.merging import merge_figures
from wherein.drawings.model import DrawnFigure
from wherein.jobs.dispatcher import Dispatcher
from wherein.jobs.workshop import Workshop
from wherein.store.jobs import Jobs
from wherein.store.matter import Matter
from wherein.store.matters import Matters
from wherein.store.users import User
from wherein.writing.mapping import FeatureMap, propose_map

IDLE_SECONDS = 1800  # after which a user's revisions are forgotten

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
    """Its work runs off the event loop, one piece at a time, and waits for no other lane."""

    def __init__(self) -> None:
        self._limiter = CapacityLimiter(1)

    @property
    def busy(self) -> bool:
        return self._limiter.available_tokens < 1

    async def run(self, work: Callable[[], Result]) -> Result:
        return await to_thread.run_sync(work, limiter=self._limiter)

    async def run_in(self, other: "Lane", work: Callable[[], Result]) -> Result:
        """Holding this lane meanwhile, so that its owner has one place at most in the other."""
        async with self._limiter:
            return await other.run(work)


class Service:
    def __init__(
        self, user: User, workshop: Workshop, dispatcher: Dispatcher, opining: Lane, typing: Lane
    ) -> None:
        self.user = user
        self.settings, self.options = workshop.settings, workshop.options
        self.model_writer = workshop.model_writer
        self.matters = Matters(workshop.database, user.id)
        self.jobs, self.dispatcher = Jobs(workshop.database, user.id), dispatcher
        self.revisions = Revisions()
        self.allowance = Allowance(self.settings.requests_per_minute)
        # With lanes of their own, nobody's typing queues behind another's long requests.
        self.checking, self.writing, self.verifying = Lane(), Lane(), Lane()
        self.opining = opining  # everyone's, and skipped when it is busy
        # Everyone's too. Brief checks end sooner in turn than when they share the interpreter.
        self.typing = typing

    def case(self, sent: DraftIn) -> Case:
        return self.case_in(self.matter(sent), sent)

    def matter(self, sent: DraftIn) -> Matter | None:
        return self.matters.get(sent.matter) if sent.matter else None

    def case_in(self, matter: Matter | None, sent: DraftIn) -> Case:
        draft = self.revisions.read(sent)
        return Case(draft, matter, merge_figures(matter.figures, draft) if matter else ())

    def record_model_text(self, matter_id: str | None, text: str) -> None:
        self.matters.record_model_text(matter_id, text)


class Services:
    """Used from the event loop alone."""

    def __init__(self, workshop: Workshop, dispatcher: Dispatcher) -> None:
        self._shared = workshop, dispatcher, Lane(), Lane()
        self._active: TTLCache[User, Service] = TTLCache(100_000, IDLE_SECONDS)

    def of(self, user: User) -> Service:
        self._active[user] = service = self._active.get(user) or Service(user, *self._shared)
        return service


async def _service(request: Request) -> Service:
    service: Service = request.state.service
    return service


Served = Annotated[Service, Depends(_service)]
