"""Counts, without labels, how drafters habitually use each word."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import typer
from rich.progress import track

from models.checker.labels import read_patents
from models.corpus import Record, read_records
from wherein.checks.antecedents.customs import CUSTOMS_FILE, Custom
from wherein.checks.antecedents.mentions import Number
from wherein.checks.antecedents.outcome import Basis
from wherein.checks.antecedents.resolver import Resolved, resolve
from wherein.checks.antecedents.spelling import stems

LEAST_PATENTS = 4  # One drafter's habit is not a custom.
PRIOR = 4  # patents; holds back the shares of a rare word
_LEAST_PARTS = 8
_NUMBERED = re.compile(r" ([a-z]{3,}) \d{2,4}[a-z]?(?=[ ,;]|\. )")
_SHARE_OF = {"assumed_modifier": "modifier", "numbered": "described"}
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


def _described(record: Record) -> Iterator[tuple[str, str]]:
    """The same for a description, if it uses reference numerals."""
    sections = record.get("sections") or ()
    text = " ".join(paragraph for section in sections for paragraph in section["paragraphs"])
    numbered = {word for word, times in Counter(_NUMBERED.findall(text)).items() if times > 1}
    if len(numbered) >= _LEAST_PARTS:
        yield from ((stems(word)[-1], "numbered") for word in numbered)
        words = {word for word in set(text.split()) if word.isalpha() and word.islower()}
        yield from ((stems(word)[-1], "described") for word in words | numbered)


def table(counts: Counter[tuple[str, str]]) -> str:
    common = {w for (w, use), n in counts.items() if n >= LEAST_PATENTS and use != "described"}
    rows = []
    for word in sorted(filter(str.isalpha, common)):
        shares = (
            counts[word, use] / (counts[word, _SHARE_OF.get(use, "noun")] + PRIOR)
            for use in Custom._fields
        )
        rows.append("\t".join([word, *(f"{round(share, 2):g}" for share in shares)]) + "\n")
    return "".join(rows)


def main(patents: list[Path], output: Path = CUSTOMS_FILE) -> None:
    counts: Counter[tuple[str, str]] = Counter()
    for patent, record in track(
        list(zip(read_patents(patents), read_records(patents), strict=True)), "Counting"
    ):
        if patent.split != "test":
            counts.update({*_uses(resolve(patent.draft)), *_described(record)})
    output.write_text(table(counts), encoding="utf-8")


if __name__ == "__main__":
    typer.run(main)
