"""A pause of this process is nobody else's fault. Blocking the event loop is such a pause."""

import asyncio
import time

import pytest

from agents_app.providers import outages
from agents_app.providers.calls import call_model
from agents_app.time_limits import time_limit
from agents_app.tools import ToolConfig
from tests.agents_app.providers.prompts import HELLO
from tests.agents_app.tools.calling import call
from tests.support.provider import Hold, Say
from tests.support.tool_servers import RecordingServer

LIMIT = 0.8


def pause(limit=LIMIT):
    time.sleep(limit * 1.2)


async def test_a_limit_still_runs_out_after_a_pause():
    with pytest.raises(TimeoutError):
        async with time_limit(0.02):
            pause(0.02)
            await asyncio.Event().wait()


async def test_replies_outlive_a_pause_and_the_model_is_not_blamed(provider, settings):
    settings.HANDOFF_REPLY_SECONDS = LIMIT
    model, holds = provider.config(first_token_timeout=LIMIT), [Hold(), Hold()]
    provider.say(Say("One ", holds[0], "two."), Say(holds[1], "One two."))
    calls = asyncio.gather(call_model(model, HELLO), call_model(model, HELLO))
    for hold in holds:
        await hold.reached()

    pause()
    for hold in holds:
        hold.release()

    assert [reply.text for reply in await calls] == ["One two."] * 2
    assert not outages.is_down(model)


async def test_a_tool_call_outlives_a_pause(settings):
    settings.HANDOFF_PRIVATE_HOSTS = ["127.0.0.1"]
    with RecordingServer() as shop:
        shop.hold()
        shop.answer("Refunded.")
        calling = asyncio.create_task(call(ToolConfig(slug="refund", url=shop.url, timeout=LIMIT)))
        await asyncio.to_thread(shop.wait_for)

        pause()
        shop.release()

        assert (await calling).text == "Refunded."
