"""What docker-compose.yml promises, beyond the commands that the other tests run."""

import re

import pytest

from deploy.rehearsal import ROOT, compose
from wherein.settings import Settings

SECRETS = ["POSTGRES_PASSWORD", "REDIS_PASSWORD", "WHEREIN_ENGINE_KEY"]
SERVICES = compose(dict.fromkeys(SECRETS, "given"))


def test_only_the_tls_port_is_published():
    published = {name: service["ports"] for name, service in SERVICES.items() if "ports" in service}
    assert published == {"proxy": ["443:8443"]}


def test_nothing_that_stores_or_generates_can_reach_the_internet():
    assert {name for name, s in SERVICES.items() if "outside" in s["networks"]} == {"proxy", "api"}


@pytest.mark.parametrize("name", SERVICES)
def test_a_service_is_pinned_unprivileged_and_watched(name):
    service = SERVICES[name]
    bases = re.findall(r"^FROM (\S+)", (ROOT / "Dockerfile").read_text(), re.MULTILINE)
    for image in bases if "build" in service else [service["image"]]:
        assert re.search(r":v?\d+\.\d+", image)
    assert service["user"].partition(":")[0] not in ("0", "root")
    assert "healthcheck" in service or name == "migrate"


@pytest.mark.parametrize("missing", SECRETS)
def test_no_secret_has_a_default(missing):
    uses = re.findall(rf"\${{{missing}(..)", (ROOT / "docker-compose.yml").read_text())
    assert set(uses) == {":?"}


def test_every_setting_that_it_gives_exists():
    given = {name for service in SERVICES.values() for name in service.get("environment", ())}
    known = {f"WHEREIN_{field.upper()}" for field in Settings.model_fields}
    assert {name for name in given if name.startswith("WHEREIN_")} <= known
