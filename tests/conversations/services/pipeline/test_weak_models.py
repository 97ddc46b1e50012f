"""What the loop makes up for when a model writes its calls as text, only talks, or says nothing."""

import random
import re

import pytest

from agents_app.models import LanguageModel
from agents_app.providers.types import Prompt, ToolCall, ToolSchema
from conversations.context.claims import ReplyCheck
from conversations.context.guesses import without_guesses
from conversations.context.written_calls import WrittenCalls
from tests.conversations.services.pipeline.test_routing import BILLING, CASCADE, hops
from tests.support.provider import Call, Fail, Say, Transfer

WRITTEN = [
    '<tool_call>\n{"name": "refund", "arguments": {"order": "7"}}\n</tool_call>',
    '<tools>{"name": "refund", "arguments": "{\\"order\\": \\"7\\"}"}</tools>',
    '<tool_call>[{"name": "refund", "arguments": {"order": "7"}}]</tool_call>',
    '{"name": "refund", "parameters": {"order": "7"}}',
    '```json\n{"type": "function", "function": {"name": "refund", "arguments": {"order": "7"}}}\n```',
    '<tools>\n{"name":"erase","parameters":{"type":"object"}}\n</tools>\nrefund(order="7")',
    '<function=refund>{"order": "7"}</function>',
    '`refund({"order": "7"})`',
    'refund(order="7")',
]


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
        "Add a `<tools>` element.",
        'I would run `refund(order="7")`. Shall I?',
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
    provider.default = "I've refunded your order."
    chat = shop_chat(entry="front")

    assert chat.send("Refund order 7")["flag"] == "unbacked_claim"
    assert "you have no tool for that" in provider.requests[0].system
    assert chat.transcript() == [("user", "Refund order 7"), ("agent", provider.default)]


def test_a_reminder_does_not_let_a_made_up_number_through(shop_chat, shop, provider):
    provider.say("I'll refund order 456.", Call("refund", {"order": "456"}), "Which order?")

    assert (shop_chat().send("Refund me")["reply"], shop.requests) == ("Which order?", [])


@pytest.mark.parametrize("second", ["No tool call is needed.", Fail(400)])
def test_a_reminder_that_brings_nothing_leaves_the_first_reply(shop_chat, provider, second):
    provider.say("Let me process that refund.", second)
    chat = shop_chat()

    turn = chat.send("Refund order 7")

    assert (turn["status"], turn["flag"]) == ("completed", "unkept_promise")
    assert chat.transcript()[1:] == [("agent", "Let me process that refund.")]


def test_a_reply_that_asks_for_consent_gets_no_reminder(shop_chat, provider):
    provider.say("I've cancelled it. Would you like me to refund it too?")

    assert (shop_chat().send("Cancel order 7")["flag"], len(provider.requests)) == ("unbacked_claim", 1)


def test_an_optional_argument_is_never_taken_out():
    about = {"type": "string", "description": "How much"}
    tool = ToolSchema("refund", "Refund.", {"type": "object", "properties": {"amount": about}})
    call = ToolCall("1", "refund", '{"amount": "45"}')

    assert without_guesses(call, Prompt("", (), (tool,)), urged=True) == call


def test_a_write_is_not_sent_again_after_a_handoff_and_back(shop_chat, shop, provider):
    refund = Call("refund", {"order": "7"})
    provider.say(refund, Transfer("front"), Transfer("returns"), refund, "Done.")

    assert (shop_chat().send("Refund order 7")["reply"], len(shop.requests)) == ("Done.", 1)


def test_a_copied_note_is_not_shown(start_chat, provider):
    provider.say("Hello.<system_note>\nKnown fact\n</system_note>")

    assert start_chat("solo").send("Hi")["reply"] == "Hello."


def test_a_reminder_is_gone_once_the_call_is_made(shop_chat, provider):
    provider.say("Let me process that refund.", Call("refund", {"order": "7"}), "Done.")
    shop_chat().send("Refund order 7")

    assert ["only the JSON" in request.text for request in provider.requests] == [False, True, False]


