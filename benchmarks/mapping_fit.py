"""Fits the weights in wherein/writing/mapping/weights.py, on training patents only.

    python -m benchmarks.mapping_fit DATA

Besides the model-labelled features, it labels others by rule: a feature is in the figure that is
under discussion where a sentence with numerals restates it. It prints the weights, and what the
sentence encoder adds in cross-validation by patent.
"""

import argparse
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from benchmarks.mapping import Case, Label, labelled_cases, records
from benchmarks.undescribed import sheets, without_description
from wherein.draft.mentions import find_numerals
from wherein.draft.model import Draft, SectionKind
from wherein.draft.reading import read_draft
from wherein.engines.encoder import load_encoder
from wherein.formats.records import record_paragraphs
from wherein.writing.mapping import FeatureId, propose_map
from wherein.writing.mapping.evidence import Signs, Survey
from wherein.writing.mapping.limitations import read_limitations
from wherein.writing.mapping.stems import Rarity, stems
from wherein.writing.mapping.topics import remarks
from wherein.writing.mapping.views import figure_views

LONGEST_DESCRIPTION = 70_000  # characters
FEATURES_A_PATENT = 20
RESTATED = 0.7  # the share of a feature's words that two sentences must hold
MODEL_LABEL_WEIGHT = 3.0
SHRINKAGE = 3.0
FOLDS = 5

Array = NDArray[np.float64]


@dataclass(frozen=True)
class Example:
    patent: int
    signs: Array  # a row for each figure
    shows: Array  # 1 for each figure that shows the feature
    weight: float


def rule_labelled_cases(data: Path, known: set[str]) -> Iterator[Case]:
    for record in records(data, "train"):
        size = sum(len(text) for section in record["sections"] for text in section["paragraphs"])
        if record["id"] in known or size > LONGEST_DESCRIPTION:
            continue
        paragraphs, figures = without_description(record)
        if 3 <= len(figures) <= 25:
            labels = list(_rule_labels(read_draft(record_paragraphs(record))))
            labels = random.Random(0).sample(labels, min(len(labels), FEATURES_A_PATENT))
            yield Case(record["id"], read_draft(paragraphs), figures, labels)


def _rule_labels(draft: Draft) -> Iterator[Label]:
    said = list(remarks(draft, SectionKind.DETAILED_DESCRIPTION))
    texts = [remark.span.text(draft.paragraphs) for remark in said]
    words = [set(stems(text)) if find_numerals(text) else set() for text in texts]
    rarity = Rarity(words)
    pairs = [
        words[i] | words[i + 1] if said[i].figures == said[i + 1].figures else words[i]
        for i in range(len(said) - 1)
    ]
    listed = [figure.number for figure in draft.figures]
    for claim in draft.claims:
        for position, feature in enumerate(claim.outline.features):
            wanted = set(stems(feature.full_text))
            if len(wanted) < 4:
                continue
            shares = [rarity.total(wanted & pair) / rarity.total(wanted) for pair in pairs]
            best = max(shares, default=0)
            near = {
                n for i, share in enumerate(shares) if share >= best - 0.15 for n in said[i].figures
            }
            figures = frozenset(sheet for number in near for sheet in sheets(number, listed))
            if best >= RESTATED and 0 < len(figures) <= len(listed) / 2:
                yield Label(FeatureId(claim.number, position), "by rule", figures)


def examples(patent: int, case: Case) -> Iterator[Example]:
    if not case.labels:
        return
    views, limitations = figure_views(case.draft, case.figures), read_limitations(case.draft)
    survey = Survey(views, limitations, load_encoder())
    feature_map = propose_map(case.draft, case.figures, by_meaning=False)
    by_id = {limitation.id: limitation for limitation in limitations}
    for label in case.labels:
        shows = np.array([view.number in label.figures for view in views], float)
        limitation = by_id.get(label.feature)
        if limitation and shows.any():
            narrowed = feature_map.feature(limitation.narrows) if limitation.narrows else None
            figures = [place.figure for place in narrowed.chosen] if narrowed else []
            signs = np.array([found.signs for found in survey.weigh(limitation, figures)], float)
            weight = 1.0 if label.kind == "by rule" else MODEL_LABEL_WEIGHT
            yield Example(patent, signs, shows, weight)


def fit(found: Sequence[Example], used: Array) -> Array:
    """Maximise the chance that a figure drawn by the softmax of the scores is a right one."""
    weights = np.zeros(len(used))
    for _ in range(15):
        slope, curve = -SHRINKAGE * weights, SHRINKAGE * np.eye(len(used))
        for example in found:
            signs = example.signs * used
            chances = _chances(signs @ weights)
            right = chances * example.shows / (chances @ example.shows)
            centred = signs - chances @ signs
            slope += example.weight * right @ centred
            curve += example.weight * centred.T @ (centred * chances[:, None])
        weights += np.linalg.solve(curve, slope)
    return weights


def _chances(scores: Array) -> Array:
    odds = np.exp(scores - scores.max())
    return np.asarray(odds / odds.sum())


def cross_validate(found: Sequence[Example], used: Array) -> str:
    hits, losses = [], []
    for fold in range(FOLDS):
        weights = fit([e for e in found if e.patent % FOLDS != fold], used)
        for example in (e for e in found if e.patent % FOLDS == fold):
            chances = _chances(example.signs @ weights)
            hits.append(example.shows[chances.argmax()])
            losses.append(-np.log(chances @ example.shows))
    return f"first right {100 * np.mean(hits):.1f}%, log loss {np.mean(losses):.3f}"


def calibrate(found: Sequence[Example], weights: Array) -> Array:
    """Logistic regression on the three best figures of each model-labelled feature."""
    rows, truth = [], []
    for example in (e for e in found if e.weight == MODEL_LABEL_WEIGHT):
        scores = example.signs @ weights
        for place in np.argsort(-scores)[:3]:
            rows.append([1, scores[place], scores[place] - scores.max()])
            truth.append(example.shows[place])
    inputs, terms = np.array(rows), np.zeros(3)
    for _ in range(15):
        chances = 1 / (1 + np.exp(-inputs @ terms))
        curve = inputs.T @ (inputs * (chances * (1 - chances))[:, None])
        terms += np.linalg.solve(curve, inputs.T @ (np.array(truth) - chances))
    return terms


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the weights of the claim-to-figure map.")
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data
    cases = labelled_cases(data, "train")
    cases += rule_labelled_cases(data, {case.id for case in cases})
    found = [example for patent, case in enumerate(cases) for example in examples(patent, case)]
    print(f"{len(found)} features of {len({example.patent for example in found})} patents")
    every = np.ones(len(Signs._fields))
    by_words = np.array([name != "meaning_lead" for name in Signs._fields], float)
    print("With the encoder:   ", cross_validate(found, every))
    print("Without the encoder:", cross_validate(found, by_words))
    weights = fit(found, every)
    print("WEIGHTS =", Signs(*weights.round(2).tolist()))
    print("CALIBRATION =", tuple(calibrate(found, weights).round(2).tolist()))


if __name__ == "__main__":
    main()
