"""How much one request may hold, and how many one user may send."""

from collections.abc import Iterator
from contextlib import contextmanager
from math import ceil
from time import monotonic

from starlette.datastructures import Headers
from starlette.types import Message, Receive

from wherein.api.errors import Refused
from wherein.drawings.upload import MAX_BYTES

MAX_BODY_BYTES = 8_000_000
MAX_UPLOAD_BYTES = MAX_BYTES + 1_000_000  # the largest drawing file, and the form around it
MAX_IMPORT_BYTES = 100_000_000  # the fullest matter, in base64
MAX_POSTS_AT_ONCE = 16  # Each holds its body in memory while it waits.
BURST_SECONDS = 10

_LARGER = {
    "/jobs/drawings": MAX_UPLOAD_BYTES,
    "/jobs/checks": MAX_UPLOAD_BYTES,
    "/matters/import": MAX_IMPORT_BYTES,
}


def within_limit(receive: Receive, path: str, headers: Headers) -> Receive:
    limit = _LARGER.get(path.removeprefix("/api/v1"), MAX_BODY_BYTES)
    too_large = Refused(413, "too-large", f"The request is larger than {limit // 10**6} MB.")
    if int(headers.get("content-length", 0)) > limit:
        raise too_large
    received = 0

    async def counting() -> Message:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        if received > limit:
            raise too_large
        return message

    return counting


class Allowance:
    """A token bucket, used from the event loop alone."""

    def __init__(self, per_minute: int) -> None:
        self._per_minute = per_minute
        self._left = self._most = max(1, per_minute * BURST_SECONDS / 60)
        self._counted_at = monotonic()
        self._posts = 0

    @contextmanager
    def spend(self, method: str) -> Iterator[None]:
        rate, at, posting = self._per_minute / 60, monotonic(), method == "POST"
        self._left = min(self._most, self._left + rate * (at - self._counted_at))
        self._counted_at = at
        if self._left < 1:
            raise _too_many(f"{self._per_minute} requests a minute", (1 - self._left) / rate)
        if posting and self._posts >= MAX_POSTS_AT_ONCE:
            raise _too_many(f"{MAX_POSTS_AT_ONCE} POST requests at once", 1)
        self._left -= 1
        self._posts += posting
        try:
            yield
        finally:
            self._posts -= posting


def _too_many(limit: str, wait: float) -> Refused:
    headers = {"Retry-After": str(ceil(wait))}
    return Refused(429, "too-many-requests", f"Each user may send {limit}.", headers)