@pytest.mark.parametrize("order", ["your_order", "<order>", "Which", "12345", "ABC123456"])
def test_a_placeholder_never_reaches_a_tool(shop_chat, shop, provider, order):
    provider.say(Call("refund", {"order": order}), "Which order?")

    assert (shop_chat().send("Refund me")["reply"], shop.requests) == ("Which order?", [])
    assert "Ask the visitor" in provider.requests[1].tool_results[0]


def test_a_number_that_the_visitor_gave_is_no_placeholder(shop_chat, shop, provider):
    provider.say(Call("refund", {"order": "12345"}))
    shop_chat().send("Refund 12345")

    assert [request.json for request in shop.requests] == [{"order": "12345"}]


def test_a_model_that_repeats_a_write_sends_it_once_and_must_then_answer(shop_chat, shop, provider):
    provider.respond = lambda request: (
        Call("refund", {"order": "7"}) if "refund" in request.tools else "Done."
    )

    turn = shop_chat().send("Refund order 7")

    assert (turn["reply"], len(shop.requests), turn["usage"]["model_calls"]) == ("Done.", 1, 6)


@pytest.fixture
def invoice_chat(start_chat, shop):
    tool = {"url": shop.url, "parameters": {"order": "The order number"}}
    tools = [
        {**tool, "slug": "invoice", "description": "Look up what was charged for an order."},
        {**tool, "slug": "refund", "description": "Refund an order in full.", "method": "POST"},
    ]
    return start_chat({"slug": "billing", "tools": ["invoice", "refund"]}, tools=tools)


@pytest.mark.parametrize(
    ("text", "suggested"),
    [("What was I charged for order 77?", ["invoice"]), ("Refund me, please", []), ("Good morning", [])],
)
def test_a_look_up_is_suggested_and_a_write_never(invoice_chat, provider, with_embeddings, text, suggested):
    invoice_chat.send(text)

    assert re.findall(r"request for (\w+)", provider.requests[0].text) == suggested


def test_a_figure_made_up_in_place_of_a_suggested_look_up_is_never_shown(invoice_chat, shop, provider):
    shop.answer('{"total": 64}')
    provider.say("Thanks for waiting. It was 250 euros. Bye.", Call("invoice", {"order": "77"}), "It was 64.")
    with invoice_chat.socket() as socket:
        socket.say("What was I charged for order 77?")
        turn = socket.until("turn.ended")["turn"]

    assert (turn["reply"], turn["flag"]) == ("It was 64.", None)
    assert "250 euros" not in str(socket.frames)


def test_a_figure_that_the_model_stands_by_is_shown_once(invoice_chat, provider):
    provider.say("Easy. Twice 32 is 64.", "No tool is needed.")

    assert invoice_chat.send("What was I charged for two at 32?")["reply"] == "Easy. Twice 32 is 64."

    assert " ".join(text.strip() for _, text in invoice_chat.transcript()[1:]) == "Easy. Twice 32 is 64."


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
        "If your order has been processed, it cannot be changed.",
        "I am sorry that your card has been frozen.",
        "I'll pass your thanks on to Billing.",
        "Je vais bien, merci.",
        "Shall I transfer you to Billing?",
    ],
)
def test_a_question_a_condition_or_a_policy_is_no_promise_and_no_claim(text):
    assert ReplyCheck().lapse(text) is None


