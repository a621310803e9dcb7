"""Long work, which outlives the request, the pane and the server."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from pathlib import PureWindowsPath
from typing import Annotated

from fastapi import APIRouter, File, Form, Header, Query, UploadFile
from pydantic import BaseModel, Field

from wherein.api.drafts import DraftIn
from wherein.api.routes.writing import OfferJson, offer
from wherein.api.service import Served, Service
from wherein.jobs import checks, description, drawings
from wherein.jobs.inputs import pack
from wherein.store.jobs import Job, Kind, State
from wherein.store.matter import Id

MAX_FILES = 500

router = APIRouter(prefix="/jobs", tags=["jobs"])

Files = Annotated[list[UploadFile], File(min_length=1, max_length=MAX_FILES)]
Key = Annotated[
    Id | None,
    Header(alias="Idempotency-Key", description="The same key again gives the same job."),
]


class Progress(BaseModel):
    done: int
    total: int


class JobSummary(BaseModel):
    id: str
    kind: Kind
    matter: str | None
    created_at: datetime
    state: State
    done: int = Field(description="Paragraphs or files.")
    total: int = Field(description="0 until a description is planned.")
    sheets: Progress = Field(description="Of the drawing file that is being read.")
    error: str | None


class JobJson(JobSummary):
    """The list that belongs to its kind has the results from `after` up to `done`."""

    notices: list[str]
    paragraphs: list[OfferJson]
    drawings: list[drawings.FileRead]
    checks: list[checks.FileChecked]


@router.post("/description", status_code=202)
async def start_description(sent: DraftIn, service: Served, key: Key = None) -> JobJson:
    """Write all that the draft does not yet describe, with the model if the server has one."""

    def work() -> JobJson:
        case = service.case(sent)
        request = description.Request(
            paragraphs=case.draft.paragraphs,
            figures=case.figures,
            confirmations=case.matter.confirmations if case.matter else (),
            style=service.settings.house_style,
        )
        return _start(service, Kind.DESCRIPTION, sent.matter, pack(request), 0, key)

    return await service.writing.run(work)


@router.post("/drawings", status_code=202)
def start_drawings(
    files: Files,
    service: Served,
    matter: Annotated[Id | None, Form(description="Keeps each file, by its name.")] = None,
    revision: Annotated[Id | None, Form(description="A draft, to settle doubtful OCR.")] = None,
    key: Key = None,
) -> JobJson:
    """Read drawings and parts lists."""
    if matter:
        service.matters.get(matter)
    components = service.revisions.recall(revision).components if revision else ()
    request = drawings.Request(files=list(map(_name, files)), components=components)
    inputs = pack(request, [file.file.read() for file in files])
    return _start(service, Kind.DRAWINGS, matter, inputs, len(files), key)


@router.post("/checks", status_code=202)
def start_checks(files: Files, service: Served, key: Key = None) -> JobJson:
    """Proofread a batch of drafts: DOCX, text or USPTO XML."""
    request = checks.Request(files=list(map(_name, files)))
    inputs = pack(request, [file.file.read() for file in files])
    return _start(service, Kind.CHECKS, None, inputs, len(files), key)


@router.get("")
def list_jobs(service: Served, matter: Id | None = None) -> list[JobSummary]:
    """The caller's last 100 jobs, newest first."""
    return list(map(_summary, service.jobs.recent(matter)))


@router.get("/{job}")
def get_job(
    job: Id,
    service: Served,
    after: Annotated[int, Query(ge=0, lt=2**31, description="How many results to skip.")] = 0,
) -> JobJson:
    """Its progress, and its results so far."""
    return _present(service, *service.jobs.get(job, after))


@router.post("/{job}/cancel", status_code=204)
def cancel_job(job: Id, service: Served) -> None:
    """Stop it, and keep its results so far."""
    service.jobs.cancel(job)


@router.delete("/{job}", status_code=204)
def delete_job(job: Id, service: Served) -> None:
    """Stop it, and erase its results now instead of after a day."""
    service.jobs.delete(job)


def _start(
    service: Service,
    kind: Kind,
    matter: str | None,
    inputs: Mapping[str, bytes],
    total: int,
    key: str | None,
) -> JobJson:
    job = service.jobs.add(kind, matter, inputs, total, key)
    service.dispatcher.wake()
    return _present(service, *service.jobs.get(job.id))


def _name(file: UploadFile) -> str:
    """Without any folder, whichever way its slashes lean."""
    name = PureWindowsPath(file.filename or "").name
    return "".join(letter for letter in name if letter.isprintable())[-255:]


def _summary(job: Job) -> JobSummary:
    sheets = Progress(done=job.sheets_done, total=job.sheets_total)
    return JobSummary.model_validate(vars(job) | {"matter": job.matter_id, "sheets": sheets})


def _present(service: Service, job: Job, results: Sequence[bytes]) -> JobJson:
    of = {kind: results if kind == job.kind else () for kind in Kind}
    written = list(map(description.Written.model_validate_json, of[Kind.DESCRIPTION]))
    return JobJson(
        **vars(_summary(job)),
        notices=list(dict.fromkeys(notice for each in written for notice in each.notices)),
        paragraphs=[offer(each.paragraph, service.settings.house_style) for each in written],
        drawings=list(map(drawings.FileRead.model_validate_json, of[Kind.DRAWINGS])),
        checks=list(map(checks.FileChecked.model_validate_json, of[Kind.CHECKS])),
    )
