"""Reads drawings in another process, so that OCR never slows a check, nor a crash ends the server."""

import os
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from multiprocessing import get_context, parent_process
from multiprocessing.sharedctypes import SynchronizedArray
from threading import Lock, Thread, Timer

from anyio import Lock as AsyncLock
from anyio import to_thread

from wherein.draft.model import Draft
from wherein.drawings.model import DrawnFigure
from wherein.errors import BadInput

IDLE_SECONDS = 60  # after which the process, and the OCR model in it, is let go


@dataclass(frozen=True)
class ReadFile:
    figures: tuple[DrawnFigure, ...]
    sheets: dict[int, bytes]  # PNG, by page


class DrawingReader:
    def __init__(self) -> None:
        self._turn = AsyncLock()
        self._guard = Lock()
        self._pool: ProcessPoolExecutor | None = None
        self._idle: Timer | None = None
        self._matter: str | None = None
        self._sheets: SynchronizedArray[int] | None = None

    def progress(self, matter: str) -> tuple[int, int]:
        """Sheets done and sheets in all, of the file being read for this matter."""
        if self._sheets is None or matter != self._matter:
            return 0, 0
        return self._sheets[0], self._sheets[1]

    async def read(
        self, name: str, data: bytes, draft: Draft | None = None, matter: str | None = None
    ) -> ReadFile:
        """Sheets are pictured only for a matter, which has somewhere to keep them."""
        async with self._turn:
            self._matter = matter
            try:
                return await to_thread.run_sync(self._read, name, data, draft, matter is not None)
            finally:
                self._matter = None

    def _read(self, name: str, data: bytes, draft: Draft | None, pictures: bool) -> ReadFile:
        try:
            return self._awake().submit(_read, name, data, draft, pictures).result()
        except BrokenProcessPool:
            self.close()
            raise BadInput(f"{name}: reading it failed; export it again, as PDF") from None
        except BadInput as error:
            raise BadInput(f"{name}: {error}") from None
        finally:
            self._idle = Timer(IDLE_SECONDS, self.close)
            self._idle.daemon = True
            self._idle.start()

    def _awake(self) -> ProcessPoolExecutor:
        if self._idle:
            self._idle.cancel()
        with self._guard:
            if self._pool is None:
                spawn = get_context("spawn")
                self._sheets = spawn.Array("i", 2)
                self._pool = ProcessPoolExecutor(1, spawn, _start, (self._sheets,))
            return self._pool

    def close(self) -> None:
        with self._guard:
            if self._pool:
                self._pool.shutdown(wait=False)
            self._pool = None


# The rest runs in the other process.

_report: Callable[[str, int, int], None]


def _start(sheets: "SynchronizedArray[int]") -> None:
    global _report

    def _report(_file: str, done: int, total: int) -> None:
        sheets[:] = [done, total]

    if sys.platform != "win32":
        os.nice(10)
    Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    if server := parent_process():
        server.join()
        os._exit(0)


def _read(name: str, data: bytes, draft: Draft | None, pictures: bool) -> ReadFile:
    from wherein.drawings.reading import read_drawing, render_sheet

    _report(name, 0, 0)
    figures = read_drawing(name, data, draft, _report)
    turns = {f.page: f.turn for f in figures if pictures and f.page is not None}
    return ReadFile(figures, {p: render_sheet(name, data, p, turn) for p, turn in turns.items()})
