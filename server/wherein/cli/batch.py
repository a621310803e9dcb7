"""`--batch`: requests as JSON lines, from a file or standard input."""

import sys
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from wherein.errors import BadInput

LONGEST_LINE = 1_000_000  # bytes
Request = TypeVar("Request")

BatchOption = Annotated[Path, typer.Option(help="A file of JSON lines, or - for standard input.")]


def read_batch(path: Path, kind: type[Request]) -> list[Request]:
    """Every line is checked before any is answered, so a bad one leaves no partial output."""
    from pydantic import TypeAdapter, ValidationError

    from wherein.formats.files import read_file

    data = sys.stdin.buffer.read() if str(path) == "-" else read_file(path)
    adapter, requests = TypeAdapter(kind), []
    for number, line in enumerate(data.removeprefix(b"\xef\xbb\xbf").splitlines(), 1):
        if len(line) > LONGEST_LINE:
            raise BadInput(f"line {number} is over the limit of {LONGEST_LINE:,} bytes")
        try:
            requests += [adapter.validate_json(line)] if line.strip() else []
        except ValidationError as error:
            fault = error.errors()[0]
            place = ".".join(map(str, fault["loc"]))
            reason = fault["msg"].removeprefix("Value error, ")
            raise BadInput(f"line {number}: {place + ': ' if place else ''}{reason}") from None
    return requests
