"""The options of the commands that write."""

from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Literal

import typer

if TYPE_CHECKING:
    from wherein.writing.style import HouseStyle

Noun = Literal["embodiment", "example"]
Voice = Literal["may", "plain"]

EngineOption = Annotated[Literal["composer"], typer.Option(help="What writes the text.")]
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
