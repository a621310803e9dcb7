"""What every request must pass before its body is read, and what every answer carries."""

import logging
import re
import traceback
from secrets import compare_digest

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wherein.api.errors import Refused
from wherein.drawings.upload import MAX_BYTES

MAX_BODY_BYTES = 8_000_000
MAX_UPLOAD_BYTES = MAX_BYTES + 1_000_000  # the largest drawing file, and the form around it

# A page on another site can point its own name at 127.0.0.1, but cannot send this Host.
_LOOPBACK = re.compile(r"(?:localhost|127\.0\.0\.1|\[::1\])(?::\d{1,5})?", re.IGNORECASE)

_log = logging.getLogger("wherein")


def content_security_policy(frame_ancestors: str) -> str:
    return "; ".join(
        [
            "default-src 'none'",
            # In Word on the web, office.js loads Microsoft Ajax from the second host.
            "script-src 'self' https://appsforoffice.microsoft.com https://ajax.aspnetcdn.com",
            "style-src 'self' 'unsafe-inline'",  # Fluent UI makes its styles at run time
            "img-src 'self' blob:",
            "connect-src 'self'",
            "base-uri 'none'",
            "form-action 'none'",
            f"frame-ancestors 'self' {frame_ancestors}",
        ]
    )


class Guard:
    def __init__(self, app: ASGIApp, token: str, frame_ancestors: str) -> None:
        self._app = app
        self._token = token.encode()
        self._headers = {
            "Content-Security-Policy": content_security_policy(frame_ancestors),
            "Referrer-Policy": "no-referrer",  # the pane's address holds the token
            "X-Content-Type-Options": "nosniff",
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        started = False

        async def send_with_headers(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started = True
                headers = MutableHeaders(scope=message)
                headers.update(self._headers)
                headers["Cache-Control"] = _caching(scope["path"])
            await send(message)

        try:
            headers = Headers(scope=scope)
            self._admit(scope["path"], headers)
            limited = _within_limit(receive, scope["path"], headers)
            await self._app(scope, limited, send_with_headers)
        except Exception as error:
            refusal = error if isinstance(error, Refused) else _unexpected(error)
            if not started:
                await refusal.response()(scope, receive, send_with_headers)

    def _admit(self, path: str, headers: Headers) -> None:
        if not _LOOPBACK.fullmatch(headers.get("host", "")):
            raise Refused(400, "wrong-host", "Call this server as localhost.")
        scheme, _, token = headers.get("authorization", "").partition(" ")
        known = scheme.lower() == "bearer" and compare_digest(token.encode(), self._token)
        if path.startswith("/api/") and not known:
            message = "Send the token as Authorization: Bearer <token>."
            raise Refused(401, "unauthorized", message, {"WWW-Authenticate": "Bearer"})


def _caching(path: str) -> str:
    """Word needs to cache the ribbon's icons. Nothing that holds draft text may be cached."""
    return "max-age=86400" if path.startswith(("/assets/", "/icons/")) else "no-store"


def _within_limit(receive: Receive, path: str, headers: Headers) -> Receive:
    limit = MAX_UPLOAD_BYTES if path.endswith("/drawings") else MAX_BODY_BYTES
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


def _unexpected(error: Exception) -> Refused:
    """Logs where it happened, and not the exception's message, which may quote the draft."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    _log.error("Unexpected %s\n%s", type(error).__name__, frames)
    return Refused(500, "internal-error", "Wherein failed at this. The server's log says where.")
