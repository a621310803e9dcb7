"""An OpenAI-compatible server that does as it is told: for faults, which a real one won't make."""

import json
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

PATIENCE = 60  # seconds; no passing test waits this long


@dataclass
class Refusal:
    status: int
    message: str = "no"


@dataclass
class Raw:
    """Sent as an event's data."""

    data: str


DROP = object()  # hang up in mid-answer
HOLD = object()  # send nothing more until the client hangs up


def draft_in(request):
    """The composer's paragraph, as the instruct prompt gives it."""
    return request["messages"][-1]["content"].rpartition("Draft paragraph: ")[2]


class Scripted:
    """`reply` is a text for every choice, a Refusal, or a list of texts, Raw, DROP and HOLD.

    It may also be a function of the request's JSON that gives one of those, and may block.
    """

    def __init__(self, reply, maker="vllm", context=None, load=0, key=None):
        self.reply, self.load, self.key = reply, load, key
        self.model = {"id": "scripted", "owned_by": maker, "max_model_len": context}
        self.requests = []
        self.holding, self.hung_up = Event(), Event()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.script = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"

    def __enter__(self):
        Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


class _Handler(BaseHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def do_GET(self):
        script = self.server.script
        if self.path == "/metrics":
            self._send(200, f'vllm:num_requests_running{{engine="0"}} {script.load:.1f}\n')
        elif script.key and self.headers["Authorization"] != f"Bearer {script.key}":
            self._send(401, "{}")
        else:
            self._send(200, json.dumps({"data": [script.model]}))

    def do_POST(self):
        script = self.server.script
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        script.requests.append(request)
        reply = script.reply(request) if callable(script.reply) else script.reply
        if isinstance(reply, Refusal):
            return self._send(reply.status, json.dumps({"error": {"message": reply.message}}))
        try:
            self._send(200, "", "text/event-stream")
            self._stream(reply if isinstance(reply, list) else [reply] * request["n"], request)
        except OSError:
            script.hung_up.set()
        return None

    def _stream(self, steps, request):
        script = self.server.script
        for index, step in enumerate(steps):
            if isinstance(step, Raw):
                self._event(step.data)
                continue
            text = step if isinstance(step, str) else "The"
            words = {"delta": {"content": text}} if "messages" in request else {"text": text}
            self._event(json.dumps({"choices": [{"index": index, **words}]}))
            if step is HOLD:
                script.holding.set()
                self.connection.settimeout(PATIENCE)
                if not self.rfile.read(1):
                    script.hung_up.set()
            if not isinstance(step, str):
                return
            self._event(json.dumps({"choices": [{"index": index, "finish_reason": "stop"}]}))
        self._event("[DONE]")

    def _event(self, data):
        self.wfile.write(f"data: {data}\n\n".encode())

    def _send(self, status, body, kind="application/json"):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write(body.encode())
