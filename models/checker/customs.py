"""Learns, without labels, the nouns that drafters habitually use with no introduction."""

from collections import Counter
from pathlib import Path

import typer
from rich.progress import track

from models.checker.labels import read_patents
from wherein.checks.antecedents.inherent import CUSTOMS_FILE
from wherein.checks.antecedents.outcome import Basis
from wherein.checks.antecedents.resolver import resolve

LEAST_PATENTS = 3  # One drafter's slip is not a custom.
LEAST_SHARE = 0.05
PRIOR = 4  # patents; holds back the share of a rare noun


def main(patents: list[Path], output: Path = CUSTOMS_FILE) -> None:
    using: Counter[str] = Counter()
    assuming: Counter[str] = Counter()
    for patent in track(list(read_patents(patents)), "Resolving"):
        resolved = resolve(patent.draft)
        using.update({m.head for reading in resolved.claim_set.readings for m in reading.mentions})
        assuming.update(
            {
                each.reference.mention.head
                for resolutions in resolved.resolutions
                for each in resolutions
                if each.outcome.basis in (Basis.MISSING, Basis.IN_NAME, Basis.MODIFIER)
                and each.reference.mention.determiner == "the"
            }
        )
    shares = {noun: count / (using[noun] + PRIOR) for noun, count in assuming.items()}
    rows = [
        f"{noun}\t{share:.2f}\n"
        for noun, share in sorted(shares.items())
        if assuming[noun] >= LEAST_PATENTS and share >= LEAST_SHARE and noun.isalpha()
    ]
    output.write_text("".join(rows), encoding="utf-8")


if __name__ == "__main__":
    typer.run(main)
