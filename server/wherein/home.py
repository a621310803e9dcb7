"""Where files are: the built pane, and the data folder that only its user may read."""

import os
import secrets
from pathlib import Path

from wherein.errors import BadInput
from wherein.settings import Settings

PANE = Path(__file__).parent / "api" / "static"


def private_folder(path: Path) -> Path:
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"{path}: cannot be used as a folder ({error.strerror})") from None
    return path


def write_private(path: Path, content: bytes) -> None:
    private_folder(path.parent)
    try:
        with open(path, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(content)
    except OSError as error:
        raise BadInput(f"{path}: cannot be written ({error.strerror})") from None


def saved_token(settings: Settings) -> str | None:
    if settings.token:
        return settings.token.get_secret_value()
    path = settings.home / "token"
    if not path.is_file():
        return None
    return path.read_text(encoding="utf-8").strip() or None


def local_token(settings: Settings) -> str:
    """The local user's bearer token, which is made on first use."""
    token = saved_token(settings)
    if token is None:
        token = secrets.token_urlsafe(32)
        write_private(settings.home / "token", token.encode())
    return token
