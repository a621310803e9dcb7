import pytest
from fastapi.testclient import TestClient

from wherein.api.app import create_app
from wherein.settings import Settings

DRAFT = """\
BRIEF DESCRIPTION OF THE DRAWINGS
FIG. 1 is a side view of a door stop.
FIG. 2 is a section through the door stop.
DETAILED DESCRIPTION
CLAIMS
1. A door stop comprising: a base; and a plunger slidable in the base.
2. The door stop of claim 1, wherein the magnet is round.
"""

PARTS = b"figure,numeral,name\n1,10,door stop\n1,12,base\n2,12,base\n2,14,plunger\n"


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
    """A request body that holds a whole draft."""

    def body(lines, **more):
        paragraphs = [{"text": line} for line in lines]
        return {"changes": [{"start": 0, "end": 0, "paragraphs": paragraphs}], **more}

    return body


@pytest.fixture
def matter(client):
    """The id of a matter that has a parts list."""
    created = client.post("/matters", json={"document": {"key": "k", "name": "stop.docx"}})
    matter = created.json()["id"]
    added = client.post(f"/matters/{matter}/drawings", files={"file": ("parts.csv", PARTS)})
    assert added.status_code == 204, added.text
    return matter
