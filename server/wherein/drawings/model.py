"""What the drawings show."""

from dataclasses import dataclass
from enum import StrEnum

from wherein.draft.model import Component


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
class DrawnFigure:
    """One figure of one file. A flowchart's blocks are among its components as well."""

    file: str
    number: str | None  # such as "2A"
    components: tuple[Component, ...]
    steps: tuple[Step, ...] = ()  # in the flowchart's order
    relations: tuple[Relation, ...] = ()
