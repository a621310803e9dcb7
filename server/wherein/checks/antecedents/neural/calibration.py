"""Turns the checker's output into the chance of a real error, alone or beside the rules."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import exp, log
from pathlib import Path

CALIBRATION_FILE = "calibration.json"
_LEAST = 1e-4


@dataclass(frozen=True)
class Calibration:
    """Weights on a constant and then on the log-odds of each opinion."""

    alone: Sequence[float]  # the checker
    both: Sequence[float]  # the checker, the rules
    unsupported: Sequence[float]  # the checker, where the rules find no fault


@cache
def load_calibration(folder: Path) -> Calibration:
    return Calibration(**json.loads((folder / CALIBRATION_FILE).read_text(encoding="utf-8")))


def log_odds(*chances: float) -> list[float]:
    return [1.0, *(log(max(chance, _LEAST) / max(1 - chance, _LEAST)) for chance in chances)]


def calibrated(weights: Sequence[float], *chances: float) -> float:
    total = sum(w * odds for w, odds in zip(weights, log_odds(*chances), strict=True))
    return 1 / (1 + exp(-total))
