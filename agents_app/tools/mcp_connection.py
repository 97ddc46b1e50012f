"""A connection to an MCP server, with the address guard and a limit on the size of its answers."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Literal

import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from agents_app.network import GuardedTransport
from agents_app.tools.config import BadTool, ToolConfig

# A JSON-RPC message is of no use in part, so past this size it is refused rather than cut.
MAX_MESSAGE_BYTES = 2_000_000


@dataclass
class Exchange:
    """What happened over HTTP during a request, which the SDK's errors leave out."""

    status: int = 0
    problem: str = ""


# The SDK sends each request in its caller's context, so calls that share a connection are kept apart.
_exchange: ContextVar[Exchange] = ContextVar("mcp_exchange")


@contextmanager
def watching_http() -> Iterator[Exchange]:
    """Turn the SDK's error into a BadTool that names the cause, if HTTP shows one."""
    token = _exchange.set(exchange := Exchange())
    try:
        yield exchange
    except Exception as error:
        if exchange.problem:
            raise BadTool(exchange.problem) from error
        raise
    finally:
        _exchange.reset(token)


@asynccontextmanager
async def connect(tool: ToolConfig, mode: Literal["auto", "legacy"] = "auto") -> AsyncIterator[Client]:
    # The SDK follows redirects within the server's origin only, so the headers stay there.
    http = httpx2.AsyncClient(
        transport=_CappedTransport(), headers=tool.headers(), timeout=None, trust_env=False
    )
    streams = streamable_http_client(
        tool.url, http_client=http, max_sse_event_size=None, keep_open_on_network_error=True
    )
    with watching_http():
        async with http, Client(streams, mode=mode, cache=None, validate_tool_results=False) as client:
            yield client


class _CappedTransport(httpx2.AsyncBaseTransport):
    def __init__(self) -> None:
        self._guarded = GuardedTransport(httpx2)

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        response = await self._guarded.handle_async_request(request)
        exchange, status = _exchange.get(Exchange()), response.status_code
        if request.method == "POST":
            exchange.status = status
            # A 400 carries a JSON-RPC error, which says more than its status.
            exchange.problem = f"The MCP server answered HTTP {status}." if status > 400 else ""
        headers = response.headers.copy()
        headers.pop("Content-Encoding", None)  # the stream below is already inflated
        return httpx2.Response(status, headers=headers, stream=_CappedStream(response, exchange))

    async def aclose(self) -> None:
        await self._guarded.aclose()


class _CappedStream(httpx2.AsyncByteStream):
    def __init__(self, response: httpx2.Response, exchange: Exchange) -> None:
        self.response = response
        self.exchange = exchange

    async def __aiter__(self) -> AsyncIterator[bytes]:
        size = 0
        async for chunk in self.response.aiter_bytes():
            size += len(chunk)
            if size > MAX_MESSAGE_BYTES:
                self.exchange.problem = f"The MCP server's answer is over {MAX_MESSAGE_BYTES:,} bytes."
                raise httpx2.ReadError(self.exchange.problem)
            yield chunk

    async def aclose(self) -> None:
        await self.response.aclose()
