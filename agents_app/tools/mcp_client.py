"""A remote MCP server, through the official SDK. It is slow to import, so use `listings.mcp_client()`."""

import json
from contextlib import suppress
from typing import Any

from mcp import types

from agents_app.tools.config import ToolConfig
from agents_app.tools.invocations import Invocation, Outcome
from agents_app.tools.listings import RemoteTool
from agents_app.tools.mcp_connection import connect, watching_http
from agents_app.tools.mcp_sessions import conversation_client
from agents_app.tools.results import unescape_json
from agents_app.tools.schemas import plain_schema


async def list_tools(tool: ToolConfig) -> tuple[RemoteTool, ...]:
    async with connect(tool) as client:
        page = await client.list_tools()
        found = list(page.tools)
        while page.next_cursor:
            page = await client.list_tools(cursor=page.next_cursor)
            found += page.tools
    return tuple(map(_remote_tool, found))


def _remote_tool(listed: types.Tool) -> RemoteTool:
    read_only = bool(listed.annotations and listed.annotations.read_only_hint)
    return RemoteTool(listed.name, listed.description or "", plain_schema(listed.input_schema), read_only)


async def send(tool: ToolConfig, invocation: Invocation, conversation_id: str) -> Outcome:
    async with conversation_client(tool, conversation_id) if conversation_id else connect(tool) as client:
        with watching_http():
            result = await client.call_tool(invocation.remote_name, invocation.values)
    texts = [text for block in result.content if (text := unescape_json(_text_of(block)))]
    structured = result.structured_content
    if structured is not None and not _already_said(structured, texts):
        texts.append(json.dumps(structured, ensure_ascii=False))
    return Outcome(not result.is_error, "\n".join(texts) or "The tool returned nothing.")


def _already_said(structured: Any, texts: list[str]) -> bool:
    """Servers repeat structured content as text. The Python SDK also wraps it in {"result": …}."""
    if any(_says(text, structured) for text in texts):
        return True
    if not (texts and isinstance(structured, dict) and list(structured) == ["result"]):
        return False
    value = structured["result"]
    item_by_item = isinstance(value, list) and len(value) == len(texts) and all(map(_says, texts, value))
    return item_by_item or any(_says(text, value) for text in texts)


def _says(text: str, value: Any) -> bool:
    with suppress(ValueError, RecursionError):
        if json.loads(text) == value:
            return True
    return isinstance(value, str) and text == unescape_json(value)


def _text_of(block: types.ContentBlock) -> str:
    match block:
        case types.TextContent(text=text):
            return text
        case types.EmbeddedResource(resource=types.TextResourceContents(text=text)):
            return text
        case types.ResourceLink():
            return f"{block.name}: {block.uri}"
    return f"[{block.type} content, which cannot be shown]"
