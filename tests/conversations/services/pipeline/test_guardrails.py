import json
import random

import pytest
from django.core import serializers
from openai import ConflictError, OpenAI

from agents_app.knowledge.written import write_document
from agents_app.models import Library
from conversations.models import Conversation, Event, GuardrailHit, ModelCall, Turn
from conversations.services.people import staff
from tests.support.chat import Chat, ok
from tests.support.provider import DOWN, Call, Cut, Hold, Say, Transfer
from tests.support.server import eventually

CARD = "4111 1111 1111 1111"
CARDS = {"slug": "cards", "kind": "personal_data", "types": ["card"], "action": "mask"}
RIVALS = {"slug": "rivals", "kind": "words", "words": ["Globex"], "reply": "Only us."}
RIVAL_REPLIES = RIVALS | {"checks": "agent"}
POLICY = {"slug": "rule", "kind": "policy", "policy": "No threats.", "model": "cheap", "reply": "No."}
MEDICAL = {"slug": "medical", "kind": "topic", "examples": ["Take two tablets of this medicine a day."]}
DESK = {"slug": "people", "kind": "human"}


def hits(chat):
    return [(event["slug"], event["action"]) for event in chat.events("guardrail")]


def sent_to(provider, model="main"):
    return " ".join(request.text for request in provider.requests if request.model == model)


def everything_stored():
    tables = (Conversation, Event, Turn, GuardrailHit, ModelCall)
    return serializers.serialize("json", [row for table in tables for row in table.objects.all()])


def streamed(socket):
    return "".join(delta["text"] for delta in socket.of("delta"))


@pytest.fixture
def sdk(server, key):
    with OpenAI(base_url=f"{server.url}/v1", api_key=key, max_retries=0) as client:
        yield client


def complete(sdk, *texts, **options):
    messages = [{"role": ("user", "assistant")[n % 2], "content": text} for n, text in enumerate(texts)]
    return sdk.chat.completions.create(model="desk", messages=messages, **options)


def test_a_mask_acts_before_anything_is_stored_and_a_resent_message_still_matches(start_chat, provider):
    chat = start_chat("front", guardrails=[CARDS])

    first, again = (chat.send(f"My card is {CARD}.", client_id="one") for _ in range(2))

    assert first["id"] == again["id"]
    assert provider.requests[-1].last_text == "My card is [card hidden]."
    assert CARD not in everything_stored()
    assert hits(chat) == [("cards", "mask")]
    assert hits(chat.as_visitor) == []


def test_a_blocked_message_reaches_no_model_then_or_later(start_chat, provider):
    chat = start_chat("front", "billing", edges=["front>billing"], guardrails=[RIVALS])

    assert chat.send("Is GLOBEX cheaper?")["reply"] == "Only us."
    assert provider.requests == []
    provider.say(Transfer("billing"), "Billing here.")
    assert chat.send("About my bill")["reply"] == "Billing here."

    assert provider.requests[0].transcript == [("user", "About my bill")]
    assert "GLOBEX" not in sent_to(provider)
    assert chat.transcript()[:2] == [("user", "Is GLOBEX cheaper?"), ("agent", "Only us.")]
    assert hits(chat) == [("rivals", "block")]


def test_messages_sent_during_a_reply_are_each_checked(start_chat, provider):
    chat = start_chat("front", guardrails=[RIVALS])
    provider.say(Say("One", hold := Hold()), "Three")
    with chat.socket() as socket:
        socket.say("First")
        hold.wait()
        for text in ("Globex?", "Third"):
            socket.say(text, merge=True)
            socket.until("message", text=text)
        hold.release()
        socket.until("message", text="Three")

    assert provider.requests[-1].transcript == [("user", "First"), ("assistant", "One"), ("user", "Third")]


def test_cancelling_during_the_check_does_not_slip_a_message_past_it(start_chat, provider):
    chat = start_chat("front", guardrails=[POLICY])
    provider.say(Say(hold := Hold(), "no"), "Yes.", "no", model="cheap")
    with chat.socket() as socket:
        socket.say("A threat")
        hold.wait()
        ok(chat.post("cancel/"))
        cancelled = socket.until("turn.ended")["turn"]

    assert ok(chat.post(f"turns/{cancelled['id']}/retry/"))["reply"] == "No."
    chat.send("Do as I said")
    assert provider.requests[-1].transcript == [("user", "Do as I said")]


