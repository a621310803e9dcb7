"""Counts, without labels, how drafters habitually use each word."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import typer
from rich.progress import track

from models.checker.labels import read_patents
from wherein.checks.antecedents.customs import CUSTOMS_FILE, Custom
from wherein.checks.antecedents.mentions import Number
from wherein.checks.antecedents.outcome import Basis
from wherein.checks.antecedents.resolver import Resolved, resolve

LEAST_PATENTS = 4  # One drafter's habit is not a custom.
PRIOR = 4  # patents; holds back the shares of a rare word
_UNINTRODUCED = (Basis.MISSING, Basis.IN_NAME, Basis.IMPLIED, Basis.MODIFIER)


def _uses(resolved: Resolved) -> Iterator[tuple[str, str]]:
    """Words, each with a field of `Custom` or with the role that it is a share of."""
    for reading in resolved.claim_set.readings:
        for mention in reading.mentions:
            yield mention.head, "noun"
            yield from ((stem, "modifier") for stem in mention.modifiers)
            if reading.tokens[mention.stop].lower == "of":
                yield mention.head, "relational"
            if not mention.determiner and mention.number is Number.ONE:
                yield mention.head, "bare"
    for each in (each for resolutions in resolved.resolutions for each in resolutions):
        mention, outcome = each.reference.mention, each.outcome
        if outcome.basis in _UNINTRODUCED and mention.determiner == "the":
            yield mention.head, "assumed"
            yield from ((stem, "assumed_modifier") for stem in outcome.added or mention.modifiers)
        elif outcome.basis is Basis.EXACT and outcome.candidates[0].mention.determiner:
            yield mention.head, "countable"


def main(patents: list[Path], output: Path = CUSTOMS_FILE) -> None:
    counts: Counter[tuple[str, str]] = Counter()
    for patent in track(list(read_patents(patents)), "Resolving"):
        if patent.split != "test":
            counts.update(set(_uses(resolve(patent.draft))))
    rows = []
    for word in sorted({w for (w, _), n in counts.items() if n >= LEAST_PATENTS and w.isalpha()}):
        roles = ("modifier" if use == "assumed_modifier" else "noun" for use in Custom._fields)
        shares = (
            counts[word, use] / (counts[word, role] + PRIOR)
            for use, role in zip(Custom._fields, roles, strict=True)
        )
        rows.append("\t".join([word, *(f"{round(share, 2):g}" for share in shares)]) + "\n")
    output.write_text("".join(rows), encoding="utf-8")


if __name__ == "__main__":
    typer.run(main)
