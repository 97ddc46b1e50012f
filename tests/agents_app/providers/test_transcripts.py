"""Tool calls made by one model, read back by itself or by any other."""

import itertools
import json
from dataclasses import replace

import pytest

from agents_app.providers.calls import call_model
from agents_app.providers.presets import PRESETS
from agents_app.providers.types import Reply, ToolCall, Usage
from tests.agents_app.providers.prompts import REFUND, WITH_TOOLS, after
from tests.support.provider import Call, Raw, Say, Thought

DIALECTS = ["openai", "azure", "gemini", "mistral", "deepseek", "groq", "openrouter", "ollama"]
SERVICES = [(dialect, "openai_compatible") for dialect in DIALECTS]
SERVICES += [("openai", "openai_responses"), ("anthropic", "anthropic")]
STEP = Say(
    Thought("my thoughts"),
    "Looking.",
    Call("refund", {"order": "1"}),
    Call("refund", {"order": "2"}),
    usage=(90, 30, 40),
)


def become(provider, dialect, kind, **fields):
    provider.dialect = dialect
    return provider.config(f"{dialect}-model", kind, preset=dialect, **fields)


@pytest.mark.parametrize(("dialect", "kind"), SERVICES)
async def test_a_model_takes_three_steps_with_its_own_reasoning(provider, dialect, kind):
    model, prompt = become(provider, dialect, kind), replace(WITH_TOOLS, max_tokens=500)
    provider.say(STEP, STEP, "Done.")
    for _ in range(2):
        reply = await call_model(model, prompt)
        assert (reply.text, reply.usage) == ("Looking.", Usage(90, 30, 40))
        assert [json.loads(call.arguments) for call in reply.calls] == [{"order": "1"}, {"order": "2"}]
        prompt = after(prompt, reply)
    assert (await call_model(model, prompt)).text == "Done."
    assert len(provider.requests) == 3
    sent = json.dumps(provider.requests[-1].body)
    assert sent.count("my thoughts") == (0 if dialect in ("gemini", "mistral", "groq", "ollama") else 2)
    assert "skip_thought_signature_validator" not in sent


async def test_any_model_continues_from_any_other_without_its_reasoning(provider):
    for first, second in itertools.permutations(SERVICES, 2):
        provider.say(STEP, "Done.")
        reply = await call_model(become(provider, *first), WITH_TOOLS)
        assert (await call_model(become(provider, *second), after(WITH_TOOLS, reply))).text == "Done."
        sent = json.dumps(provider.requests[-1].body)
        assert "my thoughts" not in sent
        assert not any(call.id in sent for call in reply.calls)


@pytest.mark.parametrize(
    "change", [{"system": "It is Tuesday."}, {"tools": ()}, {"tools": (replace(REFUND, name="undo"),)}]
)
async def test_anthropic_thinking_is_dropped_once_what_came_before_it_changes(provider, change):
    model = provider.config(kind="anthropic")
    provider.say(STEP, Say(Thought("later thoughts"), Call("refund")))
    prompt = replace(after(WITH_TOOLS, await call_model(model, WITH_TOOLS)), **change)
    await call_model(model, after(prompt, await call_model(model, prompt)))
    sent = json.dumps(provider.requests[-1].body)
    assert "my thoughts" not in sent
    assert "later thoughts" in sent


async def test_reasoning_is_dropped_when_only_some_of_its_calls_are_kept(provider, model):
    provider.say(STEP)
    reply = await call_model(model, WITH_TOOLS)
    await call_model(model, after(WITH_TOOLS, replace(reply, calls=reply.calls[:1])))
    assert len(provider.requests[-1].calls) == 1


async def test_broken_calls_are_mended_before_they_are_read_back(provider, model):
    broken = [Call("refund", '{"order'), Call("functions.look up", "[1]"), Call("refund", '{"a": NaN}')]
    provider.say(Say(Thought("hm"), " ", *broken))
    await call_model(model, after(WITH_TOOLS, await call_model(model, WITH_TOOLS), result=" "))
    request = provider.requests[-1]
    assert [(call.name, call.arguments) for call in request.calls] == [
        ("refund", "{}"),
        ("unknown_tool", "{}"),
        ("refund", "{}"),
    ]
    assert request.tool_results == ["(no output)"] * 3


async def test_ids_that_repeat_are_told_apart(provider, model):
    reply = Reply("", (ToolCall("call_0", "refund", "{}"),) * 2)
    await call_model(model, after(after(WITH_TOOLS, reply), reply))
    assert len({call.id for call in provider.requests[0].calls}) == 4


