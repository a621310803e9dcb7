"""Every route of the API's own description is walked, so a new one is tested too."""

import json

import pytest

from tests.api.calls import DRAFT, PARTS, code, whole_draft

PUBLIC = {"health", "readiness", "sign_in"}
# These are given nothing of anyone else's to reach.
IMPERSONAL = {"check", "rules", "me", "metrics", "import_matter", "start_checks"}
LISTS = {"list_matters", "list_jobs"}
OWNERS_ALONE = {"share_matter", "unshare_matter", "delete_matter"}
STARTERS_ALONE = {"get_job", "cancel_job", "delete_job"}


@pytest.fixture
def walk(ann, matter, colleague):
    """Each route's answer to a valid request that names Ann's matter or job."""
    draft = whole_draft(DRAFT.splitlines(), matter=matter)
    job = ann.post("/jobs/description", json=draft).json()["id"]
    document = {"key": "k", "name": "a.docx"}
    names = {"matter": matter, "job": job, "user": colleague().name}
    names |= {"drawing": "d", "page": 0, "fingerprint": "f"}
    body = draft | document | {"document": document, "copy_of": matter, "version": 1}
    body |= {"claim": 1, "position": 0, "placements": [], "figure": "1", "read": "1"}
    body |= {"number": "2", "numeral": "12", "numerals": [], "mapping": "summary"}
    form = {"files": [(field, ("parts.csv", PARTS)) for field in ("file", "files")]}
    routes = [
        (operation, method, path)
        for path, methods in ann.get("/openapi.json").json()["paths"].items()
        for method, operation in methods.items()
    ]
    routes.sort(
        key=lambda route: {"delete_job": 1, "delete_matter": 2}.get(route[0]["operationId"], 0)
    )

    def send(client, operation, method, path):
        kinds = operation.get("requestBody", {}).get("content", {})
        sent = {"json": body} if "application/json" in kinds else {}
        if "multipart/form-data" in kinds:
            sent = form | {"data": {"matter": matter}}
        url = client.base_url.join(path.format(**names))
        return client.request(method, url, params={"version": 1}, **sent)

    return lambda client, without=frozenset(): {
        route[0]["operationId"]: send(client, *route)
        for route in routes
        if route[0]["operationId"] not in PUBLIC | without
    }


def shut_out(answers):
    """The routes that said that they know of no such thing."""
    unknown = ("unknown-matter", "unknown-job")
    return {name for name, answer in answers.items() if any(c in answer.text for c in unknown)}


def test_a_stranger_is_refused_everywhere(walk, calling):
    answers = walk(calling("wherein_guessed", "api.0"))
    assert len(answers) > 25
    assert {code(answer) for answer in answers.values()} == {(401, "unauthorized")}


def test_another_user_finds_nothing_and_changes_nothing(walk, ann, bob, matter):
    before = ann.get(f"/matters/{matter}/export").json(), len(ann.get("/jobs").json())
    answers = walk(bob, without=IMPERSONAL)
    assert shut_out(answers) == set(answers) - LISTS
    assert [answers[name].json() for name in LISTS] == [[], []]
    assert (ann.get(f"/matters/{matter}/export").json(), len(ann.get("/jobs").json())) == before


def test_the_owner_is_let_in_everywhere(walk, ann):
    answers = walk(ann, without=IMPERSONAL)
    assert shut_out(answers) == set()
    assert max(answer.status_code for answer in answers.values()) < 422


def test_a_colleague_may_work_on_a_shared_matter_but_not_dispose_of_it(walk, ann, bob, matter):
    ann.put(f"/matters/{matter}/shares/{bob.name}")
    answers = walk(bob, without=IMPERSONAL)
    assert shut_out(answers) == STARTERS_ALONE
    assert {name for name, answer in answers.items() if answer.status_code == 403} == OWNERS_ALONE
    assert bob.get(f"/matters/{matter}").json()["shared_with"] == [bob.name]

    ann.delete(f"/matters/{matter}/shares/{bob.name}")
    answers = walk(bob, without=IMPERSONAL)
    assert shut_out(answers) == set(answers) - LISTS
    assert answers["list_jobs"].json() == []


def test_a_draft_in_memory_is_its_senders_alone(ann, bob):
    revision = ann.post("/review", json=whole_draft(DRAFT.splitlines())).json()["revision"]
    upload = {"files": {"files": ("parts.csv", PARTS)}, "data": {"revision": revision}}
    assert code(bob.post("/review", json={"base": revision})) == (409, "unknown-revision")
    assert code(bob.post("/jobs/drawings", **upload)) == (409, "unknown-revision")
    assert ann.post("/review", json={"base": revision}).json()["claims"]


def test_a_matter_is_shared_only_with_a_user_that_exists(ann, matter):
    assert code(ann.put(f"/matters/{matter}/shares/nobody@example.com")) == (404, "unknown-user")


def test_the_trail_says_who_touched_a_matter(admin, ann, bob, matter):
    draft = whole_draft(DRAFT.splitlines(), matter=matter)
    bob.post("/review", json=draft)
    ann.put(f"/matters/{matter}/shares/{bob.name}")
    for _ in range(3):
        bob.post("/review", json=draft)
    bob.get(f"/matters/{matter}/export")
    ann.delete(f"/matters/{matter}")
    entries = list(map(json.loads, admin("audit", "--matter", matter)))
    assert [(entry["user"], entry["action"]) for entry in entries] == [
        (ann.name, "created"),
        (bob.name, "was-refused"),
        (ann.name, "shared"),
        (bob.name, "read"),
        (bob.name, "exported"),
        (ann.name, "deleted"),
    ]
    assert len(admin("audit", "--user", bob.name)) == 3
