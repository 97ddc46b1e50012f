"""What the loop makes up for when a model writes its calls as text, only talks, or says nothing."""

import random

import pytest

from agents_app.models import LanguageModel
from conversations.context import claims
from conversations.context.written_calls import WrittenCalls
from tests.conversations.services.pipeline.test_routing import BILLING, CASCADE, hops
from tests.support.provider import Call, Say, Transfer
from tests.support.tool_servers import RecordingServer

WRITTEN = [
    '<tool_call>\n{"name": "refund", "arguments": {"order": "7"}}\n</tool_call>',
    '<tools>{"name": "refund", "arguments": "{\\"order\\": \\"7\\"}"}</tools>',
    '<tool_call>[{"name": "refund", "arguments": {"order": "7"}}]</tool_call>',
    '{"name": "refund", "parameters": {"order": "7"}}',
    '```json\n{"type": "function", "function": {"name": "refund", "arguments": {"order": "7"}}}\n```',
    '<function=refund>{"order": "7"}</function>',
    '`refund({"order": "7"})`',
    'refund(order="7")',
]


@pytest.fixture
def shop():
    with RecordingServer() as shop:
        yield shop


@pytest.fixture
def shop_chat(start_chat, shop):
    def start(*, entry="returns", **tool):
        refund = {"slug": "refund", "description": "Refund.", "method": "POST", "url": shop.url}
        return start_chat(
            {"slug": "returns", "tools": ["refund"]},
            {"slug": "front", "name": "Front desk"},
            edges=["returns>front", "front>returns"],
            tools=[{**refund, "parameters": {"order": "Which"}, **tool}],
            entry_agent=entry,
        )

    return start


@pytest.mark.parametrize("written", WRITTEN)
def test_a_written_call_is_read_and_no_part_of_it_is_let_through_however_it_is_cut(written):
    finder, text, dice = WrittenCalls({"transfer_to_front"}, {"refund"}), f"Sure. {written}", random.Random(1)
    shown, (call,) = finder.split(text)
    assert (shown, call.name, call.arguments) == ("Sure. ", "refund", '{"order": "7"}')
    for _ in range(20):
        safe = 0
        for end in sorted(dice.sample(range(len(text) + 1), 8)):
            safe = finder.safe_length(text[:end], safe)
        assert safe <= len("Sure. ")


@pytest.mark.parametrize(
    "text",
    [
        "A refund (in full) takes 5 days.",
        "Your refund(s): 2",
        '{"name": "Kim", "age": 3}',
        "Use <b>tools</b>.",
    ],
)
def test_text_that_is_no_call_is_left_alone(text):
    assert WrittenCalls({"transfer_to_front"}, {"refund"}).split(text) == (text, ())


def test_a_written_call_is_made_under_the_usual_rules_and_never_shown(shop_chat, shop, provider):
    chat = shop_chat(approval="visitor")
    provider.say(WRITTEN[1], "Refunded.")
    with chat.as_visitor.socket() as socket:
        waiting = chat.send("Refund order 7")
        assert shop.requests == []
        assert chat.answer(waiting, True)["reply"] == "Refunded."
        socket.until("turn.ended")

    assert [request.json for request in shop.requests] == [{"order": "7"}]
    assert "".join(delta["text"] for delta in socket.of("delta")) == "Refunded."


@pytest.mark.parametrize("written", ['{"name": "erase", "arguments": {}}', "<tool_call>{oops"])
def test_a_written_call_that_cannot_be_made_is_hidden_and_the_model_asked_again(shop_chat, provider, written):
    chat = shop_chat()
    provider.say(written, "I cannot do that.")
    chat.send("Erase my account")

    assert chat.transcript() == [("user", "Erase my account"), ("agent", "I cannot do that.")]
    assert "Try once more" in provider.requests[1].notes


def test_a_promised_call_gets_one_reminder(shop_chat, shop, provider):
    chat = shop_chat()
    provider.say("Let me process that refund.", Call("refund", {"order": "7"}), "I have refunded it.")

    turn = chat.send("Refund order 7")

    assert (turn["reply"], turn["flag"], len(shop.requests)) == ("I have refunded it.", None, 1)


