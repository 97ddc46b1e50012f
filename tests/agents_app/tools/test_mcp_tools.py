import asyncio
import gzip
import json
import re
import subprocess
import sys
from dataclasses import replace
from typing import Annotated, Literal

import pytest
from mcp.server.mcpserver import Image
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, TextContent, ToolAnnotations
from pydantic import BaseModel, Field

from agents_app.spec import NAME_PATTERN
from agents_app.tools import BadArguments, BadTool, Outcome, ToolConfig, listings, offered_actions, perform
from agents_app.tools.actions import actions_of
from tests.agents_app.tools.calling import call
from tests.support.tool_servers import Answer, McpServer

TOKEN = "mcp-secret-token"


@pytest.fixture(autouse=True)
def no_listings(monkeypatch):
    monkeypatch.setattr(listings, "_listings", {})


@pytest.fixture
def server(request):
    with McpServer(token=TOKEN, json_response=getattr(request, "param", False)) as server:
        yield server


@pytest.fixture
def tool(server):
    return ToolConfig("shop", server.url, kind="mcp", secret_headers=f"Authorization: Bearer {TOKEN}")


both_framings = pytest.mark.parametrize("server", [False, True], ids=["sse", "json"], indirect=True)


@both_framings
async def test_a_servers_tools_are_offered_and_called(server, tool):
    actions = await offered_actions([tool], {})
    assert list(actions) == ["shop_order_status", "shop_refund"]
    assert actions["shop_refund"].schema.description == "Refund an order."
    invocation = actions["shop_order_status"].bind({"order_id": "A1", "extra": 1}, {})
    assert await perform(tool, invocation) == Outcome(True, "Order A1 has shipped.")
    assert server.calls == [("order_status", {"order_id": "A1"})]


async def test_only_narrows_the_offer_and_stops_a_waiting_call(server, tool):
    invocation = (await offered_actions([tool], {}))["shop_order_status"].bind({"order_id": "A1"}, {})
    narrowed = replace(tool, only=("refund",))
    assert list(await offered_actions([narrowed], {})) == ["shop_refund"]
    assert not (await perform(narrowed, invocation)).ok
    assert server.calls == []


async def test_variables_are_hidden_and_set_where_a_tool_takes_them(server, tool):
    tool, variables = replace(tool, variables=("customer_id",)), {"customer_id": 42}
    actions = await offered_actions([tool], variables)
    assert "customer_id" not in json.dumps(actions["shop_refund"].schema.parameters)
    assert actions["shop_order_status"].bind({"order_id": "A1"}, variables).variables == {}
    await call(tool, {"order_id": "A1", "customer_id": "7"}, variables, name="shop_refund")
    assert server.calls == [("refund", {"order_id": "A1", "customer_id": "42"})]
    with pytest.raises(BadArguments, match="order_id"):
        actions["shop_refund"].bind({}, variables)


async def test_a_listing_is_remembered_until_asked_afresh(server, tool):
    await offered_actions([tool], {})
    server.mcp.remove_tool("refund")
    assert len(await offered_actions([tool], {})) == 2
    assert len(await actions_of(tool, fresh=True)) == 1


class Parcel(BaseModel):
    size: Literal["small", "large"]
    inside: list["Parcel"] = []


async def test_awkward_names_and_schemas_are_made_plain_and_still_work(server, tool):
    def ship(parcel: Parcel, top: Annotated[int | None, Field(validation_alias="$top")] = None) -> str:
        return f"{parcel.size} {top}"

    for name in ("parcels.ship", "parcels_ship", "x" * 100):
        server.mcp.add_tool(ship, name=name)
    actions = await offered_actions([tool], {})
    assert len(actions) == 5
    assert all(re.fullmatch(NAME_PATTERN, name) for name in actions)
    assert not re.search(r"\$|anyOf", json.dumps(actions["shop_parcels_ship"].schema.parameters))
    outcome = await call(tool, {"parcel": {"size": "small"}, "_top": 3}, name="shop_parcels_ship")
    assert outcome == Outcome(True, "small 3")


async def test_a_tools_error_goes_back_without_the_secret(server, tool):
    @server.mcp.tool()
    def fail() -> str:
        raise ToolError(f"{TOKEN} has expired")

    outcome = await call(tool, name="shop_fail")
    assert not outcome.ok
    assert "[secret] has expired" in outcome.text


async def test_a_picture_is_named_and_not_dumped(server, tool):
    server.mcp.add_tool(lambda: Image(data=b"\x89PNG", format="png"), name="photo")
    assert (await call(tool, name="shop_photo")).text == "[image content, which cannot be shown]"


@both_framings
async def test_a_long_result_is_cut_and_a_huge_one_refused(server, tool):
    @server.mcp.tool(structured_output=False)
    def dump(size: int) -> str:
        return "x" * size

    assert "was cut" in (await call(tool, {"size": 60_000}, name="shop_dump")).text
    outcome = await call(tool, {"size": 3_000_000}, name="shop_dump")
    assert outcome == Outcome(False, "The MCP server's answer is over 2,000,000 bytes.")


