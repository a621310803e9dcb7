"""One OpenAI-compatible server: vLLM, llama.cpp or Ollama."""

import asyncio
import re
import ssl
from collections import defaultdict
from collections.abc import AsyncGenerator, Iterator, Sequence
from contextlib import AsyncExitStack, aclosing, contextmanager
from functools import cache
from typing import Any

import httpx2
from pydantic import BaseModel, Field, ValidationError

from wherein.engines.engine import EngineFailed, Prompt

SECONDS_TO_CONNECT = 3
SECONDS_TO_LOOK = 10
USUAL_CONTEXT = 4096  # Ollama's, which it does not tell, and past which it cuts in silence
CHARACTERS_A_TOKEN = 4
LONGEST_TOKEN = 20  # characters, on average: a server that sends more is ignoring `max_tokens`

# No preface, list or Markdown. It never varies, so vLLM compiles it once.
ONE_PARAGRAPH = r"[A-Z][^\n#]+\."
_TOO_LONG = re.compile(r"(?i)context[ _](?:length|size|window)|maximum model length")
_REQUESTS = re.compile(
    r"(?m)^(?:vllm:num_requests_(?:running|waiting)|llamacpp:requests_(?:processing|deferred))"
    r"(?:\{.*\})? (\d{1,9})"
)


class WorkerFailed(Exception):
    """Says why, to follow the server's URL. A server's own words may quote the prompt."""


class _Refused(Exception):
    def __init__(self, too_long: bool) -> None:
        self.too_long = too_long


class _Model(BaseModel):
    id: str
    owned_by: str | None = None
    max_model_len: int | None = None


class _Models(BaseModel):
    data: list[_Model] = Field(min_length=1)


class _Delta(BaseModel):
    content: str | None = None


class _Choice(BaseModel):
    index: int = 0
    text: str | None = None
    delta: _Delta = _Delta()
    finish_reason: str | None = None


class _Chunk(BaseModel):
    choices: list[_Choice]  # an error in mid-stream has none


class Worker:
    def __init__(self, url: str, model: str | None, key: str | None, timeout: float) -> None:
        self.url = url
        self._model_name = model
        self._headers = {"Authorization": f"Bearer {key}"} if key else {}
        self._timeout = timeout
        self._model: _Model | None = None
        self._takes_several = True

    async def reported_load(self) -> int:
        """The requests that the server is running or holding, from anyone; 0 if it won't say."""
        with _explained():
            async with asyncio.timeout(SECONDS_TO_LOOK), self._client() as client:
                answer = await client.get(f"{self.url.removesuffix('/v1')}/metrics")
        return sum(map(int, _REQUESTS.findall(answer.text)))

    async def generate(self, prompts: Sequence[Prompt], count: int) -> AsyncGenerator[str, None]:
        """At least one text, and at most `count`: not every server heeds `n`."""
        # A connection of its own, since hanging up is how a server is told to stop.
        async with self._client() as client:
            model, self._model = self._model, None  # after a failure it may serve another
            with _explained():
                model = model or await self._find_model(client)
            context = model.max_model_len or USUAL_CONTEXT
            fitting = [prompt for prompt in prompts if _tokens(prompt) <= context] or [prompts[-1]]
            count = asked = count if self._takes_several else 1
            while fitting:
                try:
                    body = request_body(fitting[0], model.id, model.owned_by, count)
                    async with aclosing(self._stream(client, body)) as texts:
                        async for text in texts:
                            self._model = model
                            self._takes_several &= count == asked
                            yield text
                    return
                except _Refused as refusal:
                    if refusal.too_long:
                        del fitting[0]
                    elif count > 1:  # llama.cpp takes no more than it has slots
                        count = 1
                    else:
                        raise WorkerFailed("refused the request; its log says why") from None
        raise EngineFailed("A feature is too long for the model's context.")

    def _client(self) -> httpx2.AsyncClient:
        # No proxy from the environment and no redirects: the draft goes to this server alone.
        timeout = httpx2.Timeout(None, connect=SECONDS_TO_CONNECT)
        return httpx2.AsyncClient(
            headers=self._headers, timeout=timeout, verify=_certificates(), trust_env=False
        )

    async def _find_model(self, client: httpx2.AsyncClient) -> _Model:
        async with asyncio.timeout(min(SECONDS_TO_LOOK, self._timeout)):
            answer = await client.get(f"{self.url}/models")
        models = _Models.model_validate_json(answer.raise_for_status().content).data
        names = (self._model_name, f"{self._model_name}:latest")
        for model in models:
            if self._model_name is None or model.id in names:
                return model
        raise WorkerFailed("does not serve the model that WHEREIN_ENGINE_MODEL names")

    async def _stream(
        self, client: httpx2.AsyncClient, body: dict[str, Any]
    ) -> AsyncGenerator[str, None]:
        url = f"{self.url}/{'chat/' * ('messages' in body)}completions"
        deadline = asyncio.get_running_loop().time() + self._timeout
        texts: dict[int, str] = defaultdict(str)
        room, finished = body["n"] * body["max_tokens"] * LONGEST_TOKEN, 0
        async with AsyncExitStack() as stack:
            with _explained():
                async with asyncio.timeout_at(deadline):
                    source = await stack.enter_async_context(
                        client.sse(url, method="POST", json=body)
                    )
                    await _check(source.response)
                events = aiter(source)
                while finished < body["n"]:
                    async with asyncio.timeout_at(deadline):
                        event = await anext(events, None)
                    if event is None or event.data == "[DONE]":
                        break
                    for choice in _Chunk.model_validate_json(event.data).choices:
                        words = choice.text or choice.delta.content or ""
                        texts[choice.index] += words
                        room -= len(words)
                        if room < 0 or choice.finish_reason in ("abort", "error"):
                            raise WorkerFailed("broke off or ran on")
                        if choice.finish_reason:
                            finished += 1
                            yield texts.pop(choice.index)
        if not finished or any(texts.values()):
            raise WorkerFailed("broke off")


