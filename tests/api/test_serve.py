"""`wherein serve` as a user starts it."""

import os
import signal
import socket
import ssl
import subprocess
import sys
from contextlib import suppress

import httpx
import pytest
from typer.testing import CliRunner

from tests.api.calls import DRAFT, SHEET, ended, upload, whole_draft
from wherein.api import sockets
from wherein.cli.main import app
from wherein.drawings.reading import render_sheet
from wherein.engines.encoder import EncoderUnavailable, load_encoder
from wherein.errors import BadInput
from wherein.install.doctor import diagnose
from wherein.install.steps import install
from wherein.settings import Settings

WHEREIN = [sys.executable, "-c", "from wherein.cli.main import main; main()"]

# Each process of the server starts with this. It takes the firm's packages away, and writes down
# and prevents any connection or look-up of a name.
LAPTOP = """
import os, sys
sys.modules.update(dict.fromkeys(["celery", "kombu", "redis", "psycopg", "jwt"]))

def note(line):
    with open(os.environ["WHEREIN_HOME"] + "/watched", "a") as file:
        print(line, file=file)

def watch(event, arguments):
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname"):
        note(f"{event} {arguments}")
        raise OSError("no connections")

note("started")
sys.addaudithook(watch)
"""


def environment(home, **more):
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("WHEREIN_")}
    return inherited | {"WHEREIN_HOME": str(home), **more}


def fetched_encoder():
    with suppress(EncoderUnavailable):
        if load_encoder():
            return os.environ.get("WHEREIN_ENCODER", "")
    return "off"


def do_everything(client):
    matter = client.post("/matters", json={"document": {"key": "k", "name": "a"}}).json()["id"]
    assert upload(client, matter, "scan.png", render_sheet("sheet.svg", SHEET))["figures"]
    draft = whole_draft(DRAFT.splitlines(), matter=matter)
    assert client.post("/review", json=draft).json()["findings"]
    assert client.post("/map", json=draft).json()["features"]
    assert ended(client, client.post("/jobs/description", json=draft).json())["paragraphs"]


def test_a_laptop_serves_https_without_the_firm_extra_or_any_outside_connection(tmp_path):
    list(install(Settings(home=tmp_path, token=None), None))
    token = (tmp_path / "token").read_text()
    (tmp_path / "sitecustomize.py").write_text(LAPTOP)
    env = environment(tmp_path, PYTHONPATH=str(tmp_path), WHEREIN_ENCODER=fetched_encoder())
    command = [*WHEREIN, "serve", "--port", "0"]
    server = subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True)
    try:
        url = next(line for line in server.stderr if "ready at" in line).split()[-1]
        with httpx.Client(
            base_url=f"{url}/api/v1",
            headers={"Authorization": f"Bearer {token}"},
            verify=ssl.create_default_context(cafile=tmp_path / "localhost.crt"),
            trust_env=False,
            timeout=300,
        ) as client:
            assert client.get(f"{url}/healthz?key={token}").json() == {"status": "ready"}
            do_everything(client)

        def server_fault(token):
            settings = Settings(home=tmp_path, port=httpx.URL(url).port, token=token)
            return {d.subject: d.fault for d in diagnose(settings, None)}["server"]

        assert server_fault(token) is None
        assert "another token" in server_fault("other")
    finally:
        server.send_signal(signal.SIGINT)
        log = server.communicate()[1]  # It ends only when every child has.
    assert (server.returncode, log) == (0, "")
    watched = (tmp_path / "watched").read_text().splitlines()
    assert set(watched) == {"started"}
    assert len(watched) > 1, "the process that reads drawings was not watched"


def test_a_port_in_use_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        command = [*WHEREIN, "serve", "--http", "--port", str(taken.getsockname()[1])]
        result = subprocess.run(command, env=environment(tmp_path), capture_output=True, text=True)
    assert result.returncode == 2
    assert result.stderr.startswith("wherein: cannot listen on port")
    assert result.stderr.count("\n") == 1


@pytest.mark.parametrize(
    ("more", "reason"), [({}, "set WHEREIN_SIGN_IN"), ({"WHEREIN_SIGN_IN": "tokens"}, "--http")]
)
def test_it_does_not_listen_beyond_loopback_unprotected(monkeypatch, tmp_path, more, reason):
    monkeypatch.setattr(sockets, "claim", lambda *_: pytest.fail("it went on to bind a port"))
    env = {"WHEREIN_HOME": str(tmp_path), "WHEREIN_HOST": "0.0.0.0", **more}
    result = CliRunner().invoke(app, ["serve", "--http"], env=env)
    assert isinstance(result.exception, BadInput)
    assert reason in str(result.exception)
