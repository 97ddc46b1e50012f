"""Messages sent during a reply, a typed yes or no, Stop and Retry, and a spent budget."""

import pytest

from conversations import client
from conversations.models import Turn
from tests.support.chat import error_of, ok
from tests.support.provider import Call, Hold, Say, Transfer
from tests.support.server import eventually
from tests.support.tool_servers import RecordingServer

LATER = ["about my order", "it is late", "number Q7"]
MERGED = "\n\n".join(LATER)
ASKING = {"source": "front", "target": "billing", "notice": "ask"}


def behind_a_reply(chat, provider, texts, *then):
    """Sends the texts while "hi" is being answered. Returns the hold on that reply, and their turns."""
    provider.say(Say("Hel", hold := Hold(), "lo."), *then)
    chat.post("messages/", text="hi", wait=0)
    hold.wait()
    return hold, [chat.post("messages/", text=text, merge=True, wait=0).json() for text in texts]


def ended(chat, turn):
    eventually(Turn.objects.filter(pk=turn["id"]).exclude(status__in=["queued", "running"]).exists)
    return chat.get(f"turns/{turn['id']}/")


def test_waiting_messages_get_one_reply_and_each_turn_ends(start_chat, provider):
    chat = start_chat("solo")
    hold, turns = behind_a_reply(chat, provider, LATER, "Q7 comes today.")
    hold.release()

    assert [(t["status"], t["reply"], t["merged_into"]) for t in (ended(chat, turn) for turn in turns)] == [
        *[("completed", "", turns[-1]["id"])] * 2,
        ("completed", "Q7 comes today.", None),
    ]
    assert len(chat.events("turn.ended")) == 4
    chat.send("Thanks")
    assert [text for _, text in provider.requests[1].transcript] == ["hi", "Hello.", MERGED]
    assert provider.requests[2].transcript[:3] == provider.requests[1].transcript


def test_only_neighbours_that_ask_for_it_are_merged_and_never_past_the_longest_message(start_chat, provider):
    chat = start_chat("solo")
    hold, _ = behind_a_reply(chat, provider, ["a"])
    client.send(chat.id, "b", merge=True, wait=0)
    chat.post("messages/", text="alone", wait=0)
    long = "x" * 20_000
    turns = [client.send(chat.id, text, merge=True, wait=0) for text in ("c", "go back", long, long)]
    hold.release()
    ended(chat, turns[-1])

    assert [request.last_text for request in provider.requests[1:]] == [
        "a\n\nb",
        "alone",
        "c",
        "go back",
        long,
        long,
    ]


def test_the_router_reads_the_merged_text_and_all_of_it_crosses_a_none_edge(start_chat, provider):
    edge = {"source": "front", "target": "orders", "context": "none"}
    chat = start_chat(
        "front", {"slug": "orders", "keywords": ["order"]}, edges=[edge], router={"mode": "model"}
    )
    hold, turns = behind_a_reply(chat, provider, LATER, "Today.")
    hold.release()

    assert ended(chat, turns[-1])["owner"] == "orders"
    chat.send("Thanks")
    assert [text for _, text in provider.requests[-1].transcript] == [MERGED, "Today.", "Thanks"]


def test_saved_answers_read_the_merged_text(start_chat, provider):
    orders = {
        "slug": "orders",
        "keywords": ["order"],
        "answers": [{"question": " ".join(LATER), "answer": "Soon."}],
    }
    chat = start_chat(
        {"slug": "front", "model": "main"},
        orders,
        edges=["front>orders"],
        router={"mode": "model"},
        default_model=None,
    )
    hold, turns = behind_a_reply(chat, provider, LATER)
    hold.release()

    assert ended(chat, turns[-1])["reply"] == "Soon."


def test_merged_messages_outlast_a_cancel_and_are_retried_together(start_chat, provider):
    chat = start_chat("solo")
    _, turns = behind_a_reply(chat, provider, LATER, Say(second := Hold(), "Never."), "Today.")
    ok(chat.post("cancel/"))
    second.wait()
    ok(chat.post("cancel/"))

    assert ended(chat, turns[-1])["retryable"]
    assert ok(chat.as_visitor.post(f"turns/{turns[-1]['id']}/retry/"))["reply"] == "Today."
    assert provider.requests[-1].last_text.endswith(MERGED)
    assert provider.requests[-1].text.count("it is late") == 1


