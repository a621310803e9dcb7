"""The command and the routes, alone and with a scripted model."""

import json

import pytest
from fastapi.testclient import TestClient
from typer.testing import CliRunner

from tests.api.calls import code, whole_draft
from tests.engines.scripted import Refusal, Scripted
from tests.sections.drafts import HINGE
from wherein.api.app import create_app
from wherein.cli.main import app
from wherein.errors import BadInput
from wherein.settings import Settings

LINES = HINGE.splitlines()
ABSTRACT = (
    "A door closer includes a housing, a piston disposed in the housing, and an arm coupled to the "
    "piston. The arm is configured to pull a door toward a frame."
)


@pytest.fixture(autouse=True)
def _no_settings(monkeypatch, tmp_path):
    monkeypatch.setenv("WHEREIN_HOME", str(tmp_path))


def run(*arguments, stdin=None):
    return CliRunner().invoke(app, ["suggest", *map(str, arguments)], input=stdin)


def sampling(*texts):
    return Scripted(lambda request: [texts[i % len(texts)] for i in range(request["n"])])


def test_batch_answers_each_line_or_none():
    line = json.dumps({"text": ABSTRACT}) + "\n"
    answers = run("abstract2title", "--batch", "-", stdin=line * 2).stdout.splitlines()
    assert [json.loads(answer)["text"] for answer in answers] == ["Door closer"] * 2
    refused = run("abstract2title", "--batch", "-", stdin=line + '{"text": ""}')
    assert refused.stdout == "" and "request 2" in str(refused.exception)


def test_proposals_are_numbered_in_turn_and_changes_are_reported(tmp_path):
    old, new = tmp_path / "old.txt", tmp_path / "new.txt"
    old.write_text(HINGE)
    new.write_text(HINGE.replace("a pin fixed", "a pin welded"))
    printed = run("unclaimed", "--draft", old).stdout
    assert "\n9. The hinge" in printed and "(See [0002].)" in printed
    changed = run("changes", "--draft", new, "--since", old)
    assert (changed.exit_code, changed.stdout[:19]) == (1, "Claim 1 has changed")
    assert run("changes", "--draft", old, "--since", old).exit_code == 0


def test_only_sound_and_new_ideas_for_dependent_claims_are_shown():
    with sampling(
        "wherein the latch is red.",
        "9. The door of claim 7, wherein the pin is hollow.",
        "wherein the pin is hollow",
        "wherein the spring is a coil spring.",
        "Here is a claim: wherein the pin is long.",
    ) as model:
        printed = run("dep", "\n".join(LINES[7:12]), "--engine", model.url).stdout
    assert printed == (
        "3. The hinge of claim 1, wherein the pin is hollow.\n"
        "(Idea to verify: a model invented this.)\n"
    )


@pytest.mark.parametrize(
    ("direction", "title"),
    [
        ("forward", "Door closer with damper"),
        ("backward", "Quiet door closer"),
        ("both", "Quiet door closer for gates"),
    ],
)
def test_completion_keeps_the_words_in_their_place(direction, title):
    with sampling(
        "Title: A door closer with damper",
        "An improved quiet door closer.",
        '"Quiet door closer for gates"',
        "Latch",
    ) as model:
        arguments = ["door closer", "--direction", direction, "--count", 3, "--engine", model.url]
        assert run("words2title", *arguments).stdout.splitlines()[::3] == [title]


def test_an_abstract_about_something_else_is_no_idea():
    with Scripted(ABSTRACT) as model:
        assert run("title2abstract", "Door closer", "--engine", model.url).exit_code == 0
        assert run("title2abstract", "Seed drill", "--engine", model.url).exit_code == 1


def test_flow_from_a_few_words_labels_all_that_rests_on_an_idea():
    def reply(request):
        task = request["messages"][0]["content"]
        if "gives a title" in task:
            return [ABSTRACT.replace("The arm", "Said arm"), ABSTRACT + " It shuts." * 80, ABSTRACT]
        return "Door closer with piston" if "few words" in task else "wherein the arm is steel"

    with Scripted(reply) as model:
        printed = run("flow", "door closer", "--from", "words", "--engine", model.url).stdout
    assert ABSTRACT in printed and "1. A door closer comprising:" in printed
    assert "2. The door closer of claim 1, wherein the arm is steel." in printed
    assert printed.count("Idea to verify") == 4


def test_flow_from_a_claim_needs_no_model_and_a_failed_model_is_no_idea():
    printed = run("flow", "A door hinge comprising a leaf.").stdout
    assert printed == "ABSTRACT\nA door hinge includes a leaf.\n\nTITLE\nDoor hinge\n"
    with Scripted(Refusal(500)) as model:
        failed = run("title2abstract", "Door closer", "--engine", model.url)
    assert isinstance(failed.exception, BadInput) and "No model server" in str(failed.exception)


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with Scripted(ABSTRACT.replace("closer", "hinge")) as model:
        home = tmp_path_factory.mktemp("home")
        served = create_app(Settings(home=home, token="secret", config=None, engine=model.url))
        headers = {"Authorization": "Bearer secret"}
        with TestClient(served, base_url="http://localhost/api/v1", headers=headers) as client:
            yield client


def suggested(client, mapping, lines=LINES):
    return client.post("/suggest", json=whole_draft(lines, mapping=mapping)).json()


def test_a_section_says_what_it_replaces_and_where_it_goes(client):
    title, idea = suggested(client, "claim2title"), suggested(client, "title2abstract")
    assert title["replaces"] == [0] and title["suggestions"][0]["paragraphs"][0]["text"].isupper()
    assert idea["replaces"] == [len(LINES) - 1] and idea["suggestions"][0]["idea"]
    summary = suggested(client, "summary")
    assert (summary["replaces"], summary["destination"]["heading"]) == ([], "SUMMARY")


def test_claims_are_numbered_as_the_draft_numbers_its_own(client):
    typed = suggested(client, "method2medium")
    opening, step = typed["suggestions"][0]["paragraphs"][:2]
    assert opening["text"].startswith("7. A non-transitory")
    assert step == {"text": "receiving an angle of the door; and", "like": 8}
    assert typed["destination"]["after"] == LINES.index("ABSTRACT") - 1
    body = whole_draft(
        ["CLAIMS", "A method comprising: opening a file; and closing the file."],
        mapping="method2medium",
    )
    body["changes"][0]["paragraphs"][1]["label"] = "1."
    [listed] = client.post("/suggest", json=body).json()["suggestions"][0]["paragraphs"]
    assert listed["text"].startswith("A non-transitory") and "\x0b" in listed["text"]


def test_citations_count_as_word_does(client):
    lines = [line.replace("[0004] ", "[0004] See 𝛼. ") for line in LINES]
    cites = (s["cites"][0] for s in suggested(client, "unclaimed", lines)["suggestions"])
    assert next(cite["start"] for cite in cites if cite["label"] == "[0004]") == 15


def test_standing_and_refusals(client):
    first = client.post("/sections", json=whole_draft(LINES)).json()
    assert (first["methods"], first["outdated"], first["engine"]) == ([4], [], True)
    edited = [line.replace("a motor", "a cam") for line in LINES]
    [outdated] = client.post("/sections", json=whole_draft(edited, stamp=first["stamp"])).json()[
        "outdated"
    ]
    assert (outdated["section"], outdated["claims"]) == ("abstract", [4])
    assert code(client.post("/suggest", json={"mapping": "summary"})) == (422, "bad-input")
