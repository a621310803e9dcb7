"""The command's entry point."""

import sys
from importlib import import_module
from importlib.util import find_spec

import typer

from wherein.cli.drawings import spread_drawings
from wherein.errors import BadInput

# A traceback with local variables would print the draft.
app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)

for _name in "check draft paragraph drawings map renumber rules serve worker doctor suggest".split():
    if find_spec(f"wherein.cli.{_name}"):
        app.command(_name)(import_module(f"wherein.cli.{_name}").command)
if find_spec("wherein.cli.addin"):
    app.add_typer(import_module("wherein.cli.addin").commands, name="addin")
app.add_typer(import_module("wherein.cli.admin").commands, name="admin")


@app.callback()
def _about() -> None:
    """Check patent claims, and draft the description that supports them."""


def main() -> None:
    try:
        app(args=spread_drawings(sys.argv[1:]))
    except BadInput as error:
        typer.echo(f"wherein: {error}", err=True)
        raise SystemExit(2) from None