async def test_the_size_limit_counts_inflated_bytes(shop):
    headers = {"Content-Type": "application/json", "Content-Encoding": "gzip"}
    shop.default = Answer(gzip.compress(b" " * 10_000_000), headers=headers)
    with pytest.raises(BadTool, match="over 2,000,000 bytes"):
        await actions_of(ToolConfig("shop", shop.url, kind="mcp"))


async def test_a_slow_tool_times_out(server, tool):
    @server.mcp.tool()
    async def wait() -> None:
        await asyncio.sleep(60)

    invocation = (await offered_actions([tool], {}))["shop_wait"].bind({}, {})
    assert "within 0.3 seconds" in (await perform(replace(tool, timeout=0.3), invocation)).text


async def test_a_refusing_server_is_skipped_for_a_while_and_the_cause_is_kept(server, tool, shop):
    refused = replace(tool, secret_headers="Authorization: Bearer wrong")
    assert list(await offered_actions([refused, ToolConfig("page", shop.url)], {})) == ["page"]
    asked = len(server.requests)
    with pytest.raises(BadTool, match="HTTP 401"):
        await actions_of(refused)
    assert len(server.requests) == asked


async def test_a_private_server_is_refused(settings, server, tool):
    settings.HANDOFF_PRIVATE_HOSTS = []
    with pytest.raises(BadTool, match="HANDOFF_PRIVATE_HOSTS"):
        await actions_of(tool)
    assert server.requests == []


async def test_a_public_server_is_reached_at_the_address_that_was_checked(monkeypatch, settings, tool):
    settings.HANDOFF_PRIVATE_HOSTS = []
    monkeypatch.setattr("agents_app.network.is_public", lambda address: address.is_loopback)
    assert (await call(tool, {"order_id": "A1"}, name="shop_order_status")).ok


async def test_a_redirect_to_another_origin_is_not_followed(shop, elsewhere):
    shop.default = Answer("", 307, {"Location": elsewhere.url})
    with pytest.raises(BadTool, match=r"(?i)redirect"):
        await actions_of(ToolConfig("shop", shop.url, kind="mcp", secret_headers=f"X-Key: {TOKEN}"))
    assert elsewhere.requests == []


@pytest.mark.slow
def test_the_sdk_is_not_imported_until_it_is_needed():
    script = "import sys, django; django.setup(); import agents_app.tools; sys.exit('mcp' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


async def test_only_a_get_or_a_tool_that_says_so_is_read_only(server, tool, shop):
    server.mcp.add_tool(lambda: "9 to 5", name="hours", annotations=ToolAnnotations(read_only_hint=True))
    http = [ToolConfig(method.lower(), shop.url, method=method) for method in ("GET", "POST", "DELETE")]
    actions = await offered_actions([tool, *http], {})
    assert [name for name, action in actions.items() if action.read_only] == ["shop_hours", "get"]


@pytest.mark.parametrize(
    ("texts", "structured", "told"),
    [
        (["Found 1 parcel."], {"id": "包1"}, 'Found 1 parcel.\n{"id": "包1"}'),
        (['{"id":"\\u53051"}'], {"id": "包1"}, '{"id":"包1"}'),
        (["7", "eight"], {"result": [7, "eight"]}, "7\neight"),
        (["Found 1."], {"result": ["A1"]}, 'Found 1.\n{"result": ["A1"]}'),
        ([], {"result": []}, '{"result": []}'),
    ],
)
async def test_text_and_structured_content_are_each_told_once(server, tool, texts, structured, told):
    @server.mcp.tool()
    def find() -> CallToolResult:
        return CallToolResult(
            content=[TextContent(text=text) for text in texts], structured_content=structured
        )

    assert (await call(tool, name="shop_find")).text == told


async def test_a_null_and_a_map_reach_the_server(server, tool):
    @server.mcp.tool()
    def pack(note: str | None, counts: dict[str, int], days: int | None = 3, gift: bool | None = None) -> str:
        return f"{note} {counts} {days} {gift}"

    assert (await offered_actions([tool], {}))["shop_pack"].schema.parameters["properties"] == {
        "note": {"type": ["string", "null"]},
        "counts": {"type": "object", "additionalProperties": {"type": "integer"}},
        "days": {"type": ["integer", "null"], "description": "(default: 3)"},
        "gift": {"type": "boolean"},
    }
    outcome = await call(tool, {"note": None, "counts": {"hat": 2}, "days": None}, name="shop_pack")
    assert outcome == Outcome(True, "None {'hat': 2} None None")


async def test_arguments_that_are_a_map_are_passed_on_but_never_set_a_variable(server, tool):
    server.mcp.add_tool(lambda: "ok", name="label")
    server.mcp._tool_manager.get_tool("label").parameters = {"type": "object", "additionalProperties": True}
    tool, variables = replace(tool, variables=("customer_id",)), {"customer_id": 42}
    action = (await offered_actions([tool], variables))["shop_label"]
    assert action.bind({"colour": "red", "customer_id": 7}, variables).values == {"colour": "red"}
