"""Real loopback servers for tools and webhooks to call.

Both are context managers. Put "127.0.0.1" in HANDOFF_PRIVATE_HOSTS to reach them.
"""

import json
import socket
import threading
import time
from collections import deque
from dataclasses import dataclass, field
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

PATIENCE = 20


@dataclass
class Received:
    method: str
    target: str  # the path and query, exactly as sent
    headers: Message
    body: bytes

    @property
    def path(self):
        return urlsplit(self.target).path

    @property
    def query(self):
        return dict(parse_qsl(urlsplit(self.target).query, keep_blank_values=True))

    @property
    def json(self):
        return json.loads(self.body)


@dataclass
class Answer:
    body: object = field(default_factory=lambda: {"ok": True})  # JSON, text, bytes or an iterator of bytes
    status: int = 200
    headers: dict = field(default_factory=dict)


class RecordingServer:
    """Keeps every request in `requests`, and gives the queued answers in order, then `default`."""

    def __init__(self, tls=None):
        self.requests = []
        self.default = Answer()
        self._answers = deque()
        self._arrived = threading.Condition()
        self._released = threading.Event()
        self._released.set()
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.recorder = self
        if tls:
            self._http.socket = tls.wrap_socket(self._http.socket, server_side=True)
        self.port = self._http.server_port
        self.url = f"http://127.0.0.1:{self.port}"

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.release()
        self._http.shutdown()
        self._http.server_close()

    def answer(self, body="", status=200, headers=None):
        self._answers.append(Answer(body, status, headers or {}))

    def hold(self):
        """Record requests as they come, but answer none until `release()`."""
        self._released.clear()

    def release(self):
        self._released.set()

    def wait_for(self, count=1):
        """Block until that many requests have come, and return the last of them."""
        with self._arrived:
            arrived = self._arrived.wait_for(lambda: len(self.requests) >= count, PATIENCE)
        assert arrived, f"Expected {count} requests, and got {len(self.requests)}"
        return self.requests[count - 1]

    def _receive(self, request):
        with self._arrived:
            self.requests.append(request)
            answer = self._answers.popleft() if self._answers else self.default
            self._arrived.notify_all()
        self._released.wait()
        return answer


class _Handler(BaseHTTPRequestHandler):
    def respond(self):
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        answer = self.server.recorder._receive(Received(self.command, self.path, self.headers, sent))
        body, headers = answer.body, answer.headers
        if isinstance(body, dict | list):
            body, headers = json.dumps(body), {"Content-Type": "application/json", **headers}
        if isinstance(body, str):
            body = body.encode()
        try:
            self.send_response(answer.status)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            for chunk in [body] if isinstance(body, bytes) else body:
                self.wfile.write(chunk)
        except ConnectionError:
            pass  # the client has had enough, as some tests intend

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = respond

    def log_message(self, *args):
        pass


class McpServer:
    """The official SDK's server over streamable HTTP, with a small shop's tools.

    `calls` has each tool call as (name, arguments), and `requests` each HTTP request's headers.
    Add tools with `@server.mcp.tool()`. With a `token`, other requests are refused with 401.
    `closed_sessions` has the id of each session that a client ended.
    `refuse`, if set, is given each request's headers, and may return an HTTP status to answer with.
    """

    def __init__(self, *, token="", json_response=False):
        import uvicorn
        from mcp.server.mcpserver import MCPServer

        self.calls = []
        self.requests = []
        self.token = token
        self.refuse = None
        self.closed_sessions = []
        self.mcp = MCPServer("shop", log_level="WARNING")
        self._add_shop_tools()
        self._app = self.mcp.streamable_http_app(json_response=json_response)
        self._socket = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._socket.getsockname()[1]}/mcp"
        config = uvicorn.Config(
            self._serve, interface="asgi3", ws="none", log_config=None, timeout_graceful_shutdown=1
        )
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._server.run, args=([self._socket],), daemon=True)

    def __enter__(self):
        self._thread.start()
        deadline = time.monotonic() + PATIENCE
        while not self._server.started:
            assert time.monotonic() < deadline, "The MCP server did not start"
            time.sleep(0.01)
        return self

    def __exit__(self, *error):
        self._server.should_exit = True
        self._thread.join(PATIENCE)
        self._socket.close()

    async def _serve(self, scope, receive, send):
        if scope["type"] == "http":
            headers = {name.decode(): value.decode() for name, value in scope["headers"]}
            self.requests.append(headers)
            if scope["method"] == "DELETE":
                self.closed_sessions.append(headers["mcp-session-id"])
            wrong_token = self.token and headers.get("authorization") != f"Bearer {self.token}"
            if status := 401 if wrong_token else self.refuse and self.refuse(headers):
                await send({"type": "http.response.start", "status": status})
                return await send({"type": "http.response.body"})
        await self._app(scope, receive, send)

    def _add_shop_tools(self):
        @self.mcp.tool()
        def order_status(order_id: str) -> str:
            """Say where an order is."""
            self.calls.append(("order_status", {"order_id": order_id}))
            return f"Order {order_id} has shipped."

        @self.mcp.tool()
        def refund(order_id: str, customer_id: str) -> str:
            """Refund an order."""
            self.calls.append(("refund", {"order_id": order_id, "customer_id": customer_id}))
            return f"Order {order_id} is refunded."
