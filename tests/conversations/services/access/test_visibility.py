"""A visitor sees the same short list of things on every channel."""

import json

import pytest

from tests.support.provider import Call, Fail, Transfer
from tests.support.tool_servers import RecordingServer

HIDDEN_KEYS = {"reason", "trigger", "variables", "facts", "usage", "arguments", "result", "cause", "user_id"}


def keys_in(value):
    if isinstance(value, dict):
        return set(value).union(*map(keys_in, value.values()))
    return set().union(*map(keys_in, value)) if isinstance(value, list) else set()


@pytest.mark.parametrize("show_agents", [True, False])
def test_nothing_private_reaches_a_visitor(start_chat, provider, show_agents):
    with RecordingServer() as shop:
        shop.answer("SECRET result")
        chat = start_chat(
            {"slug": "agentone", "name": "AgentOne", "system_prompt": "SECRET prompt", "tools": ["look"]},
            {"slug": "agenttwo", "name": "AgentTwo"},
            edges=[
                {"source": "agentone", "target": "agenttwo", "notice": "ask", "requires": {"n": "A number"}}
            ],
            tools=[{"slug": "look", "description": "Look.", "url": shop.url, "parameters": {"q": "What"}}],
            variables={"plan": "SECRET variable"},
            name="Acme",
            show_agents=show_agents,
        )
        visitor = chat.as_visitor
        provider.say(
            Call("look", {"q": "SECRET argument"}),
            Transfer("agenttwo", "SECRET reason", n="SECRET fact"),
            "Hello.",
            Fail(400, "SECRET error"),
        )
        with visitor.socket() as socket:
            waiting = visitor.send("One")
            seen = [waiting, visitor.answer(waiting, True)]
            stream = visitor.post("messages/", text="Two", stream=True).text
            socket.until("message", text="Two")
            socket.until("turn.ended")

    streamed = [json.loads(line.removeprefix("data: ")) for line in stream.split("\n\n") if line]
    seen += [streamed, socket.frames, visitor.events(), visitor.get(), visitor.post("cancel/").json()]
    assert "SECRET" not in str(seen)
    assert not keys_in(seen) & HIDDEN_KEYS
    assert socket.events == visitor.events()
    assert streamed == socket.events[-2:]
    assert ("agenttwo" in str(seen).lower(), "agentone" in str(seen).lower()) == (show_agents, show_agents)
    assert socket.of("delta")[0]["author_name"] == ("AgentTwo" if show_agents else "Acme")
    assert str([chat.events(), chat.get()]).count("SECRET") >= 6
