"""One user's jobs."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, fields
from datetime import datetime, timedelta
from enum import StrEnum

from sqlalchemy import Engine, delete, func, select, update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session, sessionmaker

from wherein.errors import BadInput
from wherein.store.audit import record
from wherein.store.matters import NoSuchMatter, open_to
from wherein.store.tables import JobInputRow, JobResultRow, JobRow, MatterRow, new_id, now

MAX_UNFINISHED = 20
RESULTS_KEPT = timedelta(hours=24)


class Kind(StrEnum):
    DESCRIPTION = "description"
    DRAWINGS = "drawings"
    CHECKS = "checks"


class State(StrEnum):
    QUEUED = "queued"
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"
    CANCELLED = "cancelled"


UNFINISHED = JobRow.state.in_([State.QUEUED, State.RUNNING])


class NoSuchJob(Exception):
    pass


class TooManyJobs(Exception):
    pass


@dataclass(frozen=True)
class Job:
    id: str
    kind: str
    owner_id: str
    matter_id: str | None
    state: str
    done: int
    total: int
    sheets_done: int
    sheets_total: int
    error: str | None
    attempts: int
    created_at: datetime

    @classmethod
    def of(cls, row: JobRow) -> "Job":
        return cls(*(getattr(row, field.name) for field in fields(cls)))


class Jobs:
    def __init__(self, engine: Engine, user_id: str) -> None:
        self._transaction = sessionmaker(engine).begin
        self._user = user_id
        matters = select(MatterRow.id).where(open_to(user_id))
        self._visible = select(JobRow).where(
            JobRow.owner_id == user_id, JobRow.matter_id.is_(None) | JobRow.matter_id.in_(matters)
        )

    def add(
        self,
        kind: Kind,
        matter_id: str | None,
        inputs: Mapping[str, bytes],
        total: int = 0,
        key: str | None = None,
    ) -> Job:
        """A key that was used before gives the job that it was used for."""
        key = key or new_id()
        same = self._visible.where(JobRow.idempotency_key == key)
        # Either the same request came twice at once, or the matter has just been deleted.
        with suppress(IntegrityError), self._transaction() as session:
            if session.scalar(same) is None:
                row = JobRow(kind=kind, matter_id=matter_id, idempotency_key=key, total=total)
                self._insert(session, row, inputs)
        with self._transaction() as session:
            found = session.scalar(same)
            if found is None:
                raise NoSuchMatter
            if (found.kind, found.matter_id) != (kind, matter_id):
                raise BadInput("That Idempotency-Key was used for another job.")
            return Job.of(found)

    def _insert(self, session: Session, row: JobRow, inputs: Mapping[str, bytes]) -> None:
        unfinished = select(func.count()).where(JobRow.owner_id == self._user, UNFINISHED)
        if session.execute(unfinished).scalar_one() >= MAX_UNFINISHED:
            raise TooManyJobs
        row.owner_id, row.state, row.due_at = self._user, State.QUEUED, now()
        session.add(row)
        session.flush()
        session.add_all(JobInputRow(job_id=row.id, name=n, data=data) for n, data in inputs.items())
        record(session, self._user, "started-job", row.matter_id, job=row.id, kind=row.kind)

    def get(self, job_id: str, after: int = 0) -> tuple[Job, list[bytes]]:
        """The job with its results from that position on, up to its `done`."""
        results = select(JobResultRow.data).filter_by(job_id=job_id).order_by(JobResultRow.position)
        with self._transaction() as session:
            job = Job.of(self._row(session, job_id))
            wanted = results.where(JobResultRow.position.between(after, job.done - 1))
            return job, list(session.scalars(wanted))

    def recent(self, matter_id: str | None = None) -> list[Job]:
        query = self._visible.filter_by(matter_id=matter_id) if matter_id else self._visible
        query = query.order_by(JobRow.created_at.desc()).limit(100)
        with self._transaction() as session:
            return list(map(Job.of, session.scalars(query)))

    def cancel(self, job_id: str) -> None:
        with self._transaction() as session:
            row = self._row(session, job_id)
            if end_job(session, job_id, State.CANCELLED):
                record(session, self._user, "cancelled-job", row.matter_id, job=job_id)

    def delete(self, job_id: str) -> None:
        with self._transaction() as session:
            row = self._row(session, job_id)
            record(session, self._user, "deleted-job", row.matter_id, job=job_id)
            session.execute(delete(JobRow).filter_by(id=job_id))

    def _row(self, session: Session, job_id: str) -> JobRow:
        row = session.scalar(self._visible.where(JobRow.id == job_id))
        if row is None:
            raise NoSuchJob
        return row


def end_job(session: Session, job_id: str, state: State, error: str | None = None) -> bool:
    """Whether it had not ended already. The draft and the files are erased at once."""
    ending = update(JobRow).where(JobRow.id == job_id, UNFINISHED)
    ending = ending.values(state=state, error=error, holder=None, due_at=now() + RESULTS_KEPT)
    ended = session.connection().execute(ending).rowcount > 0
    session.execute(delete(JobInputRow).filter_by(job_id=job_id))
    return ended
