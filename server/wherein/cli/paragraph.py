"""`wherein paragraph`: a paragraph for each request in a file of JSON lines."""

import json
from dataclasses import asdict

import typer

from wherein.cli.batch import BatchOption, read_batch
from wherein.cli.writing_options import (
    EngineOption,
    NounOption,
    VoiceOption,
    best_paragraphs,
    chosen_writer,
    house_style,
)


def command(
    batch: BatchOption,
    engine: EngineOption = None,
    noun: NounOption = None,
    voice: VoiceOption = None,
) -> None:
    """Write the paragraph that describes a claim feature in a figure, for each JSON line."""
    from wherein.writing.candidates.inputs import Inputs
    from wherein.writing.paragraph import ParagraphRequest, write_paragraph

    style, writer = house_style(noun, voice), chosen_writer(engine)
    requests = read_batch(batch, ParagraphRequest)
    all_inputs = (Inputs(each, write_paragraph(each, style), style) for each in requests)
    if writer is None:
        for inputs in all_inputs:
            typer.echo(json.dumps({"text": inputs.composed.text, "source": "composer"}))
        return
    for best in best_paragraphs(writer, list(all_inputs)):
        text = best.paragraph.text
        added = [[_in_utf16(text[:offset]) for offset in each] for each in best.paragraph.added]
        answer = {"text": text, "source": best.paragraph.source, "added": added}
        typer.echo(json.dumps(answer | {"score": asdict(best.score)}))


def _in_utf16(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2
