"""What a turn does when providers fail or money runs out."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from agents_app.models import LanguageModel, Provider
from conversations.jobs import JOBS
from conversations.models import Job, ModelCall, Turn
from conversations.runtime import threads
from conversations.runtime.runner import runner
from conversations.runtime.threads import in_db
from conversations.services.conversations import start_conversation
from conversations.services.summaries import write_summary
from conversations.services.turns import accept_message
from tests.support.chat import Chat, error_of, ok
from tests.support.provider import (
    BAD_KEY,
    DOWN,
    KINDS,
    OVERFLOW,
    Cut,
    Hold,
    Say,
    StrictProvider,
    Thought,
    Transfer,
)

WITH_ANSWER = {"slug": "solo", "answers": [{"question": "Where is my invoice?", "answer": "Under Account."}]}


def give_main_a_fallback():
    LanguageModel.objects.filter(slug="main").update(fallback=LanguageModel.objects.get(slug="other"))


def test_when_the_receiver_fails_owner_and_transcript_agree_and_a_retry_answers(start_chat, provider):
    chat = start_chat("triage", "billing", edges=["triage>billing"])
    provider.say(Transfer("billing"), BAD_KEY, "Back again.")

    failed = chat.send("Refund me")

    assert (failed["status"], failed["owner"], chat.get()["owner"]) == ("failed", "billing", "billing")
    assert "Incorrect API key" in failed["error"]["cause"]
    seen = chat.as_visitor.get(f"turns/{failed['id']}/")
    assert seen["error"] == {"code": "provider_error", "detail": failed["error"]["detail"]}

    retried = ok(chat.as_visitor.post(f"turns/{failed['id']}/retry/"))
    assert (retried["reply"], provider.requests[-1].transcript) == ("Back again.", [("user", "Refund me")])
    assert chat.transcript() == [("user", "Refund me"), ("agent", "Back again.")]
    assert error_of(chat.post(f"turns/{failed['id']}/retry/")) == (409, "not_retryable")


def test_a_dead_provider_fails_the_turn_and_loses_no_message(start_chat, provider):
    chat = start_chat("solo")
    provider.stop()

    assert chat.send("Hello")["error"]["code"] == "provider_error"
    assert chat.transcript() == [("user", "Hello")]


def test_the_fallback_model_is_tried_then_a_saved_answer_if_one_fits(start_chat, provider):
    chat = start_chat(WITH_ANSWER)
    give_main_a_fallback()
    provider.say(DOWN, "From the fallback.")
    assert chat.send("Where is my invoice?")["reply"] == "From the fallback."
    assert [request.model for request in provider.requests] == ["main", "other"]
    assert "Under Account." in provider.requests[-1].notes

    provider.default = DOWN
    assert chat.send("Where is my invoice?")["reply"] == "Under Account."
    assert chat.events("message")[-1]["saved"]
    assert [chat.send(text)["status"] for text in ("Hi", "Who won the cup?")] == ["failed", "failed"]


def test_a_stream_cut_short_is_stored_as_incomplete_and_not_repeated(start_chat, provider):
    chat = start_chat("solo")
    give_main_a_fallback()
    provider.say(Say("The answer is", Cut()))

    turn = chat.send("Tell me")

    assert (turn["status"], turn["error"]["code"], turn["retryable"]) == ("failed", "cut_short", True)
    assert [(m["text"], m["complete"]) for m in chat.events("message")[1:]] == [("The answer is", False)]
    assert len(provider.requests) == 1


def test_an_empty_reply_is_retried_once(start_chat, provider):
    chat = start_chat("solo")
    provider.say(Say(), "There.", Say(" \n"), Say())

    assert chat.send("One")["reply"] == "There."
    assert chat.send("Two")["error"]["code"] == "empty_reply"
    assert chat.transcript() == [("user", "One"), ("agent", "There."), ("user", "Two")]


def test_an_overflow_shrinks_the_prompt_and_tries_once_more(start_chat, provider):
    chat = start_chat("solo", summary_model="cheap")
    for _ in range(5):
        chat.send("word " * 200)
    provider.say(OVERFLOW, "It fits.", OVERFLOW, OVERFLOW, model="main")

    assert chat.send("Last")["reply"] == "It fits."
    refused, accepted = provider.requests_to("main")[-2:]
    assert accepted.tokens < refused.tokens * 0.6
    assert chat.send("Again")["error"]["code"] == "context_overflow"


@pytest.mark.parametrize(("first", "second"), list(zip(KINDS, KINDS[1:] + KINDS[:1], strict=True)))
def test_a_chat_passes_between_protocols_without_reasoning_or_ids(start_chat, provider, first, second):
    with StrictProvider() as elsewhere:
        chat = start_chat("triage", {"slug": "billing", "model": "other"}, edges=["triage>billing"])
        Provider.objects.update(kind=first)
        far = Provider.objects.create(slug="far", kind=second, base_url=elsewhere.url)
        LanguageModel.objects.filter(slug="other").update(provider=far)
        provider.say(Say(Thought("private musing"), "<think>more musing</think>Sure.", Transfer("billing")))
        with chat.socket() as socket:
            socket.say("Refund me")
            socket.until("turn.ended")
        chat.send("Thanks")

    assert [(request.calls, "musing" in str(request.body)) for request in elsewhere.requests] == [
        ([], False)
    ] * 2
    assert "musing" not in str(socket.frames)
    assert list(ModelCall.objects.order_by("id").values_list("model", flat=True)) == [
        "main",
        "other",
        "other",
    ]


def test_an_unknown_price_is_unknown_and_missing_counts_are_estimated(start_chat, provider):
    chat = start_chat("solo")
    LanguageModel.objects.update(input_price=None, output_price=None)
    provider.say(Say("Hello there.", usage=False))

    usage = chat.send("Hi")["usage"]

    assert (usage["cost_usd"], usage["estimated"], usage["output_tokens"] > 0) == (None, True, True)
    assert ModelCall.objects.get().first_token_ms is not None


@pytest.mark.parametrize(("budget", "calls"), [("daily_budget", 1), ("conversation_budget", 2)])
def test_past_a_budget_saved_answers_stand_in_and_the_turn_says_why(
    start_chat, server, key, provider, budget, calls
):
    chat = start_chat(WITH_ANSWER, **{budget: "0.5"})
    provider.default = Say("Costly.", usage=(500_000, 1, 0))
    chat.send("Hello")

    turn = chat.send("Where is my invoice?")
    Chat.start(server, "desk", key).send("Hello")

    assert (turn["reply"], Turn.objects.get(pk=turn["id"]).fallback) == ("Under Account.", budget)
    assert len(provider.requests) == calls


def test_a_public_team_has_a_daily_budget_without_being_given_one(start_chat, provider):
    chat = start_chat(WITH_ANSWER, public=True)
    provider.default = Say("Costly.", usage=(5_000_000, 1, 0))

    assert [chat.send("Where is my invoice?")["reply"] for _ in range(2)] == ["Costly.", "Under Account."]


async def test_a_turn_that_is_cancelled_twice_still_records_its_cost(make_team, provider, monkeypatch):
    """A worker that wakes from a pause hears both that the epoch has moved on and that its lease is lost."""
    monkeypatch.setattr(runner, "kinds", JOBS)
    monkeypatch.setattr(runner, "loop", asyncio.get_running_loop())
    provider.say(Say("Stale ", hold := Hold()))
    conversation = await in_db(start_conversation, await in_db(make_team, "solo"), "api")
    await in_db(accept_message, conversation.id, "Hello")
    await hold.reached()
    [turn] = runner.running

    with ThreadPoolExecutor(1) as busy, monkeypatch.context() as patch:
        patch.setattr(threads, "_database", busy)
        busy.submit((free := threading.Event()).wait)
        for _ in range(2):
            turn.cancel()
            await asyncio.sleep(0.05)
        free.set()

    assert await in_db(ModelCall.objects.count) == 1


async def test_a_summary_that_is_cancelled_midway_still_records_its_cost(make_team, provider):
    conversation = await in_db(start_conversation, await in_db(make_team, "solo"), "api")
    await in_db(accept_message, conversation.id, "Hello")
    provider.say(Say("The visitor ", hold := Hold()))
    job = Job(conversation=conversation, payload={"start": 0, "through": 9})
    writing = asyncio.create_task(write_summary(job))
    await hold.reached()

    writing.cancel()
    await asyncio.wait([writing])

    assert (await in_db(ModelCall.objects.get, purpose="summary")).cost > 0