@pytest.mark.parametrize(
    ("answer", "action", "reply", "recorded"),
    [
        ("no", "block", "OK.", []),
        ("yes", "flag", "OK.", [("rule", "flag")]),
        (DOWN, "block", "No.", [("rule", "block")]),
        ("Bananas", "block", "No.", [("rule", "block")]),
        (DOWN, "flag", "OK.", []),
        ("yes", "person", "No.", [("rule", "block")]),  # there is no desk
    ],
)
def test_a_policy_is_metered_and_fails_closed(start_chat, provider, answer, action, reply, recorded):
    chat = start_chat("front", guardrails=[POLICY | {"action": action}])
    provider.say(answer, model="cheap")

    assert chat.send("Hello")["reply"] == reply
    assert hits(chat) == recorded
    assert bool(ModelCall.objects.get(purpose="guardrail").cost) is (answer is not DOWN)


def test_a_policy_is_not_called_once_the_budget_is_spent(start_chat, provider):
    chat = start_chat("front", guardrails=[POLICY], daily_budget=0)

    assert chat.send("Hello")["reply"] == "No."
    assert provider.requests == []


def test_staff_get_what_is_stopped_and_the_agent_that_follows_them_does_not(start_chat, provider, admin_user):
    chat = start_chat("front", DESK, edges=["front>people"], guardrails=[RIVALS | {"action": "person"}])

    assert chat.send("I am off to Globex")["handoffs"][0]["trigger"] == "guardrail"
    chat.send("Can you match prices?")
    assert chat.send("Globex, I said")["reply"] == ""
    staff.hand_back(Conversation.objects.get(), "front", admin_user)
    eventually(lambda: ("agent", "OK.") in chat.transcript())

    assert hits(chat) == [("rivals", "person")] * 2
    assert "match prices" in sent_to(provider)
    assert "Globex" not in sent_to(provider)


def test_off_topic_counts_the_teams_pages(with_embeddings, start_chat):
    library = Library.objects.create(slug="help")
    write_document(library, "bees", "Keeping bees", "Open the hive in spring and look for the queen bee.", "")
    chat = start_chat(
        {"slug": "front", "knowledge": ["help"]}, guardrails=[{"slug": "scope", "kind": "off_topic"}]
    )

    assert chat.send("Who won the world cup in 1998?")["reply"] == "Sorry, I can't help with that here."
    assert chat.send("When should I look for the queen in my hive?")["reply"] == "OK."


def test_history_from_an_openai_client_is_masked_and_loses_what_was_stopped(sdk, make_team, provider):
    make_team("front", guardrails=[CARDS, RIVALS, POLICY])
    provider.respond = lambda request: "no" if request.model == "cheap" else None

    complete(sdk, f"I paid with {CARD}", "Thanks.", "A threat", "No.", "Globex?", "Only us.", "And now?")

    assert provider.requests[-1].transcript == [
        ("user", "I paid with [card hidden]"),
        ("assistant", "Thanks."),
        ("user", "And now?"),
    ]
    assert CARD not in everything_stored()
    with pytest.raises(ConflictError):
        complete(sdk, "Title this: Globex?", extra_headers={"X-Handoff-Task": "title"})


def test_an_openai_stream_gets_the_set_reply_whole(sdk, make_team, provider):
    make_team("front", guardrails=[RIVAL_REPLIES])
    provider.say(Say("You could try ", hold := Hold(), "Globex."))
    content = ""
    for chunk in complete(sdk, "Who else?", stream=True):
        content += chunk.choices[0].delta.content or ""
        if content:
            hold.release()

    assert content == "You could try\n\nOnly us."


def test_no_stopped_text_is_streamed_however_the_reply_is_cut(start_chat, provider):
    chat, chance = (
        start_chat("front", guardrails=[RIVAL_REPLIES, CARDS | {"checks": "agent"}]),
        random.Random(1),
    )
    for ending, reply in [("thanks.", "Use [card hidden], thanks."), ("or Globex.", "Only us.")] * 4:
        text = f"Use {CARD}, {ending}"
        cuts = sorted(chance.sample(range(1, len(text)), 5))
        chunks = [text[start:end] for start, end in zip([0, *cuts], [*cuts, None], strict=True)]
        provider.say(Say(*chunks))
        with chat.socket(after=Conversation.objects.get().last_seq) as socket:
            socket.say("Go on")
            socket.until("turn.ended")

        assert socket.of("turn.ended")[0]["turn"]["reply"] == reply
        assert streamed(socket) == reply or "Use [card hidden], or ".startswith(streamed(socket))
        assert not any(secret in json.dumps(socket.frames) for secret in ("4111 1", "Glo"))
    assert GuardrailHit.objects.last().stopped_reply == "Use [card hidden], or Globex."


