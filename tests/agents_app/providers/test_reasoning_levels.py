import asyncio
from dataclasses import replace

import pytest

from agents_app.providers.calls import call_model
from tests.agents_app.providers.prompts import HELLO, failure_of
from tests.agents_app.providers.test_transcripts import become
from tests.support.provider import Fail, Say

OFF, LOW = replace(HELLO, reasoning="off"), replace(HELLO, reasoning="low")
CHAT = "openai_compatible"
NO_EFFORT, LOW_EFFORT = {"reasoning_effort": "none"}, {"reasoning_effort": "low"}


def template(thinking):
    return {"chat_template_kwargs": {"enable_thinking": thinking}}


@pytest.mark.parametrize(
    ("dialect", "kind", "off", "low"),
    [
        *((dialect, CHAT, NO_EFFORT, LOW_EFFORT) for dialect in ("openai", "gemini", "groq", "ollama")),
        *((dialect, CHAT, template(False), template(True) | LOW_EFFORT) for dialect in ("llamacpp", "vllm")),
        ("mistral", CHAT, NO_EFFORT, {"reasoning_effort": "high"}),
        (
            "deepseek",
            CHAT,
            {"thinking": {"type": "disabled"}},
            {"thinking": {"type": "enabled"}} | LOW_EFFORT,
        ),
        ("openrouter", CHAT, {"reasoning": {"effort": "none"}}, {"reasoning": {"effort": "low"}}),
        ("openai", "openai_responses", {"reasoning": {"effort": "none"}}, {"reasoning": {"effort": "low"}}),
        (
            "anthropic",
            "anthropic",
            {"thinking": {"type": "disabled"}},
            {"thinking": {"type": "adaptive"}, "output_config": {"effort": "low"}},
        ),
    ],
)
async def test_a_level_is_sent_in_each_providers_way_and_only_when_set(provider, dialect, kind, off, low):
    for prompt in (HELLO, OFF, LOW):
        await call_model(become(provider, dialect, kind), prompt)
    unset, *others = (request.body for request in provider.requests)
    assert [{name: body[name] for name in body.keys() - unset.keys()} for body in others] == [off, low]


async def test_claude_gets_no_temperature_while_it_thinks(provider):
    for prompt in (LOW, OFF):
        await call_model(provider.config(kind="anthropic"), replace(prompt, temperature=0.2))
    assert [request.temperature for request in provider.requests] == [None, 0.2]


@pytest.mark.parametrize("dialect", ["reasoning", "older"])
async def test_a_model_that_refuses_a_level_is_asked_for_it_once(provider, model, dialect):
    provider.dialect = dialect
    assert [(await call_model(model, OFF)).text for _ in range(3)] == ["OK."] * 3
    assert len(provider.refusals) == 1
    provider.refusals.clear()


async def test_refusing_off_does_not_cost_a_model_its_other_levels(provider):
    provider.dialect = "reasoning"
    replies = await asyncio.gather(*(call_model(provider.config(), OFF) for _ in range(3)))
    assert [reply.text for reply in replies] == ["OK."] * 3
    await call_model(provider.config(), LOW)
    assert provider.requests[-1].body["reasoning_effort"] == "low"
    provider.refusals.clear()


@pytest.mark.parametrize(
    "refusal",
    [
        Fail(400, "Invalid request."),
        Fail(500, "Jinja exception: unexpected reasoning effort none."),
        Say(Fail(400, "Thinking cannot be turned off.")),
    ],
)
async def test_a_refusal_is_learned_however_it_is_worded(provider, refusal):
    provider.respond = lambda request: refusal if "reasoning_effort" in request.body else None
    assert [(await call_model(provider.config(), OFF)).text for _ in range(2)] == ["OK."] * 2
    assert len(provider.requests) == 3


@pytest.mark.parametrize(
    "faults", [[Fail(400, "Invalid request.")] * 2, [Fail(400, "Blocked.", "content_policy_violation")]]
)
async def test_a_request_refused_for_another_reason_teaches_nothing(provider, faults):
    provider.say(*faults)
    assert (await failure_of(provider.config(), OFF)).kind == "refused"
    await call_model(provider.config(), OFF)
    assert provider.requests[-1].body["reasoning_effort"] == "none"
