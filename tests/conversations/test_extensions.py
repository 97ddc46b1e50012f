"""Python tools and hooks in a real server. tests/support/extensions.py has the functions."""

import json
from datetime import timedelta

import pytest
from django.contrib.auth.models import Group
from django.core.exceptions import ImproperlyConfigured
from django.utils import timezone

from agents_app.models import Tool
from agents_app.teamfile import export_team
from agents_app.teams.checks import check_team
from agents_app.tools.context import Hop
from conversations.extensions import on_handoff, tool
from conversations.services.event_log import locked
from conversations.state import PendingHook
from tests.support.chat import Chat, ok
from tests.support.extensions import notes, open_gate
from tests.support.provider import Call, Say, Transfer
from tests.support.server import Server, eventually

SEATS = {"slug": "seats", "system_prompt": "The flight is {{ flight }}, at the {{ gate }}."}
BOOK = Call("book", {"day": "2027-03-01", "bags": [{"kilos": 20}, {"kilos": "3.5"}]})


@pytest.fixture(scope="module")
def extended_server(django_db_setup):
    with Server(HANDOFF_EXTENSIONS="tests.support.extensions", HANDOFF_EMBEDDING_MODEL="") as server:
        yield server


@pytest.fixture
def server(extended_server, transactional_db):
    return extended_server


def with_tool(start_chat, slug, **tool):
    tools = [{"slug": slug, "kind": "python", **tool}]
    return start_chat({"slug": "sales", "tools": [slug]}, tools=tools, variables={"customer": "c-1"})


def test_a_function_is_offered_as_it_is_annotated_and_gets_those_types(start_chat, provider):
    chat = with_tool(start_chat, "book")
    provider.say(Say(BOOK, BOOK), "Booked.")

    assert chat.send("Book it")["reply"] == "Booked."
    offered = provider.requests[0].body["tools"][0]["function"]
    properties = offered["parameters"]["properties"]
    assert (offered["description"], offered["parameters"]["required"]) == ("Book a flight.", ["day"])
    assert list(properties) == ["day", "cabin", "bags", "schema"]
    assert properties["day"]["description"].startswith("When to leave.")
    assert properties["schema"]["description"].startswith("A name that pydantic keeps")
    assert properties["cabin"]["enum"] == ["economy", "business"]
    assert properties["bags"]["items"]["properties"]["kilos"]["type"] == "number"
    assert notes() == ["booked 2027 economy 23.5"]
    result = '{"agent":"sales","team":"desk","day":"2027-03-01","città":"東京"}'
    assert provider.requests[1].tool_results[0] == result
    assert chat.get()["variables"]["booked"] == "2027-03-01"


def test_arguments_are_checked_before_anyone_is_asked_to_approve(start_chat, provider):
    chat = with_tool(start_chat, "book", approval="visitor")
    provider.say(Call("book", {"day": "soon", "bags": [{"kilos": 0}]}), BOOK, "Booked.")

    turn = chat.send("Book it")
    [complaint] = provider.requests[1].tool_results
    assert "day: " in complaint and "bags.0.kilos: " in complaint
    assert (turn["status"], notes()) == ("waiting", [])
    assert chat.answer(turn, True)["reply"] == "Booked."
    assert len(notes()) == 1


def test_an_async_function_uses_the_orm_and_a_variable_that_the_model_cannot_set(start_chat, provider):
    chat = with_tool(start_chat, "notes", function="count_notes", variables=["customer"])
    provider.say(Call("notes", {"customer": "someone else"}), "Done.")
    chat.send("Count")

    assert provider.requests[0].body["tools"][0]["function"]["parameters"]["properties"] == {}
    assert json.loads(provider.requests[1].tool_results[0]) == ["note c-1 x"]


def test_an_async_function_behind_a_plain_decorator_is_awaited(start_chat, provider):
    chat = with_tool(start_chat, "decorated")
    provider.say(Call("decorated", {}), "Done.")
    chat.send("Count")

    assert provider.requests[1].tool_results == [str(Group.objects.count())]
    assert chat.get()["variables"] == {"customer": "c-1", "price": "9.50", "day": "2027-03-01"}


@pytest.mark.parametrize(
    ("slug", "how", "told"),
    [
        ("fail", "refuse", "That seat is taken."),
        ("fail", "crash", "KeyError"),
        ("fail", "exit", "RuntimeError"),
        ("give_up", "cancel", "RuntimeError"),
    ],
)
def test_a_function_that_raises_fails_only_its_call(start_chat, provider, server, slug, how, told):
    chat = with_tool(start_chat, slug)
    provider.say(Call(slug, {"how": how}), "Sorry.")

    assert chat.send("Go")["reply"] == "Sorry."
    assert told in provider.requests[1].tool_results[0] and "s3cret" not in provider.requests[1].text
    assert chat.events("tool")[-1]["status"] == "failed"
    assert "failed" not in chat.get()["variables"]
    assert how != "crash" or "s3cret" in server.log


@pytest.mark.parametrize("slug", ["slow", "slow_async"])
def test_a_function_has_its_tools_time_limit(start_chat, provider, slug):
    chat = with_tool(start_chat, slug, timeout=0.1)
    provider.say(Call(slug, {}), "Sorry.")
    chat.send("Go")
    open_gate()

    assert "within 0.1 seconds. The action may still have happened." in provider.requests[1].tool_results[0]
    assert "late" not in chat.get()["variables"]


