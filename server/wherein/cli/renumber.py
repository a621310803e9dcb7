"""`wherein renumber`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from wherein.errors import BadInput

if TYPE_CHECKING:
    from wherein.checks.renumber import Renumbering


def command(
    file: Annotated[Path, typer.Argument(help="A DOCX or text draft with typed claim numbers.")],
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", help="Where to save the result. Without it, a preview."),
    ] = None,
    tracked: Annotated[bool, typer.Option("--tracked", help="Make tracked changes.")] = False,
) -> None:
    """Renumber the claims and their dependencies after a move or a deletion."""
    from wherein.checks.renumber import plan_renumbering
    from wherein.formats.docx_out import apply_edits
    from wherein.formats.files import read_file, write_atomically
    from wherein.formats.load import draft_from_bytes, file_kind
    from wherein.formats.text import apply_text_edits

    source = read_file(file)
    kind = file_kind(source, str(file))
    _check_request(file, kind, output, tracked)
    draft = draft_from_bytes(source, str(file))
    try:
        plan = plan_renumbering(draft)
    except BadInput as error:
        raise BadInput(f"{file}: {error}") from None
    _show(plan)
    if plan.obstacles:
        raise BadInput(f"{file}: nothing was changed; give those claims their parents first")
    edits = [(edit.span, edit.replacement) for edit in plan.edits]
    if output and kind == "docx":
        write_atomically(output, apply_edits(source, edits, tracked=tracked))
    elif output:
        write_atomically(output, apply_text_edits(source, edits))
    if output or edits:
        advice = f"Saved as {output}." if output else "This is a preview: add -o FILE to save it."
        typer.echo(advice, err=True)


def _check_request(file: Path, kind: str, output: Path | None, tracked: bool) -> None:
    if kind == "xml":
        raise BadInput(f"{file}: published XML cannot be renumbered; use the DOCX or text draft")
    if tracked and kind != "docx":
        raise BadInput(f"{file}: only a DOCX file can hold tracked changes")
    if output and (output.suffix.lower() == ".docx") != (kind == "docx"):
        raise BadInput(f"{output}: the result is of the draft's own kind; end it in {file.suffix}")


def _show(plan: "Renumbering") -> None:
    from wherein.cli.reports import printable

    for change in plan.changes:
        moved = f"{change.old} -> {change.new}" if change.old != change.new else str(change.old)
        references = "; ".join(f'"{before}" -> "{after}"' for before, after in change.references)
        typer.echo(printable(f"claim {moved:10}  {references}").rstrip())
    for note in plan.notes:
        typer.echo(f"Note: {printable(note)}")
    for obstacle in plan.obstacles:
        typer.echo(f"Decide: {obstacle}")
    if not (plan.changes or plan.obstacles):
        typer.echo("The claims are already numbered in order.")
