"""A server's log: a JSON object a line, and never a word of a draft."""

import json
import logging
import traceback
from contextvars import ContextVar
from datetime import UTC, datetime

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)

# Any other library may quote the file that it was reading, so only its name and line are kept.
_TRUSTED = frozenset({"wherein", "uvicorn", "celery", "kombu"})


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        trusted = record.name.partition(".")[0] in _TRUSTED
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage() if trusted else f"{record.filename}:{record.lineno}",
            "request": request_id.get(),
            **getattr(record, "fields", {}),
        }
        if record.exc_info and record.exc_info[1]:
            line |= whereabouts(record.exc_info[1])
        return json.dumps({name: value for name, value in line.items() if value is not None})


def whereabouts(error: BaseException) -> dict[str, object]:
    """What went wrong and where, without the error's message, which may quote the draft."""
    frames = traceback.extract_tb(error.__traceback__)
    return {
        "error": type(error).__name__,
        "stack": [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in frames],
    }


def log(level: int, message: str, **fields: object) -> None:
    logging.getLogger("wherein").log(level, message, extra={"fields": fields})


def start_logging(verbose: bool) -> None:
    """A firm's server logs each request and job. A laptop logs only trouble."""
    handler = logging.StreamHandler()
    handler.setFormatter(JsonLines())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.captureWarnings(True)
    logging.getLogger("wherein").setLevel(logging.INFO if verbose else logging.WARNING)
