"""A guided model answers in JSON, from the choices that the loop leaves it."""

import json

import jsonschema
import pytest

from agents_app.models import LanguageModel, Provider, Tool
from tests.conversations.services.pipeline.test_routing import BILLING, CASCADE, hops
from tests.support.help_centre import load_library
from tests.support.provider import Say

NEEDS_ORDER = {"source": "front", "target": "billing", "requires": {"order_id": "The order number"}}


def calls(name, /, **arguments):
    return json.dumps({"name": name, "arguments": arguments})


def replies(text):
    return calls("reply", text=text)


def schema_of(request):
    return request.body["response_format"]["json_schema"]["schema"]


def choices(request):
    return [call["properties"]["name"]["const"] for call in schema_of(request)["anyOf"]]


def guide_models():
    for model in LanguageModel.objects.all():
        model.guided = True
        model.save()


@pytest.fixture
def guided_chat(start_chat, shop):
    def start(*, tool="refund", edges=("front>billing", "billing>front"), **settings):
        refund = {"slug": tool, "description": "Refund.", "method": "POST", "url": shop.url}
        chat = start_chat(
            "front",
            BILLING | {"tools": [tool], "answers": []},
            edges=edges,
            tools=[refund | {"parameters": {"order": "Which"}}],
            **{"entry_agent": "billing"} | settings,
        )
        guide_models()
        return chat

    return start


def test_it_takes_one_action_and_then_may_only_reply(guided_chat, shop, provider):
    chat = guided_chat()
    provider.say(calls("refund", order=4471), replies("Refunded."))

    turn = chat.send("Refund order 4471")

    first, second = provider.requests
    assert (turn["reply"], [request.json for request in shop.requests]) == ("Refunded.", [{"order": "4471"}])
    assert (choices(first), choices(second)) == (["refund", "transfer_to_front", "reply"], ["reply"])
    assert "tools" not in first.body
    assert "- refund(order: Which): Refund." in first.body["messages"][0]["content"]
    jsonschema.validate(json.loads(calls("refund", order=4471)), schema_of(first))


def test_its_prompt_only_grows_and_shows_the_past_in_the_form_that_it_must_write(guided_chat, provider):
    chat = guided_chat()
    provider.say(calls("refund", order="4471"), replies("Refunded."), replies("Goodbye."))
    chat.send("Refund order 4471")
    chat.send("That is all for today")

    *earlier, last = (request.body["messages"] for request in provider.requests)
    assert all(last[: len(messages)] == messages for messages in earlier)
    written = [message["content"] for message in last if message["role"] == "assistant"]
    assert written == [calls("refund", order="4471"), replies("Refunded.")]


def test_the_visitor_sees_the_text_alone_however_the_json_is_cut(guided_chat, provider):
    text, chat = 'Say "hé" \\ 😀\nand {go}.', guided_chat()
    provider.say(Say(*replies(text)))

    with chat.as_visitor.socket() as socket:
        turn = chat.send("Tell me something")
        socket.until("turn.ended")

    assert turn["reply"] == "".join(delta["text"] for delta in socket.of("delta")) == text


def test_a_server_that_ignores_the_schema_is_still_heard(guided_chat, provider):
    chat = guided_chat()
    provider.say("Which order is it?")

    assert chat.send("Refund me")["reply"] == "Which order is it?"


def test_a_tool_may_be_named_reply(guided_chat, shop, provider):
    chat = guided_chat(tool="reply")
    provider.say(calls("reply", order="4471"), calls("reply to the visitor", text="Done."))

    assert (chat.send("Answer order 4471")["reply"], len(shop.requests)) == ("Done.", 1)


@pytest.mark.parametrize("value", [None, "8830"])
def test_a_value_that_nobody_gave_is_asked_for_and_the_answer_leads_back_to_the_call(
    guided_chat, shop, provider, value
):
    chat = guided_chat()
    provider.say(calls("refund", order=value), replies("Which order?"))
    assert (chat.send("Refund me")["reply"], shop.requests) == ("Which order?", [])

    provider.say(calls("refund", order="4471"), replies("Refunded."))
    chat.send("4471")

    assert "request for refund" in provider.requests[2].last_text
    assert [request.json for request in shop.requests] == [{"order": "4471"}]


def test_backing_out_does_not_lead_back_to_the_call(guided_chat, provider):
    chat = guided_chat()
    provider.say(calls("refund", order=None), replies("Which order?"), replies("All right."))
    chat.send("Refund me")
    chat.send("never mind")

    assert "request for refund" not in provider.requests[2].text


@pytest.mark.parametrize("made_up", [None, "AB"])
def test_a_sure_handoff_leaves_it_only_the_fact_to_fill_in(guided_chat, provider, made_up):
    chat = guided_chat(entry_agent="front", edges=[NEEDS_ORDER, "billing>front"], router=CASCADE)
    provider.say(calls("transfer_to_billing", order_id=made_up))
    asked = chat.send("I want a refund")
    assert (asked["owner"], asked["reply"].endswith("The order number")) == ("front", True)

    provider.say(calls("transfer_to_billing", order_id="kestrel"), replies("Billing here."))
    turn = chat.send("It is called kestrel")

    assert [choices(request) for request in provider.requests[:2]] == [["transfer_to_billing"]] * 2
    assert (turn["owner"], chat.get("")["facts"]) == ("billing", {"order_id": "kestrel"})


