"""How a job's request and files are kept until it ends."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from pydantic import BaseModel

from wherein.store.leases import Lease, LeaseLost

Request = TypeVar("Request", bound=BaseModel)


def pack(request: BaseModel, files: Sequence[bytes] = ()) -> dict[str, bytes]:
    numbered = {str(position): data for position, data in enumerate(files)}
    return {"request": request.model_dump_json().encode(), **numbered}


def request_of(lease: Lease, kind: type[Request]) -> Request:
    return kind.model_validate_json(_input(lease, "request"))


def files_left(lease: Lease, names: Sequence[str]) -> Iterator[tuple[str, bytes]]:
    """Each file that has no result yet, fetched when its turn comes."""
    for position in range(lease.job.done, len(names)):
        yield names[position], _input(lease, str(position))


def _input(lease: Lease, name: str) -> bytes:
    data = lease.input(name)
    if data is None:
        raise LeaseLost
    return data
