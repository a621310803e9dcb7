"""Through a real socket, since only that can hang up."""

import gc
import socket
from contextlib import contextmanager
from threading import Thread

import httpx2
import uvicorn

from tests.api.calls import upload
from tests.engines.scripted import HOLD, PATIENCE, Refusal, Scripted, draft_in
from wherein.api.app import create_app
from wherein.settings import Settings

LINES = [
    "BRIEF DESCRIPTION OF THE DRAWINGS",
    "FIG. 1 is a side view of a door stop.",
    "DETAILED DESCRIPTION",
    "CLAIMS",
    "1. A door stop comprising: a base; and a plunger slidable in the base.",
]
PARAGRAPHS = [{"text": line} for line in LINES]
DRAFT = {"changes": [{"start": 0, "end": 0, "paragraphs": PARAGRAPHS}]}
PARTS = b"figure,numeral,name\n1,10,door stop\n1,12,base\n1,14,plunger\n"


@contextmanager
def served(home, **settings):
    """A client, and a request for a draft whose matter has a parts list."""
    app = create_app(Settings(home=home, token="secret", config=None, **settings))
    server = uvicorn.Server(uvicorn.Config(app, log_config=None))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/api/v1"
        thread = Thread(target=server.run, args=[[listener]])
        thread.start()
        headers = {"Authorization": "Bearer secret"}
        try:
            with httpx2.Client(
                base_url=url, headers=headers, timeout=PATIENCE, trust_env=False
            ) as client:
                document = {"document": {"key": "k", "name": "stop.docx"}}
                matter = client.post("/matters", json=document).json()["id"]
                upload(client, matter, "parts.csv", PARTS)
                yield client, DRAFT | {"matter": matter}
        finally:
            server.should_exit = True
            thread.join()


def events(client, sent):
    with client.sse("/candidates", method="POST", json=sent) as source:
        return [event.json() for event in source]


def test_without_an_engine_the_stream_says_so(tmp_path):
    with served(tmp_path) as (client, sent):
        assert events(client, sent) == [
            {"kind": "done", "engine": False, "received": 0, "dropped": 0}
        ]


def test_candidates_stream_as_they_pass_and_hanging_up_stops_the_model(tmp_path, caplog):
    gc.collect()
    caplog.clear()

    def samples(request):
        reworded = draft_in(request).replace("slidable", "smoothly slidable")
        return ["The base 12 may be slidable in the plunger 14.", reworded]

    with (
        Scripted(samples) as model,
        served(tmp_path, engine=model.url, engine_candidates=2) as pair,
    ):
        client, sent = pair
        [written] = client.post("/write", json=sent).json()["paragraphs"]
        composed, candidate, done = events(client, sent)
        assert (composed["source"], composed["text"]) == ("composer", written["text"])
        assert (candidate["source"], candidate["paragraph"]) == ("model", 0)
        assert [candidate["text"][a:b] for a, b in candidate["added"]] == ["smoothly"]
        assert done == {"kind": "done", "engine": True, "received": 2, "dropped": 1}

        for wrong, status in ({"paragraphs": [1]}, 422), ({"base": "forgotten"}, 409):
            refusal = client.post("/candidates", json=sent | wrong)
            assert (refusal.status_code, "error" in refusal.json()) == (status, True)

        model.reply = lambda request: [samples(request)[1], HOLD]
        with client.sse("/candidates", method="POST", json=sent) as source:
            stream = iter(source)
            assert [next(stream).json()["source"] for _ in range(2)] == ["composer", "model"]
            assert model.holding.wait(PATIENCE)
            assert client.post("/check", json={"paragraphs": PARAGRAPHS}).status_code == 200
            assert not model.hung_up.is_set()
        assert model.hung_up.wait(PATIENCE)

        model.reply = Refusal(500)
        composed, notice, done = events(client, sent)
        assert "status 500" in notice["message"]
        assert (composed["source"], done["received"]) == ("composer", 0)
    gc.collect()  # asyncio reports an abandoned task only when it is collected
    assert not [r for r in caplog.records if r.name == "asyncio" and r.levelname == "ERROR"]