def test_a_fact_at_hand_saves_its_call(guided_chat, provider):
    chat = guided_chat(entry_agent="front", edges=[NEEDS_ORDER], router=CASCADE)
    provider.say(replies("Billing here."))

    turn = chat.send("A chargeback on order 4471")

    assert ([hop[:2] for hop in hops(turn)], len(provider.requests)) == ([("front", "billing")], 1)


@pytest.mark.parametrize(("router", "transfers"), [(True, []), (False, ["transfer_to_front"])])
def test_it_cannot_pass_on_what_the_router_is_sure_is_its_own(guided_chat, provider, router, transfers):
    back = {"source": "billing", "target": "front", "router": router}
    chat = guided_chat(entry_agent="front", edges=["front>billing", back], router=CASCADE)
    provider.say(replies("Which order?"))

    chat.send("I want a refund")

    assert choices(provider.requests[0]) == ["refund", *transfers, "reply"]


@pytest.mark.parametrize(
    ("written", "shown"), [("Refunded.", "Refunded. (reference: RF-305)"), ("It is RF-305.", "It is RF-305.")]
)
def test_the_visitor_is_given_the_reference_in_a_result(guided_chat, shop, provider, written, shown):
    chat = guided_chat()
    shop.answer({"refunded": 189, "reference": "RF-305"})
    provider.say(calls("refund", order="4471"), replies(written))

    assert chat.send("Refund order 4471")["reply"] == shown


@pytest.mark.parametrize(
    ("message", "may_refund"),
    [("I may want a refund. Where is order 4471?", False), ("Can you refund order 4471?", True)],
)
def test_a_question_for_a_fact_cannot_lead_to_a_change(
    start_chat, shop, provider, with_embeddings, message, may_refund
):
    tool = {"url": shop.url, "parameters": {"order": "Which"}}
    tools = [
        tool | {"slug": "refund", "description": "Refund.", "method": "POST"},
        tool | {"slug": "find_order", "description": "Look up where an order is."},
    ]
    chat = start_chat({"slug": "billing", "tools": ["refund", "find_order"]}, tools=tools)
    guide_models()
    provider.say(replies("Hello."))

    chat.send(message)

    assert {*choices(provider.requests[0])} == {"find_order", "reply", *["refund"] * may_refund}


def test_a_provider_of_another_kind_is_not_guided(guided_chat):
    guided_chat()
    assert LanguageModel.objects.get(slug="main").config().guided

    Provider.objects.update(kind="anthropic")

    assert not LanguageModel.objects.get(slug="main").config().guided


def test_an_action_that_needs_approval_waits_and_is_then_reported(guided_chat, shop, provider):
    chat = guided_chat()
    Tool.objects.update(approval="visitor")
    provider.say(calls("refund", order=4471), replies("Refunded."))

    waiting = chat.send("Refund order 4471")
    assert (waiting["status"], shop.requests) == ("waiting", [])

    assert chat.answer(waiting, True)["reply"] == "Refunded."
    assert (len(shop.requests), choices(provider.requests[-1])) == (1, ["reply"])


def test_it_may_return_to_its_caller_even_after_an_action(guided_chat, provider):
    chat = guided_chat(edges=[{"source": "front", "target": "billing", "returns": True}], entry_agent="front")
    back = calls("return_to_caller", result="Refunded")
    provider.say(calls("transfer_to_billing"), calls("refund", order=4471), back, "All done.")

    turn = chat.send("Refund order 4471")

    assert (turn["owner"], turn["reply"]) == ("front", "All done.")
    assert choices(provider.requests[2]) == ["return_to_caller", "reply"]


def test_a_colleague_is_guided_too(start_chat, shop, provider):
    look = {"slug": "look", "url": shop.url, "parameters": {"order": "Which"}}
    chat = start_chat(
        {"slug": "front", "consults": ["legal"]}, {"slug": "legal", "tools": ["look"]}, tools=[look]
    )
    guide_models()
    ask = calls("ask_legal", question="May we refund 4471?")
    provider.say(ask, calls("look", order=4471), replies("We may."), replies("You can have a refund."))

    turn = chat.send("Can 4471 be refunded?")

    assert (turn["reply"], len(shop.requests)) == ("You can have a refund.", 1)
    assert [choices(each) for each in provider.requests[1:3]] == [["look", "reply"], ["reply"]]
    assert "We may." in provider.requests[-1].text


def test_an_answer_from_a_library_has_its_source(start_chat, provider, with_embeddings, tmp_path):
    load_library(tmp_path)
    chat = start_chat({"slug": "helper", "knowledge": ["help"]})
    guide_models()
    provider.say(replies("It reaches your card five working days after the parcel arrives."))

    assert [source["title"] for source in chat.send("How long does a refund take?")["sources"]] == ["Returns"]
