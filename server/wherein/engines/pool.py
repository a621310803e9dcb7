"""Several servers as one engine: the least busy gets the work, and another takes over from it."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from dataclasses import dataclass
from math import inf
from threading import Lock
from time import monotonic

from wherein.engines.engine import EngineFailed, Prompt, PromptForm
from wherein.engines.worker import Worker, WorkerFailed

SECONDS_OF_REST = 15  # after a failure, so that only one request waits for a dead server
SECONDS_BETWEEN_LOOKS = 2

_log = logging.getLogger("wherein.engines")


@dataclass
class _Member:
    worker: Worker
    ours: int = 0  # samples that it is writing for this process
    others: int = 0  # and for anyone else, at the last look
    looked_at: float = -inf
    chosen_at: float = -inf
    failed_at: float = -inf
    reason: str = ""

    @property
    def resting(self) -> bool:
        return monotonic() - self.failed_at < SECONDS_OF_REST

    def fail(self, error: WorkerFailed) -> None:
        if not self.resting:
            _log.info("The model server at %s %s.", self.worker.url, error)
        self.failed_at, self.reason = monotonic(), f"{self.worker.url} {error}"

    async def look(self) -> None:
        if self.resting or monotonic() - self.looked_at < SECONDS_BETWEEN_LOOKS:
            return
        self.looked_at = monotonic()
        try:
            self.others = max(await self.worker.reported_load() - self.ours, 0)
        except WorkerFailed as error:
            self.fail(error)


class Pool:
    """It holds no connection, so any thread and any event loop may use it."""

    def __init__(self, workers: Sequence[Worker], form: PromptForm) -> None:
        self.form = form
        self._members = [_Member(worker) for worker in workers]
        self._lock = Lock()

    async def generate(self, prompts: Sequence[Prompt], count: int) -> AsyncGenerator[str, None]:
        untried = list(self._members)
        if len(untried) > 1:
            await asyncio.gather(*(member.look() for member in untried))
        while count > 0:
            member, taken = self._take(untried, count), count
            try:
                async with aclosing(member.worker.generate(prompts, count)) as texts:
                    async for text in texts:
                        count -= 1
                        yield text
            except WorkerFailed as error:
                member.fail(error)
                untried.remove(member)
            finally:
                with self._lock:
                    member.ours -= taken

    def _take(self, members: Sequence[_Member], count: int) -> _Member:
        with self._lock:
            healthy = [member for member in members if not member.resting]
            if not healthy:
                reasons = "; ".join(member.reason for member in self._members)
                raise EngineFailed(f"No model server could be used: {reasons}.")
            member = min(healthy, key=lambda each: (each.ours + each.others, each.chosen_at))
            member.ours += count
            member.chosen_at = monotonic()
            return member
