import logging
import re

import pytest

from tests.api.calls import code
from wherein.api.drafts import MAX_PARAGRAPHS
from wherein.api.limits import MAX_BODY_BYTES
from wherein.api.routes import checks
from wherein.logs import JsonLines

SECRET = "perpetual flux capacitor"
PUBLIC = ("/healthz", "/readyz", "/sign-in")
JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize("authorization", ["", "Bearer", "Bearer wrong", "Basic secret", "secret"])
def test_every_route_refuses_a_caller_without_the_token(client, authorization):
    paths = client.get("/openapi.json").json()["paths"]
    routes = [(m, path) for path, methods in paths.items() for m in methods if path not in PUBLIC]
    assert len(routes) > 15
    for method, path in [*routes, ("get", "/api/v1/openapi.json")]:
        url = "http://localhost" + re.sub(r"{\w+}", "1", path)
        response = client.request(method, url, headers={"Authorization": authorization})
        assert code(response) == (401, "unauthorized"), path


@pytest.mark.parametrize("path", PUBLIC)
def test_health_and_the_way_to_sign_in_need_no_token(client, path):
    assert client.get(f"http://localhost{path}", headers={"Authorization": ""}).status_code == 200


@pytest.mark.parametrize("host", ["example.com", "localhost.example.com", "localhost@x", ""])
@pytest.mark.parametrize("path", ["/", "/healthz", "/api/v1/rules"])
def test_another_host_name_is_refused(client, host, path):
    response = client.get(f"http://localhost{path}", headers={"Host": host})
    assert code(response) == (400, "wrong-host")


@pytest.mark.parametrize("host", ["localhost:7112", "LOCALHOST", "127.0.0.1:80", "[::1]:7112"])
def test_loopback_names_are_accepted(client, host):
    assert client.get("/rules", headers={"Host": host}).status_code == 200


def test_answers_are_not_cached_or_shared_with_other_sites(client):
    headers = client.get("/rules", headers={"Origin": "https://example.com"}).headers
    assert headers["cache-control"] == "no-store"
    assert headers["referrer-policy"] == "no-referrer"
    assert "access-control-allow-origin" not in headers
    assert "x-frame-options" not in headers
    assert "https://*.officeapps.live.com" in headers["content-security-policy"]


def test_a_body_past_the_limit_is_refused_with_or_without_its_length(client):
    body = b" " * (MAX_BODY_BYTES + 1)
    assert code(client.post("/check", content=body, headers=JSON)) == (413, "too-large")
    assert code(client.post("/check", content=iter([body]), headers=JSON)) == (413, "too-large")


def test_a_draft_cannot_grow_past_the_limit_by_changes(client):
    change = {"start": 0, "end": 0, "paragraphs": [{"text": ""}] * (MAX_PARAGRAPHS // 2 + 1)}
    assert code(client.post("/review", json={"changes": [change] * 2})) == (413, "too-large")


@pytest.mark.parametrize(
    "body",
    [
        f'{{"paragraphs": "{SECRET}"}}',
        f'{{"paragraphs": [{{"text": ["{SECRET}"]}}]}}',
        f'{{"paragraphs": [{{"{SECRET}": 1}}]}}',
        f'{{"paragraphs": [{{"text": "{SECRET}"',
        f'"{SECRET}"',
        "",
    ],
)
def test_an_invalid_request_is_not_quoted(client, body):
    response = client.post("/check", content=body, headers=JSON)
    assert code(response) == (422, "invalid-request")
    assert SECRET not in response.text


def test_a_body_that_is_not_sent_as_json_is_told_so(client):
    response = client.post("/check", data={"paragraphs": SECRET})
    assert "application/json" in response.json()["error"]["message"]


def test_unknown_routes_and_methods_have_the_same_shape(client):
    assert code(client.get("/nothing")) == (404, "not-found")
    assert code(client.get("/check")) == (405, "method-not-allowed")


def test_a_crash_is_logged_without_the_draft(client, monkeypatch, caplog):
    def crash(draft, **_options):
        raise KeyError(draft.paragraphs[0].text)

    monkeypatch.setattr(checks, "run_checks", crash)
    with caplog.at_level(logging.DEBUG):
        response = client.post("/check", json={"paragraphs": [{"text": SECRET}]})
    assert code(response) == (500, "internal-error")
    logged = "".join(map(JsonLines().format, caplog.records))
    assert "KeyError" in logged
    assert "test_guard.py" in logged
    assert SECRET not in logged + response.text


@pytest.mark.parametrize(("logger", "message"), [("pypdfium2", SECRET), ("celery.app", "Failed")])
def test_a_library_cannot_put_the_draft_in_the_log(logger, message):
    raised = (ValueError, ValueError(SECRET), None)
    record = logging.LogRecord(logger, logging.ERROR, "reader.py", 7, message, (), raised)
    line = JsonLines().format(record)
    assert "ValueError" in line
    assert SECRET not in line