@pytest.mark.slow
def test_functions_that_hang_with_connections_open_hold_up_no_other_chat(start_chat, provider, server, key):
    first = with_tool(start_chat, "slow")
    provider.respond = lambda request: Call("slow", {}) if request.last_text == "Wait" else None
    chats = [first, *(Chat.start(server, "desk", key) for _ in range(17))]
    for chat in chats:
        chat.post("messages/", text="Wait", wait=0)
    eventually(lambda: len(notes()) == 16)

    assert Chat.start(server, "desk", key).send("Hello")["reply"] == "OK."
    open_gate()
    eventually(lambda: all(chat.events("turn.ended") for chat in chats))
    assert len(notes()) == 18


def test_hooks_run_in_order_before_the_receivers_first_prompt(start_chat, provider):
    chat = start_chat("triage", SEATS, edges=["triage>seats"])
    provider.say(Transfer("seats"), "Seats here.", "Still here.")
    chat.send("A window, please")
    chat.send("Thanks")

    assert "The flight is FLT-1, at the gate of FLT-1." in provider.requests[1].system
    assert notes() == ["triage>seats by agent"]


def test_a_hook_runs_for_the_router_and_for_going_back(start_chat, provider):
    seats = {**SEATS, "keywords": ["seat"]}
    chat = start_chat("triage", seats, edges=["triage>seats", "seats>triage"], router={"mode": "cascade"})
    provider.say("Seats here.", Transfer("triage"), "Triage here.")
    chat.send("My seat")
    chat.send("Something else")
    ok(chat.post("back/"))

    assert "FLT-1" in provider.requests[0].system
    eventually(lambda: notes() == ["triage>seats by keyword", "triage>seats by back"])


def test_a_message_waits_for_the_hook_of_a_handoff_from_outside(start_chat, provider):
    chat = start_chat("triage", SEATS, edges=["triage>seats"], variables={"hold": True})
    ok(chat.post("handoff/", target="seats"))
    eventually(notes)
    assert chat.post("messages/", text="Hello", wait=0.2).status_code == 202
    assert not provider.requests
    open_gate()

    eventually(lambda: chat.events("turn.ended"))
    assert "FLT-2" in provider.requests[0].system
    assert notes() == ["waiting", "triage>seats by api"]


def test_a_hook_runs_for_a_desk_though_no_turn_follows(start_chat):
    chat = start_chat("triage", {"slug": "crew", "kind": "human"}, edges=["triage>crew"])
    ok(chat.post("person/"))

    eventually(lambda: notes() == ["crew called"])


def test_staff_are_told_of_hooks_that_fail_and_the_handoff_stands(start_chat, provider, server, admin_client):
    chat = start_chat("triage", "broken", edges=["triage>broken"])
    provider.say(Transfer("broken"), "Here.")

    assert chat.send("Go")["reply"] == "Here."
    assert "flight" not in chat.get()["variables"]
    page = admin_client.get(f"/admin/conversations/conversation/{chat.id}/").text
    told = [
        "crash set no variables. It raised RuntimeError.",
        "overreach set no variables. The variable stops must be text",
        "hang set no variables. It ran out of time.",
    ]
    assert all(page.index(words) < page.index(">Here.<") for words in told)
    assert "No flights." in server.log and "No flights." not in page
    assert "extensions" not in json.dumps(chat.as_visitor.events())


def test_a_hook_that_a_dead_worker_started_is_not_run_again(start_chat):
    chat = start_chat("triage")
    key, hop = "tests.support.extensions.call_crew:::crew", Hop("triage", "crew", "api")
    with locked(chat.id) as log:
        started = PendingHook(key, hop, deadline=timezone.now() - timedelta(seconds=1))
        log.conversation.state.pending_hooks = [started, PendingHook(key, hop)]

    assert chat.send("Hello")["reply"] == "OK."
    assert notes() == ["crew called"]
    assert "call_crew set no variables. It was lost in a restart" in chat.events("note")[0]["text"]


def test_a_missing_function_is_a_check_and_is_not_offered(make_team, server, key, provider):
    team = make_team({"slug": "sales", "tools": ["gone"]}, tools=[{"slug": "gone", "kind": "python"}])

    assert any(found.code == "no_function" and "“gone”" in found.text for found in check_team(team))
    assert export_team(team)["tools"] == [{"slug": "gone", "kind": "python"}]
    assert Chat.start(server, "desk", key).send("Hello")["reply"] == "OK."
    assert provider.requests[0].tool_names == []


def test_the_admin_offers_only_registered_functions_and_tries_one(admin_client, transactional_db):
    add = "/admin/agents_app/tool/add/"
    form = {"slug": "Book", "kind": "python", "method": "GET", "approval": "none", "timeout": 15}
    assert "book: Book a flight." in admin_client.get(add).text
    assert "Choose a function." in admin_client.post(add, form).text
    assert "Select a valid choice" in admin_client.post(add, form | {"function": "os.system"}).text

    try_it = admin_client.post(add, form | {"function": "book"}).url
    assert Tool.objects.get().function == "book"
    assert "It worked" in admin_client.post(try_it, {"argument-day": "2027-03-01"}).text
    assert notes() == ["booked 2027 economy 0"]


def test_what_cannot_be_a_tool_or_hook_is_refused_at_start():
    def book(): ...
    def anything(*values): ...
    def opaque(thing: Chat): ...
    def needy(flight: str): ...

    for decorate, function, cause in [
        (tool, book, "are both the tool book"),
        (tool, anything, "each argument by name"),
        (tool, opaque, "JSON cannot hold"),
        (tool(name="os.system"), needy, "cannot name a tool"),
        (on_handoff, needy, "can take only"),
    ]:
        with pytest.raises(ImproperlyConfigured, match=cause):
            decorate(function)
