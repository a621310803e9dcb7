"""Checks a batch of drafts, with a result for each file."""

from pydantic import BaseModel, Field

from wherein.checks.antecedents.opinion import second_opinion
from wherein.checks.options import Options
from wherein.checks.run import check
from wherein.checks.serialise import FindingJson, serialise
from wherein.errors import BadInput
from wherein.formats.load import draft_from_bytes
from wherein.jobs.inputs import files_left, request_of
from wherein.jobs.workshop import Workshop
from wherein.store.leases import Lease


class Request(BaseModel):
    files: list[str]


class FileChecked(BaseModel):
    file: str
    refusal: str | None = Field(description="Why the file was not read.")
    findings: list[FindingJson]


def work(lease: Lease, workshop: Workshop) -> None:
    for name, data in files_left(lease, request_of(lease, Request).files):
        lease.save(_check(name, data, workshop.options).model_dump_json().encode())


def _check(name: str, data: bytes, options: Options) -> FileChecked:
    try:
        draft = draft_from_bytes(data, name)
    except BadInput as error:
        return FileChecked(file=name, refusal=str(error), findings=[])
    findings = check(draft, (), options, second_opinion if options.second_opinion else None)
    return FileChecked(file=name, refusal=None, findings=serialise(findings, draft, name))
