"""Looks over a set-up, and changes nothing."""

import ssl
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from http import HTTPStatus
from http.client import HTTPException, HTTPSConnection

from wherein.checks.config import load_options
from wherein.errors import BadInput
from wherein.home import PANE, saved_token
from wherein.install.certificate import Certificate
from wherein.install.manifest import local_manifest, manifest_faults
from wherein.install.steps import manifest_path
from wherein.install.systems import System
from wherein.settings import Settings

_INSTALL = "run `wherein addin install`"


@dataclass(frozen=True)
class Diagnosis:
    subject: str
    fault: str | None  # with what to do about it


def diagnose(settings: Settings, system: System | None) -> Iterator[Diagnosis]:
    certificate = Certificate(settings.home)
    built = (PANE / "index.html").is_file()
    yield Diagnosis("task pane", None if built else "not built; run `npm run build` in addin/")
    yield Diagnosis("check options", _options_fault(settings))
    yield Diagnosis("certificate", _certificate_fault(certificate))
    yield Diagnosis("manifest", _manifest_fault(settings))
    if system:
        trusted = system.trusts(certificate)
        yield Diagnosis("trust", None if trusted else f"the certificate is not trusted; {_INSTALL}")
        registered = system.is_registered(manifest_path(settings))
        yield Diagnosis("Word", None if registered else f"the add-in is not in Word; {_INSTALL}")
    if certificate.expiry:
        yield Diagnosis("server", _server_fault(settings, certificate))


def _options_fault(settings: Settings) -> str | None:
    try:
        load_options(settings.config)
    except BadInput as error:
        return str(error)
    return None


def _certificate_fault(certificate: Certificate) -> str | None:
    expiry = certificate.expiry
    if expiry is None:
        return f"missing or damaged; {_INSTALL}"
    if certificate.needs_renewal:
        verb = "expired" if expiry < datetime.now(UTC) else "expires"
        return f"{verb} on {expiry.date()}; {_INSTALL}"
    return None


def _manifest_fault(settings: Settings) -> str | None:
    path = manifest_path(settings)
    if not path.is_file():
        return f"missing; {_INSTALL}"
    manifest = path.read_text(encoding="utf-8", errors="replace")
    if faults := manifest_faults(manifest):
        return f"{faults[0]}; {_INSTALL}"
    if manifest != local_manifest(settings.port, saved_token(settings) or ""):
        return f"written for another port, token or version; {_INSTALL}"
    return None


def _server_fault(settings: Settings, certificate: Certificate) -> str | None:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.load_verify_locations(certificate.path)
    connection = HTTPSConnection("127.0.0.1", settings.port, timeout=10, context=context)
    try:
        headers = {"Authorization": f"Bearer {saved_token(settings)}"}
        connection.request("GET", "/api/v1/rules", headers=headers)
        status = connection.getresponse().status
    except ConnectionRefusedError:
        return f"nothing answers on port {settings.port}; run `wherein serve`"
    except ssl.SSLCertVerificationError:
        return "it runs with an old or another certificate; start `wherein serve` again"
    except (OSError, HTTPException):
        return f"port {settings.port} does not speak HTTPS; Word cannot use `serve --http`"
    finally:
        connection.close()
    if status == HTTPStatus.UNAUTHORIZED:
        return "it runs with another token; start `wherein serve` again with these settings"
    return None if status == HTTPStatus.OK else f"it answers with status {status}"
