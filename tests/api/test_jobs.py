"""Jobs as a laptop runs them."""

from threading import Event

import pytest
from fastapi.testclient import TestClient

from tests.api.calls import DRAFT, PARTS, code, ended, eventually
from wherein.api.app import create_app
from wherein.jobs import description
from wherein.store.jobs import MAX_UNFINISHED


@pytest.fixture
def held(monkeypatch):
    """Holds a description after its first paragraph, until it is set."""
    may_go_on, save = Event(), description._save

    def save_and_wait(*arguments):
        save(*arguments)
        assert may_go_on.wait(300)

    monkeypatch.setattr(description, "_save", save_and_wait)
    yield may_go_on
    may_go_on.set()


def begun(client, body):
    job = client.post("/jobs/description", json=body).json()
    eventually(lambda: client.get(f"/jobs/{job['id']}").json()["done"])
    return job


def test_a_description_job_writes_what_the_direct_route_does(client, lines, whole, matter):
    body = whole(lines, matter=matter)
    job = ended(client, client.post("/jobs/description", json=body).json())
    assert job["paragraphs"] == client.post("/write", json=body).json()["paragraphs"]
    assert (job["state"], job["done"]) == ("done", job["total"])
    later = client.get(f"/jobs/{job['id']}", params={"after": 1}).json()
    assert later["paragraphs"] == job["paragraphs"][1:] != []


def test_a_cancelled_job_keeps_its_results_and_gains_no_more(client, lines, whole, matter, held):
    job = begun(client, whole(lines, matter=matter))
    client.post(f"/jobs/{job['id']}/cancel")
    held.set()
    ended(client, client.post("/jobs/description", json=whole(lines)).json())  # the next in line
    job = ended(client, job)
    assert (job["state"], len(job["paragraphs"])) == ("cancelled", 1)
    assert job["total"] > 1
    client.delete(f"/jobs/{job['id']}")
    assert code(client.get(f"/jobs/{job['id']}")) == (404, "unknown-job")


def test_a_job_goes_on_when_the_server_starts_again(client, tmp_path, lines, whole, settings, held):
    def start():
        app = create_app(settings.model_copy(update={"home": tmp_path, "lease_seconds": 1}))
        return TestClient(app, base_url=client.base_url, headers=client.headers)

    with start() as first:
        job = begun(first, whole(lines))
    # As if the process had ended: its thread may live on here, but has lost its lease.
    with first.app.state.workshop.database.begin() as connection:
        connection.exec_driver_sql("UPDATE jobs SET holder = 'dead'")
    held.set()
    with start() as second:
        written = ended(second, job)["paragraphs"]
    assert written == client.post("/write", json=whole(lines)).json()["paragraphs"]


def test_the_same_key_gives_the_same_job(client, lines, whole, matter):
    sent = {"json": whole(lines, matter=matter), "headers": {"Idempotency-Key": "once"}}
    first, second = (client.post("/jobs/description", **sent).json() for _ in range(2))
    assert first["id"] == second["id"]
    kinds = [job["kind"] for job in client.get("/jobs", params={"matter": matter}).json()]
    assert kinds == ["description", "drawings"]
    other = client.post("/jobs/checks", files={"files": ("a.txt", DRAFT)}, headers=sent["headers"])
    assert code(other) == (422, "bad-input")


def test_unfinished_jobs_are_limited(client, lines, whole, matter, held):
    begun(client, whole(lines, matter=matter))
    for _ in range(MAX_UNFINISHED - 1):
        assert client.post("/jobs/description", json=whole(lines, matter=matter)).status_code == 202
    assert code(client.post("/jobs/description", json=whole(lines))) == (429, "too-many-jobs")
    client.delete(f"/matters/{matter}")
    assert client.post("/jobs/description", json=whole(lines)).status_code == 202


def test_a_batch_is_checked_past_a_file_that_cannot_be_read(client):
    files = [("files", ("old.docx", b"not Word")), ("files", ("stop.txt", DRAFT))]
    bad, good = ended(client, client.post("/jobs/checks", files=files).json())["checks"]
    assert "not a DOCX" in bad["refusal"]
    assert ("stop.txt", "the magnet") in [(f["file"], f["text"]) for f in good["findings"]]


def test_a_job_survives_the_death_of_the_process_that_reads_files(client, matter):
    process, _pipe = client.app.state.dispatcher.workers._children["drawings"]._running
    process.kill()
    job = client.post("/jobs/drawings", files={"files": ("parts.csv", PARTS)}).json()
    assert len(ended(client, job)["drawings"][0]["figures"]) == 2


def test_a_fault_of_ours_fails_the_job_without_quoting_the_draft(client, lines, whole, monkeypatch):
    def crash(draft, *_):
        raise KeyError(draft.paragraphs[1].text)

    monkeypatch.setattr(description, "write_description", crash)
    job = ended(client, client.post("/jobs/description", json=whole(lines)).json())
    assert job["state"] == "failed"
    assert "door stop" not in job["error"]