def request_body(prompt: Prompt, model: str, maker: str | None, count: int) -> dict[str, Any]:
    body: dict[str, Any] = {
        "model": model,
        "n": count,
        "max_tokens": prompt.most_tokens,
        "temperature": 0.7,
        "top_p": 0.9,
        "stream": True,
    }
    extended = maker in ("vllm", "llamacpp")  # others may refuse a field that they don't know
    if extended:
        body["top_k"] = 40
    if not prompt.instructions:
        return body | {"prompt": prompt.text, "stop": ["\n"]}
    messages = [("system", prompt.instructions)]
    for text, answer in prompt.examples:
        messages += [("user", text), ("assistant", answer)]
    messages.append(("user", prompt.text))
    body["messages"] = [{"role": role, "content": content} for role, content in messages]
    if extended:
        body["chat_template_kwargs"] = {"enable_thinking": False}
    if maker == "vllm":
        body["structured_outputs"] = {"regex": ONE_PARAGRAPH}
    return body


def _tokens(prompt: Prompt) -> int:
    texts = [prompt.instructions, *(text for pair in prompt.examples for text in pair), prompt.text]
    return sum(map(len, texts)) // CHARACTERS_A_TOKEN + prompt.most_tokens


async def _check(response: httpx2.Response) -> None:
    if response.status_code in (400, 413, 422):
        await response.aread()
        raise _Refused(response.status_code == 413 or bool(_TOO_LONG.search(response.text)))
    response.raise_for_status()


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except httpx2.HTTPStatusError as error:
        status = error.response.status_code
        hint = ": check WHEREIN_ENGINE_KEY" if status in (401, 403) else ""
        raise WorkerFailed(f"answered with status {status}{hint}") from None
    except (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.InvalidURL) as error:
        untrusted = "CERTIFICATE_VERIFY_FAILED" in str(error)
        reason = "has a certificate that is not trusted" if untrusted else "cannot be reached"
        raise WorkerFailed(reason) from None
    except TimeoutError:
        raise WorkerFailed("took too long") from None
    except (ValidationError, httpx2.SSEError):
        raise WorkerFailed("sent an error, or something other than a model's answer") from None
    except httpx2.HTTPError:
        raise WorkerFailed("broke off") from None


@cache
def _certificates() -> ssl.SSLContext:
    return httpx2.create_ssl_context()
