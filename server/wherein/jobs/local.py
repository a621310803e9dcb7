"""The laptop's workers: a thread of the server for each kind of job."""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from multiprocessing import get_context, parent_process
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from queue import Empty, SimpleQueue
from threading import Thread

from sqlalchemy.exc import SQLAlchemyError

from wherein.jobs.runner import run_job
from wherein.jobs.workshop import Workshop, open_workshop
from wherein.logs import start_logging
from wherein.settings import Settings
from wherein.store.database import connect
from wherein.store.jobs import Kind

IDLE_SECONDS = 60  # after which a child process, and the models in it, are let go


class LocalWorkers:
    def __init__(self, workshop: Workshop) -> None:
        self._queues: dict[str, SimpleQueue[str | None]] = {kind: SimpleQueue() for kind in Kind}
        self._children = {kind: _Child(workshop) for kind in (Kind.DRAWINGS, Kind.CHECKS)}
        for kind in Kind:
            child = self._children.get(kind)
            run = child.run if child else partial(run_job, workshop=workshop)
            Thread(target=_work, args=(self._queues[kind], run, child), daemon=True).start()

    def send(self, kind: str, job_id: str) -> None:
        self._queues[kind].put(job_id)

    def reachable(self) -> bool:
        return True

    def close(self) -> None:
        """A job that is cut short goes on after the next start."""
        for queue in self._queues.values():
            queue.put(None)
        for child in self._children.values():
            child.close()


def _work(
    queue: SimpleQueue[str | None], run: Callable[[str], None], child: "_Child | None"
) -> None:
    while True:
        try:
            job_id = queue.get(timeout=IDLE_SECONDS)
        except Empty:
            if child:
                child.rest()
            continue
        if job_id is None:
            return
        run(job_id)


class _Child:
    """Files are read in another process, which cannot slow a check or crash the server."""

    def __init__(self, workshop: Workshop) -> None:
        self._workshop = workshop
        self._running: tuple[BaseProcess, Connection] | None = None
        self._closed = False

    def run(self, job_id: str) -> None:
        if self._closed:
            return
        try:
            _process, pipe = self._running or self._start()
            pipe.send(job_id)
            pipe.recv()
        except (EOFError, OSError):
            self.rest()
            with suppress(SQLAlchemyError):
                self._workshop.leases.give_up(job_id)

    def rest(self) -> None:
        running, self._running = self._running, None
        if running:
            running[0].kill()
            running[0].join()

    def close(self) -> None:
        self._closed = True
        self.rest()

    def _start(self) -> tuple[BaseProcess, Connection]:
        spawn = get_context("spawn")
        ours, theirs = spawn.Pipe()
        process = spawn.Process(target=_serve, args=(theirs, self._workshop.settings), daemon=True)
        with theirs:
            process.start()
        self._running = running = process, ours
        return running


def _serve(pipe: Connection, settings: Settings) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server.
    if sys.platform != "win32":
        os.nice(10)
    Thread(target=_end_with_the_server, daemon=True).start()
    start_logging(verbose=settings.shared)
    workshop = open_workshop(settings, connect(settings))
    with suppress(EOFError, OSError):
        while True:
            run_job(pipe.recv(), workshop)
            pipe.send(None)


def _end_with_the_server() -> None:
    if server := parent_process():
        server.join()
        os._exit(0)
