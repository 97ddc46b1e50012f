"""Which tools an MCP server has, remembered briefly so that a turn seldom waits to find out."""

import asyncio
import time
from dataclasses import dataclass
from importlib import import_module
from typing import Any

from agents_app.time_limits import time_limit
from agents_app.tools.config import BadTool, ToolConfig
from agents_app.tools.results import explain, safe_text
from agents_app.tools.schemas import Schema

LISTING_TIMEOUT = 5
CACHE_SECONDS = 60
CACHE_FAILURE_SECONDS = 15


@dataclass(frozen=True)
class RemoteTool:
    name: str
    description: str
    schema: Schema
    read_only: bool


@dataclass(frozen=True)
class _Listing:
    expires: float
    tools: tuple[RemoteTool, ...] = ()
    problem: str = ""


_listings: dict[tuple[str, str], _Listing] = {}


async def mcp_client() -> Any:
    """The mcp_client module. The SDK is slow to import, so it is loaded on first use, in a thread."""
    return await asyncio.to_thread(import_module, "agents_app.tools.mcp_client")


async def remote_tools(tool: ToolConfig, *, fresh: bool = False) -> tuple[RemoteTool, ...]:
    key = tool.url, tool.secret_headers
    listing = _listings.get(key)
    if fresh or listing is None or listing.expires < time.monotonic():
        listing = _listings[key] = await _fetch(tool)
    if listing.problem:
        raise BadTool(listing.problem)
    return listing.tools


async def _fetch(tool: ToolConfig) -> _Listing:
    client = await mcp_client()
    seconds = min(tool.timeout, LISTING_TIMEOUT)
    try:
        async with time_limit(seconds):
            tools = await client.list_tools(tool)
    except Exception as error:
        problem = safe_text(explain(error, seconds), tool)
        return _Listing(time.monotonic() + CACHE_FAILURE_SECONDS, problem=problem)
    return _Listing(time.monotonic() + CACHE_SECONDS, tools)
