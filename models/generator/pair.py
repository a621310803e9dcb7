"""Step 1: read each patent once, and keep what the examples are made from. It resumes."""

import json
from dataclasses import asdict
from itertools import islice
from pathlib import Path

import typer
from tqdm import tqdm

from models.corpus import Record, read_records
from models.generator.pairing import Pairing, pairs
from models.generator.passages import passages
from models.generator.patents import Patent, files_in, patents_in
from wherein.draft.model import Component
from wherein.engines.encoder import Encoder, load_encoder
from wherein.errors import BadInput
from wherein.writing.paragraph import ParagraphRequest
from wherein.writing.sections.suggest import Request


def digest(patent: Patent, encoder: Encoder, pairing: Pairing, describe: bool) -> Record:
    draft = patent.read()
    found = passages(draft) if describe else []
    claims = [claim for claim in draft.claims if not claim.canceled]
    record: Record = {
        "id": patent.id,
        "group": patent.group,
        "claims": [{"number": c.number, "text": c.text, "parents": c.parents} for c in claims],
        "pairs": [asdict(pair) for pair in pairs(draft, found, encoder, pairing)],
        "description": [passage.text for passage in found if passage.components],
    }
    for section in ("title", "abstract"):
        try:
            record[section] = " ".join(getattr(Request("summary", draft), section).split())
        except BadInput:
            record[section] = ""
    return record


def request_of(pair: Record) -> ParagraphRequest:
    components = [Component(**component) for component in pair["request"]["components"]]
    return ParagraphRequest(**pair["request"] | {"components": components})


def _finished(out: Path) -> set[str]:
    if not out.exists():
        return set()
    with out.open("r+b") as file:  # an interrupted run may have left half a line
        file.truncate(sum(len(line) for line in file if line.endswith(b"\n")))
    return {record["id"] for record in read_records([out])}


def main(
    sources: list[Path],
    out: Path = typer.Option(help="A file of JSON lines, a line for each patent."),  # noqa: B008
    pairing: Pairing = "coverage",
    most_patents: int | None = typer.Option(None, help="To take from each file."),
    most_descriptions: int | None = typer.Option(None, help="To pair, from each file."),
) -> None:
    encoder = load_encoder()
    if encoder is None:
        raise typer.BadParameter("pairing needs the sentence encoder, which is switched off")
    try:
        files = files_in(sources)
    except BadInput as error:
        raise typer.BadParameter(str(error)) from None
    done = _finished(out)
    out.parent.mkdir(parents=True, exist_ok=True)
    each = (found for file in files for found in enumerate(islice(patents_in(file), most_patents)))
    with out.open("a", encoding="utf-8") as lines:
        for place, patent in tqdm(each, "Pairing", unit=" patents"):
            if patent.id in done:
                continue
            done.add(patent.id)
            describe = most_descriptions is None or place < most_descriptions
            try:
                print(json.dumps(digest(patent, encoder, pairing, describe)), file=lines)
            except BadInput as error:
                tqdm.write(f"Left out {error}")


if __name__ == "__main__":
    typer.run(main)
