"""`wherein check`."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from wherein.cli.drawings import DrawingsOption, load_drawings
from wherein.errors import BadInput

ConfigOption = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE",
        envvar="WHEREIN_CONFIG",
        help="A TOML file of rule settings.",
    ),
]


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"
    HTML = "html"


def command(
    files: Annotated[list[Path], typer.Argument(help="Drafts: DOCX, text or USPTO XML.")],
    output: Annotated[Format, typer.Option("--format", help="How to print it.")] = Format.TEXT,
    drawings: DrawingsOption = None,
    config: ConfigOption = None,
    second_opinion: Annotated[
        bool | None, typer.Option(help="Wait for the neural checker's view of the antecedents.")
    ] = None,
) -> None:
    """Proofread drafts. Exits 1 if there is an error or a warning."""
    from wherein.checks.antecedents import opinion as neural
    from wherein.checks.config import load_options
    from wherein.checks.finding import Severity
    from wherein.checks.run import check
    from wherein.cli.reports import CheckedFile, html, json, terminal
    from wherein.formats.load import load_draft

    if drawings and len(files) > 1:
        raise BadInput("drawings belong to one draft; check one file at a time with --drawings")
    options = load_options(config)
    drafts = [(str(file), load_draft(file)) for file in files]
    figures = load_drawings(drawings, drafts[0][1]) if drawings else ()
    wanted = options.second_opinion if second_opinion is None else second_opinion
    opinion = neural.second_opinion if wanted else None
    checked = [
        CheckedFile(name, draft, check(draft, figures, options, opinion)) for name, draft in drafts
    ]
    {Format.TEXT: terminal, Format.JSON: json, Format.HTML: html}[output].show(checked)
    if any(f.severity is not Severity.HINT for file in checked for f in file.findings):
        raise typer.Exit(1)
