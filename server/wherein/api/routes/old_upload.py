"""Adding a drawing in one request."""

from time import sleep
from typing import Annotated

from fastapi import APIRouter, Form, UploadFile

from wherein.api.routes.jobs import Progress, get_job, list_jobs, start_drawings
from wherein.api.service import Served
from wherein.errors import BadInput
from wherein.store.jobs import State
from wherein.store.matter import Id

router = APIRouter(tags=["drawings"])


@router.post("/matters/{matter}/drawings", status_code=204)
def add_drawing(
    matter: Id, file: UploadFile, service: Served, revision: Annotated[Id | None, Form()] = None
) -> None:
    """Start a drawings job, and wait for it."""
    job = start_drawings([file], service, matter, revision)
    while job.state in (State.QUEUED, State.RUNNING):
        sleep(0.05)
        job = get_job(job.id, service)
    if reason := job.error or next((read.refusal for read in job.drawings), None):
        raise BadInput(reason)


@router.get("/matters/{matter}/progress")
def reading_progress(matter: Id, service: Served) -> Progress:
    """How many sheets have been read of the file that is being added."""
    service.matters.get(matter)
    running = (job.sheets for job in list_jobs(service, matter) if job.state is State.RUNNING)
    return next(running, Progress(done=0, total=0))
