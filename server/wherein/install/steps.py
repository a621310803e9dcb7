"""Installing and uninstalling. Each yields a line for every step, and can safely be run again."""

from collections.abc import Iterator
from pathlib import Path

from wherein.errors import BadInput
from wherein.home import local_token, write_private
from wherein.install.certificate import Certificate
from wherein.install.manifest import local_manifest
from wherein.install.systems import System
from wherein.settings import Settings


def manifest_path(settings: Settings) -> Path:
    return settings.home / "manifest.xml"


def install(settings: Settings, system: System | None) -> Iterator[str]:
    if settings.port == 0:
        raise BadInput("Word needs a fixed port; WHEREIN_PORT cannot be 0 here")
    certificate = Certificate(settings.home)
    if certificate.needs_renewal:
        if system and system.trusts(certificate):
            system.distrust(certificate)
        certificate.create()
        yield f"Made a certificate for localhost: {certificate.path}"
    manifest = manifest_path(settings)
    write_private(manifest, local_manifest(settings.port, local_token(settings)).encode())
    yield f"Wrote the manifest: {manifest}"
    if system is None:
        yield (
            "This system has no desktop Word. For Word on the web, trust the certificate in your "
            "browser, run `wherein serve`, and pick the manifest under Add-ins > Upload My Add-in."
        )
        return
    if not system.trusts(certificate):
        yield "Asking the system to trust the certificate; it may ask you to agree."
        system.trust(certificate)
    system.register(manifest)
    yield "Registered the add-in. Run `wherein serve`, restart Word, and open Home > Add-ins."


def uninstall(settings: Settings, system: System | None) -> Iterator[str]:
    certificate = Certificate(settings.home)
    if system:
        system.unregister()
        yield "Removed the add-in from Word."
        if system.trusts(certificate):
            system.distrust(certificate)
    certificate.delete()
    manifest_path(settings).unlink(missing_ok=True)
    yield f"Removed the certificate and the manifest. Your matters are still in {settings.home}"
