import pytest
from fastapi.testclient import TestClient

from tests.api.calls import DRAFT, PARTS, upload, whole_draft
from wherein.api.app import create_app
from wherein.settings import Settings


@pytest.fixture(scope="session")
def settings(tmp_path_factory):
    return Settings(home=tmp_path_factory.mktemp("home"), token="secret", config=None)


@pytest.fixture(scope="session")
def client(settings):
    headers = {"Authorization": "Bearer secret"}
    app = create_app(settings)
    with TestClient(app, base_url="http://localhost/api/v1", headers=headers) as client:
        yield client


@pytest.fixture
def lines():
    return DRAFT.splitlines()


@pytest.fixture
def whole():
    return whole_draft


@pytest.fixture
def matter(client):
    """The id of a matter that has a parts list."""
    created = client.post("/matters", json={"document": {"key": "k", "name": "stop.docx"}})
    matter = created.json()["id"]
    assert upload(client, matter, "parts.csv", PARTS)["refusal"] is None
    return matter
