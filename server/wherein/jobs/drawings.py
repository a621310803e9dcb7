"""Reads drawing files, into a matter if there is one, with a result for each file."""

from contextlib import suppress
from dataclasses import replace

from pydantic import BaseModel, Field
from sqlalchemy.exc import SQLAlchemyError

from wherein.draft.model import Component, Draft
from wherein.draft.reading import read_draft
from wherein.drawings.merging import merge_figures
from wherein.drawings.model import DrawnFigure
from wherein.drawings.reading import read_drawing, render_sheet
from wherein.errors import BadInput
from wherein.jobs.inputs import files_left, request_of
from wherein.jobs.workshop import Workshop
from wherein.store.leases import Lease
from wherein.store.matter import DrawingFile
from wherein.store.matters import Matters


class Request(BaseModel):
    files: list[str]
    components: tuple[Component, ...] = ()  # the draft's, which settle doubtful OCR


class FigureRead(BaseModel):
    figure: str | None
    components: list[Component]


class FileRead(BaseModel):
    file: str
    refusal: str | None = Field(description="Why the file was not read.")
    figures: list[FigureRead]


def work(lease: Lease, workshop: Workshop) -> None:
    request = request_of(lease, Request)
    draft = replace(read_draft(()), components=request.components)
    for name, data in files_left(lease, request.files):
        lease.report_sheets(0, 0)
        try:
            figures, refusal = _read(name, data, draft, lease, workshop), None
        except BadInput as error:
            figures, refusal = (), f"{name}: {error}"
        read = [FigureRead(figure=f.number, components=list(f.components)) for f in figures]
        lease.save(FileRead(file=name, refusal=refusal, figures=read).model_dump_json().encode())


def _read(
    name: str, data: bytes, draft: Draft, lease: Lease, workshop: Workshop
) -> tuple[DrawnFigure, ...]:
    def report(_file: str, done: int, total: int) -> None:
        with suppress(SQLAlchemyError):  # The reader would take it for a fault of the file.
            lease.report_sheets(done, total)

    figures = read_drawing(name, data, draft, report)
    if not figures:
        raise BadInput("no figure or numeral was found in it")
    if lease.job.matter_id:
        turns = {figure.page: figure.turn for figure in figures if figure.page is not None}
        sheets = {page: render_sheet(name, data, page, turn) for page, turn in turns.items()}
        lease.renew()  # A cancelled job adds nothing. A repeated one replaces its own file.
        drawing = DrawingFile(name=name, figures=figures, sheets=sheets)
        Matters(workshop.database, lease.job.owner_id).put_drawing(lease.job.matter_id, drawing)
    return merge_figures(figures)
