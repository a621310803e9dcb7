"""Who is working on a job. The database decides that, so a message may be lost or come twice."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from sqlalchemy import Engine, delete, func, select, update
from sqlalchemy.orm import Session, sessionmaker

from wherein.store.audit import record_model_text
from wherein.store.jobs import UNFINISHED, Job, State, end_job
from wherein.store.tables import JobInputRow, JobResultRow, JobRow, new_id, now


class LeaseLost(Exception):
    """The job was cancelled, deleted or given to another worker."""


class Lease:
    """One attempt at a job. Each write first proves, and extends, the right to make it."""

    def __init__(self, engine: Engine, job: Job, holder: str, length: timedelta) -> None:
        self.job = job  # as it was when this attempt began
        self._transaction = sessionmaker(engine).begin
        self._mine = update(JobRow).filter_by(id=job.id, holder=holder)
        self._length = length
        self._done = job.done

    def input(self, name: str) -> bytes | None:
        query = select(JobInputRow.data).filter_by(job_id=self.job.id, name=name)
        with self._holding() as session:
            return session.scalar(query)

    def plan(self, name: str, data: bytes, total: int) -> None:
        """Keep something that later attempts must not work out afresh."""
        with self._holding(total=total) as session:
            session.add(JobInputRow(job_id=self.job.id, name=name, data=data))

    def renew(self) -> None:
        with self._holding():
            pass

    def report_sheets(self, done: int, total: int) -> None:
        with self._holding(sheets_done=done, sheets_total=total):
            pass

    def save(self, result: bytes, model_text: str | None = None) -> None:
        """The next result. It is stored and counted together, or not at all."""
        job, position = self.job, self._done
        with self._holding(done=position + 1, attempts=0) as session:
            session.add(JobResultRow(job_id=job.id, position=position, data=result))
            if model_text is not None:
                where: dict[str, str | int] = {"job": job.id, "paragraph": position}
                record_model_text(session, job.owner_id, job.matter_id, model_text, **where)
        self._done += 1

    def end(self, error: str | None = None) -> None:
        with self._holding() as session:
            end_job(session, self.job.id, State.FAILED if error else State.DONE, error)

    @contextmanager
    def _holding(self, **values: int) -> Iterator[Session]:
        with self._transaction() as session:
            renewal = self._mine.values(due_at=now() + self._length, **values)
            if not session.connection().execute(renewal).rowcount:
                raise LeaseLost
            yield session


class Leases:
    def __init__(self, engine: Engine, seconds: float) -> None:
        self._engine = engine
        self._transaction = sessionmaker(engine).begin
        self._length = timedelta(seconds=seconds)

    def take(self, job_id: str) -> Lease | None:
        """None if the job is being worked on, has ended or is gone."""
        holder = new_id()
        taking = update(JobRow).filter_by(id=job_id, state=State.QUEUED)
        taking = taking.values(
            state=State.RUNNING,
            holder=holder,
            attempts=JobRow.attempts + 1,
            due_at=now() + self._length,
        )
        with self._transaction() as session:
            if not session.connection().execute(taking).rowcount:
                return None
            job = Job.of(session.get_one(JobRow, job_id))
        return Lease(self._engine, job, holder, self._length)

    def due(self) -> list[Job]:
        """The jobs to send to a worker, oldest first. Old results are erased on the way."""
        overdue = JobRow.due_at <= now()
        lost = update(JobRow).where(JobRow.state == State.RUNNING, overdue)
        with self._engine.begin() as connection:
            connection.execute(delete(JobRow).where(~UNFINISHED, overdue))
            connection.execute(lost.values(state=State.QUEUED, holder=None))
        waiting = select(JobRow).where(JobRow.state == State.QUEUED, overdue)
        with self._transaction() as session:
            return list(map(Job.of, session.scalars(waiting.order_by(JobRow.created_at))))

    def sent(self, job: Job) -> None:
        """The longer a job has waited, the less often it is sent again, to keep a backlog short."""
        delay = max(self._length, min(now() - job.created_at, 10 * self._length))
        waiting = update(JobRow).filter_by(id=job.id, state=State.QUEUED)
        with self._engine.begin() as connection:
            connection.execute(waiting.values(due_at=now() + delay))

    def give_up(self, job_id: str) -> None:
        """Its worker is known to be dead, so there is no need to wait for the lease to run out."""
        with self._engine.begin() as connection:
            running = update(JobRow).filter_by(id=job_id, state=State.RUNNING)
            connection.execute(running.values(due_at=now()))

    def census(self) -> list[tuple[str, str, int, float]]:
        """For each kind and state: how many jobs there are, and the oldest's age in seconds."""
        query = select(JobRow.kind, JobRow.state, func.count(), func.min(JobRow.created_at))
        with self._engine.connect() as connection:
            rows = connection.execute(query.group_by(JobRow.kind, JobRow.state))
            return [(kind, state, n, (now() - at).total_seconds()) for kind, state, n, at in rows]