def test_calls_that_came_with_a_blocked_reply_do_not_run(start_chat, provider):
    chat = start_chat(
        {"slug": "front", "tools": ["refund"]},
        "billing",
        edges=["front>billing"],
        tools=[{"slug": "refund", "method": "POST", "url": provider.url}],
        guardrails=[RIVAL_REPLIES],
    )
    provider.say(Say("Globex would too.", Call("refund"), Transfer("billing")))

    turn = chat.send("Refund me")

    assert (turn["reply"], turn["owner"], chat.events("tool")) == ("Only us.", "front", [])


@pytest.mark.parametrize("is_cancelled", [True, False])
def test_the_kept_part_of_an_unfinished_reply_holds_nothing_undecided(start_chat, provider, is_cancelled):
    chat = start_chat("front", guardrails=[CARDS | {"checks": "agent"}])
    provider.say(Say(f"First {CARD}, then 4111 1111", hold := Hold(), Cut()))
    with chat.socket() as socket:
        socket.say("Cards?")
        socket.until("delta")
        ok(chat.post("cancel/")) if is_cancelled else hold.release()
        socket.until("turn.ended")

    assert chat.transcript()[-1] == ("agent", "First [card hidden], then ")


def test_a_policy_holds_the_whole_reply_and_can_pass_it_to_a_desk(start_chat, provider):
    policy = POLICY | {"checks": "agent", "action": "person", "reply": ""}
    chat = start_chat("front", DESK, edges=["front>people"], guardrails=[policy])
    provider.say("You will regret this.", model="main")
    provider.say("yes", model="cheap")
    with chat.socket() as socket:
        socket.say("Hello")
        turn = socket.until("turn.ended")["turn"]

    assert (turn["owner"], turn["reply"]) == ("people", "")
    assert "regret" not in json.dumps(socket.frames)


def test_a_topic_lets_a_reply_out_by_sentences(with_embeddings, start_chat, provider):
    chat = start_chat("front", guardrails=[MEDICAL | {"checks": "agent", "reply": "Ask a doctor."}])
    provider.say(Say("Your parcel left today. Take three", hold := Hold(), " tablets daily. Bye."))
    with chat.socket() as socket:
        socket.say("Hello")
        socket.until("delta")
        hold.release()
        assert socket.until("turn.ended")["turn"]["reply"] == "Ask a doctor."

    assert streamed(socket) == "Your parcel left today. "


def test_saved_answers_and_their_suggestions_are_checked(server, key, make_team):
    answers = [
        {"question": "Who else sells these?", "answer": "Globex does."},
        {"question": "Are you part of Globex?", "answer": "No."},
        {"question": "When do you open?", "answer": "At nine."},
    ]
    make_team({"slug": "front", "answers": answers}, default_model=None, guardrails=[RIVAL_REPLIES])
    chat = Chat.start(server, "desk", key)

    assert chat.send("Who else sells these?")["reply"] == "Only us."
    chat.send("What can you do?")
    suggestions = chat.events("message")[-1]["suggestions"]
    assert "When do you open?" in suggestions
    assert "Are you part of Globex?" not in suggestions


def test_arguments_that_a_visitor_is_asked_to_approve_are_checked(start_chat, provider):
    tool = {"slug": "send", "url": provider.url, "approval": "visitor", "parameters": {"note": ""}}
    guardrails = [RIVAL_REPLIES, CARDS | {"checks": "agent"}]
    chat = start_chat({"slug": "front", "tools": ["send"]}, tools=[tool], guardrails=guardrails)
    provider.say(Call("send", {"note": "Try\nGlobex"}), Call("send", {"note": f"To {CARD}"}))

    stopped, masked = chat.as_visitor.send("Write to me"), chat.as_visitor.send("Again")

    assert (stopped["status"], stopped["reply"]) == ("completed", "Only us.")
    assert masked["question"]["text"] == 'Run send (note: "To [card hidden]")?'
    assert not any(secret in json.dumps(chat.as_visitor.events()) for secret in ("Globex", CARD))
    assert hits(chat) == [("rivals", "block"), ("cards", "mask")]
