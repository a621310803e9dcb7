"""What the drawing checks share."""

from collections.abc import Iterable
from dataclasses import dataclass

from wherein.checks.finding import Severity
from wherein.checks.usage import base_of, key_of
from wherein.drawings.model import DrawnFigure

DOUBTFUL = 0.8


@dataclass(frozen=True)
class NumeralSet:
    keys: frozenset[str]
    bases: frozenset[str]

    @classmethod
    def of(cls, numerals: Iterable[str]) -> "NumeralSet":
        keys = frozenset(map(key_of, numerals))
        return cls(keys, frozenset(map(base_of, keys)))

    def covers(self, numeral: str) -> bool:
        """102 stands for 102a, and the reverse; 102a does not stand for 102b."""
        key = key_of(numeral)
        return key in self.keys or key in self.bases or base_of(key) in self.keys


def drawn_numerals(figures: Iterable[DrawnFigure]) -> NumeralSet:
    return NumeralSet.of(part.numeral for figure in figures for part in figure.components)


def certainty(figure: DrawnFigure) -> dict[str, Severity]:
    """The gravest finding that each numeral can bear: what was read from a scan may be misread."""
    best: dict[str, float] = {}
    for reading in figure.readings:
        best[reading.numeral] = max(reading.confidence, best.get(reading.numeral, 0))
    return {part.numeral: _grade(best.get(part.numeral, 1)) for part in figure.components}


def _grade(confidence: float) -> Severity:
    if confidence >= 1:
        return Severity.ERROR
    return Severity.WARNING if confidence >= DOUBTFUL else Severity.HINT


def figure_name(figure: DrawnFigure) -> str:
    return f"FIG. {figure.number}" if figure.number else "the drawings"
