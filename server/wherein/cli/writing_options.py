"""The options of the commands that write."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from wherein.errors import BadInput

if TYPE_CHECKING:
    from wherein.writing.candidates.inputs import Inputs
    from wherein.writing.candidates.writer import Best, ModelWriter
    from wherein.writing.style import HouseStyle

Noun = Literal["embodiment", "example"]
Voice = Literal["may", "plain"]

EngineOption = Annotated[
    str | None,
    typer.Option(
        metavar="local|composer|URL",
        help="The embedded model, no model, or OpenAI-compatible servers separated by commas.",
        show_default="WHEREIN_ENGINE, or local",
    ),
]
NounOption = Annotated[Noun | None, typer.Option(help="House style: what an option is called.")]
VoiceOption = Annotated[
    Voice | None, typer.Option(help='House style: "may include" or plain "includes".')
]
BoldOption = Annotated[
    bool | None, typer.Option("--bold-numerals/--plain-numerals", help="House style: numerals.")
]


def house_style(noun: Noun | None, voice: Voice | None, bold: bool | None = None) -> "HouseStyle":
    """The style in the settings, with whatever the command line overrides."""
    from wherein.settings import load_settings

    style = load_settings().house_style
    bold = style.bold_numerals if bold is None else bold
    return replace(style, noun=noun or style.noun, voice=voice or style.voice, bold_numerals=bold)


def chosen_writer(engine: str | None) -> "ModelWriter | None":
    """None if the composer writes alone."""
    from wherein.engines.settings import COMPOSER, server_urls
    from wherein.settings import load_settings

    settings = load_settings()
    engine = settings.engine if engine is None else engine
    try:
        server_urls(engine)
    except ValueError as error:
        raise BadInput(f"--engine: {error}") from None
    if engine.strip() == COMPOSER:
        return None
    from wherein.writing.candidates.writer import model_writer

    return model_writer(settings.model_copy(update={"engine": engine}))


def best_paragraphs(writer: "ModelWriter", all_inputs: Sequence["Inputs"]) -> Iterator["Best"]:
    """With progress, notices and who wrote how much on standard error."""
    from rich.console import Console
    from rich.progress import Progress

    said: set[str] = set()
    by_model = 0
    console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
    hidden = not console.is_terminal
    with Progress(console=console, transient=True, redirect_stdout=False, disable=hidden) as bar:
        each = writer.best_of_each(all_inputs)
        for best in bar.track(each, len(all_inputs), description="Asking the model"):
            for notice in (notice for notice in best.notices if notice not in said):
                console.print(f"wherein: {notice}")
            said.update(best.notices)
            by_model += best.paragraph.source == "model"
            yield best
    console.print(
        f"Paragraphs by the model: {by_model}; by the composer: {len(all_inputs) - by_model}"
    )
