"""The labelled claim sets. `labels.jsonl` holds places in public patents, and none of their text.

A line has a patent's `id`, how it was `read`, and `labels`: for each, the claim's index in the
record, the start and end in that claim with its white space collapsed, and the verdict.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2s
from pathlib import Path
from typing import Literal

from models.corpus import Record, read_records
from wherein.draft.model import Draft
from wherein.draft.paragraphs import Paragraph, Span
from wherein.draft.reading import read_draft

LABELS = Path(__file__).with_name("labels.jsonl")

Verdict = Literal["error", "arguable", "fine"]
Split = Literal["train", "calibration", "test"]
# "whole": every word was read. "doubts": all that the resolver doubted. "some": a few of those.
Coverage = Literal["whole", "doubts", "some", "none"]


@dataclass(frozen=True)
class Patent:
    id: str
    claims: tuple[str, ...]
    split: Split
    read: Coverage
    labels: dict[Span, Verdict]

    @cached_property
    def draft(self) -> Draft:
        return read_draft([Paragraph(text) for text in ("CLAIMS", *self.claims)])

    def labelled(self, span: Span) -> dict[Span, Verdict]:
        return {
            other: verdict
            for other, verdict in self.labels.items()
            if other.paragraph == span.paragraph
            and other.start < span.end
            and span.start < other.end
        }

    def verdict(self, span: Span) -> Verdict | None:
        """None if these words were not read."""
        found = set(self.labelled(span).values())
        order: tuple[Verdict, ...] = ("error", "arguable", "fine")
        return next((v for v in order if v in found), "fine" if self.read == "whole" else None)


def split_of(group: str) -> Split:
    """Near-duplicates share a group, and so a split."""
    lot = blake2s(group.encode()).digest()[0] % 20
    return "test" if lot < 4 else "calibration" if lot < 7 else "train"


def read_patents(files: Iterable[Path], labels: Path = LABELS) -> Iterator[Patent]:
    lines = {line["id"]: line for line in read_records([labels])}
    for record in read_records(files):
        yield _patent(record, lines.get(record["id"], {"read": "none", "labels": []}))


def labelled_patents(files: Iterable[Path], labels: Path, *splits: Split) -> list[Patent]:
    return [p for p in read_patents(files, labels) if p.read != "none" and p.split in splits]


def _patent(record: Record, line: Record) -> Patent:
    return Patent(
        record["id"],
        tuple(" ".join(claim.split()) for claim in record["claims"]),
        split_of(str(record.get("group", record["id"]))),
        line["read"],
        {Span(index + 1, start, end): verdict for index, start, end, verdict in line["labels"]},
    )
