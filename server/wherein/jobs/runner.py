"""Runs one job, from wherever an earlier attempt stopped."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread

from sqlalchemy.exc import OperationalError, SQLAlchemyError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from wherein.errors import BadInput
from wherein.jobs import checks, description, drawings
from wherein.jobs.workshop import Workshop
from wherein.logs import log, whereabouts
from wherein.store.jobs import Kind
from wherein.store.leases import Lease, LeaseLost
from wherein.store.matters import NoSuchMatter

MAX_ATTEMPTS = 3  # in a row without a result: a file that crashes its reader must not do so forever

_WORK: dict[str, Callable[[Lease, Workshop], None]] = {
    Kind.DESCRIPTION: description.work,
    Kind.DRAWINGS: drawings.work,
    Kind.CHECKS: checks.work,
}


def run_job(job_id: str, workshop: Workshop) -> None:
    """It never raises, since whoever caught the error would log its message."""
    try:
        lease = workshop.leases.take(job_id)
        if lease is None:
            return
        log(logging.INFO, "job started", job=job_id, kind=lease.job.kind, done=lease.job.done)
        with _heartbeat(lease, workshop.settings.lease_seconds / 4):
            error = _attempt(lease, workshop)
        lease.end(error)
        log(logging.INFO, "job failed" if error else "job done", job=job_id)
    except LeaseLost:
        log(logging.INFO, "job withdrawn", job=job_id)
    except Exception as error:  # The lease will run out, and the job be sent again.
        log(logging.WARNING, "job interrupted", job=job_id, error=type(error).__name__)


def _attempt(lease: Lease, workshop: Workshop) -> str | None:
    """Why the job failed, if it did."""
    if lease.job.attempts > MAX_ATTEMPTS:
        return f"The worker stopped {MAX_ATTEMPTS} times at the same place. A file may be damaged."
    try:
        _WORK[lease.job.kind](lease, workshop)
    except (LeaseLost, OperationalError, PoolTimeout):
        raise
    except NoSuchMatter:
        return "The matter is no longer yours."
    except BadInput as error:
        return str(error)
    except Exception as error:
        log(logging.ERROR, "unexpected error", job=lease.job.id, **whereabouts(error))
        return "Wherein failed at this. The server's log says where."
    return None


@contextmanager
def _heartbeat(lease: Lease, seconds: float) -> Iterator[None]:
    stopped = Event()

    def beat() -> None:
        with suppress(LeaseLost):
            while not stopped.wait(seconds):
                with suppress(SQLAlchemyError):
                    lease.renew()

    Thread(target=beat, daemon=True).start()
    try:
        yield
    finally:
        stopped.set()
