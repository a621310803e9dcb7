"""Reading and writing files, within limits and without leaving half of one behind."""

import os
import shutil
from pathlib import Path
from uuid import uuid4

from wherein.errors import BadInput

MEGABYTE = 1024 * 1024
LARGEST_FILE = 50 * MEGABYTE


def read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        reason = "it is a folder" if path.is_dir() else (error.strerror or "").lower()
        raise BadInput(f"{path}: cannot be read: {reason}") from None
    if len(data) > LARGEST_FILE:
        raise BadInput(f"{path}: the file is larger than {LARGEST_FILE // MEGABYTE} MB")
    return data


def write_atomically(path: Path, data: bytes) -> None:
    """Afterwards the path holds all of the data, or else exactly what it held before."""
    target = path.resolve()
    partial = target.parent / f".wherein-{uuid4().hex}.tmp"
    try:
        try:
            with partial.open("xb") as file:
                if target.is_file():
                    shutil.copymode(target, partial)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        advice = " (is it open in Word?)" if isinstance(error, PermissionError) else ""
        reason = (error.strerror or "").lower()
        raise BadInput(f"{path}: cannot be written: {reason}{advice}") from None
