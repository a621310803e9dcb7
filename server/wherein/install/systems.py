"""How Windows and macOS trust a certificate and register an add-in, for the current user alone."""

import subprocess
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from wherein.errors import BadInput
from wherein.home import write_private
from wherein.install.certificate import Certificate
from wherein.install.manifest import LOCAL_ID

Run = Callable[[Sequence[str]], "subprocess.CompletedProcess[str]"]

# The key in which Microsoft's own office-addin-dev-settings registers an add-in.
_ADDINS_KEY = r"HKCU\SOFTWARE\Microsoft\Office\16.0\Wef\Developer"


class System(Protocol):
    def trusts(self, certificate: Certificate) -> bool: ...
    def trust(self, certificate: Certificate) -> None: ...
    def distrust(self, certificate: Certificate) -> None: ...
    def is_registered(self, manifest: Path) -> bool: ...
    def register(self, manifest: Path) -> None: ...
    def unregister(self) -> None: ...


def _run(command: Sequence[str]) -> "subprocess.CompletedProcess[str]":
    try:
        return subprocess.run(command, capture_output=True, text=True, errors="replace")
    except OSError as error:
        raise BadInput(f"{command[0]} could not be started ({error.strerror})") from None


def _must(run: Run, what: str, *command: str) -> None:
    result = run(command)
    if result.returncode:
        said = (result.stderr.strip() or result.stdout.strip() or "no reason given").splitlines()
        raise BadInput(f"could not {what}: {command[0]} says: {said[-1]}")


@dataclass(frozen=True)
class Windows:
    run: Run = _run

    def trusts(self, certificate: Certificate) -> bool:
        thumbprint = certificate.thumbprint
        query = ["certutil", "-user", "-store", "Root"]
        return thumbprint is not None and self.run([*query, thumbprint]).returncode == 0

    def trust(self, certificate: Certificate) -> None:
        add = ["certutil", "-user", "-addstore", "Root", str(certificate.path)]
        _must(self.run, "trust the certificate", *add)

    def distrust(self, certificate: Certificate) -> None:
        remove = ["certutil", "-user", "-delstore", "Root", str(certificate.thumbprint)]
        _must(self.run, "remove the certificate", *remove)

    def is_registered(self, manifest: Path) -> bool:
        find = ["/f", str(manifest), "/d", "/e"]
        return self.run(["reg", "query", _ADDINS_KEY, *find]).returncode == 0

    def register(self, manifest: Path) -> None:
        value = ["/v", LOCAL_ID, "/t", "REG_SZ", "/d", str(manifest), "/f"]
        _must(self.run, "register the add-in", "reg", "add", _ADDINS_KEY, *value)

    def unregister(self) -> None:
        value = [_ADDINS_KEY, "/v", LOCAL_ID]
        if self.run(["reg", "query", *value]).returncode == 0:
            _must(self.run, "remove the add-in", "reg", "delete", *value, "/f")


@dataclass(frozen=True)
class MacOS:
    user_folder: Path
    run: Run = _run

    @property
    def _keychain(self) -> str:
        return str(self.user_folder / "Library/Keychains/login.keychain-db")

    @property
    def _word(self) -> Path:
        return self.user_folder / "Library/Containers/com.microsoft.Word"

    @property
    def _copy(self) -> Path:
        return self._word / "Data/Documents/wef" / f"{LOCAL_ID}.wherein.xml"

    def trusts(self, certificate: Certificate) -> bool:
        verify = ["security", "verify-cert", "-c", str(certificate.path), "-p", "ssl", "-L"]
        return certificate.thumbprint is not None and self.run(verify).returncode == 0

    def trust(self, certificate: Certificate) -> None:
        add = ["add-trusted-cert", "-p", "ssl", "-k", self._keychain, str(certificate.path)]
        _must(self.run, "trust the certificate", "security", *add)

    def distrust(self, certificate: Certificate) -> None:
        remove = ["delete-certificate", "-t", "-Z", str(certificate.thumbprint), self._keychain]
        _must(self.run, "remove the certificate", "security", *remove)

    def is_registered(self, manifest: Path) -> bool:
        try:
            return self._copy.read_bytes() == manifest.read_bytes()
        except OSError:
            return False

    def register(self, manifest: Path) -> None:
        if not self._word.is_dir():
            raise BadInput("Word has never been opened on this Mac; open it once and try again")
        write_private(self._copy, manifest.read_bytes())

    def unregister(self) -> None:
        try:
            self._copy.unlink(missing_ok=True)
        except OSError as error:
            raise BadInput(f"{self._copy}: cannot be removed ({error.strerror})") from None


def this_system() -> System | None:
    """None where there is no desktop Word."""
    systems: dict[str, System] = {"win32": Windows(), "darwin": MacOS(Path.home())}
    return systems.get(sys.platform)
