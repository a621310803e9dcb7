"""Step 2: prompts and answers, by the same builders that the server uses."""

import json
import zlib
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import replace
from enum import StrEnum
from functools import partial
from pathlib import Path
from random import Random
from typing import Annotated, Any

import typer
from tqdm import tqdm

from models.corpus import Record, read_records
from models.generator.edits import EDITS, Change, edited_passages, read_edits
from models.generator.pair import request_of
from models.generator.sections import section_examples
from models.generator.stiffening import stiffened
from wherein.engines.engine import PromptForm
from wherein.writing.candidates.prompts import editor_form, tagged_form, with_tags
from wherein.writing.paragraph import ParagraphRequest

HELD_OUT = 25  # one group of patents in so many
MOST_RESTORED = 8  # from one patent


class Task(StrEnum):
    PARAGRAPH = "paragraph"  # Patentformer: the tagged inputs to the real paragraph
    RESTORE = "restore"  # claim language to the real sentences that it was made from
    EDIT = "edit"  # the composer's passage to its edit
    SECTIONS = "sections"  # PatentTransformer-2


class Ablation(StrEnum):
    COMPONENTS = "components"
    CLAIMS = "claims"
    CONTEXT_CLAIMS = "context-claims"
    PARAGRAPH_NUMBER = "paragraph-number"
    PREVIOUS_PARAGRAPH = "previous-paragraph"
    BRIEF = "brief"
    OUTPUT_TAGS = "output-tags"


_LEFT_OUT: dict[Ablation, dict[str, Any]] = {
    Ablation.COMPONENTS: {"components": ()},
    Ablation.CLAIMS: {"feature": "", "claim": "", "parent_claim": ""},
    Ablation.CONTEXT_CLAIMS: {"claim": "", "parent_claim": ""},
    Ablation.PARAGRAPH_NUMBER: {"paragraph_number": None},
    Ablation.PREVIOUS_PARAGRAPH: {"previous_paragraph": ""},
    Ablation.BRIEF: {"brief": ""},
}

Example = tuple[str, str, str]  # the task's name, the prompt, the answer


def paragraph_example(
    request: ParagraphRequest, text: str, without: Collection[Ablation]
) -> Example:
    for ablation in without:
        request = replace(request, **_LEFT_OUT.get(ablation, {}))
    answer = text if Ablation.OUTPUT_TAGS in without else with_tags(text)
    return Task.PARAGRAPH, tagged_form(request), answer


def examples_of(
    patent: Record,
    tasks: Collection[Task],
    without: Collection[Ablation],
    edits: dict[str, list[Change]],
    seed: int,
) -> Iterator[Example]:
    chooser = partial(Random, f"{seed} {patent['id']}")
    if Task.PARAGRAPH in tasks:
        for pair in patent["pairs"]:
            yield paragraph_example(request_of(pair), pair["paragraph"], without)
    if Task.RESTORE in tasks:
        dice = chooser()
        found = [pair for text in patent["description"] for pair in stiffened(text, dice)]
        for stiff, real in dice.sample(found, min(len(found), MOST_RESTORED)):
            yield Task.RESTORE, editor_form(stiff), real
    for composed, edited in edited_passages(patent, edits):
        yield Task.EDIT, editor_form(composed), edited
    if Task.SECTIONS in tasks:
        form: PromptForm = "tagged" if Task.PARAGRAPH in tasks else "editor"
        yield from section_examples(patent, form, chooser())


def main(
    patents: list[Path],
    out: Annotated[Path, typer.Option(help="A folder, for train.jsonl and held-out.jsonl.")],
    task: Annotated[list[Task], typer.Option(help="Give it once for each task.")],
    without: Annotated[list[Ablation] | None, typer.Option(help="The paper's ablations.")] = None,
    edits: Path = EDITS,
    seed: int = 0,
) -> None:
    made = read_edits(edits) if Task.EDIT in task else {}
    counts: Counter[str] = Counter()
    out.mkdir(parents=True, exist_ok=True)
    with (out / "train.jsonl").open("w") as train, (out / "held-out.jsonl").open("w") as held_out:
        for patent in tqdm(read_records(patents), "Examples", unit=" patents"):
            file = held_out if zlib.crc32(patent["group"].encode()) % HELD_OUT == 0 else train
            for name, prompt, answer in examples_of(patent, task, without or (), made, seed):
                print(json.dumps({"task": name, "prompt": prompt, "answer": answer}), file=file)
                counts[name] += 1
    typer.echo(json.dumps(counts))


if __name__ == "__main__":
    typer.run(main)
