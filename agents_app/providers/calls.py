"""Calls a model at any provider, and retries a failed call while that is safe and quick."""

import asyncio
import random
from collections.abc import Callable

from agents_app.providers import outages
from agents_app.providers.faults import redact_key, size_fault
from agents_app.providers.protocols import adapter_for
from agents_app.providers.protocols.base import MAX_CALLS, Adapter
from agents_app.providers.refused_options import RequestOptions
from agents_app.providers.streaming import MAX_REPLY_CHARACTERS, SHAPE_ERRORS, stream_reply
from agents_app.providers.transcript import portable, stored_reasoning
from agents_app.providers.types import ModelConfig, Prompt, ProviderError, Reply
from agents_app.providers.visible_text import VisibleText
from agents_app.time_limits import Countdown

RETRIES = 2
RETRIED_KINDS = ("unreachable", "busy", "cut_short")
FIRST_BACKOFF = 0.25
RETRY_WINDOW = 8.0  # a visitor is waiting, so no try starts later than this many seconds into a call


async def call_model(
    model: ModelConfig, prompt: Prompt, on_text: Callable[[str], None] | None = None
) -> Reply:
    """Get a whole reply or raise ProviderError. Once `on_text` has had text, nothing is tried again."""
    outages.skip_if_down(model)
    try:
        with redact_key(model.api_key), Countdown() as retry_window:
            retry_window.allow(RETRY_WINDOW)
            reply = await _call_with_retries(model, prompt, on_text, retry_window)
    except ProviderError as error:
        outages.record_failure(model, error)
        raise
    outages.record_answer(model)
    return reply


async def _call_with_retries(
    model: ModelConfig, prompt: Prompt, on_text: Callable[[str], None] | None, retry_window: Countdown
) -> Reply:
    prompt = portable(model, prompt)
    options = RequestOptions(model, prompt)
    backoffs = [] if outages.is_down(model) else [FIRST_BACKOFF * 2**retry for retry in range(RETRIES)]
    while True:
        body = options.body()
        adapter, text = adapter_for(model, prompt), VisibleText(on_text)
        try:
            await stream_reply(model, body, adapter, text)
            return _reply(model, prompt, adapter, str(text))
        except ProviderError as error:
            if on_text and text.length:
                raise
            if options.learn_from(body, error):
                continue
            if error.kind not in RETRIED_KINDS or error.final or not backoffs:
                raise
            wait = max(error.retry_after or 0, backoffs.pop(0) * random.uniform(0.5, 1))
            if wait > retry_window.seconds_left:
                raise
        await asyncio.sleep(wait)


def _reply(model: ModelConfig, sent: Prompt, adapter: Adapter, text: str) -> Reply:
    try:
        calls = adapter.calls()
        reasoning = adapter.reasoning() if calls else None
    except SHAPE_ERRORS:
        raise ProviderError("cut_short", "The provider sent tool calls that cannot be read.") from None
    if (
        len(calls) > MAX_CALLS
        or sum(len(call.name + call.arguments) for call in calls) > MAX_REPLY_CHARACTERS
    ):
        raise size_fault()
    return Reply(
        text=text,
        calls=calls,
        reasoning=stored_reasoning(model, sent, calls, reasoning) if reasoning else None,
        usage=adapter.usage,
        hit_token_cap=adapter.hit_token_cap,
    )
