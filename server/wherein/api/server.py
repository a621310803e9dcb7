"""Listens, but only once the application is warm."""

import gc
import logging
import socket
import sys
from contextlib import suppress
from pathlib import Path

import uvicorn

from wherein.api.app import create_app
from wherein.logs import log
from wherein.settings import Settings


def serve(settings: Settings, sockets: list[socket.socket], tls: tuple[Path, Path] | None) -> None:
    """Until SIGTERM or Ctrl-C, after which the requests in hand have a few seconds to end."""
    config = uvicorn.Config(
        create_app(settings),
        access_log=False,  # The pane's address holds the token.
        log_config=None,
        server_header=False,
        proxy_headers=False,
        ws="none",
        timeout_graceful_shutdown=20 if settings.shared else 5,
        timeout_keep_alive=75,
        ssl_certfile=tls and tls[0],
        ssl_keyfile=tls and tls[1],
    )
    _collect_seldom()
    # While a check runs, each step of sending another's answer waits this long. It is usually 5 ms.
    sys.setswitchinterval(0.001)
    for listener in sockets:
        listener.listen()
    url = f"{'https' if tls else 'http'}://localhost:{sockets[0].getsockname()[1]}"
    if settings.shared:
        log(logging.INFO, "ready", url=url)
    else:
        print(f"Wherein is ready at {url}", file=sys.stderr, flush=True)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run(sockets)


def _collect_seldom() -> None:
    """A full collection walks the models and the checks' caches, for up to a second, and finds
    next to nothing. By default there would be one every 150 edits.
    """
    gc.freeze()
    gc.set_threshold(2000, 10, 5000)
