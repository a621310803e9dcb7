"""The command's entry point."""

import os
import sys
from collections.abc import Callable

import typer

from wherein.cli import (
    addin,
    admin,
    check,
    doctor,
    draft,
    drawings,
    map,
    paragraph,
    renumber,
    rules,
    serve,
    suggest,
    worker,
)
from wherein.errors import BadInput

# A traceback with local variables would print the draft.
app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)

COMMANDS: dict[str, Callable[..., None]] = {
    "check": check.command,
    "draft": draft.command,
    "paragraph": paragraph.command,
    "suggest": suggest.command,
    "drawings": drawings.command,
    "map": map.command,
    "renumber": renumber.command,
    "rules": rules.command,
    "serve": serve.command,
    "worker": worker.command,
    "doctor": doctor.command,
}
for name, command in COMMANDS.items():
    app.command(name)(command)
app.add_typer(addin.commands, name="addin")
app.add_typer(admin.commands, name="admin")


@app.callback()
def _about() -> None:
    """Check patent claims, and draft the description that supports them."""


def main() -> None:
    # After each small product, NumPy's spare threads would spin for longer than a check takes.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        app(args=drawings.spread_drawings(sys.argv[1:]))
    except BadInput as error:
        typer.echo(f"wherein: {error}", err=True)
        raise SystemExit(2) from None
