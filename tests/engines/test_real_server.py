"""Against llama.cpp's server and SmolLM2-135M. Nothing here depends on what the model says."""

import asyncio
import json
import os
from dataclasses import asdict

import httpx2
import pytest

from tests.api.calls import eventually
from tests.engines import llama
from tests.engines.cases import SPRING, shown, verdict_on
from wherein.engines.engine import Prompt
from wherein.engines.settings import EngineSettings, open_engine
from wherein.engines.worker import Worker

# Where LLAMA_SERVER is set, as in CI, a missing program is a failure.
pytestmark = pytest.mark.skipif(
    not (llama.program() or os.environ.get("LLAMA_SERVER")), reason="llama-server is not installed"
)
OPTIONS = ["--threads", 1, "--parallel", 2, "--ctx-size", 2048, "--metrics", "--no-warmup"]
SECONDS = 900


@pytest.fixture(scope="module")
def model_file(tmp_path_factory):
    return llama.converted(llama.MODEL, tmp_path_factory.mktemp("model"))


@pytest.fixture(scope="module")
def url(model_file):
    with llama.serving(model_file, *OPTIONS) as url:
        yield url


def generate(url, prompts, count):
    async def texts():
        engine = open_engine(EngineSettings(engine=url, engine_timeout=SECONDS))
        return [text async for text in engine.generate(prompts, count)]

    return asyncio.run(texts())


def tokens_read(url):
    metrics = httpx2.get(f"{url}/metrics", timeout=SECONDS, trust_env=False).text
    return float(metrics.partition("\nllamacpp:prompt_tokens_total ")[2].split()[0])


def test_a_paragraph_from_a_real_model_is_verified(url, wherein, tmp_path, monkeypatch):
    monkeypatch.setenv("WHEREIN_ENGINE_CANDIDATES", "2")
    monkeypatch.setenv("WHEREIN_ENGINE_TIMEOUT", str(SECONDS))
    (tmp_path / "batch").write_text(json.dumps(asdict(SPRING)))
    before = tokens_read(url)
    code, printed, said = wherein("paragraph", "--batch", tmp_path / "batch", "--engine", url)
    assert (code, "model server" in said) == (0, False)
    assert tokens_read(url) > before + 300
    text = json.loads(printed)["text"]
    assert "spring 16" in text
    assert shown(verdict_on(SPRING, text))


@pytest.mark.parametrize("count", [2, 3])
def test_samples_come_whether_or_not_the_server_has_a_slot_for_each(url, count):
    texts = generate(url, [Prompt("Name a tool.", 6, "Be brief.")], count)
    assert len(texts) == count
    assert any(texts)


def test_a_prompt_that_the_server_finds_too_long_gives_way_to_a_shorter(url):
    prompts = [Prompt("7 " * 2000, 4), Prompt("One, two, three, four,", 4)]
    assert len(generate(url, prompts, 1)) == 1


def test_cancelling_frees_the_server(model_file):
    async def cancelled_in_mid_answer(worker):
        answer = asyncio.ensure_future(anext(worker.generate([Prompt("Count.", 900, "Go on.")], 1)))
        while not (answer.done() or await worker.reported_load()):
            await asyncio.sleep(0.1)
        assert answer.cancel()

    def slots(url):
        return httpx2.get(f"{url}/slots", timeout=SECONDS, trust_env=False).json()

    with llama.serving(model_file, *OPTIONS, "--ignore-eos") as url:
        asyncio.run(cancelled_in_mid_answer(Worker(f"{url}/v1", None, None, SECONDS)))
        eventually(lambda: not any(slot["is_processing"] for slot in slots(url)))
        [written] = [
            each["n_decoded"] for slot in slots(url) for each in slot.get("next_token", ())
        ]
    assert written < 900
