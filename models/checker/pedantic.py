"""Turns a copy of PEDANTIC, examiners' rejections of real claims, into patents and labels.

The set (Knappich et al., 2025, CC BY 4.0) is one pickle of its authors' classes. None of their code
is run: every object is read as a plain holder of its fields.
"""

import json
import pickle
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import typer

from models.corpus import Record

_NUMBER = re.compile(r"^\d+ ?\. ?")
_LONGEST_PHRASE = 12  # words; examiners also quote whole clauses


class _Fields:
    """Stands for any class: an enumeration's member has a value, and a model has fields."""

    def __init__(self, *arguments: object) -> None:
        self.value = arguments[0] if arguments else None

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state.get("__dict__", state))


class _Reader(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> type:
        return _Fields


def _labels(application: Any, claims: dict[int, str]) -> Iterator[list[int | str]]:
    for index, (number, text) in enumerate(claims.items()):
        for reason in getattr(application.rejections.get(number), "rejection_reasons", ()):
            category = str(getattr(reason.category, "value", reason.category))
            for recitation in reason.claim_recitations if "antecedent" in category else ():
                words = recitation.cited_text.split()
                found = re.search(rf"\b{re.escape(' '.join(words))}\b", text, re.IGNORECASE)
                if found and 0 < len(words) <= _LONGEST_PHRASE:
                    yield [index, *found.span(), "error"]


def convert(application: Any) -> tuple[Record, Record]:
    """An examiner need not cite every fault, so words that were not cited stay unlabelled."""
    claims = {
        number: f"{number}. {_NUMBER.sub('', ' '.join(claim.text.split())) or '(canceled)'}"
        for number, claim in sorted(application.claims.items())
    }
    name = f"PEDANTIC-{application.number}"
    labels = list(_labels(application, claims))
    return {"id": name, "claims": [*claims.values()]}, {
        "id": name,
        "read": "some",
        "labels": labels,
    }


def main(folder: Path, output: Path) -> None:
    """Writes patents.jsonl and labels.jsonl from the training split of FOLDER/dataset.pkl."""
    with (folder / "dataset.pkl").open("rb") as file:
        samples = _Reader(file).load()
    applications = {sample.application.number: sample.application for sample in samples.values()}
    pairs = [convert(each) for each in applications.values() if each.dataset_split == "train"]
    output.mkdir(parents=True, exist_ok=True)
    for side, name in enumerate(("patents.jsonl", "labels.jsonl")):
        lines = (json.dumps(pair[side]) + "\n" for pair in pairs)
        (output / name).write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    typer.run(main)
