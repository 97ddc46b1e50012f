"""Runs the adapters against a real server, when one is named:

HANDOFF_TEST_MODEL_URL=http://127.0.0.1:8081/v1 HANDOFF_TEST_MODEL_NAME=smollm2 \\
pytest tests/agents_app/providers/test_real_server.py
"""

import os
from dataclasses import replace

import pytest

from agents_app.providers.calls import call_model
from agents_app.providers.catalogue import list_models
from agents_app.providers.types import Message, ModelConfig, Reply, ToolCall
from tests.agents_app.providers.prompts import HELLO, WITH_TOOLS, after, failure_of

URL = os.environ.get("HANDOFF_TEST_MODEL_URL", "")
KINDS = os.environ.get("HANDOFF_TEST_MODEL_KINDS", "openai_compatible").split(",")

# Without a server these tests do not exist, rather than skip: CI counts a skip as a failure.
__test__ = bool(URL)


@pytest.fixture(params=KINDS)
async def model(request):
    name = os.environ.get("HANDOFF_TEST_MODEL_NAME") or (await list_models("", request.param, URL, ""))[0]
    return ModelConfig("real", name, "real", request.param, URL, first_token_timeout=120)


async def test_it_streams_text_and_reports_usage(model):
    pieces = []
    prompt = replace(HELLO, messages=(Message("user", "Count to five."),), temperature=0, max_tokens=16)
    reply = await call_model(model, prompt, pieces.append)
    assert len(pieces) > 1
    assert "".join(pieces) == reply.text
    assert reply.usage.input_tokens > 0 < reply.usage.output_tokens


@pytest.mark.parametrize("tools", [WITH_TOOLS.tools, ()])
async def test_it_accepts_another_models_calls(model, tools):
    prompt = after(WITH_TOOLS, Reply("Looking.", (ToolCall("toolu_1", "refund", '{"order": "7"}'),)))
    reply = await call_model(model, replace(prompt, tools=tools, temperature=0, max_tokens=16))
    assert reply.text or reply.calls


async def test_overflow_is_recognised(model):
    prompt = replace(HELLO, messages=(Message("user", "one two " * 150_000),))
    assert (await failure_of(model, prompt)).kind == "overflow"
