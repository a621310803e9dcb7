"""Listens on loopback, and only once the application is warm."""

import gc
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import uvicorn

from wherein.api.app import create_app
from wherein.errors import BadInput
from wherein.settings import Settings


def serve(
    settings: Settings,
    port: int,
    tls: tuple[Path, Path] | None,
    announce: Callable[[str], None],
) -> None:
    sockets = _claim(port)  # First, so that a port in use is reported at once.
    config = uvicorn.Config(
        create_app(settings),
        access_log=False,  # The pane's address holds the token.
        log_level="warning",
        server_header=False,
        proxy_headers=False,
        ws="none",
        timeout_graceful_shutdown=5,
        timeout_keep_alive=75,
        ssl_certfile=tls and tls[0],
        ssl_keyfile=tls and tls[1],
    )
    gc.freeze()  # A collection that walks the loaded models would hold up a keystroke.
    for listener in sockets:
        listener.listen()
    announce(f"{'https' if tls else 'http'}://localhost:{sockets[0].getsockname()[1]}")
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run(sockets)


def _claim(port: int) -> list[socket.socket]:
    try:
        sockets = [_bind(socket.AF_INET, "127.0.0.1", port)]
    except OSError as error:
        advice = "is Wherein running already? --port takes another"
        raise BadInput(f"cannot listen on port {port} ({error.strerror}): {advice}") from None
    with suppress(OSError):  # "localhost" tries IPv6 first, which not every computer has.
        sockets.append(_bind(socket.AF_INET6, "::1", sockets[0].getsockname()[1]))
    return sockets


def _bind(family: socket.AddressFamily, address: str, port: int) -> socket.socket:
    # asyncio turns off Nagle's 40 ms delay only on a socket that names its protocol.
    listener = socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    if sys.platform == "win32":
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_EXCLUSIVEADDRUSE, 1)
    else:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind((address, port))
    except OSError:
        listener.close()
        raise
    return listener