def test_a_turn_stopped_during_an_action_cannot_be_retried(start_chat, provider):
    with RecordingServer() as shop:
        shop.hold()
        chat = start_chat(
            {"slug": "solo", "tools": ["pay"]}, tools=[{"slug": "pay", "url": shop.url, "method": "POST"}]
        )
        provider.say(Call("pay"))
        turn = chat.post("messages/", text="Pay", wait=0).json()
        shop.wait_for(1)
        ok(chat.post("cancel/"))

    assert not chat.events("turn.ended")[0]["turn"]["retryable"]
    assert error_of(chat.post(f"turns/{turn['id']}/retry/")) == (409, "not_retryable")


@pytest.mark.parametrize(
    ("text", "outcome", "owner"),
    [
        ("Yes, please!", "accepted", "billing"),
        ("好的", "accepted", "billing"),
        ("non merci", "declined", "front"),
        ("never mind", "declined", "front"),
        ("yes, but what does it cost", "withdrawn", "front"),
        ("ok no", "withdrawn", "front"),
        ("thanks", "withdrawn", "front"),
    ],
)
def test_a_plain_yes_or_no_in_the_chat_answers_a_handoffs_question_once(
    start_chat, provider, text, outcome, owner
):
    chat = start_chat("front", "billing", edges=[ASKING])
    provider.say(Transfer("billing"))
    chat.send("Money")
    with chat.as_visitor.socket() as socket:
        socket.say(text, client_id="a")
        socket.until("message", role="agent")
        socket.say(text, client_id="a")
        socket.say("Something else", client_id="a")
        socket.until("error", code="client_id_reused")

    assert ([each["outcome"] for each in chat.events("question.resolved")], chat.get()["owner"]) == (
        [outcome],
        owner,
    )
    assert chat.transcript() == [("user", "Money"), ("user", text), ("agent", "OK.")]


def test_a_yes_by_rest_withdraws_the_question(start_chat, provider):
    chat = start_chat("front", "billing", edges=[ASKING])
    provider.say(Transfer("billing"))
    chat.send("Money")

    assert chat.as_visitor.send("yes")["owner"] == "front"


def test_a_typed_yes_never_approves_a_tool(start_chat, provider):
    with RecordingServer() as shop:
        tool = {"slug": "pay", "url": shop.url, "approval": "visitor"}
        chat = start_chat({"slug": "solo", "tools": ["pay"]}, tools=[tool])
        provider.say(Call("pay"))
        chat.send("Pay")
        with chat.as_visitor.socket() as socket:
            socket.say("yes")
            socket.until("message", role="agent")

    assert (chat.events("question.resolved")[0]["outcome"], shop.requests) == ("withdrawn", [])


def test_after_no_the_question_just_asked_is_not_suggested(start_chat):
    chat = start_chat(
        "front",
        {"slug": "billing", "keywords": ["invoice"]},
        edges=[ASKING],
        router={"mode": "model"},
        default_model=None,
        chat={"suggestions": ["Where is my invoice?", "Who are you?"]},
    )
    chat.answer(chat.send("Where is my invoice?"), False)

    assert chat.events("message")[-1]["suggestions"] == ["Who are you?"]


@pytest.mark.parametrize("budget", ["daily_budget", "conversation_budget"])
def test_past_a_budget_the_visitor_is_told_of_a_limit(start_chat, provider, budget):
    chat = start_chat({"slug": "solo", "no_answer": "I have no model."}, **{budget: "0.5"})
    provider.say(Say("Costly.", usage=(500_000, 1, 0)))
    chat.send("Hello")

    assert "limit has been reached" in chat.send("Write me a poem")["reply"]
    assert "limite" in chat.send("Écris-moi un poème sur la mer et les bateaux")["reply"]


def test_a_team_that_is_not_public_does_not_speak_of_keys(server, make_team):
    refusal = server.http.post("/api/v1/conversations/", json={"team": make_team("solo").slug})

    assert refusal.json()["error"] == {"code": "key_required", "detail": "This team is not open to visitors."}
