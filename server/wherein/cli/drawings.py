"""`wherein drawings`, and the `--drawings` option of the other commands."""

import json
import sys
from collections.abc import Sequence
from dataclasses import asdict
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from wherein.draft.model import Draft
    from wherein.drawings.model import DrawnFigure

_FLAG = "--drawings"

DrawingsOption = Annotated[
    list[Path] | None,
    typer.Option(_FLAG, metavar="FILE...", help="Drawing files and parts lists."),
]


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"


def spread_drawings(arguments: Sequence[str]) -> list[str]:
    """Repeat `--drawings` before each file that follows it, as an option takes only one value."""
    spread: list[str] = []
    listing = False
    for argument in arguments:
        if argument.startswith("-"):
            listing = argument.partition("=")[0] == _FLAG
        elif listing and spread[-1] != _FLAG:
            spread.append(_FLAG)
        spread.append(argument)
    return spread


def load_drawings(
    paths: Sequence[Path] | None, draft: "Draft | None" = None
) -> tuple["DrawnFigure", ...]:
    """The merged figures for `--drawings`. Work from half of the drawings would mislead, so
    every file that cannot be read is reported and the command stops."""
    from wherein.drawings.reading import read_drawings

    drawings = read_drawings(paths or (), draft, _show_progress)
    for figure in drawings.figures:
        for note in figure.notes:
            typer.echo(f"{figure.file}: {note}", err=True)
    _stop_if_refused(drawings.refusals)
    return drawings.figures


def command(
    files: Annotated[list[Path], typer.Argument(help="Drawing files and parts lists.")],
    draft: Annotated[
        Path | None,
        typer.Option(help="A draft that names the parts and settles doubtful numerals."),
    ] = None,
    output: Annotated[Format, typer.Option("--format", help="How to print them.")] = Format.TEXT,
) -> None:
    """Read figures, numerals and names from drawings."""
    from wherein.drawings.merging import name_components
    from wherein.drawings.reading import read_each
    from wherein.formats.load import load_draft

    parsed = load_draft(draft, need_claims=False) if draft else None
    drawings = read_each(files, parsed, _show_progress)
    lists = [figure for figure in drawings.figures if figure.page is None]
    figures = [name_components([figure], parsed, also=lists)[0] for figure in drawings.figures]
    if output is Format.JSON:
        typer.echo(json.dumps([_as_json(figure) for figure in figures], indent=1))
    elif figures:
        typer.echo("\n\n".join(_as_text(figure) for figure in figures))
    _stop_if_refused(drawings.refusals)


def _show_progress(file: str, done: int, total: int) -> None:
    if done < total:
        print(f"Reading {file}, sheet {done + 1} of {total}", file=sys.stderr, flush=True)


def _stop_if_refused(refusals: Sequence[object]) -> None:
    for refusal in refusals:
        typer.echo(f"wherein: {refusal}", err=True)
    if refusals:
        raise typer.Exit(2)


def _as_json(figure: "DrawnFigure") -> dict[str, object]:
    fields = asdict(figure)
    return {"file": fields.pop("file"), "figure": fields.pop("number"), **fields}


def _as_text(figure: "DrawnFigure") -> str:
    title = f"FIG. {figure.number}" if figure.number else "No figure number"
    sheet = "" if figure.page is None else f", sheet {figure.page + 1}"
    lines = [f"{title}  ({figure.file}{sheet})"]
    for component in figure.components:
        readings = [r.confidence for r in figure.readings if r.numeral == component.numeral]
        doubt = "  (doubtful)" if max(readings, default=1) < 0.8 else ""
        lines.append(f"  {component.numeral:<7} {component.name or ''}".rstrip() + doubt)
    if figure.steps:
        lines.append("  Flowchart: " + ", ".join(step.numeral for step in figure.steps))
    verbs = {"contains": "contains", "connects": "connects to", "follows": "goes to"}
    for relation in figure.relations:
        label = f" ({relation.label})" if relation.label else ""
        lines.append(f"  {relation.source} {verbs[relation.kind]} {relation.target}{label}")
    return "\n".join([*lines, *(f"  Note: {note}" for note in figure.notes)])
