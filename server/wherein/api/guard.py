"""What every request must pass before its body is read, and what every answer carries."""

import logging
import re
from contextlib import nullcontext
from secrets import token_hex
from time import perf_counter
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from wherein.api.errors import Refused, as_refusal
from wherein.api.limits import within_limit
from wherein.api.metrics import Metrics
from wherein.api.service import Services
from wherein.api.sign_in import FirmSignIn, LocalSignIn
from wherein.logs import log, request_id
from wherein.settings import Settings

# A page on another site can point its own name at 127.0.0.1, but cannot send this Host.
_LOOPBACK = re.compile(r"(?:localhost|127\.0\.0\.1|\[::1\])(?::\d{1,5})?", re.IGNORECASE)
_NEED_A_USER = ("/api/", "/metrics")
_UNLOGGED = frozenset({"health", "readiness", "metrics"})


def content_security_policy(settings: Settings) -> str:
    issuer = urlsplit(settings.oidc_issuer or "")
    signing_in = f" {issuer.scheme}://{issuer.netloc}" if issuer.netloc else ""
    return "; ".join(
        [
            "default-src 'none'",
            # In Word on the web, office.js loads Microsoft Ajax from the second host.
            "script-src 'self' https://appsforoffice.microsoft.com https://ajax.aspnetcdn.com",
            "style-src 'self' 'unsafe-inline'",  # Fluent UI makes its styles at run time
            "img-src 'self' blob:",
            f"connect-src 'self'{signing_in}",
            "base-uri 'none'",
            "form-action 'none'",
            f"frame-ancestors 'self' {settings.frame_ancestors}",
        ]
    )


class Guard:
    def __init__(
        self,
        app: ASGIApp,
        settings: Settings,
        sign_in: LocalSignIn | FirmSignIn,
        services: Services,
        metrics: Metrics,
    ) -> None:
        self._app, self._sign_in, self._services, self._metrics = app, sign_in, services, metrics
        self._shared = settings.shared
        self._headers = {
            "Content-Security-Policy": content_security_policy(settings),
            "Referrer-Policy": "no-referrer",  # the pane's address holds the token
            "X-Content-Type-Options": "nosniff",
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        began, status, name = perf_counter(), 0, token_hex(8)
        request_id.set(name)

        async def send_with_headers(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                headers = MutableHeaders(scope=message)
                headers.update(self._headers)
                headers["Cache-Control"] = _caching(scope["path"])
                headers["X-Request-Id"] = name
            await send(message)

        try:
            await self._admit(scope, receive, send_with_headers)
        except Exception as error:
            refusal = as_refusal(error)
            if not status:
                await refusal.response()(scope, receive, send_with_headers)
        self._account(scope, status, perf_counter() - began)

    async def _admit(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers, path = Headers(scope=scope), scope["path"]
        if not self._shared and not _LOOPBACK.fullmatch(headers.get("host", "")):
            raise Refused(400, "wrong-host", "Call this server as localhost.")
        if not path.startswith(_NEED_A_USER):
            await self._app(scope, within_limit(receive, path, headers), send)
            return
        scheme, _, token = headers.get("authorization", "").partition(" ")
        user = await self._sign_in.user(token) if scheme.lower() == "bearer" else None
        if user is None:
            message = "Send a valid token as Authorization: Bearer <token>."
            raise Refused(401, "unauthorized", message, {"WWW-Authenticate": "Bearer"})
        scope.setdefault("state", {})["service"] = service = self._services.of(user)
        with service.allowance.spend(scope["method"]) if self._shared else nullcontext():
            await self._app(scope, within_limit(receive, path, headers), send)

    def _account(self, scope: Scope, status: int, seconds: float) -> None:
        """By the route's name, since a path or a query holds whatever the caller put there."""
        route = getattr(scope.get("route"), "name", None) or "none"
        self._metrics.count(route, status, seconds)
        if route not in _UNLOGGED:
            service = scope.get("state", {}).get("service")
            user, ms = service and service.user.name, round(1000 * seconds, 1)
            log(logging.INFO, "request", route=route, status=status, ms=ms, user=user)


def _caching(path: str) -> str:
    """Word needs to cache the ribbon's icons. Nothing that holds draft text may be cached."""
    return "max-age=86400" if path.startswith(("/assets/", "/icons/")) else "no-store"
