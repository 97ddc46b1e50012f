"""Replies that are still streaming: what they say of an outage, and when they are stopped."""

import asyncio

import pytest

from agents_app.providers import outages
from agents_app.providers.calls import call_model
from tests.agents_app.providers.prompts import HELLO, failure_of
from tests.agents_app.providers.test_faults import fail_twice
from tests.support.provider import Fail, Hold, Say, Thought
from tests.support.provider.script import endless


async def test_the_first_token_ends_an_outage(provider, monkeypatch):
    model = provider.config(fallback="large")
    with monkeypatch.context() as patch:
        patch.setattr(outages, "SKIP_SECONDS", 0)
        await fail_twice(provider, model)
    provider.say(Say("I am ", hold := Hold(), "back."))
    begun = asyncio.Event()
    probe = asyncio.create_task(call_model(model, HELLO, lambda _text: begun.set()))
    await begun.wait()

    assert (await call_model(model, HELLO)).text == "OK."
    hold.release()
    assert (await probe).text == "I am back."


async def test_a_model_that_begins_every_reply_and_ends_none_is_still_down(provider):
    model = provider.config(fallback="large")
    provider.default = Say(Thought("hm"), "Hel", Fail(529))
    errors = [await failure_of(model, on_text=lambda _text: None) for _ in range(3)]
    assert ["Skipped" in str(error) for error in errors] == [False, False, True]


@pytest.mark.parametrize("field", ["content", "reasoning_content"])
async def test_a_reply_without_end_is_stopped_and_is_no_outage(provider, settings, field):
    settings.HANDOFF_REPLY_SECONDS = 0.05
    model = provider.config(fallback="large")
    provider.say(endless(field), endless(field))

    errors = [await failure_of(model) for _ in range(2)]

    assert [(error.kind, "over 0.05 s" in str(error)) for error in errors] == [("cut_short", True)] * 2
    assert (await call_model(model, HELLO)).text == "OK."
    assert len(provider.requests) == 3
