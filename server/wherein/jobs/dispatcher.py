"""Sends workers each job that is new, or whose message or worker was lost."""

import logging
from threading import Event, Thread
from typing import Protocol

from wherein.jobs.workshop import Workshop
from wherein.logs import log
from wherein.settings import firm_extra


class Workers(Protocol):
    def send(self, kind: str, job_id: str) -> None: ...

    def reachable(self) -> bool: ...

    def close(self) -> None: ...


class Dispatcher:
    """A request only stores its job, and so succeeds while the broker is down."""

    def __init__(self, workshop: Workshop) -> None:
        self.workers = _workers(workshop)
        self._leases = workshop.leases
        self._seconds = workshop.settings.lease_seconds / 6
        self._wanted, self._stopped = Event(), Event()
        self._thread = Thread(target=self._run, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def wake(self) -> None:
        self._wanted.set()

    def stop(self) -> None:
        self._stopped.set()
        self._wanted.set()
        self._thread.join(5)
        self.workers.close()

    def _run(self) -> None:
        while not self._stopped.is_set():
            self._wanted.clear()
            try:
                for job in self._leases.due():
                    self.workers.send(job.kind, job.id)
                    self._leases.sent(job)
            except Exception as error:
                log(logging.WARNING, "jobs cannot be sent", error=type(error).__name__)
            self._wanted.wait(self._seconds)


def _workers(workshop: Workshop) -> Workers:
    if workshop.settings.broker_url is None:
        from wherein.jobs.local import LocalWorkers

        return LocalWorkers(workshop)
    with firm_extra():
        from wherein.jobs.broker import CeleryWorkers
    return CeleryWorkers(workshop.settings)