def test_a_promise_that_is_still_not_kept_is_marked_for_staff_alone(shop_chat, provider, admin_client):
    chat = shop_chat()
    provider.default = "Let me process that refund."

    assert "flag" not in chat.as_visitor.send("Refund order 7")
    assert (chat.events("turn.ended")[0]["turn"]["flag"], len(provider.requests)) == ("unkept_promise", 2)
    assert "and did neither" in admin_client.get(f"/admin/conversations/conversation/{chat.id}/").text
    assert chat.id in admin_client.get("/admin/conversations/conversation/?happened=flag").text


def test_an_agent_with_no_tools_is_told_so_and_its_claim_is_marked(shop_chat, provider):
    provider.say("I've refunded your order.")

    assert shop_chat(entry="front").send("Refund order 7")["flag"] == "unbacked_claim"
    [request] = provider.requests
    assert "you have no tool for that" in request.system


def test_a_promised_transfer_that_names_its_target_is_made(shop_chat, provider):
    provider.say("I'll transfer you to our Front desk.", "Front desk here.")

    assert hops(shop_chat().send("What are your hours?")) == [("returns", "front", "agent")]


@pytest.mark.parametrize(
    "text",
    [
        "I will refund it once you give me the order number.",
        "Let me check. What is the order number?",
        "Refunds are processed within five days.",
        "I have not refunded it.",
        "Shall I transfer you to Billing?",
    ],
)
def test_a_question_a_condition_or_a_policy_is_no_promise_and_no_claim(text):
    assert not (claims.promises_action(text) or claims.promises_transfer(text))
    assert not claims.claims_action(text, has_looked_up=False)


def twins(start_chat, edges):
    """Two agents were taught the same message, so the classifier can only guess."""
    agents = [{**BILLING, "slug": slug, "name": slug, "keywords": []} for slug in ("billing", "cards")]
    return start_chat("triage", *agents, edges=["triage>billing", "triage>cards", *edges], router=CASCADE)


def test_a_guess_that_can_be_undone_is_followed_at_once(start_chat, provider):
    turn = twins(start_chat, ["billing>triage"]).send("How do I dispute a chargeback?")

    assert (hops(turn), turn["usage"]["model_calls"]) == ([("triage", "billing", "classifier")], 1)


@pytest.mark.parametrize(
    ("first", "owner"), [("I have refunded it.", "billing"), (Transfer("cards"), "cards")]
)
def test_a_guess_with_no_way_back_stands_unless_the_owners_model_transfers(
    start_chat, provider, first, owner
):
    chat = twins(start_chat, [])
    provider.say(first, "Specialist here.")
    with chat.socket() as socket:
        socket.say("How do I dispute a chargeback?")
        assert socket.until("turn.ended")["turn"]["owner"] == owner

    assert "refunded" not in str(socket.frames)


@pytest.mark.parametrize(
    ("answer", "owner", "facts"),
    [("It is A-1042, thanks.", "billing", {"order": "A-1042"}), ("I can't find it", "triage", {})],
)
def test_a_model_that_never_transfers_does_not_hold_up_a_required_fact(
    start_chat, provider, answer, owner, facts
):
    edge = {"source": "triage", "target": "billing", "requires": {"order": "Your order number"}}
    chat = start_chat("triage", BILLING, edges=[edge], router=CASCADE)
    provider.say("Which order?")

    assert chat.send("About a chargeback")["reply"] == "Which order?"
    assert (chat.send(answer)["owner"], chat.get()["facts"]) == (owner, facts)


def test_an_empty_reply_tries_the_fallback_model(start_chat, provider):
    chat = start_chat("solo")
    LanguageModel.objects.filter(slug="main").update(fallback=LanguageModel.objects.get(slug="other"))
    provider.say(Say(), model="main")
    provider.say("From the other.", model="other")

    assert chat.send("Hello")["reply"] == "From the other."