async def test_calls_are_read_back_when_no_tool_is_offered(provider, model):
    reply = Reply("", (ToolCall("1", "refund", "{}"),))
    await call_model(model, replace(after(WITH_TOOLS, reply), tools=()))
    assert (provider.requests[0].tool_names, provider.requests[0].tool_results) == ([], ["Done."])


async def test_a_model_without_tools_is_told_in_text_what_was_done(provider, model):
    reply = Reply("Looking.", (ToolCall("1", "refund", '{"order": "7"}'),))
    await call_model(replace(model, supports_tools=False), after(WITH_TOOLS, reply, "Refunded $5"))
    [request] = provider.requests
    assert (request.declared_tools, request.calls) == ([], [])
    assert all(part in request.last_text for part in ("Hello", 'refund {"order": "7"}', "Refunded $5"))


async def test_a_row_with_no_preset_gets_the_quirks_of_its_address(provider, monkeypatch):
    monkeypatch.setitem(PRESETS, "mistral", replace(PRESETS["mistral"], base_url=provider.url))
    provider.dialect = "mistral"
    await call_model(provider.config(), WITH_TOOLS)
    assert "stream_options" not in provider.requests[0].body


@pytest.mark.parametrize(("dialect", "refusals"), [("reasoning", 2), ("mistral", 1)])
async def test_a_refused_option_is_left_out_from_then_on(provider, dialect, refusals):
    provider.dialect = dialect
    for _ in range(2):
        reply = await call_model(provider.config(), replace(WITH_TOOLS, temperature=0.2, max_tokens=99))
        assert (reply.text, provider.requests[-1].max_tokens) == ("OK.", 99)
    assert len(provider.refusals) == refusals
    provider.refusals.clear()


def part(arguments, name=None, **fields):
    return {**fields, "function": {"name": name, "arguments": arguments}}


@pytest.mark.parametrize(
    "parts",
    [
        pytest.param(
            [
                part("{", "a", index=0, id="1"),
                part("{", "b", index=1, id="2"),
                part('"x":1}', index=0),
                part("}", index=1),
            ],
            id="interleaved",
        ),
        pytest.param([part("{", "a", id="1"), part('"x":1}'), part("{}", "b", id="2")], id="no indexes"),
        pytest.param(
            [
                part("{", "a", index=0, id="1"),
                part('"x":1}', "a", index=0, id="1"),
                part("", "b", index=1, id="2"),
            ],
            id="name and id repeated",
        ),
        pytest.param(
            [
                part('{"x":1}', "a", index=0, id="1"),
                part("", "a", index=0, id="1"),
                part("{}", "b", index=1, id="2"),
            ],
            id="name repeated at the end",
        ),
        pytest.param(
            [part('{"x":1}', "a", index=0, id="1"), part("{}", "b", index=0, id="1")], id="one id for all"
        ),
        pytest.param(
            [part("{", "a", index=0, id="1"), part('"x":1}', index=0, id="9"), part("{}", "b", index=1)],
            id="a new id on each piece",
        ),
        pytest.param(
            [
                part("{}", "a", index=0, id="1"),
                part('{"x":', index=0),
                part("1}", index=0),
                part("{}", "b", index=1),
            ],
            id="empty arguments first",
        ),
        pytest.param(
            [
                part("{}", "a", index=0, id="1"),
                part('{"x":1}', "a", index=0, id="1"),
                part("{}", "b", index=1),
            ],
            id="empty arguments first, and the name repeated",
        ),
        pytest.param(
            [part('{"x":1}', "a", index=0, id="1"), part("{}", index=0), part("{}", "b", index=1)],
            id="empty arguments last",
        ),
    ],
)
async def test_calls_are_assembled_however_a_server_numbers_them(provider, parts):
    events = [json.dumps({"choices": [{"delta": {"tool_calls": [each]}}]}) for each in parts]
    provider.say(Raw(*(f"data: {data}\n\n".encode() for data in [*events, "[DONE]"])))
    reply = await call_model(provider.config(), WITH_TOOLS)
    assert [(call.name, call.arguments) for call in reply.calls] == [("a", '{"x":1}'), ("b", "{}")]
    assert len({call.id for call in reply.calls}) == 2


async def test_gemini_is_sent_schemas_in_its_own_dialect(provider):
    size = {"type": ["string", "null"], "enum": ["small", None]}
    tools = (
        replace(REFUND, name="hours", parameters={"type": "object", "properties": {}}),
        replace(REFUND, parameters={"type": "object", "properties": {"size": size}}),
    )
    await call_model(become(provider, "gemini", "openai_compatible"), replace(WITH_TOOLS, tools=tools))
    hours, refund = (tool["function"] for tool in provider.requests[0].body["tools"])
    assert "parameters" not in hours
    assert refund["parameters"]["properties"]["size"] == {
        "type": "string",
        "enum": ["small"],
        "nullable": True,
    }
