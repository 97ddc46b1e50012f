import json
import socket
import threading
import time
from collections import defaultdict, deque
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from agents_app.providers.types import ModelConfig
from tests.support.provider import rules
from tests.support.provider.request import Request
from tests.support.provider.script import OVERFLOW, Cut, Fail, Hold, Raw, as_reply
from tests.support.provider.streams import STREAMS, error_body

PROTOCOLS = {"/v1/chat/completions": "chat", "/v1/responses": "responses", "/v1/messages": "anthropic"}


class StrictProvider:
    """See the package's docstring.

    `api_key`, if set, is demanded. `context_window` counts four characters as a token. `dialect` adds one
    service's quirks: azure, deepseek, gemini, groq, mistral, ollama, openrouter, llamacpp, vllm, reasoning (a
    model that always reasons, and refuses a temperature) or older (one from before reasoning levels, cache
    breakpoints and phases). All can be changed while it runs.
    """

    def __init__(self, *, api_key="", dialect="openai", context_window=200_000, models=("small", "large")):
        self.api_key = api_key
        self.dialect = dialect
        self.context_window = context_window
        self.models = list(models)
        self.default = "OK."
        self.respond = None
        self.requests = []
        self.refusals = []
        self.connections = []
        self.stopping = threading.Event()
        self.ledger = rules.Ledger()
        self._queues = defaultdict(deque)
        self._lock = threading.Lock()
        self._server = Server(("127.0.0.1", 0), Handler)
        self._server.provider = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"

    def __enter__(self):
        return self.start()

    def __exit__(self, error_type, *_):
        self.stop()
        assert error_type or not self.refusals, f"The provider refused requests: {self.refusals}"

    def start(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def stop(self):
        """From now on, connections are refused."""
        self.stopping.set()
        self._server.shutdown()
        self._server.server_close()
        for connection in self.connections:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def say(self, *replies, model=None):
        self._queues[model].extend(replies)

    def requests_to(self, model):
        return [request for request in self.requests if request.model == model]

    def config(self, name="small", kind="openai_compatible", **fields):
        usual = {"slug": name, "provider": "strict", "base_url": self.url, "api_key": self.api_key}
        return ModelConfig(name=name, kind=kind, **usual | fields)

    def reply_to(self, protocol, content, headers):
        request = None
        try:
            request = Request(protocol, json.loads(content), headers)
            self.requests.append(request)
            if failure := self.check_key(protocol, headers):
                return request, failure
            rules.check(request, self.dialect, self.ledger)
        except (rules.Refusal, ValueError, LookupError, TypeError) as error:
            self.refusals.append(str(error) if isinstance(error, rules.Refusal) else f"Malformed: {error!r}")
            return request, Fail(422 if self.dialect == "mistral" else 400, self.refusals[-1])
        if request.tokens > self.context_window:
            self.refusals.append(f"{request.tokens} tokens overflow the window of {self.context_window}.")
            return request, OVERFLOW
        return request, self._scripted(request)

    def check_key(self, protocol, headers):
        other_header = (
            "x-api-key" if protocol == "anthropic" else "api-key" if self.dialect == "azure" else ""
        )
        given = headers.get(other_header) or headers.get("authorization", "").removeprefix("Bearer ")
        if not self.api_key or given == self.api_key:
            return None
        if self.dialect == "gemini":
            return Fail(400, f"API key not valid: {given}", "API_KEY_INVALID")
        return Fail(401, f"Incorrect API key provided: {given}", "invalid_api_key")

    def _scripted(self, request):
        with self._lock:
            queue = self._queues[request.model] or self._queues[None]
            queued = queue.popleft() if queue else None
        for source in (queued, self.respond, self.default):
            reply = source(request) if callable(source) else source
            if reply is not None:
                return as_reply(reply)
        self.refusals.append(f"No reply was scripted for {request}.")
        return Fail(400, self.refusals[-1])


class Server(ThreadingHTTPServer):
    request_queue_size = 1024


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        self.provider = self.server.provider
        self.provider.connections.append(self.connection)
        with suppress(ConnectionError):  # a client may hang up at any time
            super().handle()

    def log_message(self, *args):
        pass

    @property
    def lowered_headers(self):
        return {name.lower(): value for name, value in self.headers.items()}

    def do_GET(self):
        path, _, query = self.path.partition("?")
        protocol = "anthropic" if "anthropic-version" in self.headers else "chat"
        open_to_all = self.provider.dialect == "openrouter" and path == "/v1/models"
        if path not in ("/v1/models", "/v1/key"):
            self.fail(Fail(404, "Not found."), protocol)
        elif not open_to_all and (failure := self.provider.check_key(protocol, self.lowered_headers)):
            self.fail(failure, protocol)
        else:
            prefix = "models/" if self.provider.dialect == "gemini" else ""
            page = 20 if protocol == "anthropic" and "limit=" not in query else None
            rows = [{"id": prefix + name, "object": "model"} for name in self.provider.models[:page]]
            self.send_body(
                200, {"object": "list", "data": rows, "has_more": len(rows) < len(self.provider.models)}
            )

    def do_POST(self):
        content = self.rfile.read(int(self.headers.get("content-length", 0)))
        protocol = PROTOCOLS.get(self.path.partition("?")[0])
        if protocol is None:
            return self.fail(Fail(404, "Not found."), "chat")
        request, reply = self.provider.reply_to(protocol, content, self.lowered_headers)
        if isinstance(reply, Fail):
            self.fail(reply, protocol)
        elif isinstance(reply, Raw):
            self.stream(reply.chunks, reply.content_type)
        else:
            self.stream(STREAMS[protocol](reply, request, self.provider.dialect, self.provider.ledger))

    def fail(self, failure, protocol):
        self.send_body(failure.status, error_body(failure, protocol, self.provider.dialect), failure.headers)

    def send_body(self, status, body, headers=None):
        content = (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(status)
        for name, value in {
            "Content-Type": "application/json",
            "Content-Length": len(content),
            **(headers or {}),
        }.items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(content)

    def stream(self, frames, content_type="text/event-stream"):
        self.send_response(200)
        self.send_header("Content-Type", content_type)
        self.send_header("Transfer-Encoding", "chunked")
        self.end_headers()
        for frame in frames:
            if isinstance(frame, Hold):
                frame.arrived.set()
                while not (frame.released.wait(0.02) or self.provider.stopping.is_set()):
                    pass
            elif isinstance(frame, Cut) and frame.abruptly:
                time.sleep(0.05)  # a client that meets the break first discards what it has not read
                self.close_connection = True
                return
            elif isinstance(frame, Cut):
                break
            else:
                self.wfile.write(b"%x\r\n%s\r\n" % (len(frame), frame))
        self.wfile.write(b"0\r\n\r\n")
