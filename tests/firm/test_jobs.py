"""Jobs on Celery, while each part of the firm's server fails in turn."""

import json
import re
from base64 import b64decode
from hashlib import sha256
from threading import Event

import pytest
from fastapi.testclient import TestClient
from redis import Redis

from tests.api.calls import code, ended, eventually, upload, whole_draft
from tests.engines.scripted import DROP, Scripted, draft_in
from wherein.api.app import create_app
from wherein.settings import Settings

MARKER = "zyxwv"  # in every part of the secret: claims, parts, files and the document's name
PARTS = ["plunger", "spring", "collar", "magnet", "washer", "pedal"]
LINES = [
    "BRIEF DESCRIPTION OF THE DRAWINGS",
    *(f"FIG. {n} is a view of the {part} of a door stop." for n, part in enumerate(PARTS, 1)),
    "CLAIMS",
    f"1. A door stop comprising a {MARKER} base.",
    *(
        f"{n}. The door stop of claim 1, further comprising a {part} fixed to the {MARKER} base."
        for n, part in enumerate(PARTS, 2)
    ),
]
PARTS_LIST = "figure,numeral,name\n" + "".join(
    f"{n},10,{MARKER} base\n{n},{10 + 2 * n},{part}\n" for n, part in enumerate(PARTS, 1)
)


class Models:
    """Two model servers. They add a sentence, and can be made to wait at the magnet."""

    def __init__(self):
        self.free, self.waiting, self.lost = Event(), [], set()
        self.free.set()
        self.servers = [Scripted(lambda request, n=n: self._reply(n, request)) for n in range(2)]

    def _reply(self, server, request):
        composed = draft_in(request)
        if "magnet" in composed:
            self.waiting.append(server)
            self.free.wait(300)
        return [DROP] if server in self.lost else f"{composed} A coating may reduce wear."

    def asked_about(self, word):
        return sum(word in draft_in(r) for server in self.servers for r in server.requests)


@pytest.fixture(scope="module")
def models():
    models = Models()
    with models.servers[0], models.servers[1]:
        yield models


@pytest.fixture
def start_worker(firm, models):
    def start():
        if "worker" not in firm.processes:
            urls = ",".join(server.url for server in models.servers)
            # Elaborating, the model's paragraph is taken whenever it passes.
            more = {"WHEREIN_ENGINE_ELABORATE": "true", "WHEREIN_ENGINE_CANDIDATES": "1"}
            firm.start("worker", WHEREIN_ENGINE=urls, **more)

    return start


@pytest.fixture(scope="module", autouse=True)
def no_backlog(firm):
    """Other tests' jobs would otherwise be worked through first."""
    firm.postgresql("psql", "-c", "DELETE FROM jobs")


@pytest.fixture(autouse=True)
def no_marker_in_any_log(firm):
    yield
    for log in firm.folder.glob("*.log"):
        assert MARKER not in log.read_text().lower(), log.name


def draft_with_matter(client):
    document = {"key": "k", "name": f"{MARKER}.docx"}
    matter = client.post("/matters", json={"document": document}).json()["id"]
    assert upload(client, matter, f"{MARKER}.csv", PARTS_LIST)["refusal"] is None
    return whole_draft(LINES, matter=matter)


def describe(client, draft):
    return client.post("/jobs/description", json=draft).json()


def test_a_description_on_celery_equals_the_laptops(firm, ann, tmp_path):
    firm.start("worker")
    try:
        at_the_firm = ended(ann, describe(ann, draft_with_matter(ann)))
        assert (firm.folder / "home" / "worker-alive").exists()
    finally:
        firm.kill("worker")
    app, headers = create_app(Settings(home=tmp_path, token="t")), {"Authorization": "Bearer t"}
    with TestClient(app, base_url="http://localhost/api/v1", headers=headers) as laptop:
        at_home = ended(laptop, describe(laptop, draft_with_matter(laptop)))
    assert at_the_firm["paragraphs"] == at_home["paragraphs"]
    assert "magnet 18" in str(at_home["paragraphs"])


@pytest.fixture
def draft(ann, start_worker):
    start_worker()
    return draft_with_matter(ann)


@pytest.fixture
def job(ann, admin, models, draft):
    """A description in mid-way. After the test, it must be what an undisturbed one is."""
    whole = ended(ann, describe(ann, draft))["paragraphs"]
    halfway = next(n for n, paragraph in enumerate(whole) if "magnet" in paragraph["text"])
    assert 0 < halfway < len(whole) - 1
    models.free.clear()
    models.waiting.clear()
    job = describe(ann, draft)
    eventually(lambda: ann.get(f"/jobs/{job['id']}").json()["done"] >= halfway and models.waiting)
    job = ann.get(f"/jobs/{job['id']}").json()
    assert (job["state"], job["paragraphs"]) == ("running", whole[: job["done"]])

    yield job

    models.free.set()
    job = ended(ann, job)
    models.lost.clear()
    assert (job["state"], job["paragraphs"]) == ("done", whole)
    by_model = [
        (n, sha256(paragraph["text"].encode()).hexdigest())
        for n, paragraph in enumerate(whole)
        if paragraph["source"] == "model"
    ]
    trail = map(json.loads, admin("audit", "--matter", draft["matter"]))
    recorded = [e for e in trail if e["action"] == "model-wrote" and e["job"] == job["id"]]
    assert [(entry["paragraph"], entry["sha256"]) for entry in recorded] == by_model
    assert len(by_model) >= len(PARTS)


