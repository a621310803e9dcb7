"""Claims the server's port."""

import socket
import sys
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address

from wherein.errors import BadInput


def claim(host: IPv4Address | IPv6Address, port: int) -> list[socket.socket]:
    """Bound, but not yet listening."""
    try:
        sockets = [_bind(socket.AF_INET if host.version == 4 else socket.AF_INET6, str(host), port)]
    except OSError as error:
        advice = "is Wherein running already? --port takes another"
        raise BadInput(f"cannot listen on port {port} ({error.strerror}): {advice}") from None
    if str(host) == "127.0.0.1":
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
