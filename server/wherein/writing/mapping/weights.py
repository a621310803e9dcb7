"""What each sign is worth. `benchmarks/mapping_fit.py` fits these on training patents."""

from math import exp

from wherein.writing.mapping.evidence import Signs

WEIGHTS = Signs(
    terms=2.3,
    element=1.1,
    words=1.9,
    words_lead=1.1,
    block=1.4,
    block_lead=1.3,
    claim_lead=1.0,
    narrows=0.4,
    meaning_lead=2.0,
    kind=2.5,
    new_parts=0.7,
    earliness=0.3,
    prior_art=-1.0,
)
CALIBRATION = (-1.0, 0.3, 1.0)  # a constant, the score, and the score less the best figure's


def score(signs: Signs) -> float:
    return sum(weight * sign for weight, sign in zip(WEIGHTS, signs, strict=True))


def confidence(own: float, best: float) -> float:
    """The chance that a figure with this score shows the feature."""
    constant, for_score, for_lead = CALIBRATION
    return 1 / (1 + exp(-(constant + for_score * own + for_lead * (own - best))))
