"""Fits the weight of each sign that the antecedent rules judge by."""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import typer
from rich.progress import track

from models.checker.labels import LABELS, Patent, labelled_patents
from models.checker.logistic import fit
from wherein.checks.antecedents.evidence import WORD, signs_of
from wherein.checks.antecedents.faults import Fault, find_faults
from wherein.checks.antecedents.judge import WEIGHTS_FILE
from wherein.checks.antecedents.outcome import Basis

PENALTY = 2.0
LEAST_PATENTS = 3  # in which a word must be doubted, to have a weight of its own


def labelled_faults(patent: Patent) -> Iterator[tuple[Fault, bool, float]]:
    """Each with whether it is an error, and its count: a slip's copies count for less."""
    faults = [
        fault
        for fault in find_faults(patent.draft)
        if fault.outcome.basis is not Basis.REINTRODUCED
        and not fault.resolution.repeats
        and patent.verdict(fault.span)
    ]
    copies = Counter(fault.mention.names for fault in faults)
    trust = 2 if patent.read == "whole" else 1  # labels made with every claim in view are surer
    for fault in faults:
        count = trust * copies[fault.mention.names] ** -0.5
        yield fault, patent.verdict(fault.span) == "error", count


def main(patents: list[Path], labels: Path = LABELS, output: Path = WEIGHTS_FILE) -> None:
    examples = [
        (patent.id, signs_of(fault), error, count)
        for patent in track(labelled_patents(patents, labels, "train", "calibration"), "Resolving")
        for fault, error, count in labelled_faults(patent)
    ]
    _, signs, errors, counts = zip(*examples, strict=True)
    uses = {(name, patent) for patent, each, _, _ in examples for name in each}
    spread = Counter(name for name, _ in uses)
    names = sorted(n for n in spread if spread[n] >= LEAST_PATENTS or not n.startswith(WORD))
    rows = [[each.get(name, 0.0) for name in names] for each in signs]
    weights = dict(zip(names, fit(rows, errors, counts, PENALTY).round(2).tolist(), strict=True))
    output.write_text(json.dumps(weights, indent=2) + "\n", encoding="utf-8")
    typer.echo(f"{len(rows)} faults, {sum(errors)} errors, {len(names)} signs", err=True)


if __name__ == "__main__":
    typer.run(main)
