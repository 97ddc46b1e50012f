"""What must still reach an agent when moves, queues, retries, outages and small windows meet."""

import re
from itertools import pairwise

import pytest

from agents_app.models import Agent
from conversations.context.history import SummaryText, TranscriptMessage
from conversations.context.redaction import redact
from conversations.context.summary_prompt import summary_prompt
from conversations.context.written_calls import WrittenCalls
from conversations.models import Receipt
from tests.conversations.services.pipeline.test_context import edge
from tests.conversations.services.pipeline.test_routing import BILLING, CASCADE, STAR, TEAM, hops
from tests.support.chat import Chat, ok
from tests.support.provider import BAD_KEY, Call, Hold, Say, Transfer

ORDER = {"order_id": "Your order number"}
QUOTED = re.compile(r'"(?:[^"\\\n]|\\.)*"')


def heard(provider):
    return [text for role, text in provider.requests_to("main")[-1].transcript if role == "user"]


def retry(chat, turn):
    return ok(chat.post(f"turns/{turn['id']}/retry/"))


def test_a_message_queued_behind_a_move_over_a_none_edge_stays_with_the_receiver(start_chat, provider):
    chat = start_chat("triage", "billing", edges=[edge("triage", "billing", "none")])
    provider.say(Say("Let me", hold := Hold()))
    with chat.socket() as socket:
        socket.say("first")
        socket.until("delta")
        socket.say("second")
        socket.until("message", text="second")
        ok(chat.post("handoff/", target="billing"))
        hold.release()
        socket.until("turn.ended")
        socket.until("turn.ended")
    chat.send("third")

    assert heard(provider) == ["second", "third"]


def test_a_retry_after_a_move_over_a_none_edge_sends_the_message_anew(start_chat, provider):
    chat = start_chat("triage", "billing", edges=[edge("triage", "billing", "none")])
    provider.say(BAD_KEY)
    failed = chat.send("first")
    ok(chat.post("handoff/", target="billing"))
    retry(chat, failed)
    chat.send("second")

    assert heard(provider) == ["first", "second"]


def test_retrying_go_back_does_not_go_back_twice(start_chat, provider):
    chat = start_chat(*TEAM, edges=STAR, router=CASCADE)
    for text in ("Hello", "About a chargeback", "A stacktrace"):
        chat.send(text)
    provider.say(BAD_KEY, model="main")

    turn = retry(chat, chat.send("Go back"))

    assert (turn["status"], turn["owner"], turn["handoffs"]) == ("completed", "billing", [])


def test_a_recent_edge_keeps_the_cause_however_much_was_said_since(start_chat, provider):
    slugs = [f"agent{n}" for n in range(7)]
    edges = [edge(source, target, "recent") for source, target in pairwise(slugs)]
    chat = start_chat(*slugs, edges=edges, max_handoffs_per_turn=6)
    provider.say(*(Say("Not me.", Transfer(slug)) for slug in slugs[1:]))
    chat.send("Refund me")
    chat.send("Well?")

    assert heard(provider) == ["Refund me", "Well?"]


def test_a_request_held_up_for_a_fact_crosses_a_none_edge(start_chat, provider):
    edges = [edge("triage", "billing", "none", requires=ORDER)]
    chat = start_chat("triage", {**BILLING, "model": "main"}, edges=edges, router=CASCADE, default_model=None)
    chat.send("About a chargeback")
    chat.send("A-1042")

    assert heard(provider) == ["About a chargeback\n\nA-1042"]


def test_a_message_is_not_taken_as_a_fact_for_an_edge_that_has_gone(start_chat):
    edges = [edge("triage", "billing", requires=ORDER)]
    chat = start_chat(*TEAM, edges=edges, router=CASCADE, default_model=None)
    chat.send("About a chargeback")
    Agent.objects.get(slug="billing").delete()

    assert (chat.send("Hello")["status"], chat.get()["facts"]) == ("completed", {})


def test_long_reasons_give_way_to_facts_and_stay_inside_their_quotes(start_chat, provider):
    model = {"slug": "main", "name": "main", "provider": "strict", "context_window": 1500}
    edges = [edge("triage", "billing", requires=ORDER)]
    chat = start_chat("triage", "billing", edges=edges, models=[model], summary_model=None)
    provider.say(Say("Noted. " * 300, Transfer("billing", "Because " + "1, " * 650, order_id="A-1042")))
    chat.send("Refund me")

    system = provider.requests[-1].notes
    assert ['order_id: "A-1042"' in system, 'Reason: "Because' in system, "Noted." in system] == [True] * 3
    assert '"' not in QUOTED.sub("", system)


