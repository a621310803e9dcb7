"""A firm's workers: Celery on Redis, with a queue for each kind of job."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from celery import Celery, bootsteps, signals
from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

from wherein.home import private_folder
from wherein.jobs.runner import run_job
from wherein.jobs.workshop import Workshop, open_workshop
from wherein.settings import Settings
from wherein.store.database import connect

TASK = "wherein.job"
SIGN_OF_LIFE = "worker-alive"  # a file in the data folder, touched while the worker takes jobs
LONGEST_ATTEMPT = 3600  # seconds, after which the job starts again from its last result


class CeleryWorkers:
    def __init__(self, settings: Settings) -> None:
        self._celery = _celery(settings)
        self._redis = Redis.from_url(
            self._celery.conf.broker_url,
            socket_timeout=2,
            socket_connect_timeout=2,
            retry=Retry(NoBackoff(), 1),
        )

    def send(self, kind: str, job_id: str) -> None:
        self._celery.send_task(TASK, [job_id], queue=kind, retry=False)

    def reachable(self) -> bool:
        try:
            return bool(self._redis.ping())
        except RedisError:
            return False

    def close(self) -> None:
        self._celery.close()
        self._redis.close()


def run_worker(settings: Settings, kinds: Sequence[str], concurrency: int) -> int:
    """Until SIGTERM, which lets the jobs in hand end. Returns the exit status."""
    celery = _celery(settings)

    @cache  # Opened by each process for itself, after the fork.
    def workshop() -> Workshop:
        return open_workshop(settings, connect(settings))

    def task(job_id: str) -> None:
        run_job(job_id, workshop())

    celery.task(name=TASK, shared=False)(task)
    celery.steps["worker"].add(_sign_of_life(private_folder(settings.home) / SIGN_OF_LIFE))
    signals.setup_logging.connect(lambda **_: None, weak=False)  # so that Celery leaves ours alone
    worker = celery.Worker(
        queues=list(kinds),
        concurrency=concurrency,
        quiet=True,
        without_gossip=True,
        without_mingle=True,
        without_heartbeat=True,
    )
    worker.start()
    return int(worker.exitcode or 0)


def _celery(settings: Settings) -> Celery:
    assert settings.broker_url
    celery = Celery("wherein", set_as_current=False)
    celery.conf.update(
        broker_url=settings.broker_url.get_secret_value(),
        broker_connection_max_retries=None,
        broker_connection_retry_on_startup=True,
        broker_transport_options={"socket_connect_timeout": 2, "socket_timeout": 10},
        task_ignore_result=True,
        task_time_limit=LONGEST_ATTEMPT,
        # Together these keep a busy worker from holding a message that a free one could take.
        task_acks_late=True,
        worker_prefetch_multiplier=1,
        worker_cancel_long_running_tasks_on_connection_loss=False,
        worker_enable_remote_control=False,
        worker_max_memory_per_child=1_500_000,  # KB
    )
    return celery


def _sign_of_life(path: Path) -> type[bootsteps.StartStopStep]:
    class SignOfLife(bootsteps.StartStopStep):
        requires = ("celery.worker.components:Timer",)

        def start(self, parent: Any) -> None:
            path.touch()
            parent.timer.call_repeatedly(10, path.touch)

    return SignOfLife
