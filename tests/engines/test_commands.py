import json
import re
from dataclasses import asdict
from pathlib import Path

import docx
import pytest

from tests.engines.cases import GOOD, SPRING
from tests.engines.llama import free_port
from tests.engines.scripted import Scripted, draft_in

EXAMPLES = Path(__file__).parents[2] / "examples"
MORE = " A coating may reduce wear."


@pytest.fixture
def ask(wherein, tmp_path):
    batch = tmp_path / "requests.jsonl"
    batch.write_text(json.dumps(asdict(SPRING)))

    def run(*options):
        code, printed, said = wherein("paragraph", "--batch", batch, *options)
        assert code == 0, said
        return json.loads(printed), said

    return run


def test_the_best_verified_sample_wins_and_shows_its_score(ask):
    full = f"{GOOD} FIG. 2 also shows the door stop 10 and a pad 18."
    wrong = full.replace("coupled to the base 12", "coupled to the pad 18")
    with Scripted([wrong, GOOD, full.replace("spring 16", "spring 12")]) as server:
        answer, said = ask("--engine", server.url)
    score = answer.pop("score")
    assert answer == {"text": full, "source": "model", "added": []}
    assert (score["components"], score["figure"]) == (1, 1)
    assert 0.5 < score["similarity"] < 1
    assert score["total"] == pytest.approx(2 + score["similarity"])
    assert "by the model: 1; by the composer: 0" in said


@pytest.mark.parametrize("reply", ["The spring 16 is welded to the pad 18.", draft_in])
def test_the_composer_keeps_the_credit_unless_the_model_does_better(ask, reply):
    with Scripted(reply) as server:
        answer, _ = ask("--engine", server.url)
    assert (answer["text"], answer["source"]) == (ask()[0]["text"], "composer")


def test_an_unreachable_pool_is_said(ask):
    answer, said = ask("--engine", f"http://127.0.0.1:{free_port()}")
    assert answer["source"] == "composer"
    assert "cannot be reached" in said


def test_a_tuned_model_gets_the_tagged_form_and_its_tags_come_off(ask, monkeypatch):
    tagged = re.sub(r"(spring|base|plunger) (\d+)", r"<com>\1 <num>\2</num></com>", GOOD)
    with Scripted(f"{tagged}{MORE}</paragraph>") as server:
        for name, value in {"": server.url, "_PROMPT": "tagged", "_ELABORATE": "1"}.items():
            monkeypatch.setenv(f"WHEREIN_ENGINE{name}", value)
        answer, _ = ask()
        assert server.requests[0]["prompt"].endswith("</feature>\n<paragraph>")
        assert ask("--engine", "composer")[0]["source"] == "composer"
    assert answer["text"] == GOOD + MORE
    assert [answer["text"][a:b] for a, b in answer["added"]] == ["coating may reduce wear"]


def test_an_unknown_engine_is_a_usage_error(wherein):
    code, _, said = wherein("paragraph", "--batch", "-", "--engine", "gpu:8000")
    assert (code, said) == (
        2,
        'wherein: --engine: give "local", "composer" or a URL such as http://localhost:8000/v1\n',
    )


def test_a_draft_has_the_models_additions_highlighted(wherein, tmp_path, monkeypatch):
    def paragraphs(name, *options):
        drawings = ["--drawings", EXAMPLES / "planter.drawio"]
        arguments = [EXAMPLES / "planter.txt", *drawings, "-o", tmp_path / name, *options]
        code, printed, said = wherein("draft", *arguments)
        assert code == 0, said
        return docx.Document(tmp_path / name).paragraphs, printed

    monkeypatch.setenv("WHEREIN_ENGINE_ELABORATE", "1")
    monkeypatch.setenv("WHEREIN_ENGINE_CANDIDATES", "1")
    with Scripted(lambda request: draft_in(request) + MORE) as server:
        written, printed = paragraphs("model.docx", "--engine", server.url)
    marks = [run.text for each in written for run in each.runs if run.font.highlight_color]
    assert marks == ["coating may reduce wear"] * len(server.requests) != []
    assert "highlighted" in printed
    composed, _ = paragraphs("composer.docx")
    assert [each.text.removesuffix(MORE) for each in written] == [each.text for each in composed]
