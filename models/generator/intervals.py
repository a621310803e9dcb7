"""Bootstrap intervals. A figure is a function of sums over the examples."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

RESAMPLES = 1000

Sums = NDArray[np.float64]


def with_interval(
    rows: Sequence[Sequence[float]], figure: Callable[[Sums], float], seed: int = 0
) -> dict[str, float]:
    """The figure of all the examples, and its 95% interval."""
    table = np.array(rows, np.float64)
    draws = np.random.default_rng(seed).integers(len(table), size=(RESAMPLES, len(table)))
    low, high = np.percentile([figure(table[draw].sum(axis=0)) for draw in draws], [2.5, 97.5])
    values = {"value": figure(table.sum(axis=0)), "low": low, "high": high}
    return {name: round(float(value), 2) for name, value in values.items()}
