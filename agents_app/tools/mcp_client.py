"""A remote MCP server, through the official SDK. It is slow to import, so use `listings.mcp_client()`."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import httpx2
from mcp import Client, types
from mcp.client.streamable_http import streamable_http_client

from agents_app.network import GuardedTransport
from agents_app.tools.config import BadTool, ToolConfig
from agents_app.tools.invocations import Invocation, Outcome
from agents_app.tools.listings import RemoteTool
from agents_app.tools.schemas import plain_schema

# A JSON-RPC message is of no use in part, so past this size it is refused rather than cut.
MAX_MESSAGE_BYTES = 2_000_000


async def list_tools(tool: ToolConfig) -> tuple[RemoteTool, ...]:
    async with _connected(tool) as client:
        page = await client.list_tools()
        found = list(page.tools)
        while page.next_cursor:
            page = await client.list_tools(cursor=page.next_cursor)
            found += page.tools
    return tuple(map(_remote_tool, found))


def _remote_tool(listed: types.Tool) -> RemoteTool:
    read_only = bool(listed.annotations and listed.annotations.read_only_hint)
    return RemoteTool(listed.name, listed.description or "", plain_schema(listed.input_schema), read_only)


async def send(tool: ToolConfig, invocation: Invocation) -> Outcome:
    async with _connected(tool) as client:
        result = await client.call_tool(invocation.remote_name, invocation.values)
    text = "\n".join(map(_text_of, result.content))
    if not text and result.structured_content is not None:
        text = json.dumps(result.structured_content, ensure_ascii=False)
    return Outcome(not result.is_error, text or "The tool returned nothing.")


def _text_of(block: types.ContentBlock) -> str:
    match block:
        case types.TextContent(text=text):
            return text
        case types.EmbeddedResource(resource=types.TextResourceContents(text=text)):
            return text
        case types.ResourceLink():
            return f"{block.name}: {block.uri}"
    return f"[{block.type} content, which cannot be shown]"


@asynccontextmanager
async def _connected(tool: ToolConfig) -> AsyncIterator[Client]:
    # The SDK follows redirects within the server's origin only, so the headers stay there.
    transport = _CappedTransport()
    http = httpx2.AsyncClient(transport=transport, headers=tool.headers(), timeout=None, trust_env=False)
    streams = streamable_http_client(tool.url, http_client=http, max_sse_event_size=None)
    try:
        async with http, Client(streams, cache=None, validate_tool_results=False) as client:
            yield client
    except Exception as error:
        if transport.problem:
            raise BadTool(transport.problem) from error
        raise


class _CappedTransport(httpx2.AsyncBaseTransport):
    """Limits the size of responses, and notes the HTTP failures that the SDK's errors leave out."""

    def __init__(self) -> None:
        self.problem = ""
        self._guarded = GuardedTransport(httpx2)

    async def aclose(self) -> None:
        await self._guarded.aclose()

    async def handle_async_request(self, request: httpx2.Request) -> httpx2.Response:
        response = await self._guarded.handle_async_request(request)
        if request.method == "POST":
            # A 400 carries a JSON-RPC error, which says more than its status.
            refused = response.status_code > 400
            self.problem = f"The MCP server answered HTTP {response.status_code}." if refused else ""
        headers = response.headers.copy()
        headers.pop("Content-Encoding", None)  # the stream below is already inflated
        return httpx2.Response(response.status_code, headers=headers, stream=_CappedStream(response, self))


class _CappedStream(httpx2.AsyncByteStream):
    def __init__(self, response: httpx2.Response, transport: _CappedTransport) -> None:
        self.response = response
        self.transport = transport

    async def __aiter__(self) -> AsyncIterator[bytes]:
        size = 0
        async for chunk in self.response.aiter_bytes():
            size += len(chunk)
            if size > MAX_MESSAGE_BYTES:
                self.transport.problem = f"The MCP server's answer is over {MAX_MESSAGE_BYTES:,} bytes."
                raise httpx2.ReadError(self.transport.problem)
            yield chunk

    async def aclose(self) -> None:
        await self.response.aclose()
