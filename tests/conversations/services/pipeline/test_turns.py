"""A turn's life: order, storage, cancelling, and edits that arrive meanwhile."""

from concurrent.futures import ThreadPoolExecutor

from agents_app.models import Agent
from conversations.models import Job, ModelCall, Turn
from tests.support.provider import Hold, Say, Transfer
from tests.support.server import eventually


def test_a_turn_hands_off_and_reports_what_happened(start_chat, provider):
    chat = start_chat("triage", "billing", edges=["triage>billing"])
    provider.say(
        Say(Transfer("billing", "A double charge"), usage=(100, 10, 0)), Say("Refunded.", usage=(200, 20, 50))
    )

    turn = chat.send("I was charged twice")

    assert (turn["status"], turn["owner"], turn["reply"]) == ("completed", "billing", "Refunded.")
    assert turn["handoffs"] == [
        {"source": "triage", "target": "billing", "trigger": "agent", "reason": "A double charge"}
    ]
    assert turn["usage"] == {
        "model_calls": 2,
        "input_tokens": 300,
        "output_tokens": 30,
        "cached_tokens": 50,
        "estimated": False,
        "cost_usd": "0.00036",
    }
    conversation = chat.get()
    assert (conversation["owner"], conversation["message_count"]) == ("billing", 2)
    assert conversation["usage"] == turn["usage"]
    assert [(event["seq"], event["type"]) for event in chat.events()] == [
        (1, "message"),
        (2, "handoff"),
        (3, "message"),
        (4, "message"),
        (5, "turn.ended"),
    ]
    assert not Job.objects.filter(kind="turn").exists()


def test_messages_sent_during_a_reply_are_answered_in_order_after_it(start_chat, provider):
    chat = start_chat("solo")
    provider.say(Say("One", hold := Hold()), "Two", "Three")
    with chat.socket() as socket:
        for text in ("first", "second", "third"):
            socket.say(text)
        socket.until("message", text="third")
        hold.release()
        replies = [socket.until("turn.ended")["turn"]["reply"] for _ in range(3)]

    assert replies == ["One", "Two", "Three"]
    assert provider.requests[0].transcript == [("user", "first")]
    assert [text for _, text in provider.requests[2].transcript] == ["first", "One", "second", "Two", "third"]


def test_concurrent_retries_with_one_client_id_make_one_message_and_one_turn(start_chat, provider):
    chat = start_chat("solo")
    with ThreadPoolExecutor(6) as pool:
        turns = list(pool.map(lambda _: chat.send("Hello", client_id="abc"), range(6)))

    assert {(turn["id"], turn["status"]) for turn in turns} == {(turns[0]["id"], "completed")}
    assert chat.transcript() == [("user", "Hello"), ("agent", "OK.")]
    assert len(provider.requests) == 1


def test_a_turn_outlives_its_socket(start_chat, provider):
    chat = start_chat("solo")
    provider.say(Say("Still ", hold := Hold(), "here."))
    with chat.socket() as socket:
        socket.say("Hello")
        socket.until("delta")
    hold.release()

    eventually(lambda: chat.events("turn.ended"))
    assert chat.transcript()[-1] == ("agent", "Still here.")


def test_cancel_keeps_what_was_written_counts_the_call_and_starts_the_next_turn(start_chat, provider):
    chat = start_chat("solo")
    provider.say(Say("Half a", hold := Hold(), " thought"), "Next.")
    with chat.socket() as socket:
        socket.say("first")
        socket.until("delta")
        socket.say("second")
        socket.send(type="cancel")
        cancelled = socket.until("turn.ended")["turn"]
        hold.release()
        following = socket.until("turn.ended")["turn"]

    assert (cancelled["status"], following["reply"]) == ("cancelled", "Next.")
    replies = [(m["text"], m["complete"]) for m in chat.events("message") if m["role"] == "agent"]
    assert replies == [("Half a", False), ("Next.", True)]
    eventually(lambda: ModelCall.objects.filter(turn=cancelled["id"], estimated=True, cost__gt=0).exists())
    assert Turn.objects.get(pk=cancelled["id"]).status == "cancelled"


def test_an_edit_is_live_on_the_next_turn_and_not_in_the_running_one(start_chat, provider):
    chat = start_chat(
        "triage", {"slug": "billing", "system_prompt": "Old wording."}, edges=["triage>billing"]
    )
    provider.say(Say(hold := Hold(), Transfer("billing")))
    with chat.socket() as socket:
        socket.say("Hello")
        hold.wait()
        agent = Agent.objects.get(slug="billing")
        agent.system_prompt = "New wording."
        agent.save()
        hold.release()
        socket.until("turn.ended")
    chat.send("Again")

    assert ["Old wording." in request.system for request in provider.requests[1:]] == [True, False]
    assert "New wording." in provider.requests[2].system


def test_settings_and_variables_reach_the_prompt_and_a_visitors_braces_stay_text(start_chat, provider):
    chat = start_chat(
        {
            "slug": "solo",
            "system_prompt": "Plan: {{ plan }}. {% raw %}",
            "temperature": 0.2,
            "max_tokens": 99,
        },
        instructions="You work for {{company}}.",
        variables={"company": "Acme", "plan": "{{ company }}"},
    )
    chat.send("{{ company }}")

    [request] = provider.requests
    assert request.system.startswith("You work for Acme.\n\nPlan: {{ company }}. {% raw %}")
    assert (request.last_text, request.temperature, request.max_tokens) == ("{{ company }}", 0.2, 99)
