"""The router inside a live turn: modes, hops, cooldown, going back, notices and questions."""

import asyncio

import pytest
from django.db import OperationalError

from agents_app.models import Agent
from conversations.jobs import JOBS
from conversations.models import Conversation, Receipt, Turn
from conversations.runtime.runner import runner
from conversations.runtime.threads import in_db
from conversations.services.event_log import locked
from conversations.services.people.staff import take_over
from conversations.services.turns import accept_message
from tests.support.chat import Chat, error_of, ok
from tests.support.provider import DOWN, Transfer
from tests.support.server import eventually
from tests.support.tool_servers import RecordingServer

BILLING = {
    "slug": "billing",
    "name": "Billing",
    "description": "Invoices, charges and refunds.",
    "keywords": ["chargeback"],
    "examples": ["I was charged twice", "Where is my invoice?", "I want a refund"],
    "answers": [{"question": "How do I dispute a chargeback?", "answer": "Write to accounts."}],
}
TECH = {
    "slug": "tech",
    "name": "Tech",
    "description": "Crashes, errors and signing in.",
    "keywords": ["stacktrace"],
    "examples": ["The app keeps crashing", "I cannot log in", "I get an error message"],
}
TEAM = ("triage", BILLING, TECH)
STAR = ["triage>billing", "triage>tech", "billing>triage", "tech>triage"]
CASCADE = {"mode": "cascade"}


def hops(turn):
    return [(hop["source"], hop["target"], hop["trigger"]) for hop in turn["handoffs"]]


def notices(chat):
    return [message["text"] for message in chat.events("message") if message["role"] == "notice"]


def test_the_router_crosses_several_edges_in_one_step_and_calls_only_the_receiver(start_chat, provider):
    chat = start_chat(*TEAM, edges=STAR, router=CASCADE, max_handoffs_per_turn=1)
    assert hops(chat.send("About a chargeback")) == [("triage", "billing", "keyword")]

    turn = chat.send("The app keeps crashing")

    assert hops(turn) == [("billing", "triage", "classifier"), ("triage", "tech", "classifier")]
    assert (turn["usage"]["model_calls"], provider.requests[-1].tools) == (1, {})
    assert notices(chat) == ["You are now talking to Billing.", "You are now talking to Tech."]
    receipt = Receipt.objects.get(target="tech")
    assert (receipt.scores, receipt.revision.number) == ({"tech": 1.0}, 1)
    assert receipt.sent["system"] == provider.requests[-1].system


def test_a_follow_up_on_a_new_connection_stays_with_its_owner_and_costs_no_router_call(start_chat, provider):
    chat = start_chat(*TEAM, edges=STAR, router={"mode": "cascade", "model": "other"})
    provider.say("Which invoice?")
    chat.send("Where is my invoice?")
    with chat.socket() as socket:
        socket.say("the second")
        turn = socket.until("turn.ended")["turn"]

    assert (turn["owner"], turn["handoffs"]) == ("billing", [])
    assert provider.requests_to("other") == []


@pytest.mark.parametrize(
    ("answer", "owner"),
    [(' "TECH"\n', "tech"), ("current", "triage"), ("I wonder", "triage"), (DOWN, "triage")],
)
def test_in_model_mode_the_router_model_decides_every_turn(start_chat, provider, answer, owner):
    chat = start_chat(*TEAM, edges=STAR, router={"mode": "model", "model": "other"})
    provider.say(answer, model="other")

    turn = chat.send("I was charged twice")

    assert (turn["status"], turn["owner"]) == ("completed", owner)
    assert [request.model for request in provider.requests] == ["other", "main"]


def test_a_router_model_that_refuses_a_temperature_is_asked_without_one(start_chat, provider):
    chat = start_chat(*TEAM, edges=STAR, router={"mode": "model", "model": "other"})
    provider.dialect = "reasoning"
    provider.say("tech", model="other")

    assert hops(chat.send("Hm")) == [("triage", "tech", "router_model")]
    assert "temperature" in provider.refusals[0]
    provider.refusals.clear()


def test_in_agents_mode_not_even_a_keyword_routes(start_chat):
    assert start_chat(*TEAM, edges=STAR).send("chargeback")["owner"] == "triage"


