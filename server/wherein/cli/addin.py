"""`wherein addin`: puts the add-in into Word, and takes it out."""

from typing import Annotated

import typer

commands = typer.Typer(help="Install the add-in in Word, or remove it.", no_args_is_help=True)


@commands.command()
def install() -> None:
    """Make and trust a localhost certificate, and register the add-in with Word."""
    from wherein.install import steps
    from wherein.install.systems import this_system
    from wherein.settings import load_settings

    for line in steps.install(load_settings(), this_system()):
        typer.echo(line)


@commands.command()
def uninstall() -> None:
    """Undo `install`. Matters are kept."""
    from wherein.install import steps
    from wherein.install.systems import this_system
    from wherein.settings import load_settings

    for line in steps.uninstall(load_settings(), this_system()):
        typer.echo(line)


@commands.command()
def manifest(
    url: Annotated[
        str | None, typer.Option(help="A shared server's HTTPS address, for central deployment.")
    ] = None,
) -> None:
    """Print the manifest. Without --url it is this computer's, and holds your token."""
    from wherein.home import local_token
    from wherein.install.manifest import local_manifest, shared_manifest
    from wherein.settings import load_settings

    if url is None:
        settings = load_settings()
        typer.echo(local_manifest(settings.port, local_token(settings)), nl=False)
    else:
        typer.echo(shared_manifest(url), nl=False)
