"""What an engine adds to the composer, and how fast the embedded one is.

    python -m benchmarks.generator candidates CASES.jsonl OUT.jsonl [--engine E]
    python -m benchmarks.generator speed CASES.jsonl MODEL

A case has a `request`, as `wherein paragraph` takes it. MODEL is the folder that training wrote,
from which the embedded model was exported.
"""

import asyncio
import json
import resource
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import typer

from models.corpus import read_records
from models.generator.pair import request_of
from wherein.engines.embedded import Embedded
from wherein.engines.engine import Prompt
from wherein.engines.settings import EngineSettings
from wherein.writing.candidates.editing import Editing
from wherein.writing.candidates.inputs import Inputs
from wherein.writing.candidates.writer import Candidate, ModelWriter, Notice, model_writer
from wherein.writing.paragraph import write_paragraph
from wherein.writing.style import HouseStyle

CANDIDATES = 8

app = typer.Typer(add_completion=False)


def _inputs(cases: Path, every: int) -> Iterator[Inputs]:
    for case in list(read_records([cases]))[::every]:
        request, style = request_of(case), HouseStyle()
        yield Inputs(request, write_paragraph(request, style), style)


async def _candidates(writer: ModelWriter, inputs: Inputs) -> list[Candidate]:
    events = [event async for event in writer.candidates(inputs)]
    if notices := [event.message for event in events if isinstance(event, Notice)]:
        typer.echo(notices[0], err=True)
    return [event for event in events if isinstance(event, Candidate)]


@app.command()
def candidates(cases: Path, out: Path, engine: str = "local", every: int = 1) -> None:
    """Count the cases with a verified alternative, and write them all out for a blind reading."""
    writer = model_writer(EngineSettings(engine=engine))
    if writer is None:
        raise typer.BadParameter("name an engine that has a model")
    counts: Counter[str] = Counter()
    with out.open("w", encoding="utf-8") as file:
        for inputs in _inputs(cases, every):
            composed, *others = asyncio.run(_candidates(writer, inputs))
            others.sort(key=lambda each: -each.score.total)
            outranks = bool(others) and others[0].score.total > composed.score.total
            counts.update(cases=1, with_alternative=bool(others), outranked=outranks)
            texts = [each.paragraph.text for each in others]
            line = {"composer": composed.paragraph.text, "model": texts, "outranks": outranks}
            print(json.dumps(line), file=file, flush=True)
    typer.echo(json.dumps(counts))


async def _seconds(engine: Embedded, prompt: Prompt) -> float:
    start = time.perf_counter()
    async for _ in engine.generate([prompt], CANDIDATES):
        pass
    return time.perf_counter() - start


@app.command()
def speed(cases: Path, model: Path, every: int = 9) -> None:
    """Seconds for a search of eight edits, beside the same search by `transformers.generate`."""
    asked = [Editing(inputs.composed.sentences).prompts[0] for inputs in _inputs(cases, every)]
    engine = Embedded()  # the first case pays for loading it
    times = [asyncio.run(_seconds(engine, prompt)) for prompt in asked]
    memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6

    from models.generator.network import Network

    network, plain = Network(model), []
    for prompt in asked:
        start = time.perf_counter()
        network.model.generate(
            **network.tokenizer(prompt.text.split("\n"), return_tensors="pt", padding=True),
            num_beams=CANDIDATES,
            length_penalty=0,
            num_return_sequences=CANDIDATES,
            max_new_tokens=prompt.most_tokens,
        )
        plain.append(time.perf_counter() - start)
    seconds = {"embedded": times, "transformers": plain}
    figures = {name: [round(f(each), 2) for f in (median, max)] for name, each in seconds.items()}
    typer.echo(
        json.dumps({"cases": len(asked), "median, slowest": figures, "GB": round(memory, 2)})
    )


if __name__ == "__main__":
    app()
