from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from wherein.jobs.runner import MAX_ATTEMPTS, run_job
from wherein.jobs.workshop import open_workshop
from wherein.store import leases as module
from wherein.store.jobs import RESULTS_KEPT, Jobs, Kind, NoSuchJob
from wherein.store.leases import LeaseLost, Leases
from wherein.store.tables import JobInputRow, now

LEASE = timedelta(hours=1)


@pytest.fixture
def jobs(engine, ann):
    return Jobs(engine, ann)


@pytest.fixture
def job(jobs):
    return jobs.add(Kind.CHECKS, None, {"request": b"the draft"}, total=3).id


@pytest.fixture
def leases(engine):
    return Leases(engine, LEASE.total_seconds())


@pytest.fixture
def later(monkeypatch):
    return lambda by: monkeypatch.setattr(module, "now", lambda: now() + by)


def test_a_message_that_comes_many_times_starts_one_attempt(leases, job):
    with ThreadPoolExecutor(8) as pool:
        assert len(list(filter(None, pool.map(leases.take, [job] * 8)))) == 1


def test_a_request_that_comes_many_times_makes_one_job(jobs):
    with ThreadPoolExecutor(8) as pool:
        made = pool.map(lambda key: jobs.add(Kind.CHECKS, None, {}, key=key).id, ["same"] * 8)
    assert set(made) == {job.id for job in jobs.recent()}
    assert len(jobs.recent()) == 1


def test_a_message_that_was_lost_is_sent_again(leases, job, later):
    [due] = leases.due()
    leases.sent(due)
    assert leases.due() == []
    later(LEASE)
    assert leases.due() == [due]


def test_a_worker_that_was_taken_for_lost_can_write_no_more(jobs, leases, job, later):
    slow = leases.take(job)
    slow.save(b"one")
    assert leases.due() == []
    later(LEASE)
    assert [due.id for due in leases.due()] == [job]
    leases.take(job).save(b"two")
    for write in (lambda: slow.save(b"two again"), slow.renew, slow.end):
        with pytest.raises(LeaseLost):
            write()
    assert jobs.get(job)[1] == [b"one", b"two"]


def test_a_job_that_ends_every_worker_is_given_up(settings, engine, jobs, leases, job):
    for _ in range(MAX_ATTEMPTS):
        leases.take(job)
        leases.give_up(job)
        leases.due()
    run_job(job, open_workshop(settings, engine))
    assert "same place" in jobs.get(job)[0].error


def test_the_draft_is_erased_at_the_end_and_the_results_a_day_later(
    engine, jobs, leases, job, later
):
    lease = leases.take(job)
    lease.save(b"one")
    lease.end()
    leases.due()
    with engine.connect() as connection:
        assert connection.execute(JobInputRow.__table__.select()).all() == []
    assert jobs.get(job)[1] == [b"one"]
    later(RESULTS_KEPT)
    leases.due()
    with pytest.raises(NoSuchJob):
        jobs.get(job)
