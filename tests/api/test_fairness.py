"""One user of a shared server cannot hold up another."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest
from fastapi.testclient import TestClient

from tests.api.calls import code
from wherein.api import limits
from wherein.api.app import create_app
from wherein.api.routes import checks
from wherein.settings import Settings
from wherein.store.users import Users

DRAFT = {"paragraphs": [{"text": "1. A stop comprising a base."}]}


@pytest.fixture
def shared(tmp_path):
    """A client, and the headers of two users."""
    app = create_app(Settings(home=tmp_path, sign_in="tokens", requests_per_minute=30))
    users = Users(app.state.workshop.database)
    ann, bob = ({"Authorization": f"Bearer {users.create_token(n, 1)}"} for n in ("ann", "bob"))
    with TestClient(app, base_url="https://wherein.example.com/api/v1") as client:
        yield client, ann, bob


def test_each_user_has_a_rate_of_their_own(shared, monkeypatch):
    client, ann, bob = shared
    monkeypatch.setattr(limits, "monotonic", lambda: 0)
    *allowed, refused = (client.get("/me", headers=ann) for _ in range(6))
    assert {answer.status_code for answer in allowed} == {200}
    assert code(refused) == (429, "too-many-requests")
    assert client.get("/me", headers=bob).status_code == 200
    monkeypatch.setattr(limits, "monotonic", lambda: int(refused.headers["Retry-After"]))
    assert [client.get("/me", headers=ann).status_code for _ in range(2)] == [200, 429]


def test_a_slow_check_holds_up_only_its_own_user(shared, monkeypatch):
    client, ann, bob = shared
    started, may_finish, run_checks = Event(), Event(), checks.run_checks

    def first_is_slow(*arguments, **options):
        if not started.is_set():
            started.set()
            assert may_finish.wait(300)
        return run_checks(*arguments, **options)

    monkeypatch.setattr(checks, "run_checks", first_is_slow)
    monkeypatch.setattr(limits, "MAX_POSTS_AT_ONCE", 1)
    with ThreadPoolExecutor() as pool:
        slow = pool.submit(client.post, "/check", json=DRAFT, headers=ann)
        assert started.wait(300)
        answers = [client.post("/check", json=DRAFT, headers=user) for user in (ann, bob)]
        assert not slow.done()
        may_finish.set()
    assert [answer.status_code for answer in (*answers, slow.result())] == [429, 200, 200]