def test_the_router_does_not_undo_a_handoff_until_the_cooldown_is_over(start_chat, provider):
    chat = start_chat(
        BILLING, TECH, edges=["billing>tech", "tech>billing"], router={"mode": "model", "model": "other"}
    )
    provider.say("tech", model="other")
    provider.respond = lambda request: "billing" if request.model == "other" else None

    assert [chat.send("Hm")["owner"] for _ in range(4)] == ["tech", "tech", "tech", "billing"]
    assert chat.send("Here is a stacktrace")["owner"] == "tech"
    assert list(Receipt.objects.order_by("seq").values_list("bounced", flat=True)) == [False, False, True]


def test_going_back_walks_through_the_owners_that_spoke(start_chat, provider):
    chat = start_chat(*TEAM, edges=STAR, router=CASCADE)
    assert error_of(chat.post("back/")) == (409, "nowhere_to_go")
    for text in ("Hello", "About a chargeback", "A stacktrace"):
        chat.send(text)

    assert hops(chat.send("Go back!")) == [("tech", "billing", "back")]
    assert "triage handed this" in provider.requests[-1].notes  # its own note, restored
    assert ok(chat.as_visitor.post("back/"))["owner"] == "triage"
    assert error_of(chat.post("back/")) == (409, "nowhere_to_go")
    assert len(provider.requests) == 4


def test_going_back_is_refused_once_that_owners_condition_no_longer_holds(start_chat):
    edges = [{"source": "triage", "target": "billing", "when": {"plan": "pro"}}, "billing>tech"]
    chat = start_chat(*TEAM, edges=edges, router=CASCADE, variables={"plan": "pro"})
    chat.send("chargeback")
    chat.send("stacktrace")
    assert chat.get()["options"]["back"]
    with locked(chat.id) as log:
        log.conversation.variables["plan"] = "free"

    assert error_of(chat.post("back/")) == (409, "nowhere_to_go")


def test_a_notice_is_worded_by_the_team_or_left_out(start_chat):
    edges = [
        {"source": "triage", "target": "billing", "notice_text": "Over to {{ company }} accounts."},
        {"source": "billing", "target": "tech", "notice": "silent"},
    ]
    chat = start_chat(*TEAM, edges=edges, router=CASCADE, variables={"company": "Acme"})
    chat.send("chargeback")

    assert chat.send("stacktrace")["owner"] == "tech"
    assert notices(chat) == ["Over to Acme accounts."]


@pytest.fixture
def asked(start_chat):
    """A chat with no model, waiting to hear whether it may go to Billing."""
    edges = [{"source": "triage", "target": "billing", "notice": "ask"}]
    chat = start_chat(*TEAM, edges=edges, router=CASCADE, default_model=None)
    turn = chat.send("How do I dispute a chargeback?")
    assert (turn["status"], turn["owner"], turn["question"]["kind"]) == ("waiting", "triage", "handoff")
    return chat, turn


def test_on_yes_the_same_turn_goes_on_and_the_first_answer_wins(asked):
    chat, waiting = asked
    turn = chat.answer(waiting, True)

    assert (turn["id"], turn["owner"], turn["reply"]) == (waiting["id"], "billing", "Write to accounts.")
    assert chat.answer(waiting, True) == turn
    assert chat.post("answers/", question=waiting["question"]["id"], accept=False).status_code == 409
    assert (len(chat.events("handoff")), len(chat.events("turn.ended"))) == (1, 1)


def test_on_no_the_owner_answers_and_with_no_model_asking_again_reopens_the_question(asked):
    chat, waiting = asked
    with chat.as_visitor.socket() as socket:
        socket.send(type="answer", question=waiting["question"]["id"], accept=False)
        turn = socket.until("turn.ended")["turn"]

    assert (turn["status"], turn["owner"], bool(turn["reply"])) == ("completed", "triage", True)
    assert chat.send("Thanks")["status"] == "completed"
    assert chat.answer(chat.send("How do I dispute a chargeback?"), True)["reply"] == "Write to accounts."


def test_after_a_no_the_router_leaves_the_edge_to_the_owners_model_for_the_cooldown(start_chat):
    chat = start_chat(
        *TEAM, edges=[{"source": "triage", "target": "billing", "notice": "ask"}], router=CASCADE
    )
    chat.answer(chat.send("chargeback"), False)

    assert [chat.send("chargeback")["status"] for _ in range(3)] == ["completed", "completed", "waiting"]


