"""Logistic regression for a few dozen weights."""

import numpy as np
from numpy.typing import ArrayLike, NDArray


def fit(
    rows: ArrayLike, errors: ArrayLike, counts: ArrayLike, penalty: float
) -> NDArray[np.float64]:
    """Newton's method, with an L2 penalty. `counts` is how much each row counts."""
    x, y, n = (np.asarray(each, np.float64) for each in (rows, errors, counts))
    weights = np.zeros(x.shape[1])
    for _ in range(12):
        chance = 1 / (1 + np.exp(-x @ weights))
        slope = x.T @ (n * (chance - y)) + penalty * weights
        curve = (x.T * (n * chance * (1 - chance))) @ x + penalty * np.eye(len(weights))
        weights -= np.linalg.solve(curve, slope)
    return weights
