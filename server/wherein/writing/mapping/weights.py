"""What each sign is worth. `benchmarks/mapping_fit.py` fits these on training patents."""

from collections.abc import Sequence
from math import exp
from statistics import fmean

from wherein.writing.mapping.evidence import Signs

WEIGHTS = Signs(
    terms=0.63,
    all_terms=0.54,
    element=0.33,
    words=0.83,
    words_lead=0.81,
    debut_lead=0.74,
    block=0.61,
    block_lead=0.4,
    narrows=0.11,
    meaning=2.24,
    kind=1.02,
    section=0.73,
    close_up=0.52,
    prior_art=-2.32,
)
CALIBRATION = (-1.65, 0.63, -0.08, 0.22)


def score(signs: Signs) -> float:
    return sum(weight * sign for weight, sign in zip(WEIGHTS, signs, strict=True))


def standing(own: float, scores: Sequence[float]) -> tuple[float, ...]:
    """What confidence rests on: a score counts for less where the other figures score as well."""
    return 1.0, own, fmean(scores), max(scores)


def confidence(own: float, scores: Sequence[float]) -> float:
    """The chance that a figure with this score shows the feature, given every figure's score."""
    odds = sum(a * b for a, b in zip(CALIBRATION, standing(own, scores), strict=True))
    return 1 / (1 + exp(-odds))
