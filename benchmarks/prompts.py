"""What prompts cost when a repeated beginning is billed at a quarter, and a plain loop to compare with."""

import json
from bisect import bisect
from os.path import commonprefix

from tests.support.provider import Request

CACHED_RATE = 0.25


def as_text(request):
    """In the order in which providers cache a prompt: tools, then messages."""
    parts = [*map(tool_as_text, request.declared_tools), f"system: {request.system}"]
    for message in request.messages:
        parts += [f"{message.role}: {message.text}", *(f"{c.name} {c.arguments}" for c in message.calls)]
    return "\n".join(parts)


def tool_as_text(tool):
    return json.dumps(tool, ensure_ascii=False)


class PrefixCache:
    def __init__(self):
        self.seen = []  # sorted, so that the longest shared prefix is with a neighbour

    def bill(self, request):
        """The characters to pay for at the full price, once those in the cache are discounted."""
        text = as_text(request)
        place = bisect(self.seen, text)
        neighbours = self.seen[max(0, place - 1) : place + 1]
        shared = [commonprefix([text, other]) for other in neighbours]  # noqa: RUF071 (these are not paths)
        cached = max(map(len, shared), default=0)
        self.seen.insert(place, text)
        return len(text) - cached * (1 - CACHED_RATE)


def plain_loop(instructions, tools, turns):
    """The requests of one agent that only appends to its history, as the OpenAI Agents SDK does."""
    messages = [{"role": "system", "content": instructions}]

    def request():
        body = {"model": "plain", "messages": messages, "tools": [{"function": tool} for tool in tools]}
        return Request("chat", body, {})

    for turn in turns:
        messages.append({"role": "user", "content": turn["user"]})
        for call in turn.get("calls", ()):
            yield request()
            function = {"name": call["name"], "arguments": json.dumps(call["arguments"])}
            messages.append({"role": "assistant", "tool_calls": [{"id": "", "function": function}]})
            messages.append({"role": "tool", "content": call["result"]})
        yield request()
        messages.append({"role": "assistant", "content": turn["reply"]})
