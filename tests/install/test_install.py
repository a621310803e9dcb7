"""Installing into temporary folders. The system's own programs are played by `Machine`."""

import socket
import sys
from datetime import timedelta
from subprocess import CompletedProcess

import pytest
from cryptography import x509

from wherein.errors import BadInput
from wherein.install.certificate import Certificate
from wherein.install.doctor import diagnose
from wherein.install.steps import install, uninstall
from wherein.install.systems import MacOS, Windows
from wherein.settings import Settings


class Machine:
    """A trust store and a registry that answer as certutil, security and reg are documented to."""

    def __init__(self, home):
        self.certificate = Certificate(home)
        self.trusted, self.registry, self.declines = set(), {}, False

    def __call__(self, command):
        succeeded = self._run(list(command))
        return CompletedProcess(command, int(not succeeded), "", "The user cancelled.\n")

    def _run(self, command):
        match command:
            case ["certutil", "-user", "-addstore", "Root", _] | [_, "add-trusted-cert", *_]:
                self.trusted |= set() if self.declines else {self.certificate.thumbprint}
                return not self.declines
            case ["certutil", "-user", "-store", "Root", thumbprint]:
                return thumbprint in self.trusted
            case ["security", "verify-cert", *_]:
                return self.certificate.thumbprint in self.trusted
            case [_, "-user", "-delstore", "Root", found] | [_, "delete-certificate", *_, found, _]:
                self.trusted.remove(found)
            case ["reg", "add", _, "/v", name, "/t", "REG_SZ", "/d", value, "/f"]:
                self.registry[name] = value
            case ["reg", "query", _, _, sought, *_]:
                return sought in (*self.registry, *self.registry.values())
            case ["reg", "delete", _, "/v", name, "/f"]:
                del self.registry[name]
            case _:
                raise AssertionError(command)
        return True


@pytest.fixture
def settings(tmp_path):
    with socket.socket() as reserved:  # so that the doctor knocks on no one else's port
        reserved.bind(("127.0.0.1", 0))
        port = reserved.getsockname()[1]
        yield Settings(home=tmp_path / "data folder", port=port, token=None, config=None)


@pytest.fixture
def machine(settings):
    return Machine(settings.home)


@pytest.fixture(params=["Windows", "macOS"])
def system(request, tmp_path, machine):
    (tmp_path / "Library/Containers/com.microsoft.Word").mkdir(parents=True)
    return Windows(machine) if request.param == "Windows" else MacOS(tmp_path, machine)


def faults(settings, system):
    found = {diagnosis.subject: diagnosis.fault for diagnosis in diagnose(settings, system)}
    return {subject: fault for subject, fault in found.items() if fault and subject != "task pane"}


def test_install_leaves_only_the_server_to_start(settings, system):
    assert set(faults(settings, system)) == {"certificate", "manifest", "trust", "Word"}
    list(install(settings, system))
    [(subject, fault)] = faults(settings, system).items()
    assert subject == "server"
    assert "wherein serve" in fault


def test_installing_twice_changes_nothing(settings, system):
    def files():
        return {path: path.read_bytes() for path in settings.home.iterdir()}

    list(install(settings, system))
    before = files()
    list(install(settings, system))
    assert files() == before


def test_uninstall_undoes_it_and_keeps_the_matters(tmp_path, settings, system, machine):
    list(install(settings, system))
    (settings.home / "wherein.db").write_text("matters")
    for _ in range(2):
        list(uninstall(settings, system))
    assert (machine.trusted, machine.registry) == (set(), {})
    assert {path.name for path in tmp_path.rglob("*") if path.is_file()} == {"wherein.db", "token"}


def test_a_certificate_near_its_end_is_replaced_in_the_trust_store(settings, system, machine):
    certificate = Certificate(settings.home)
    certificate.create(timedelta(days=3))
    system.trust(certificate)
    assert "expires on" in faults(settings, system)["certificate"]
    list(install(settings, system))
    assert not certificate.needs_renewal
    assert machine.trusted == {certificate.thumbprint}


def test_declining_the_certificate_stops_the_install(settings, system, machine):
    machine.declines = True
    with pytest.raises(BadInput, match=r"could not trust the certificate.*cancelled"):
        list(install(settings, system))
    assert "Word" in faults(settings, system)


def test_the_doctor_notices_a_manifest_for_another_token(settings):
    list(install(settings, None))
    changed = Settings(home=settings.home, port=settings.port, token="other")
    assert "another port, token" in faults(changed, None)["manifest"]


def test_the_certificate_can_vouch_for_no_other_site(settings):
    list(install(settings, None))
    extensions = x509.load_pem_x509_certificate(
        Certificate(settings.home).path.read_bytes()
    ).extensions
    assert not extensions.get_extension_for_class(x509.BasicConstraints).value.ca
    names = extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    assert {str(name.value) for name in names} == {"localhost", "127.0.0.1", "::1"}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows guards the user's folder by its ACL")
def test_only_the_user_can_read_the_secrets(settings):
    list(install(settings, None))
    for path in (settings.home, *settings.home.iterdir()):
        assert path.stat().st_mode & 0o077 == 0
