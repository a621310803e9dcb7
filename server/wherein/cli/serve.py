"""`wherein serve`."""

from typing import Annotated

import typer


def command(
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="Default: WHEREIN_PORT, or 7112. 0 takes a free one."),
    ] = None,
    http: Annotated[
        bool, typer.Option("--http", help="Plain HTTP, for scripts. Word needs HTTPS.")
    ] = False,
) -> None:
    """Serve the API and the Word add-in, to this computer only."""
    from wherein.api.server import serve
    from wherein.install.certificate import Certificate
    from wherein.settings import load_settings

    settings = load_settings()
    certificate = Certificate(settings.home)
    if not http and certificate.expiry is None:
        certificate.create()
        typer.echo("Made a certificate. `wherein addin install` makes Word trust it.", err=True)
    elif not http and certificate.needs_renewal:
        typer.echo("The certificate needs renewing: run `wherein addin install`.", err=True)
    serve(
        settings,
        settings.port if port is None else port,
        tls=None if http else (certificate.path, certificate.key_path),
        announce=lambda url: typer.echo(f"Wherein is ready at {url}", err=True),
    )
