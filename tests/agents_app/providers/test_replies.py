"""What each protocol sends and reads when all goes well."""

import asyncio
import json
from dataclasses import replace

import pytest

from agents_app.providers import client
from agents_app.providers.calls import call_model
from agents_app.providers.streaming import FEW_STREAMS
from agents_app.providers.types import Message, Usage
from tests.agents_app.providers.prompts import HELLO, WITH_TOOLS, after
from tests.support.provider import Call, Commentary, Hold, Raw, Say, Thought


async def test_text_streams_and_usage_is_read(provider, model):
    provider.say(Say("Hel", "lo ", "世界\u2028\x85!", usage=(100, 20, 60)))
    pieces = []
    reply = await call_model(model, replace(HELLO, temperature=0.5, max_tokens=300), pieces.append)
    assert "".join(pieces) == "Hello 世界\u2028\x85!"
    assert (reply.text, reply.usage, reply.hit_token_cap) == ("".join(pieces), Usage(100, 20, 60), False)
    [request] = provider.requests
    assert (request.system, request.transcript) == ("Be brief.\n\nIt is Monday.", [("user", "Hello")])
    assert (request.model, request.temperature, request.max_tokens) == ("small", 0.5, 300)


async def test_many_replies_at_once_each_arrive_whole_and_in_order(provider):
    words, count = [f"{number} " for number in range(30)], 2 * FEW_STREAMS
    holds, pieces = [Hold() for _ in range(count)], [[] for _ in range(count)]
    provider.say(*(Say("Counting: ", hold, *words) for hold in holds))
    replies = asyncio.gather(*(call_model(provider.config(), HELLO, each.append) for each in pieces))
    while not all(pieces):  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    for hold in holds:
        hold.release()

    texts = [reply.text for reply in await replies]
    assert texts == ["".join(each) for each in pieces] == ["Counting: " + "".join(words)] * count


async def test_text_arrives_before_the_reply_ends(provider, model):
    provider.say(Say("One", hold := Hold(), " two"))
    reply = await call_model(model, HELLO, lambda piece: hold.release())
    assert reply.text == "One two"


async def test_text_and_several_calls_come_from_one_reply(provider, model):
    provider.say(Say("Right.", Call("refund", {"order": "é7"}), Call("refund"), Call("refund", '{"broken')))
    reply = await call_model(model, WITH_TOOLS)
    assert reply.text == "Right."
    assert [call.arguments for call in reply.calls] == [json.dumps({"order": "é7"}), "{}", '{"broken']
    assert len({call.id for call in reply.calls}) == 3
    assert provider.requests[0].tools["refund"]["description"] == "Refund an order."


async def test_reasoning_is_never_shown(provider, model):
    provider.say(Say(Thought("secret"), "<th", "ink>more secrets</thi", "nk>\n\n", "Yes"))
    pieces = []
    reply = await call_model(model, HELLO, pieces.append)
    assert (pieces, reply.text, reply.reasoning) == (["Yes"], "Yes", None)


async def test_an_empty_reply_is_not_an_error(provider, model):
    provider.say(Say(usage=False))
    reply = await call_model(model, HELLO)
    assert (reply.text, reply.calls, reply.usage) == ("", (), None)


async def test_reaching_the_token_cap_is_reported(provider, model):
    provider.say(Say("Once upon", capped=True))
    assert (await call_model(model, replace(HELLO, max_tokens=2))).hit_token_cap


async def test_text_that_no_database_stores_is_mended(provider, model):
    provider.say(Say("a\0b\ud83d", "\ude00\udc00", Call("re\0fund", '{"order": "\0\ud800"}')))
    reply = await call_model(model, replace(WITH_TOOLS, messages=(Message("user", "Hi \ud800"),)))
    assert reply.text == "ab😀\ufffd"
    assert [(call.name, call.arguments) for call in reply.calls] == [("refund", '{"order": "\ufffd"}')]
    assert provider.requests[0].last_text == "Hi ?"


async def test_a_prompt_with_no_instructions_and_a_high_temperature_is_accepted(provider, model):
    assert (await call_model(model, replace(HELLO, system="", temperature=1.8))).text == "OK."


async def test_anthropic_counts_cache_reads_and_writes_as_input(provider):
    usage = b'{"input_tokens": 5, "cache_read_input_tokens": 60, "cache_creation_input_tokens": 35}'
    provider.say(
        Raw(
            b'data: {"type": "message_start", "message": {"usage": %s}}\n\n' % usage,
            b'data: {"type": "message_delta", "delta": {}, "usage": {"output_tokens": 9}}\n\n',
            b'data: {"type": "message_stop"}\n\n',
        )
    )
    assert (await call_model(provider.config(kind="anthropic"), HELLO)).usage == Usage(100, 9, 60, 35)


async def test_responses_asks_the_provider_to_store_nothing(provider):
    await call_model(provider.config(kind="openai_responses"), HELLO)
    assert provider.requests[0].body["store"] is False


@pytest.mark.parametrize("ending", ["/", "/chat/completions", " ", "/?api-version=preview"])
async def test_an_address_works_as_people_paste_it(provider, ending):
    model = provider.config(base_url=provider.url + ending, api_key=f" {provider.api_key}\n")
    assert (await call_model(model, HELLO)).text == "OK."


async def test_calls_share_a_connection(provider, model):
    for _ in range(3):
        await call_model(model, HELLO)
    assert len(provider.connections) == 1


def test_a_loop_that_ends_leaves_no_client_behind(provider):
    before = set(client._pools)
    for _ in range(2):
        assert asyncio.run(call_model(provider.config(), HELLO)).text == "OK."
    assert set(client._pools) == before


async def test_more_streams_than_a_default_pool_holds_run_at_once(provider):
    hold, begun = Hold(), []
    provider.respond = lambda request: Say(request.last_text, hold, "!")

    def release_when_all_have_begun(piece):
        begun.append(piece)
        if len(begun) == 110:
            hold.release()

    prompts = [replace(HELLO, messages=(Message("user", str(number)),)) for number in range(110)]
    calls = [call_model(provider.config(), prompt, release_when_all_have_begun) for prompt in prompts]
    assert [reply.text for reply in await asyncio.gather(*calls)] == [f"{number}!" for number in range(110)]


async def test_reasoning_with_only_a_closing_tag_is_not_in_the_reply(provider, model):
    provider.say(Say("PRIVATE", " plan…</th", "ink>\n\n", "Please send the receipt."))
    assert (await call_model(model, HELLO, lambda piece: None)).text == "Please send the receipt."


async def test_commentary_is_kept_apart_from_the_answer(provider):
    provider.say(Say(Commentary("I'll check the policy."), "Refunds take", " 5 days."))
    pieces = []
    reply = await call_model(provider.config(kind="openai_responses"), HELLO, pieces.append)
    assert reply.text == "".join(pieces) == "I'll check the policy.\n\nRefunds take 5 days."


@pytest.mark.parametrize("thoughts", [[], [Thought("hm")]])
async def test_phases_are_sent_back(provider, thoughts):
    model = provider.config(kind="openai_responses")
    talk = (Message("user", "Hello"), Message("assistant", "Hi"), Message("user", "Refund it"))
    prompt = replace(WITH_TOOLS, messages=talk)
    provider.say(Say(*thoughts, Commentary("One moment."), Call("refund")))
    await call_model(model, after(prompt, await call_model(model, prompt)))
    said = [item for item in provider.requests[-1].body["input"] if item.get("role") == "assistant"]
    assert [item["phase"] for item in said] == ["final_answer", "commentary"]
