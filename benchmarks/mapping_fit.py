"""Fits the weights in wherein/writing/mapping/weights.py, on training patents only.

    python -m benchmarks.mapping_fit DATA

It prints the weights, and what the sentence encoder adds in cross-validation by patent.
"""

import argparse
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from benchmarks.mapping import Case, labelled_cases
from wherein.engines.encoder import load_encoder
from wherein.writing.mapping import propose_map
from wherein.writing.mapping.evidence import Signs, Survey
from wherein.writing.mapping.limitations import read_limitations
from wherein.writing.mapping.views import figure_views
from wherein.writing.mapping.weights import standing

SHRINKAGE = 0.5
FOLDS = 5

Array = NDArray[np.float64]


@dataclass(frozen=True)
class Example:
    patent: int
    signs: Array  # a row for each figure
    shows: Array  # 1 for each figure that shows the feature


def examples(patent: int, case: Case) -> Iterator[Example]:
    views, limitations = figure_views(case.draft, case.figures), read_limitations(case.draft)
    survey = Survey(views, limitations, load_encoder())
    feature_map = propose_map(case.draft, case.figures, by_meaning=False)
    by_id = {limitation.id: limitation for limitation in limitations}
    for label in case.labels:
        limitation = by_id[label.feature]
        narrowed = feature_map.feature(limitation.narrows) if limitation.narrows else None
        figures = [place.figure for place in narrowed.chosen] if narrowed else []
        signs = np.array([found.signs for found in survey.weigh(limitation, figures)], float)
        yield Example(patent, signs, np.array([v.number in label.figures for v in views], float))


def fit(found: Sequence[Example], used: Array) -> Array:
    """Whether each figure shows the feature, from its signs.

    The average signs and the number of figures are fitted too and then dropped. They soak up how
    many figures show a feature, which leaves the weights to tell which do.
    """
    rows, shares = [], []
    for example in found:
        signs, share = example.signs * used, 1 / len(example.shows)
        rows += [[*own, *signs.mean(axis=0), share, 1] for own in signs]
        shares += [share] * len(signs)
    shows = np.concatenate([example.shows for example in found])
    return _logistic(np.array(rows), shows, np.array(shares))[: len(used)]


def calibrate(found: Sequence[Example], weights: Array) -> Array:
    """On each feature's two best figures, since those are the confidences that are read."""
    rows, shows = [], []
    for example in found:
        scores = example.signs @ weights
        for place in np.argsort(-scores, kind="stable")[:2]:
            rows.append(standing(scores[place], scores.tolist()))
            shows.append(example.shows[place])
    return _logistic(np.array(rows), np.array(shows), np.ones(len(rows)))


def _logistic(rows: Array, truth: Array, shares: Array) -> Array:
    weights = np.zeros(rows.shape[1])
    for _ in range(8):
        chances = 1 / (1 + np.exp(-rows @ weights))
        curve = rows.T @ (rows * (shares * chances * (1 - chances))[:, None])
        slope = rows.T @ (shares * (truth - chances)) - SHRINKAGE * weights
        weights += np.linalg.solve(curve + SHRINKAGE * np.eye(len(weights)), slope)
    return weights


def cross_validate(found: Sequence[Example], used: Array) -> str:
    hits = []
    for fold in range(FOLDS):
        weights = fit([e for e in found if e.patent % FOLDS != fold], used)
        hits += [e.shows[(e.signs @ weights).argmax()] for e in found if e.patent % FOLDS == fold]
    return f"best score right for {100 * np.mean(hits):.1f}%"


def report(cases: Sequence[Case]) -> None:
    every = [example for patent, case in enumerate(cases) for example in examples(patent, case)]
    drawn = [example for example in every if example.shows.any()]
    print(f"{len(cases)} patents, {len(every)} features, {len(drawn)} of them in some figure")
    all_signs = np.ones(len(Signs._fields))
    by_words = np.array([name != "meaning" for name in Signs._fields], float)
    print("With the encoder:   ", cross_validate(drawn, all_signs))
    print("Without the encoder:", cross_validate(drawn, by_words))
    weights = fit(drawn, all_signs)
    print("WEIGHTS =", Signs(*weights.round(2).tolist()))
    print("CALIBRATION =", tuple(calibrate(every, weights).round(2).tolist()))


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the weights of the claim-to-figure map.")
    parser.add_argument("data", type=Path)
    report(labelled_cases(parser.parse_args().data, "train"))


if __name__ == "__main__":
    main()
