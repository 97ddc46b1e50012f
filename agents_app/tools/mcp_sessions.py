"""One session at an MCP server for each conversation, since a server may keep state in it, such as a cart.

Sessions live in the process that opened them.
"""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress

from mcp import Client
from mcp.shared.exceptions import MCPError
from mcp_types.version import HANDSHAKE_PROTOCOL_VERSIONS

from agents_app.tools.config import BadTool, ToolConfig
from agents_app.tools.mcp_connection import connect, watching_http

IDLE_SECONDS = 30 * 60
MAX_IDLE_SESSIONS = 100
# The protocol says 404 for a session that the server has dropped. Many servers say 400.
SESSION_LOST = (400, 404)

Key = tuple[asyncio.AbstractEventLoop, str, str, str]

_sessions: dict[Key, "Session"] = {}  # the least recently used first
_tasks: set[asyncio.Task[None]] = set()  # a loop holds only weak references to its tasks


@asynccontextmanager
async def conversation_client(tool: ToolConfig, conversation_id: str) -> AsyncIterator[Client]:
    """A client in the conversation's session. A lost session is found by a ping, never by a tool call."""
    key = asyncio.get_running_loop(), conversation_id, tool.url, tool.secret_headers
    if session := _sessions.get(key):
        async with session.use() as client:
            if not await _is_lost(client):
                yield client
                return
            session.retire()
    session = _sessions.get(key) or Session(key, tool)
    async with session.use() as client:
        yield client


class Session:
    """Holds a client open in a task of its own, since the SDK must close it in the task that opened it."""

    def __init__(self, key: Key, tool: ToolConfig) -> None:
        self._key = key
        self._loop = key[0]
        self._users = 0
        self._idle_timer: asyncio.TimerHandle | None = None
        self._opened: asyncio.Future[Client | Exception] = self._loop.create_future()
        self._task = self._loop.create_task(self._hold(tool))
        self._task.add_done_callback(_tasks.discard)
        _tasks.add(self._task)
        _sessions[key] = self

    @asynccontextmanager
    async def use(self) -> AsyncIterator[Client]:
        self._users += 1
        if self._idle_timer:
            self._idle_timer.cancel()
        try:
            opened = await asyncio.shield(self._opened)
            if isinstance(opened, Exception):
                raise opened
            yield opened
        finally:
            self._users -= 1
            if not self._users:
                self._become_idle()

    def retire(self) -> None:
        """Give it no more calls, and close it once those in progress have ended."""
        if _sessions.get(self._key) is self:
            del _sessions[self._key]
        if self._idle_timer:
            self._idle_timer.cancel()
        if not self._users:
            self._task.cancel()

    def _become_idle(self) -> None:
        if _sessions.get(self._key) is not self or not self._opened.done():
            return self.retire()
        _sessions[self._key] = _sessions.pop(self._key)
        self._idle_timer = self._loop.call_later(IDLE_SECONDS, self.retire)
        idle = [each for each in list(_sessions.values()) if each._loop is self._loop and not each._users]
        for session in idle[:-MAX_IDLE_SESSIONS]:
            session.retire()

    async def _hold(self, tool: ToolConfig) -> None:
        try:
            async with AsyncExitStack() as stack:
                try:
                    # Only the versions of MCP before 2026 have sessions, so those are asked for first.
                    client = await stack.enter_async_context(connect(tool, "legacy"))
                except Exception:
                    client = await stack.enter_async_context(connect(tool))
                self._opened.set_result(client)
                await self._loop.create_future()  # until it is cancelled
        except Exception as error:
            if not self._opened.done():
                self._opened.set_result(error)
        finally:
            if _sessions.get(self._key) is self:
                del _sessions[self._key]


async def _is_lost(client: Client) -> bool:
    if client.protocol_version not in HANDSHAKE_PROTOCOL_VERSIONS:
        return False
    with suppress(MCPError, BadTool), watching_http() as exchange:
        await client.session.send_ping()
    return exchange.status in SESSION_LOST
