"""Step 1: have a large general parser annotate a sample of claims and numbered sentences.

The run is seeded, and resumes after the last patent that it wrote.
"""

import json
import random
import re
from pathlib import Path
from typing import Any

import spacy
import torch
import typer
from rich.progress import track
from spacy.language import Language
from spacy.tokens import Doc

from models.corpus import Record, read_records

LONGEST_TEXT = 1500  # characters
_NUMBERED_NAME = re.compile(r"\b(?:the|an?) (?:[a-z-]+ ){1,4}\d{2,4}[a-z]? [a-z]")


def sample_texts(record: Record, dependents: int) -> dict[str, list[str]]:
    """A few texts of every patent teach more than all the texts of a few."""
    chooser = random.Random(record["id"])
    claims = [re.sub(r"^\d+\s*\.\s*", "", " ".join(claim.split())) for claim in record["claims"]]
    claims = [re.sub(r"\b[Ss]aid\b(?! to\b)", "the", c) for c in claims if len(c) > 40]
    sentences = [
        sentence
        for section in record.get("sections") or []
        for paragraph in section["paragraphs"]
        for sentence in re.split(r"(?<=[a-z\d]\.) (?=[A-Z])", paragraph)
        if len(sentence) < 220 and "FIG" not in sentence and _NUMBERED_NAME.search(sentence)
    ]
    chosen = claims[:1] + chooser.sample(claims[1:], min(dependents, len(claims[1:])))
    return {
        "claims": [claim for claim in chosen if len(claim) < LONGEST_TEXT],
        "sentences": chooser.sample(sentences, min(dependents // 2, len(sentences))),
    }


def _tokens(doc: Doc) -> list[list[Any]]:
    return [[token.idx, token.text, token.tag_, token.dep_, token.head.i] for token in doc]


def _use_bfloat16(parser: Language) -> None:
    """Twice as fast where the processor has it; int8 is faster still, but changes 2% of tags."""
    transformer: Any = parser.get_pipe("transformer")
    for shim in (shim for node in transformer.model.walk() for shim in node.shims):
        for layer in shim._model.modules():
            if isinstance(layer, torch.nn.Linear):
                layer.to(torch.bfloat16)
                layer.register_forward_pre_hook(lambda _, inputs: (inputs[0].bfloat16(),))
                layer.register_forward_hook(lambda _, inputs, output: output.float())


def main(
    patents: Path,
    output: Path,
    dependents: int = 6,
    limit: int | None = None,
    teacher: str = "en_core_web_trf",
    bfloat16: bool = True,
) -> None:
    parser = spacy.load(teacher, exclude=["ner", "lemmatizer", "attribute_ruler"])
    if bfloat16:
        _use_bfloat16(parser)
    records = list(read_records([patents]))
    random.Random(0).shuffle(records)
    output.parent.mkdir(parents=True, exist_ok=True)
    output.touch()
    done = {patent["id"] for patent in read_records([output])}
    waiting = [record for record in records[:limit] if record["id"] not in done]
    with output.open("a", encoding="utf-8") as lines:
        for record in track(waiting, "Annotating"):
            annotated: Record = {"id": record["id"]}
            for kind, texts in sample_texts(record, dependents).items():
                annotated[kind] = [{"text": t, "tokens": _tokens(parser(t))} for t in texts]
            print(json.dumps(annotated), file=lines, flush=True)


if __name__ == "__main__":
    typer.run(main)
