"""The fake is checked by the official clients, so that it and our adapters cannot share a mistake."""

import anthropic
import httpx
import openai
import pytest

from tests.support.provider import BAD_KEY, Call, Fail, Say, Thought

REPLY = Say(Thought("hm"), "Hel", "lo", Call("refund", {"order": "7"}), Call("ping"), usage=(100, 20, 60))
USER = {"role": "user", "content": "Hi"}
SAID = {"role": "assistant", "content": "Yes"}
CALL = {"id": "abcdefghi", "type": "function", "function": {"name": "refund", "arguments": "{}"}}
RESULT = {"role": "tool", "tool_call_id": "abcdefghi", "content": "Done"}


@pytest.fixture
def openai_client(provider):
    with openai.OpenAI(base_url=provider.url, api_key=provider.api_key, max_retries=0) as client:
        yield client


@pytest.fixture
def anthropic_client(provider):
    address = provider.url.removesuffix("/v1")
    with anthropic.Anthropic(base_url=address, api_key=provider.api_key, max_retries=0) as client:
        yield client


def test_openai_reads_chat(provider, openai_client):
    provider.say(REPLY)
    options = {"include_usage": True}
    with openai_client.chat.completions.stream(
        model="small", messages=[USER], stream_options=options
    ) as stream:
        completion = stream.get_final_completion()
    message = completion.choices[0].message
    assert (message.content, completion.choices[0].finish_reason) == ("Hello", "tool_calls")
    assert [call.function.arguments for call in message.tool_calls] == ['{"order": "7"}', "{}"]
    assert (completion.usage.prompt_tokens, completion.usage.prompt_tokens_details.cached_tokens) == (100, 60)


def test_openai_reads_responses(provider, openai_client):
    provider.say(REPLY)
    with openai_client.responses.stream(model="small", input=[USER]) as stream:
        deltas = [event.delta for event in stream if event.type == "response.output_text.delta"]
        response = stream.get_final_response()
    openai.types.responses.Response.model_validate(response.to_dict(warnings=False))
    assert (deltas, response.output_text) == (["Hel", "lo"], "Hello")
    assert [item.type for item in response.output] == [
        "reasoning",
        "message",
        "function_call",
        "function_call",
    ]
    assert (response.output[2].arguments, response.usage.input_tokens_details.cached_tokens) == (
        '{"order": "7"}',
        60,
    )


def test_anthropic_reads_messages(provider, anthropic_client):
    provider.say(REPLY)
    with anthropic_client.messages.stream(model="small", messages=[USER], max_tokens=50) as stream:
        message = stream.get_final_message()
    thinking, text, refund, ping = message.content
    assert (thinking.thinking, text.text, refund.input, ping.input) == ("hm", "Hello", {"order": "7"}, {})
    assert (message.stop_reason, message.usage.input_tokens, message.usage.output_tokens) == (
        "tool_use",
        40,
        20,
    )


def test_both_clients_read_errors_and_listings(provider, openai_client, anthropic_client):
    provider.say(BAD_KEY, Say("Hel", Fail(529, "Overloaded")))
    with pytest.raises(openai.AuthenticationError):
        openai_client.chat.completions.create(model="small", messages=[USER], stream=True)
    with pytest.raises(anthropic.APIError, match="Overloaded"):
        list(anthropic_client.messages.create(model="small", messages=[USER], max_tokens=9, stream=True))
    for client in (openai_client, anthropic_client):
        assert [model.id for model in client.models.list()] == ["small", "large"]


def calling(**changes):
    return {"role": "assistant", "content": None, "tool_calls": [CALL | changes]}


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"messages": [SAID, USER]}, "first message"),
        ({"messages": [USER, SAID]}, "last message"),
        ({"messages": [USER, USER]}, "adjacent"),
        ({"messages": [USER, {"role": "system", "content": "x"}, USER]}, "out of place"),
        ({"messages": [USER | {"content": " "}]}, "blank"),
        ({"messages": [USER, calling(), USER]}, "no result"),
        ({"messages": [USER, SAID, RESULT]}, "answers no call"),
        ({"messages": [USER, calling(), RESULT, USER]}, "follows a tool result"),
        ({"messages": [USER, calling(), RESULT, calling(), RESULT]}, "repeat"),
        ({"messages": [USER, calling(id="call_1"), RESULT | {"tool_call_id": "call_1"}]}, "Foreign id"),
        ({"messages": [USER, calling() | {"reasoning_content": "x"}, RESULT]}, "Unknown message fields"),
        ({"tools": []}, "empty"),
        ({"tools": [{"function": {"name": "1 a", "parameters": {}}}]}, "Bad tool name"),
        ({"store": False}, "Unknown fields"),
        ({"messages": [USER | {"content": "x" * 900}]}, "overflow"),
    ],
)
def test_it_refuses_what_real_providers_refuse(provider, fields, why):
    provider.api_key, provider.context_window = "", 200
    body = {"model": "small", "stream": True, "messages": [USER], **fields}
    assert httpx.post(f"{provider.url}/chat/completions", json=body).status_code == 400
    assert why in provider.refusals.pop()
