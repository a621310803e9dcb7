"""A matter's drawings, and correcting what was read from them."""

from typing import Annotated

from fastapi import APIRouter, Path, Response
from pydantic import BaseModel, Field, Strict, StringConstraints

from wherein.api.errors import Refused
from wherein.api.service import Served
from wherein.draft.figures import figure_number
from wherein.draft.numerals import normal_numeral
from wherein.drawings.corrections import Correction, Relabeling
from wherein.errors import BadInput
from wherein.store.matter import Id

router = APIRouter(tags=["drawings"])

Label = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=30)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=1000)]
VersionInQuery = Annotated[int, Field(ge=0, lt=2**31, description="Of the map on view.")]
Version = Annotated[VersionInQuery, Strict()]


class PartChange(BaseModel):
    version: Version
    figure: Label | None
    read: Label | None = Field(description="The numeral that is there. Null adds a part.")
    numeral: Label | None = Field(description="What it should be. Null removes the part.")
    name: Name | None = None
    move_to: Label | None = None


class FigureChange(BaseModel):
    version: Version
    read: Label | None
    number: Label
    numerals: list[Label] = Field(max_length=2000, description="What the figure is known by.")


@router.delete("/matters/{matter}/drawings/{drawing}", status_code=204)
def remove_drawing(matter: Id, drawing: Id, service: Served) -> None:
    """Remove a file with its figures. Corrections stay."""
    service.matters.remove_drawing(matter, drawing)


@router.get(
    "/matters/{matter}/drawings/{drawing}/sheets/{page}",
    response_class=Response,
    responses={200: {"content": {"image/png": {"schema": {"type": "string", "format": "binary"}}}}},
)
def sheet(
    matter: Id, drawing: Id, page: Annotated[int, Path(ge=0, lt=2**31)], service: Served
) -> Response:
    """A picture of a sheet, on which its readings' boxes fall."""
    png = service.matters.sheet(matter, drawing, page)
    if png is None:
        raise Refused(404, "not-found", "There is no such sheet.")
    return Response(png, media_type="image/png")


@router.post("/matters/{matter}/corrections/parts", status_code=204)
def correct_part(matter: Id, sent: PartChange, service: Served) -> None:
    """Change, add or remove a part. The correction also applies to later uploads."""
    if sent.read is None and sent.numeral is None:
        raise BadInput("Give the part a numeral.")
    correction = Correction(
        sent.figure,
        sent.read,
        normal_numeral(sent.numeral) if sent.numeral else None,
        sent.name,
        move_to=_figure(sent.move_to) if sent.move_to else None,
    )
    earlier = service.matters.get(matter).corrections
    service.matters.set_corrections(matter, sent.version, [*earlier, correction])


@router.post("/matters/{matter}/corrections/figures", status_code=204)
def correct_figure(matter: Id, sent: FigureChange, service: Served) -> None:
    """Give a figure its right number."""
    relabeling = Relabeling(sent.read, _figure(sent.number), tuple(sent.numerals))
    earlier = service.matters.get(matter).corrections
    service.matters.set_corrections(matter, sent.version, [*earlier, relabeling])


@router.delete("/matters/{matter}/corrections/last", status_code=204)
def undo_correction(matter: Id, version: VersionInQuery, service: Served) -> None:
    """Undo the last correction."""
    service.matters.set_corrections(matter, version, service.matters.get(matter).corrections[:-1])


def _figure(typed: str) -> str:
    number = figure_number(typed) or figure_number(f"FIG. {typed}")
    if number is None:
        raise BadInput("A figure's number looks like 2 or 2A.")
    return number