def logged(firm, name, message, job):
    lines = [json.loads(line) for line in firm.log(name).splitlines() if job["id"] in line]
    return [line for line in lines if line["message"] == message]


def test_killing_the_worker(firm, ann, models, start_worker, job):
    asked = models.asked_about("plunger")
    firm.kill("worker")
    start_worker()
    models.free.set()
    ended(ann, job)
    assert logged(firm, "worker", "job started", job)[-1]["done"] == job["done"]
    assert models.asked_about("plunger") == asked  # What was finished is not written again.


def test_restarting_redis(firm, ann, models, draft, job):
    broker = Redis.from_url(firm.environment()["WHEREIN_BROKER_URL"])
    message_lost = describe(ann, draft)
    eventually(lambda: broker.llen("description"))
    firm.kill("redis")
    assert ann.get(ann.base_url.join("/readyz")).json() == {"status": "degraded"}
    never_sent = describe(ann, draft)
    firm.start("redis")
    models.free.set()
    results = [ended(ann, each)["paragraphs"] for each in (job, message_lost, never_sent)]
    assert results[0] == results[1] == results[2]


def test_restarting_postgresql(firm, ann, models, job):
    firm.kill("postgres")
    try:
        models.free.set()
        eventually(lambda: logged(firm, "worker", "job interrupted", job))
        assert code(ann.get(f"/jobs/{job['id']}")) == (503, "unavailable")
        assert code(ann.get(ann.base_url.join("/readyz"))) == (503, "unavailable")
        assert ann.get(ann.base_url.join("/healthz")).status_code == 200
    finally:
        firm.start("postgres")


def test_killing_the_api(firm, ann, job):
    firm.kill("api.0")
    try:
        assert code(ann.get(f"/jobs/{job['id']}")) == (503, "unavailable")  # from the proxy
    finally:
        firm.start("api.0")


def test_losing_a_model_worker(ann, models, job):
    models.lost.add(models.waiting[-1])
    models.free.set()
    assert ended(ann, job)["notices"] == job["notices"]
    assert set(models.waiting) == {0, 1}


def test_the_draft_reaches_no_log_metric_or_broker(firm, ann, calling, admin, draft):
    firm.start("batch-worker")
    broker = Redis.from_url(firm.environment()["WHEREIN_BROKER_URL"])
    with broker.monitor() as monitor:  # every command, and so every key and value
        damaged = [(f"{MARKER}.{kind}", f"<{MARKER}") for kind in ("pdf", "svg", "docx", "pptx")]
        files = [("files", file) for file in (*damaged, (f"{MARKER}.txt", "\n".join(LINES)))]
        jobs = [ann.post(f"/jobs/{kind}", files=files).json() for kind in ("checks", "drawings")]
        jobs.append(describe(ann, draft))
        assert all(MARKER in str(ended(ann, job)) for job in jobs)
        broker.echo("the end")
        commands = "\n".join(iter(lambda: monitor.next_command()["command"], "ECHO the end"))
    firm.kill("batch-worker")
    bodies = [b64decode(body).decode() for body in re.findall(r'"body": "([^"]+)"', commands)]
    assert all(job["id"] in str(bodies) for job in jobs)
    assert MARKER not in commands + str(bodies)

    answers = [ann.post(route, json=draft) for route in ("/review", "/map", "/write", "/check")]
    answers += [ann.get(f"/matters/{MARKER}?{MARKER}"), ann.get(f"/{MARKER}")]
    answers.append(ann.put(f"/matters/{draft['matter']}/shares/{MARKER}"))
    [token] = admin("create-token", "prometheus")
    scraper = calling(token, "api.0")
    metrics = scraper.get(scraper.base_url.join("/metrics")).text
    assert 'wherein_requests_total{route="review",status="200"}' in metrics
    assert 'wherein_jobs{kind="checks",state="done"} 1.0' in metrics
    assert MARKER not in metrics + str(admin("audit"))
    by_id = {line.get("request"): line for line in map(json.loads, firm.log("api.0").splitlines())}
    entry = by_id[answers[0].headers["X-Request-Id"]]
    assert (entry["route"], entry["status"], entry["user"]) == ("review", 200, ann.name)


def test_a_worker_that_is_told_to_stop_finishes_its_job_first(firm, models, job):
    worker = firm.processes["worker"]
    worker.terminate()
    eventually(lambda: "Warm shutdown" in firm.log("worker"))
    models.free.set()
    assert worker.wait(300) == 0
    firm.kill("worker")
    assert logged(firm, "worker", "job done", job)
