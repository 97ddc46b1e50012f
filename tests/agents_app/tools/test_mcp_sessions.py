import asyncio
from collections import defaultdict
from dataclasses import replace

import pytest
from mcp.server.mcpserver import Context

from agents_app.tools import Invocation, ToolConfig, mcp_sessions, perform
from agents_app.tools.context import Context as CallContext
from tests.support.tool_servers import PATIENCE, McpServer


@pytest.fixture
def server():
    with McpServer() as server:
        server.carts = defaultdict(list)

        @server.mcp.tool(structured_output=False)
        async def add(item: str, context: Context) -> str:
            server.calls.append(item)
            cart = server.carts[context.request_context.request.headers.get("mcp-session-id")]
            cart.append(item)
            await asyncio.sleep(60 if item == "slow" else 0)
            return "x" * 3_000_000 if item == "huge" else " ".join(cart)

        yield server


@pytest.fixture
async def add(server):
    async def add(item, conversation="one", **changes):
        tool = replace(ToolConfig("shop", server.url, kind="mcp"), **changes)
        invocation = Invocation(tool.slug, "shop_add", {"item": item}, {}, tool.destination, "add")
        return (await perform(tool, invocation, CallContext(conversation))).text

    yield add
    for session in list(mcp_sessions._sessions.values()):
        session.retire()
    await asyncio.gather(*mcp_sessions._tasks, return_exceptions=True)


async def until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_each_conversation_keeps_its_own_cart(add):
    assert [await add("hat"), await add("cup", "two"), await add("pen")] == ["hat", "cup", "hat pen"]


async def test_tools_share_a_session_only_at_one_address_with_the_same_secrets(add):
    await add("hat")
    assert await add("pen", slug="checkout") == "hat pen"
    assert await add("cup", secret_headers="X-Key: another") == "cup"


async def test_calls_at_once_open_one_session_and_fail_separately(server, add):
    hat, huge, pen = await asyncio.gather(add("hat"), add("huge"), add("pen"))
    assert ("hat" in hat, "over 2,000,000 bytes" in huge, "pen" in pen) == (True, True, True)
    await add("cup")
    assert [sorted(cart) for cart in server.carts.values()] == [["cup", "hat", "huge", "pen"]]


@pytest.mark.parametrize("status", [404, 400])
async def test_a_session_that_the_server_dropped_is_replaced_and_no_call_is_repeated(server, add, status):
    await add("hat")
    [dropped] = server.carts
    server.refuse = lambda headers: headers.get("mcp-session-id") == dropped and status
    await asyncio.gather(add("pen"), add("pen"))
    assert await add("cup") == "pen pen cup"
    assert server.calls == ["hat", "pen", "pen", "cup"]


async def test_a_timeout_or_a_passing_fault_keeps_the_cart_and_repeats_nothing(server, add):
    await add("hat")
    slow = asyncio.create_task(add("slow"))
    await until(lambda: "slow" in server.calls)
    slow.cancel()
    server.refuse = lambda headers: 503
    assert await add("lost") == "The MCP server answered HTTP 503."
    server.refuse = None
    assert await add("pen") == "hat slow pen"


async def test_a_session_that_could_not_be_opened_is_tried_again_by_the_next_call(server, add):
    server.refuse = lambda headers: 503
    assert await add("lost") == "The MCP server answered HTTP 503."
    server.refuse = None
    assert await add("hat") == "hat"


async def test_a_server_that_never_answers_leaves_nothing_open(shop, add):
    shop.hold()
    assert "within 0.2 seconds" in await add("hat", url=shop.url, timeout=0.2)
    await until(lambda: not mcp_sessions._tasks)


async def test_a_server_without_sessions_is_still_called(server, add):
    server.refuse = lambda headers: headers.get("mcp-protocol-version", "") < "2026" and 400
    assert [await add("hat"), await add("pen")] == ["hat", "hat pen"]
    assert list(server.carts) == [None]


async def test_the_longest_idle_session_is_closed_when_there_are_too_many(monkeypatch, server, add):
    monkeypatch.setattr(mcp_sessions, "MAX_IDLE_SESSIONS", 2)
    for conversation in ("one", "two", "one", "three"):
        await add(conversation, conversation)
    await until(lambda: server.closed_sessions)
    assert [server.carts[closed] for closed in server.closed_sessions] == [["two"]]
    assert await add("pen") == "one one pen"


async def test_an_idle_session_is_closed_in_time(monkeypatch, server, add):
    monkeypatch.setattr(mcp_sessions, "IDLE_SECONDS", 0)
    await add("hat")
    await until(lambda: server.closed_sessions)
    assert await add("pen") == "pen"