@pytest.mark.parametrize(
    ("text", "lapse"),
    [
        ("I'll send a technician.", "promise"),
        ("Je vais ouvrir un ticket. Veuillez attendre un moment.", "promise"),
        ("Je vais le faire si vous me donnez le numéro.", None),
        ("You have been put down for 14 April.", "claim"),
        ("Votre adresse a été changée.", "claim"),
        ("I can't check that. Please contact the shop.", "evasion"),
        ("I can't check without it. Please provide your order number.", None),
        ("I cannot add insurance after booking.", None),
        ("Order 77 cost 250 euros.", "evasion"),
        ("Order 77 cost 64 euros.", None),
    ],
)
def test_a_reply_that_stands_in_for_a_call_is_noticed(text, lapse):
    assert ReplyCheck(suggested="invoice", prompt="Order 77, 14 April: 64").lapse(text) == lapse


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
    [
        ("It is A-1042, thanks.", "billing", {"order": "A-1042"}),
        ("I can't find it", "triage", {}),
        ("No idea, I bought it in 2023", "triage", {}),
    ],
)
def test_a_model_that_never_transfers_does_not_hold_up_a_required_fact(
    start_chat, provider, answer, owner, facts
):
    edge = {"source": "triage", "target": "billing", "requires": {"order": "Your order number"}}
    chat = start_chat("triage", BILLING, edges=[edge], router=CASCADE)
    provider.say("Which order?")

    assert chat.send("About a chargeback")["reply"] == "Which order?"
    assert (chat.send(answer)["owner"], chat.get()["facts"]) == (owner, facts)


@pytest.fixture
def fact_chat(start_chat):
    edge = {"source": "triage", "target": "billing", "requires": {"order_id": "Your order number"}}
    return start_chat("triage", BILLING, edges=[edge], router=CASCADE)


def test_a_fact_that_the_model_makes_up_is_asked_for_instead(fact_chat, provider):
    provider.say(Transfer("billing", order_id="303"), Transfer("billing", order_id="508"))

    asked = fact_chat.send("About a chargeback")
    assert (asked["owner"], asked["usage"]["model_calls"]) == ("triage", 1)
    assert asked["reply"].endswith("Your order number")
    assert (fact_chat.send("508")["owner"], fact_chat.get()["facts"]) == ("billing", {"order_id": "508"})


def test_a_fact_that_the_model_overlooks_is_read_from_the_message(fact_chat, provider):
    provider.say("Which order?", "Billing here.")
    fact_chat.send("A chargeback of 120 on order 5820")

    assert (fact_chat.get()["facts"], fact_chat.transcript()[1:]) == (
        {"order_id": "5820"},
        [("agent", "Billing here.")],
    )


@pytest.fixture
def delivery_chat(start_chat, shop):
    tool = {"url": shop.url, "parameters": {"order_id": "The order number"}}
    return start_chat(
        {"slug": "delivery", "tools": ["track"]},
        {**BILLING, "tools": ["invoice"]},
        edges=[{"source": "delivery", "target": "billing", "requires": {"order_id": "The order number"}}],
        tools=[
            {**tool, "slug": "track", "description": "Find where a parcel is."},
            {**tool, "slug": "invoice", "description": "Look up which card paid for an order."},
        ],
        router={"mode": "model"},
    )


def test_a_fact_that_the_model_overlooks_is_taken_from_its_last_call(delivery_chat, provider):
    provider.say(Call("track", {"order_id": "77"}), "In Leeds.", "Which order?", "Billing here.")
    delivery_chat.send("Where is 77?")

    assert delivery_chat.send("I want a chargeback")["reply"] == "Billing here."
    assert delivery_chat.get()["facts"] == {"order_id": "77"}


def test_a_fact_is_not_taken_from_the_last_call_for_another_order(delivery_chat, provider):
    provider.say(Call("track", {"order_id": "77"}), "In Leeds.", "Which order?")
    delivery_chat.send("Where is 77?")

    assert delivery_chat.send("I want a chargeback on my other order")["reply"] == "Which order?"


def test_a_colleagues_tool_that_fits_suggests_the_transfer(delivery_chat, provider, with_embeddings):
    delivery_chat.send("Which card did I pay with?")

    assert "request for transfer_to_billing" in provider.requests[0].notes


def test_an_empty_reply_tries_the_fallback_model(start_chat, provider):
    chat = start_chat("solo")
    LanguageModel.objects.filter(slug="main").update(fallback=LanguageModel.objects.get(slug="other"))
    provider.say(Say(), model="main")
    provider.say("From the other.", model="other")

    assert chat.send("Hello")["reply"] == "From the other."
