"""What became of a reference."""

from dataclasses import dataclass
from enum import Enum, auto

from wherein.checks.antecedents.scope import Found


class Basis(Enum):
    # The reader can tell what is meant.
    EXACT = auto()
    SHORTENED = auto()  # "a brass valve" ... "the valve"
    DESCRIBED = auto()  # "filtering a signal" ... "the filtered signal"
    STEP = auto()  # "drying" ... "the drying step"
    IDIOM = auto()  # "the group consisting of"
    # The reader may not.
    NUMBER = auto()
    AMBIGUOUS = auto()
    MODIFIER = auto()
    IN_NAME = auto()  # "a fuel pump" ... "the fuel"
    IMPLIED = auto()  # "comparing" ... "the comparison", but also "sealed" ... "the seal"
    MISSING = auto()
    # Not a reference: "a valve" for a second time.
    REINTRODUCED = auto()


SOUND = frozenset({Basis.EXACT, Basis.SHORTENED, Basis.DESCRIBED, Basis.STEP, Basis.IDIOM})


@dataclass(frozen=True, slots=True)
class Outcome:
    basis: Basis
    candidates: tuple[Found, ...] = ()  # what it refers to, or may have been meant to
    added: tuple[str, ...] = ()  # modifiers that no candidate has

    @property
    def sound(self) -> bool:
        return self.basis in SOUND


@dataclass(frozen=True, slots=True, weakref_slot=True, eq=False)
class Resolution:
    reference: Found
    outcome: Outcome
    repeats: Found | None = None  # an earlier reference with the same fault
    fails_through: tuple[int, ...] = ()  # the parents' positions, if other paths are sound