def test_a_message_too_long_for_the_summary_model_stays_inside_its_quotes():
    lines = [TranscriptMessage(1, "user", 'a "\\' * 8000)]
    prompt, through = summary_prompt(SummaryText(0, "b " * 4000), lines, budget=4000, window=2000)

    assert (through, '"' in QUOTED.sub("", prompt.messages[0].text)) == (1, False)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("我的邮箱是kim@example.com请帮我退款", "我的邮箱是[e-mail hidden]请帮我退款"),
        ("张三@例子.中国，谢谢", "[e-mail hidden]，谢谢"),
        ("Mail jörg@müller例子.de.", "Mail [e-mail hidden]."),
        ("x" * 100 + "@example.com", "[e-mail hidden]"),
    ],
    ids=["no spaces", "Chinese address", "accents", "long"],
)
def test_an_address_is_masked_whole_and_the_words_around_it_are_not(text, expected):
    assert redact(text, ["email"]) == expected


def test_a_receipt_says_nothing_was_sent_if_a_saved_answer_replied(server, key, make_team):
    make_team(*TEAM, edges=STAR, router=CASCADE, default_model=None)
    chat = Chat.start(server, "desk", key)
    chat.send("How do I dispute a chargeback?")
    make_team(*TEAM, edges=STAR, router=CASCADE)

    assert (chat.send("That chargeback again")["reply"], Receipt.objects.get().sent) == ("OK.", None)


def test_a_caller_with_no_model_does_not_answer_a_finished_task_again(start_chat, provider):
    edges = [edge("triage", "billing", returns=True)]
    chat = start_chat("triage", {**BILLING, "model": "main"}, edges=edges, router=CASCADE, default_model=None)
    provider.say(Say("Refunded.", Call("return_to_caller", {"result": "Done"})))

    assert chat.send("About a chargeback")["reply"] == "What else can I help you with?"


@pytest.mark.parametrize(
    "models",
    [{}, {"default_model": None, "router": {"mode": "cascade", "model": "other"}}],
    ids=["the owner's", "the router's"],
)
def test_the_classifiers_guess_stands_when_the_model_that_would_settle_it_is_down(
    start_chat, provider, models
):
    # Two agents were taught this message, so the classifier cannot be sure of either.
    twins = [{**BILLING, "slug": slug, "name": slug, "keywords": []} for slug in ("billing", "cards")]
    chat = start_chat(
        "triage", *twins, edges=["triage>billing", "triage>cards"], **{"router": CASCADE, **models}
    )
    provider.default = BAD_KEY

    turn = chat.send("How do I dispute a chargeback?")

    assert (hops(turn), turn["reply"]) == ([("triage", "billing", "classifier")], "Write to accounts.")
    assert provider.requests


def test_a_specialist_can_still_return_after_a_detour_but_not_once_its_caller_has_moved_on(
    start_chat, provider
):
    edges = [edge("triage", "billing", returns=True), "billing>tech", "tech>billing", *STAR[1:3]]
    chat = start_chat("triage", "billing", "tech", edges=edges)
    provider.say(Transfer("billing"), Transfer("tech"), Transfer("billing"))
    chat.send("Refund me")
    assert "return_to_caller" in provider.requests[-1].tool_names

    provider.say(Transfer("triage"), Transfer("tech"), Transfer("billing"))
    assert chat.send("Something else")["owner"] == "billing"
    assert "return_to_caller" not in provider.requests[-1].tool_names


def test_a_single_persona_asks_for_a_fact_without_speaking_of_a_handoff(start_chat):
    edges = [edge("triage", "billing", requires=ORDER)]
    chat = start_chat(*TEAM, edges=edges, router=CASCADE, default_model=None, show_agents=False)

    assert chat.as_visitor.send("chargeback")["reply"] == "First, please tell me: Your order number"


@pytest.mark.parametrize("start", ["```", "<", '{"', "{", "<b>"])
@pytest.mark.parametrize("filler", "a ")
def test_text_is_not_held_back_without_end_in_case_it_is_a_call(start, filler):
    text = start + filler * 200

    assert WrittenCalls({"transfer_to_billing"}).safe_length(text, 0) == len(text)
