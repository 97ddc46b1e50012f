"""Typed parameters and `sets` inside a turn."""

import pytest

from agents_app.models import Provider
from agents_app.teams.checks import check_team
from tests.agents_app.tools.test_parameters import BOOKING
from tests.conversations.services.team_tests.running import results_of, saying
from tests.support.chat import Chat
from tests.support.provider import KINDS, Call, Say, Transfer

SIGN_IN = Call("sign_in", {"code": "4471"})


@pytest.mark.parametrize("kind", KINDS)
def test_a_wrong_call_is_mended_before_anyone_is_asked_to_approve(start_chat, shop, provider, kind):
    book = {"slug": "book", "method": "POST", "url": shop.url, "parameters": BOOKING, "approval": "visitor"}
    chat = start_chat({"slug": "trips", "tools": ["book"]}, tools=[book])
    Provider.objects.update(kind=kind)
    right = {"name": "Ada", "seats": 2, "stops": [{"city": "Oslo"}]}
    provider.say(Call("book", right | {"seats": "two"}), Call("book", right), "Booked.")

    turn = chat.send("Two seats for Ada, by Oslo")
    assert "seats must be a whole number" in provider.requests[1].tool_results[0]
    assert (len(chat.events("question")), shop.requests) == (1, [])
    assert chat.answer(turn, True)["reply"] == "Booked."
    assert [request.json for request in shop.requests] == [right]
    offered = provider.requests[0].declared_tools[0]["parameters"]
    assert offered["required"] == ["name", "seats"]
    assert offered["properties"]["cabin"] == {"type": "string", "enum": ["economy", "first"]}


@pytest.fixture
def bank(make_team, shop):
    def make(**settings):
        sets = {"signed_in": "ok", "customer_id": "customer.id"}
        return make_team(
            {"slug": "front", "tools": ["sign_in", "balance"]},
            "accounts",
            edges=[{"source": "front", "target": "accounts", "when": {"signed_in": "true"}}],
            tools=[
                {"slug": "sign_in", "url": shop.url, "parameters": {"code": ""}, "sets": sets},
                {"slug": "balance", "url": shop.url, "variables": ["customer_id"]},
            ],
            **settings,
        )

    return make


def test_signing_in_opens_an_edge_in_the_same_turn_and_failing_to_does_not(bank, server, key, shop, provider):
    team = bank()
    chat = Chat.start(server, team.slug, key)
    shop.answer({"ok": True, "customer": {"id": 9}}, status=401)
    shop.answer({"ok": True, "customer": {"id": 42}})
    provider.say(SIGN_IN, SIGN_IN, Transfer("accounts"), "Welcome.")

    assert chat.send("My code is 4471")["owner"] == "accounts"
    opened = ["balance", "sign_in", "transfer_to_accounts"]
    assert [request.tool_names for request in provider.requests[:3]] == [["sign_in"], ["sign_in"], opened]
    assert chat.get()["variables"] == {"signed_in": True, "customer_id": 42}
    assert "unset_variable" not in [finding.code for finding in check_team(team, serving=False)]


def test_a_team_tests_result_sets_variables_too(bank, server, shop, provider):
    team = bank(tests=[saying(owner="accounts") | {"tool_results": {"sign_in": '{"ok": true}'}}])
    provider.say(SIGN_IN, Transfer("accounts"), "Welcome.")

    assert [result.status for result in results_of(team)] == ["passed"]
    assert shop.requests == []


def test_a_look_up_waits_for_the_variables_of_the_one_before_it(bank, server, key, shop, provider):
    chat = Chat.start(server, bank().slug, key, variables={"customer_id": 1})
    shop.answer({"ok": True, "customer": {"id": 42}})
    provider.say(Say(SIGN_IN, Call("balance")), "Ten.")

    chat.send("My other code is 4471")
    assert shop.requests[1].query == {"customer_id": "42"}
