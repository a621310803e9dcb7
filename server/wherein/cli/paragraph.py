"""`wherein paragraph`: a paragraph for each request in a file of JSON lines."""

import json
from typing import Annotated

import typer

from wherein.cli.batch import BatchOption, read_batch
from wherein.cli.writing_options import EngineOption, NounOption, VoiceOption, house_style


def command(
    batch: BatchOption,
    engine: EngineOption = "composer",
    noun: NounOption = None,
    voice: VoiceOption = None,
) -> None:
    """Write the paragraph that describes a claim feature in a figure, for each JSON line."""
    from wherein.writing.paragraph import ParagraphRequest, write_paragraph

    style = house_style(noun, voice)
    for request in read_batch(batch, ParagraphRequest):
        paragraph = write_paragraph(request, style)
        typer.echo(json.dumps({"text": paragraph.text, "source": paragraph.source}))