@pytest.mark.parametrize(
    "interruption", [("messages/", {"text": "Hello"}), ("cancel/", {}), ("handoff/", {"target": "billing"})]
)
def test_a_question_is_withdrawn_by_whatever_overtakes_it(asked, interruption):
    chat, waiting = asked
    ok(chat.post(interruption[0], **interruption[1]))

    assert chat.get(f"turns/{waiting['id']}/")["status"] == "cancelled"
    assert [event["outcome"] for event in chat.events("question.resolved")] == ["withdrawn"]
    assert chat.post("answers/", question=waiting["question"]["id"], accept=True).status_code == 409


def test_an_agent_whose_transfer_is_declined_answers_without_that_tool(start_chat, provider):
    chat = start_chat(*TEAM, edges=[{"source": "triage", "target": "billing", "notice": "ask"}])
    provider.say(Transfer("billing"), "Then I will try.")

    assert chat.answer(chat.send("Refund me"), False)["reply"] == "Then I will try."
    assert (provider.requests[-1].tools, "declined" in provider.requests[-1].notes) == ({}, True)


def test_a_missing_fact_is_collected_by_the_owner_with_a_model_or_without(
    start_chat, server, key, make_team, provider
):
    edges = [{"source": "triage", "target": "billing", "requires": {"order_id": "Your order number"}}]
    chat = start_chat(*TEAM, edges=edges, router=CASCADE)
    assert chat.send("chargeback")["owner"] == "triage"
    assert "Your order number" in provider.requests[0].notes

    make_team(*TEAM, edges=edges, router=CASCADE, default_model=None)
    chat = Chat.start(server, "desk", key)
    assert "Your order number" in chat.send("How do I dispute a chargeback?")["reply"]
    turn = chat.send("A-1042")
    assert (turn["owner"], turn["reply"]) == ("billing", "Write to accounts.")
    assert chat.get()["facts"] == {"order_id": "A-1042"}


def test_a_turn_cancelled_before_its_first_write_keeps_its_routing(start_chat):
    with RecordingServer() as slow:
        slow.hold()
        tools = [{"slug": "slow", "kind": "mcp", "url": slow.url}]
        triage = {"slug": "triage", "tools": ["slow"]}
        chat = start_chat(triage, BILLING, TECH, edges=STAR, router=CASCADE, tools=tools)
        chat.post("messages/", text="How do I bake bread?", wait=0)
        slow.wait_for(1)  # routed, and now waiting for the list of tools
        ok(chat.post("cancel/"))

    turn = eventually(Turn.objects.exclude(routing={}).first, 5)
    assert (turn.status, turn.routing["to"], turn.unfitted) == ("cancelled", "triage", True)
    assert turn.revision.number == 1


def test_a_move_lost_with_the_database_is_made_when_the_turn_is_taken_up(start_chat, provider, monkeypatch):
    chat = start_chat(*TEAM, edges=STAR, router={"mode": "model", "model": "cheap"})
    provider.say("billing", "billing", model="cheap")

    def lose_the_database_at_a_handoff(conversation, events):
        if any(event.type == "handoff" for event in events):
            raise OperationalError

    async def begin_the_turn_in_this_process():
        monkeypatch.setattr(runner, "kinds", JOBS)
        monkeypatch.setattr(runner, "loop", asyncio.get_running_loop())
        await in_db(accept_message, chat.id, "Hello")
        await asyncio.wait(runner.running)

    monkeypatch.setattr("conversations.services.event_log.notify", lose_the_database_at_a_handoff)
    asyncio.run(begin_the_turn_in_this_process())

    [ended] = eventually(lambda: chat.events("turn.ended"))
    assert hops(ended["turn"]) == [("triage", "billing", "router_model")]
    assert ended["turn"]["usage"]["model_calls"] == 3


def test_a_dry_run_agrees_that_a_claim_outlasts_its_desk(start_chat, admin_user):
    chat = start_chat(*TEAM, {"slug": "staff", "kind": "human"}, edges=STAR, router=CASCADE)
    take_over(Conversation.objects.get(), admin_user)
    Agent.objects.get(slug="staff").delete()

    foreseen = ok(chat.post("route/", text="About a chargeback"))["target"]

    assert foreseen == chat.send("About a chargeback")["owner"] == "staff"
