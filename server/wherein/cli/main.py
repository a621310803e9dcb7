"""The command's entry point."""

import typer

from wherein.errors import BadInput

# A traceback with local variables would print the draft.
app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)


@app.callback()
def _about() -> None:
    """Check patent claims, and draft the description that supports them."""


def main() -> None:
    try:
        app()
    except BadInput as error:
        typer.echo(f"wherein: {error}", err=True)
        raise SystemExit(2) from None
