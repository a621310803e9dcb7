"""`wherein serve`."""

from typing import Annotated

import typer

from wherein.errors import BadInput


def command(
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="Default: WHEREIN_PORT, or 7112. 0 takes a free one."),
    ] = None,
    http: Annotated[
        bool, typer.Option("--http", help="Plain HTTP, for scripts. Word needs HTTPS.")
    ] = False,
) -> None:
    """Serve the API and the Word add-in, to this computer unless WHEREIN_HOST says otherwise."""
    from wherein.api.sockets import claim
    from wherein.install.certificate import Certificate
    from wherein.logs import start_logging
    from wherein.settings import load_settings

    settings = load_settings()
    if http and not settings.host.is_loopback:
        raise BadInput("--http is for loopback only, and WHEREIN_HOST reaches beyond it")
    sockets = claim(settings.host, settings.port if port is None else port)
    certificate, advice = Certificate(settings.home), None
    if not http and certificate.expiry is None:
        certificate.create()
        advice = "Made a certificate. `wherein addin install` makes Word trust it."
    elif not http and certificate.needs_renewal:
        advice = "The certificate needs renewing: run `wherein addin install`."
    if advice and not settings.shared:  # A firm's certificate is the proxy's.
        typer.echo(advice, err=True)

    from wherein.api.server import serve  # Last, so that a mistake above is reported at once.

    start_logging(verbose=settings.shared)
    serve(settings, sockets, None if http else (certificate.path, certificate.key_path))
