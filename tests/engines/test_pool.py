"""The pool's conduct when servers fail. test_real_server.py has it working."""

import asyncio
import logging
import re
from contextlib import aclosing

import pytest
from pydantic import ValidationError

from tests.engines.llama import free_port
from tests.engines.scripted import DROP, HOLD, PATIENCE, Raw, Refusal, Scripted
from wherein.engines import pool
from wherein.engines.engine import EngineFailed, Prompt
from wherein.engines.settings import EngineSettings, open_engine, server_urls
from wherein.engines.worker import ONE_PARAGRAPH

PROMPT = Prompt("a secret hinge", 50, "Describe it.")


def engine_of(*servers, **settings):
    urls = ",".join(getattr(server, "url", server) for server in servers)
    return open_engine(EngineSettings(engine=urls, **settings))


def generate(engine, count=2, prompts=(PROMPT,)):
    async def texts():
        return [text async for text in engine.generate(prompts, count)]

    return asyncio.run(texts())


def test_another_server_writes_what_one_that_broke_off_still_owed():
    with Scripted(["first", DROP]) as dying, Scripted("second") as sound:
        assert generate(engine_of(dying, sound), 3) == ["first", "second", "second"]
        assert [request["n"] for request in sound.requests] == [2]


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        (Refusal(500, "a secret hinge"), "answered with status 500"),
        (Refusal(400, "a secret hinge"), "refused the request"),
        (Refusal(307), "answered with status 307"),
        (Refusal(200), "something other than a model's answer"),
        ([Raw('{"error": {"message": "a secret hinge"}}')], "sent an error"),
        ([Raw("{")], "sent an error"),
        ([Raw('{"choices": [{"index": 0, "finish_reason": "abort"}]}')], "broke off"),
        ([], "broke off"),
        (["on and " * 1000], "ran on"),
    ],
)
def test_a_failure_is_explained_without_the_prompt(reply, reason, caplog):
    caplog.set_level(logging.DEBUG)
    with Scripted(reply) as server, pytest.raises(EngineFailed, match=reason) as failure:
        generate(engine_of(server))
    assert server.url in str(failure.value)
    assert "secret" not in str(failure.value) + caplog.text


def test_a_silent_server_is_given_up_and_hung_up_on():
    with Scripted([HOLD]) as server:
        with pytest.raises(EngineFailed, match="took too long"):
            generate(engine_of(server, engine_timeout=2))
        assert not server.requests or server.hung_up.wait(PATIENCE)


def test_a_failed_server_rests_and_is_then_tried_again(monkeypatch):
    monkeypatch.setattr(pool, "SECONDS_OF_REST", PATIENCE)
    with Scripted(Refusal(503)) as server:
        engine = engine_of(server)
        for _ in range(2):
            with pytest.raises(EngineFailed, match="503"):
                generate(engine)
        assert len(server.requests) == 1
        server.reply = "back"
        monkeypatch.setattr(pool, "SECONDS_OF_REST", 0)
        assert generate(engine, 1) == ["back"]


def test_a_server_that_is_not_there_is_passed_over_and_named():
    missing = f"http://127.0.0.1:{free_port()}"
    with Scripted("text") as server:
        assert generate(engine_of(missing, server), 1) == ["text"]
    with pytest.raises(EngineFailed, match=f"{missing}/v1 cannot be reached"):
        generate(engine_of(missing))


def test_work_avoids_a_server_that_others_keep_busy():
    with Scripted("busy", load=30) as busy, Scripted("idle", load=1) as idle:
        engine = engine_of(busy, idle)
        assert generate(engine, 1) + generate(engine, 1) == ["idle", "idle"]


def test_work_avoids_a_server_that_is_writing_for_us_and_leaving_hangs_up():
    async def scenario(engine, slow):
        async with aclosing(engine.generate([PROMPT], 2)) as texts:
            assert await anext(texts) == "slow"
            for _ in range(2):
                assert [text async for text in engine.generate([PROMPT], 1)] == ["quick"]
            assert not slow.hung_up.is_set()

    with Scripted(["slow", HOLD]) as slow, Scripted("quick") as quick:
        asyncio.run(scenario(engine_of(slow, quick), slow))
        assert slow.hung_up.wait(PATIENCE)


def test_a_server_that_ignores_n_is_asked_until_there_are_enough():
    with Scripted(["one"], maker="library") as ollama:
        assert generate(engine_of(ollama), 3) == ["one"] * 3
    usual = {"model", "messages", "n", "max_tokens", "temperature", "top_p", "stream"}
    assert set(ollama.requests[0]) == usual


def test_vllm_is_held_to_one_paragraph():
    with Scripted("text") as server:
        generate(engine_of(server))
    assert server.requests[0]["structured_outputs"] == {"regex": ONE_PARAGRAPH}
    assert re.fullmatch(ONE_PARAGRAPH, "The gap 12 is 5 μm (see FIG. 2). It closes.")
    assert not re.fullmatch(ONE_PARAGRAPH, "Here it is:\n\nThe gap 12 closes.")


def test_context_is_trimmed_by_estimate_and_then_by_refusal():
    def reply(request):
        too_long = Refusal(400, "This model's maximum context length is 200 tokens. However, ...")
        return too_long if len(request["prompt"]) > 10 else "text"

    prompts = [Prompt("x" * length, 50) for length in (5000, 100, 10, 5)]
    with Scripted(reply, context=200) as server:
        engine = engine_of(server)
        assert generate(engine, 1, prompts) == ["text"]
        assert [len(request["prompt"]) for request in server.requests] == [100, 10]
        with pytest.raises(EngineFailed, match="too long for the model"):
            generate(engine, 1, prompts[:2])
        assert generate(engine, 1, prompts[3:]) == ["text"], "which was no fault of the server's"


def test_a_wrong_key_or_model_is_named():
    with Scripted("text", key="right") as server:
        assert generate(engine_of(server, engine_key="right", engine_model="scripted"))
        with pytest.raises(EngineFailed, match="WHEREIN_ENGINE_KEY"):
            generate(engine_of(server, engine_key="wrong"))
        with pytest.raises(EngineFailed, match="WHEREIN_ENGINE_MODEL"):
            generate(engine_of(server, engine_key="right", engine_model="other"))


def test_no_draft_goes_to_a_proxy(monkeypatch):
    with Scripted("direct") as server, Scripted("proxied") as proxy:
        for name in ("HTTP_PROXY", "http_proxy"):
            monkeypatch.setenv(name, proxy.url.removesuffix("/v1"))
        for name in ("NO_PROXY", "no_proxy"):
            monkeypatch.delenv(name, raising=False)
        assert generate(engine_of(server), 1) == ["direct"]


@pytest.mark.parametrize("path", ["", "/", "/v1", "/v1/", "/v1/chat/completions"])
def test_a_url_may_be_written_in_any_usual_way(path):
    assert server_urls(f" http://gpu:8000{path}, http://gpu:8000/v1") == ["http://gpu:8000/v1"]


@pytest.mark.parametrize(
    "engine",
    ["laptop", "gpu:8000", "ftp://gpu", "http://", "http://gpu:x", "http://me:pw@gpu", ","],
)
def test_anything_else_is_refused(engine):
    with pytest.raises(ValidationError):
        EngineSettings(engine=engine)
