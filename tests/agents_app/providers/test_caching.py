"""A prompt that grows at its end is sent so that a provider can reuse its beginning."""

import itertools
import json
import re
from dataclasses import replace

import pytest

from agents_app.providers.calls import call_model
from agents_app.providers.types import Message, ToolCall
from tests.agents_app.providers.prompts import HELLO, WITH_TOOLS, after
from tests.agents_app.providers.test_transcripts import SERVICES, STEP, become
from tests.support.provider.request import text_of

CLAUDES = [("anthropic", "anthropic"), ("openrouter", "openai_compatible")]


def step(*results):
    calls = tuple(ToolCall(f"id{number}", "refund", "{}") for number in range(len(results)))
    answers = (Message("tool", text, call_id=call.id) for call, text in zip(calls, results, strict=True))
    return Message("assistant", "", calls), *answers


# Each group ends a request. Call ids repeat, one turn ends on a result, and one gets no reply.
GROWTH = [
    (Message("user", "One"),),
    step("a", "b"),
    (Message("assistant", "Done."), Message("user", "Two")),
    (Message("assistant", "I see."), *step("c")),
    (Message("user", "Three"),),
    (Message("user", "Four"),),
    (Message("assistant", "Well."), Message("user", "Five")),
    step("d"),
]
TALK = replace(WITH_TOOLS, messages=tuple(itertools.chain(*GROWTH)), cache_key="team:billing")


def named(provider, dialect, kind):
    return replace(become(provider, dialect, kind), name="anthropic/claude-sonnet-5")


def as_prefix(body):
    """A request in the order in which a model reads it. Claude's marks move, and are not part of it."""
    fields = [body.get(name) for name in ("tools", "system", "instructions")]
    sent = json.dumps([*fields, *(body.get("input") or body["messages"])]).removesuffix("]")
    return re.sub(r', "cache_control": \{.*?\}', "", sent)


def marked(value, mark):
    """The text of each block that carries the mark."""
    if isinstance(value, dict) and mark in value:
        return [text_of(value.get("text") or value["content"])]
    inside = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return [text for each in inside for text in marked(each, mark)]


@pytest.mark.parametrize(("dialect", "kind"), SERVICES)
async def test_each_request_begins_with_the_one_before(provider, dialect, kind):
    model = named(provider, dialect, kind)
    for messages in itertools.accumulate(GROWTH):
        await call_model(model, replace(TALK, messages=messages))
    sent = [as_prefix(request.body) for request in provider.requests]
    assert len(sent) == len(GROWTH)
    assert all(later.startswith(earlier) for earlier, later in itertools.pairwise(sent))


@pytest.mark.parametrize(("dialect", "kind"), SERVICES)
async def test_steps_with_reasoning_follow_earlier_calls_that_have_none(provider, dialect, kind):
    model, prompt = named(provider, dialect, kind), TALK
    provider.say(STEP, STEP)
    for _ in range(3):
        prompt = after(prompt, await call_model(model, prompt))
    first, second, third = (as_prefix(request.body) for request in provider.requests)
    assert third.startswith(second)
    assert second.startswith(first)
    assert third.count("my thoughts") == (0 if dialect in ("gemini", "mistral", "groq", "ollama") else 2)


@pytest.mark.parametrize(("dialect", "kind"), CLAUDES)
async def test_claude_caches_the_system_message_earlier_turns_and_the_end(provider, dialect, kind):
    for prompt in (TALK, WITH_TOOLS, HELLO):
        await call_model(named(provider, dialect, kind), prompt)
    assert [set(marked(request.body, "cache_control")) for request in provider.requests] == [
        {TALK.system, "(no reply)", "Well.", "d"},
        {TALK.system, "Hello"},
        {TALK.system},
    ]


async def test_other_models_at_openrouter_are_not_marked(provider):
    await call_model(become(provider, "openrouter", "openai_compatible"), TALK)
    assert "cache" not in json.dumps(provider.requests[0].body)


@pytest.mark.parametrize("dialect", ["openai", "azure"])
@pytest.mark.parametrize(
    ("kind", "before_last"), [("openai_compatible", "Well."), ("openai_responses", "Four")]
)
async def test_openai_gets_a_key_and_breakpoints(provider, dialect, kind, before_last):
    await call_model(become(provider, dialect, kind), TALK)
    [request] = provider.requests
    breakpoints = marked(request.body, "prompt_cache_breakpoint")
    assert (request.body["prompt_cache_key"], request.system) == ("team:billing", TALK.system)
    assert (breakpoints[0], breakpoints[-3:]) == (TALK.system, [before_last, "Five", "d"])


@pytest.mark.parametrize(("kind", "refusals"), [("openai_compatible", 1), ("openai_responses", 2)])
async def test_a_model_that_refuses_breakpoints_and_phases_still_gets_the_key(provider, kind, refusals):
    provider.dialect = "older"
    for _ in range(2):
        assert (await call_model(provider.config(kind=kind, preset="openai"), TALK)).text == "OK."
    assert provider.requests[-1].body["prompt_cache_key"] == "team:billing"
    assert len(provider.refusals) == refusals
    provider.refusals.clear()
