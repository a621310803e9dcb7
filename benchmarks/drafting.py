"""Run `wherein draft` on published patents without their description, and audit the result.

    python -m benchmarks.drafting PATENTS.jsonl.gz FOLDER [--count 10]

Each patent becomes a DOCX and a CSV parts list in FOLDER. The audit reads the files alone, and
shares no code with the composer.
"""

import csv
import json
import re
import subprocess
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import docx
import Stemmer
import typer

from benchmarks.undescribed import without_description
from models.corpus import Record, read_records
from wherein.draft.figures import find_figures
from wherein.draft.model import SectionKind
from wherein.draft.paragraphs import Paragraph
from wherein.draft.reading import read_draft

SUPPORTED = 0.9  # the share of a feature's content words that one passage must hold
PASSAGE = 3  # paragraphs, since a long feature is split
_STEM = Stemmer.Stemmer("english").stemWord
_CLAIM_WORDS = frozenset(
    """said wherein whereby comprise comprises comprising comprised further claim claims step steps
    the and having being characterized characterised which that are has have including""".split()
)


def stems(text: str) -> list[str]:
    return [_STEM(w) for w in re.findall(r"[a-z]{3,}", text.lower()) if w not in _CLAIM_WORDS]


def prepare(record: Record, folder: Path) -> tuple[Path, Path] | None:
    paragraphs, figures = without_description(record)
    rows = [(f.number, c.numeral, c.name) for f in figures for c in f.components if c.name]
    if len(rows) < 10:
        return None
    draft, parts = folder / f"{record['id']}.docx", folder / f"{record['id']}.csv"
    document = docx.Document()
    for paragraph in paragraphs:
        document.add_paragraph(paragraph.text)
    document.save(str(draft))
    with parts.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("figure", "numeral", "name"), *rows])
    return draft, parts


def misplaced(text: str, names: dict[str, set[str]], claims: str) -> Iterator[str]:
    """Listed numerals that follow neither their part's last word nor the claims' own wording."""
    text = re.sub(r"FIGS?\. ?\w+(?:(?:,? and |, |[-–]| to | through )\d\w*)*| \([^()]*\)", "", text)
    for found in re.finditer(r"([^\s,]+) ((?:\w{0,2}\d[\w'′-]*(?:, (?=\w{0,2}\d))?)+)", text):
        word = found[1].lower().split("-")[-1]
        for numeral in found[2].split(", "):
            heads = {
                _STEM(re.split(r"[ -]", name.lower())[-1])[:5] for name in names.get(numeral, ())
            }
            is_quoted = re.search(rf"\b{re.escape(found[1])} [\d, ]*{re.escape(numeral)}", claims)
            if heads and _STEM(word)[:5] not in heads and word != "block" and not is_quoted:
                yield text[max(found.start() - 30, 0) : found.end()]


def audit(source: Path, parts: Path, result: Path) -> Counter[str]:
    before = [p.text for p in docx.Document(str(source)).paragraphs]
    after = [p.text for p in docx.Document(str(result)).paragraphs]
    remaining = iter(after)
    names: dict[str, set[str]] = {}
    with parts.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    for row in rows:
        names.setdefault(row["numeral"], set()).add(row["name"])
    draft = read_draft([Paragraph(text) for text in after])
    body = [after[index] for index in draft.body(SectionKind.DETAILED_DESCRIPTION)]
    figures = {row["figure"] for row in rows} | {figure.number for figure in draft.figures}
    mentioned = {number for text in body for f in find_figures(text) for number in f.figures}
    passages = [set(stems(" ".join(body[i : i + PASSAGE]))) for i in range(len(body))]
    features = [f.text for c in draft.claims for top in c.outline.features for f in top.walk()]
    faults = [f"figure not described: {number}" for number in figures - mentioned]
    for feature in features:
        words = set(stems(feature))
        if not any(len(words & passage) >= SUPPORTED * len(words) for passage in passages):
            faults.append(f"feature not supported: {feature}")
    claims = " ".join(claim.text for claim in draft.claims)
    faults += [f"numeral misplaced: {f}" for text in body for f in misplaced(text, names, claims)]
    faults += [f"paragraph lost: {text}" for text in before if text not in remaining][:1]
    for fault in faults:
        typer.echo(f"{source.stem}: {fault}", err=True)
    sizes = Counter(patents=1, paragraphs=len(before), figures=len(figures), features=len(features))
    return sizes + Counter(fault.partition(":")[0] for fault in faults)


def main(patents: Path, folder: Path, count: int = 10, command: str = "wherein") -> None:
    folder.mkdir(parents=True, exist_ok=True)
    totals: Counter[str] = Counter()
    prepared = (prepare(record, folder) for record in read_records([patents]))
    for source, parts in islice(filter(None, prepared), count):
        result = source.with_suffix(".drafted.docx")
        arguments = [command, "draft", str(source), "--drawings", str(parts), "-o", str(result)]
        subprocess.run(arguments, check=True, stdout=subprocess.DEVNULL)
        totals += audit(source, parts, result)
    typer.echo(json.dumps(totals))


if __name__ == "__main__":
    typer.run(main)
