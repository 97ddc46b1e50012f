"""Tools inside a turn: order, approval, limits, and whose results are whose."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from agents_app.models import Provider, Tool
from conversations.models import Job
from tests.support.chat import Chat, error_of, ok
from tests.support.provider import KINDS, Call, Say, Thought, Transfer
from tests.support.server import Server
from tests.support.tool_servers import McpServer

REFUND = Call("refund", {"order_id": "7", "customer_id": "someone else"})


@pytest.fixture
def shop_chat(start_chat, shop):
    def start(max_calls=30, **tool):
        refund = {
            "slug": "refund",
            "description": "Refund an order.",
            "method": "POST",
            "url": shop.url + "/orders/{order_id}",
            "parameters": {"order_id": "The order number"},
            "variables": ["customer_id"],
            **tool,
        }
        return start_chat(
            {"slug": "billing", "tools": ["refund"]},
            "tech",
            edges=["billing>tech", "tech>billing"],
            tools=[refund],
            variables={"customer_id": "c-1"},
            max_tool_calls_per_turn=max_calls,
        )

    return start


@pytest.mark.parametrize("kind", KINDS)
def test_a_tools_result_goes_back_to_the_model(shop_chat, shop, provider, kind):
    chat = shop_chat()
    Provider.objects.update(kind=kind)
    shop.answer("Receipt R-99")
    provider.say(Say(Thought("hm"), "Checking.", REFUND), "Refunded.")

    assert chat.send("Refund order 7")["reply"] == "Refunded."
    assert [(request.path, request.json) for request in shop.requests] == [
        ("/orders/7", {"customer_id": "c-1"})
    ]
    assert provider.requests[1].tool_results == ["Receipt R-99"]
    assert [event["status"] for event in chat.events("tool")] == ["started", "succeeded"]


def test_a_tool_runs_before_the_transfer_and_its_result_stays_its_callers_own(shop_chat, shop, provider):
    chat = shop_chat()
    shop.answer("Receipt R-99")
    provider.say(Say(Transfer("tech"), REFUND), "Tech here.", Transfer("billing"), "Billing again.")
    chat.send("Refund me and fix my login")
    chat.send("About that refund")

    assert [event["type"] for event in chat.events() if event["type"] in ("tool", "handoff")][:3] == [
        "tool",
        "tool",
        "handoff",
    ]
    assert ["R-99" in request.text for request in provider.requests] == [False, False, False, True]
    assert "Actions already taken: refund" in provider.requests[1].notes
    assert len(shop.requests) == 1


def test_errors_go_back_to_the_model_and_calls_are_capped(shop_chat, shop, provider):
    chat = shop_chat(max_calls=8)
    shop.answer("No such order", 404)
    provider.say(Call("refund", "{oops"), Call("refund", {}))

    def four_more(request):
        done = len(request.tool_results)
        return Say(*(Call("refund", {"order_id": str(done + more)}) for more in range(4)))

    provider.respond = lambda request: four_more(request) if "refund" in request.tools else "Enough."

    assert chat.send("Refund everything")["reply"] == "Enough."
    results = provider.requests[-1].tool_results
    assert (len(results), len(shop.requests)) == (8, 6)
    assert ["JSON" in results[0], "order_id" in results[1], "No such order" in results[2]] == [True] * 3


def test_an_approved_call_runs_once_after_a_restart_however_often_it_is_approved(shop_chat, shop, provider):
    chat = shop_chat(approval="visitor").as_visitor
    provider.say(REFUND, "Refunded.")
    with Server() as doomed:
        waiting = chat.on(doomed).send("Refund order 7")
    assert waiting["question"]["text"] == 'Run refund (order_id: "7")?'
    assert (shop.requests, Job.objects.filter(kind="turn").count()) == ([], 0)

    with ThreadPoolExecutor(3) as pool:
        turns = list(pool.map(lambda _: chat.answer(waiting, True), range(3)))

    assert {(turn["reply"], turn["owner"]) for turn in turns} == {("Refunded.", "billing")}
    assert [request.path for request in shop.requests] == ["/orders/7"]
    assert provider.requests[-1].transcript[0] == ("user", "Refund order 7")
    assert len(provider.requests[-1].messages) == 3


def test_a_staff_approval_is_hidden_from_the_visitor_and_not_theirs_to_give(shop_chat, shop, provider):
    chat = shop_chat(approval="staff")
    provider.say(Say(REFUND, Call("refund", {"order_id": "8"})))
    first = chat.as_visitor.send("Refund both")

    assert "order_id" not in str([first, chat.as_visitor.events()])
    refusal = chat.as_visitor.post("answers/", question=first["question"]["id"], accept=True)
    assert error_of(refusal) == (403, "forbidden")
    second = chat.answer(first, False)
    assert chat.answer(second, True)["status"] == "completed"
    assert [request.path for request in shop.requests] == ["/orders/8"]
    assert "not approved" in provider.requests[-1].tool_results[0]


def test_an_approval_does_not_carry_over_to_a_tool_that_was_pointed_elsewhere(shop_chat, shop, provider):
    chat = shop_chat(approval="visitor")
    provider.say(REFUND)
    waiting = chat.send("Refund order 7")
    Tool.objects.update(url=shop.url + "/delete/{order_id}")

    assert chat.answer(waiting, True)["status"] == "completed"
    assert shop.requests == []


def test_a_call_cancelled_in_flight_is_marked_unknown_and_later_agents_are_told(shop_chat, shop, provider):
    chat = shop_chat()
    shop.hold()
    provider.say(REFUND)
    with chat.socket() as socket:
        socket.say("Refund order 7")
        shop.wait_for(1)
        ok(chat.post("cancel/"))
    chat.send("Did it work?")

    assert [event["status"] for event in chat.events("tool")] == ["started", "unknown"]
    assert "outcome is unknown" in provider.requests[-1].tool_results[0]
    provider.say(Transfer("tech"))
    chat.send("And my login?")
    assert "refund (outcome unknown)" in provider.requests[-1].notes


def test_an_agent_calls_a_real_mcp_server(server, key, make_team, provider):
    with McpServer() as mcp:
        make_team(
            {"slug": "solo", "tools": ["shop"]}, tools=[{"slug": "shop", "kind": "mcp", "url": mcp.url}]
        )
        provider.say(Call("shop_order_status", {"order_id": "7"}))
        Chat.start(server, "desk", key).send("Where is order 7?")

    assert "Order 7 has shipped." in provider.requests[-1].tool_results[0]


def test_a_question_spells_out_characters_that_could_disguise_the_call(shop_chat, provider):
    chat = shop_chat(approval="visitor")
    provider.say(Call("refund", {"order_id": "订单 1\u202e00"}))

    assert chat.send("Refund it")["question"]["text"] == r'Run refund (order_id: "订单 1\u202e00")?'


@pytest.mark.parametrize("kind", KINDS)
def test_very_long_arguments_reach_the_tool_whole_and_the_model_clipped(shop_chat, shop, provider, kind):
    chat = shop_chat(parameters={"order_id": "The order number", "log": "What happened"})
    Provider.objects.update(kind=kind)
    shop.answer("Receipt R-99")
    log = "1234567890" * 5000
    provider.say(Say(Thought("hm"), Call("refund", {"order_id": "7", "log": log})), "Refunded.")

    assert chat.send("Refund order 7")["reply"] == "Refunded."
    assert shop.requests[0].json["log"] == log
    shown = json.loads(provider.requests[1].calls[0].arguments)
    assert (shown["order_id"], shown["log"][:3], shown["log"][-1]) == ("7", "123", "…")

    chat.send("Did it work?")
    assert provider.requests[-1].tool_results == ["Receipt R-99"]


def test_arguments_may_talk_about_a_nul_but_not_hold_one(shop_chat, shop, provider):
    chat = shop_chat(parameters={"order_id": "The order number", "log": "What happened"})
    provider.say(*(Call("refund", {"order_id": "7", "log": log}) for log in ("a\0", r"Bad \u0000 in name")))
    chat.send("Report it")

    assert [request.json["log"] for request in shop.requests] == [r"Bad \u0000 in name"]


def test_the_same_write_twice_in_one_reply_is_sent_once(shop_chat, shop, provider):
    provider.say(Say(REFUND, Call("refund", {"order_id": "8"}), REFUND))
    shop_chat().send("Refund 7 and 8")

    assert [request.path for request in shop.requests] == ["/orders/7", "/orders/8"]
    assert "not sent again" in provider.requests[-1].tool_results[2]


@pytest.mark.parametrize(("method", "in_flight"), [("GET", 3), ("POST", 1)])
def test_only_look_ups_run_at_once(shop_chat, shop, provider, method, in_flight):
    chat = shop_chat(method=method)
    shop.hold()
    provider.say(Say(*(Call("refund", {"order_id": number}) for number in "123")))
    with chat.socket() as socket:
        socket.say("Look at three orders")
        shop.wait_for(in_flight)
        assert [event["status"] for event in chat.events("tool")] == ["started"] * in_flight
        shop.release()
        assert socket.until("turn.ended")["turn"]["status"] == "completed"

    ended = [
        event["arguments"]["order_id"] for event in chat.events("tool") if event["status"] == "succeeded"
    ]
    assert (ended, len(provider.requests[-1].tool_results)) == (["1", "2", "3"], 3)
