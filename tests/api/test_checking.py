import json
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from fastapi.testclient import TestClient
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.api.calls import code
from wherein.api.app import create_app
from wherein.api.routes import checks, writing
from wherein.checks.options import Options
from wherein.jobs import workshop


def check(client, lines):
    response = client.post("/check", json={"paragraphs": [{"text": line} for line in lines]})
    return response.json()["findings"]


def missing(findings):
    return [finding for finding in findings if finding["rule"] == "antecedent-missing"]


def test_check_finds_a_missing_antecedent(client, lines):
    [finding] = missing(check(client, lines))
    assert (finding["claim"], finding["paragraph"], finding["text"]) == (2, 6, "the magnet")


def test_claims_may_be_numbered_by_word(client):
    paragraphs = [
        {"text": "A door stop comprising a base.", "label": "1.", "style": "Claim"},
        {"text": "The door stop of claim 1, wherein the magnet is round.", "label": "2."},
    ]
    findings = client.post("/check", json={"paragraphs": paragraphs}).json()["findings"]
    assert [finding["claim"] for finding in missing(findings)] == [2]


def test_offsets_are_in_utf16_units_even_after_half_a_character(client):
    text = "1. A stop marked 😀 \ud83d comprising a base on the magnet."
    body = json.dumps({"paragraphs": [{"text": text}]})
    response = client.post("/check", content=body, headers={"Content-Type": "application/json"})
    [finding] = missing(response.json()["findings"])
    units = text.encode("utf-16-le", "surrogatepass")
    assert units[2 * finding["start"] : 2 * finding["end"]].decode("utf-16-le") == "the magnet"


def test_an_empty_draft_has_no_findings(client):
    assert check(client, []) == []


NEW_LINES = st.lists(
    st.sampled_from(
        ["", "CLAIMS", "a magnet; and", "3. The door stop of claim 2, having the 😀 pad."]
    ),
    max_size=2,
)


@settings(
    max_examples=15,
    deadline=None,
    derandomize=True,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(st.lists(st.tuples(st.integers(0, 7), st.integers(0, 2), NEW_LINES), max_size=3))
def test_a_review_of_changes_equals_a_check_of_the_whole(client, lines, whole, edits):
    lines = list(lines)
    review = client.post("/review", json=whole(lines)).json()
    for start, length, new in edits:
        start, end = min(start, len(lines)), min(start + length, len(lines))
        lines[start:end] = new
        change = {"start": start, "end": end, "paragraphs": [{"text": line} for line in new]}
        sent = {"base": review["revision"], "changes": [change]}
        review = client.post("/review", json=sent).json()
    assert review["findings"] == check(client, lines)


def test_only_the_last_two_revisions_of_a_draft_are_remembered(client, lines, whole):
    revisions = [client.post("/review", json=whole(lines)).json()["revision"]]
    for _ in range(2):
        revisions.append(client.post("/review", json={"base": revisions[-1]}).json()["revision"])
    answers = [client.post("/links", json={"base": base, "claim": 1}) for base in revisions]
    assert [answer.status_code for answer in answers] == [409, 200, 200]
    assert answers[0].json()["error"]["code"] == "unknown-revision"


def test_a_change_outside_the_draft_is_refused(client):
    sent = {"changes": [{"start": 0, "end": 1, "paragraphs": []}]}
    assert client.post("/review", json=sent).status_code == 422


def test_a_review_outlines_the_draft(client, lines, whole):
    review = client.post("/review", json=whole(lines)).json()
    tree = [(claim["number"], claim["depth"], claim["paragraphs"]) for claim in review["claims"]]
    assert tree == [(1, 0, [5]), (2, 1, [6])]
    assert review["figures"] == ["1", "2"]


def test_links_lead_from_a_reference_to_its_introduction(client, lines, whole):
    [link] = client.post("/links", json=whole(lines, claim=1)).json()
    assert (link["reference"]["text"], link["introduction"]["text"]) == ("the base", "a base")


def test_a_dismissal_holds_when_text_moves_and_can_be_undone(client, lines, whole, matter):
    def review(lines):
        return client.post("/review", json=whole(lines, matter=matter)).json()

    [finding] = missing(review(lines)["findings"])
    dismissal = f"/matters/{matter}/dismissals/{finding['fingerprint']}"
    assert [client.put(dismissal).status_code for _ in range(2)] == [204, 204]
    moved = review(["DOOR STOP", *lines])
    assert not missing(moved["findings"])
    assert [found["paragraph"] for found in moved["dismissed"]] == [7]
    client.delete(dismissal)
    assert missing(review(lines)["findings"]) == [finding]


def test_the_neural_opinion_is_apart_and_dropped_when_busy(
    client, settings, lines, whole, tmp_path, monkeypatch
):
    started, may_finish = Event(), Event()

    def dismissive(_draft, _findings):
        started.set()
        assert may_finish.wait(300)
        return []

    monkeypatch.setattr(checks, "second_opinion", dismissive)
    monkeypatch.setattr(workshop, "load_options", lambda _: Options(second_opinion=True))
    app = create_app(settings.model_copy(update={"home": tmp_path}))
    with (
        TestClient(app, client.base_url, headers=client.headers) as client,
        ThreadPoolExecutor() as pool,
    ):
        first = pool.submit(client.post, "/opinion", json=whole(lines))
        assert started.wait(300)
        second, review = (
            client.post(route, json=whole(lines)) for route in ("/opinion", "/review")
        )
        may_finish.set()
        assert first.result().json()["findings"] == []
    assert code(second) == (503, "busy")
    assert review.json()["opinion"]
    assert missing(review.json()["findings"])


def test_a_check_does_not_wait_for_slow_writing(client, lines, whole, monkeypatch):
    started, may_finish = Event(), Event()
    write_description = writing.write_description

    def slowly(*arguments):
        started.set()
        assert may_finish.wait(60)
        return write_description(*arguments)

    monkeypatch.setattr(writing, "write_description", slowly)
    with ThreadPoolExecutor() as pool:
        written = pool.submit(client.post, "/write", json=whole(lines))
        assert started.wait(60)
        assert missing(check(client, lines))
        assert not written.done()
        may_finish.set()
        assert written.result().status_code == 200
