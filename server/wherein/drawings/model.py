"""What the drawings show."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from wherein.draft.model import Component

# Called with the file's name, the sheets read so far and the sheets in that file.
Progress = Callable[[str, int, int], None]


class RelationKind(StrEnum):
    CONTAINS = "contains"  # the target's box is inside the source's
    CONNECTS = "connects"  # a line or an arrow joins two boxes of a block diagram
    FOLLOWS = "follows"  # a flowchart goes from the source block to the target block


@dataclass(frozen=True)
class Relation:
    kind: RelationKind
    source: str  # numerals
    target: str
    label: str = ""  # the words on the arrow, such as "Yes"


@dataclass(frozen=True)
class Step:
    """A block of a flowchart."""

    numeral: str
    text: str
    decision: bool = False


@dataclass(frozen=True)
class Box:
    """A rectangle, with y growing downwards."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def area(self) -> float:
        return self.width * self.height

    @property
    def center(self) -> tuple[float, float]:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom

    def gap(self, other: "Box") -> float:
        """The shortest distance to the other box, which is 0 when they overlap."""
        across = max(self.left - other.right, other.left - self.right, 0)
        down = max(self.top - other.bottom, other.top - self.bottom, 0)
        return float((across**2 + down**2) ** 0.5)

    def union(self, other: "Box") -> "Box":
        return Box(
            min(self.left, other.left),
            min(self.top, other.top),
            max(self.right, other.right),
            max(self.bottom, other.bottom),
        )


@dataclass(frozen=True)
class Reading:
    """One place where a numeral is drawn. A numeral may be drawn in several."""

    numeral: str
    page: int  # from 0
    box: Box  # in fractions of the upright sheet's width and height
    confidence: float = 1.0  # below 1 only where the numeral was read by OCR


@dataclass(frozen=True)
class DrawnFigure:
    """One figure of one file. A flowchart's blocks are among its components as well."""

    file: str
    number: str | None  # such as "2A"
    components: tuple[Component, ...]
    steps: tuple[Step, ...] = ()  # in the flowchart's order
    relations: tuple[Relation, ...] = ()
    readings: tuple[Reading, ...] = ()  # none for a parts list
    page: int | None = None  # from 0; None for a parts list
    turn: int = 0  # degrees clockwise that bring the page upright, which `render_sheet` takes
    notes: tuple[str, ...] = ()  # what the attorney should look at, a sentence each


@dataclass(frozen=True)
class Refusal:
    """Why a file was not read."""

    file: str
    reason: str

    def __str__(self) -> str:
        return f"{self.file}: {self.reason}"


@dataclass(frozen=True)
class Drawings:
    figures: tuple[DrawnFigure, ...]
    refusals: tuple[Refusal, ...] = ()
