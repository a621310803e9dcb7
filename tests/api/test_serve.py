"""`wherein serve` as a user starts it."""

import os
import socket
import ssl
import subprocess
import sys

import httpx
import pytest

from wherein.install.doctor import diagnose
from wherein.install.steps import install
from wherein.settings import Settings

WHEREIN = [sys.executable, "-c", "from wherein.cli.main import main; main()"]


def environment(home, **more):
    inherited = {k: v for k, v in os.environ.items() if not k.startswith("WHEREIN_")}
    return inherited | {"WHEREIN_HOME": str(home), **more}


def test_it_serves_https_with_the_installed_certificate_and_token(tmp_path):
    list(install(Settings(home=tmp_path, token=None), None))
    token = (tmp_path / "token").read_text()
    command = [*WHEREIN, "serve", "--port", "0"]
    server = subprocess.Popen(command, env=environment(tmp_path), stderr=subprocess.PIPE, text=True)
    try:
        url = next(line for line in server.stderr if "ready at" in line).split()[-1]
        trust = ssl.create_default_context(cafile=tmp_path / "localhost.crt")
        with httpx.Client(base_url=url, verify=trust, trust_env=False, timeout=60) as client:
            assert client.get(f"/healthz?key={token}").json() == {"status": "ready"}
            draft = {"paragraphs": [{"text": "1. A stop comprising the flux capacitor."}]}
            headers = {"Authorization": f"Bearer {token}"}
            assert client.post("/api/v1/check", json=draft, headers=headers).json()["findings"]

        def server_fault(token):
            settings = Settings(home=tmp_path, port=httpx.URL(url).port, token=token)
            return {d.subject: d.fault for d in diagnose(settings, None)}["server"]

        assert server_fault(token) is None
        assert "another token" in server_fault("other")
    finally:
        server.terminate()
        log = server.communicate()[1]
    assert token not in log
    assert "flux" not in log


def test_a_port_in_use_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        command = [*WHEREIN, "serve", "--http", "--port", str(taken.getsockname()[1])]
        result = subprocess.run(command, env=environment(tmp_path), capture_output=True, text=True)
    assert result.returncode == 2
    assert result.stderr.startswith("wherein: cannot listen on port")
    assert result.stderr.count("\n") == 1


@pytest.mark.parametrize(("name", "value"), [("STYLE_VOICE", "loud"), ("TOKEN", "two words")])
def test_a_bad_setting_is_named_but_not_quoted(tmp_path, name, value):
    env = environment(tmp_path, **{f"WHEREIN_{name}": value})
    result = subprocess.run([*WHEREIN, "serve"], env=env, capture_output=True, text=True)
    assert result.returncode == 2
    assert result.stderr.startswith(f"wherein: WHEREIN_{name}: ")
    assert value not in result.stderr
