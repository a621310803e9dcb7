"""The OpenAPI document says what the server does."""

import subprocess

from deploy.rehearsal import program
from tests.api.calls import DRAFT, whole_draft

# A request can fit its schema and still be refused: a change outside the draft, say.
CONFIG = """
[checks.positive_data_acceptance]
expected-statuses = ["2xx", "404", "409", "422", "429"]

[parameters]
"path.matter" = "{matter}"
"path.job" = "{job}"
"path.user" = "{user}"
"body.matter" = "{matter}"

[[operations]]
include-operation-id = ["delete_matter", "delete_job"]
parameters = {{ "path.matter" = "another", "path.job" = "another" }}
"""


def test_every_route_is_described(ann):
    for path, methods in ann.get("/openapi.json").json()["paths"].items():
        for operation in methods.values():
            assert operation.get("description"), path
            assert {"4XX", "5XX"} < set(operation["responses"]), path


def test_schemathesis_finds_no_fault(firm, ann, bob, matter, tmp_path):
    job = ann.post("/jobs/description", json=whole_draft(DRAFT.splitlines())).json()["id"]
    (tmp_path / "schemathesis.toml").write_text(
        CONFIG.format(matter=matter, job=job, user=bob.name)
    )
    url = f"https://127.0.0.1:{firm.ports['api.0']}/api/v1/openapi.json"
    command = [
        program("schemathesis"),
        "run",
        url,
        "--tls-verify",
        firm.folder / "home/localhost.crt",
    ]
    command += ["--header", f"Authorization: {ann.headers['Authorization']}"]
    command += "--checks all --phases coverage,fuzzing --max-examples 5".split()
    command += (
        "--generation-deterministic --suppress-health-check all --request-timeout 300".split()
    )
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
