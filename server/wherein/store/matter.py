"""A matter: the drawings, the map and the dismissals that belong to one document."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from wherein.drawings.corrections import Correction, Relabeling, apply_corrections
from wherein.drawings.model import DrawnFigure
from wherein.writing.mapping import Confirmation

Id = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
FileName = Annotated[str, Field(max_length=500, pattern=r"^[^\x00]*$")]


@dataclass(frozen=True)
class Document:
    """The file that a matter belongs to. A copy of the file has the same id but another key."""

    key: Id
    name: FileName


@dataclass(frozen=True)
class Drawing:
    id: str
    name: str
    figures: tuple[DrawnFigure, ...]


@dataclass(frozen=True)
class Heading:
    """What a list of matters shows."""

    id: str
    document: Document
    owner: str
    shared_with: tuple[str, ...]


@dataclass(frozen=True)
class Matter(Heading):
    version: int
    drawings: tuple[Drawing, ...]
    corrections: tuple[Correction | Relabeling, ...]
    confirmations: tuple[Confirmation, ...]
    dismissed: frozenset[str]

    @cached_property
    def figures(self) -> tuple[DrawnFigure, ...]:
        """As the attorney has corrected them."""
        as_read = [figure for drawing in self.drawings for figure in drawing.figures]
        return apply_corrections(as_read, self.corrections)


class _Portable(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64", allow_inf_nan=False)


class DrawingFile(_Portable):
    name: FileName
    figures: tuple[DrawnFigure, ...]
    sheets: dict[Annotated[int, Field(ge=0, lt=2**31)], bytes]  # PNG, by page


class Contents(_Portable):
    """All that a matter holds, in the form in which it is exported. It names no user."""

    format: Literal["wherein-matter-1"]
    document: Document
    drawings: tuple[DrawingFile, ...] = ()
    corrections: tuple[Correction | Relabeling, ...] = ()
    confirmations: tuple[Confirmation, ...] = ()
    dismissed: tuple[Id, ...] = ()
