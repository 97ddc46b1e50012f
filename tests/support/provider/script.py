"""What a test can tell the provider to do."""

import asyncio
import json
import re
import threading
import time
from dataclasses import dataclass, field


class Call:
    def __init__(self, name, arguments=None):
        self.name = name
        self.arguments = arguments if isinstance(arguments, str) else json.dumps(arguments or {})


class Transfer(Call):
    def __init__(self, target, reason="It is their subject.", **facts):
        super().__init__(f"transfer_to_{target}", {"reason": reason, **facts})


@dataclass
class Thought:
    text: str


@dataclass
class Commentary:
    text: str


@dataclass
class Cut:
    abruptly: bool = False


class Hold:
    """Pauses a stream until it is released or the provider stops."""

    def __init__(self):
        self.arrived = threading.Event()
        self.released = threading.Event()

    def wait(self, timeout=20):
        assert self.arrived.wait(timeout), "No reply reached the hold."

    async def reached(self):
        await asyncio.to_thread(self.wait)

    def release(self):
        self.released.set()


@dataclass
class Fail:
    status: int = 500
    message: str = "The provider had a problem."
    code: str | None = None
    headers: dict = field(default_factory=dict)
    body: object = None  # JSON or text to send in place of the protocol's usual error


BAD_KEY = Fail(401, "Incorrect API key provided.", "invalid_api_key")
NO_QUOTA = Fail(429, "Your credit balance is too low.", "insufficient_quota")
OVERFLOW = Fail(400, "The prompt is too long for this model.", "context_length_exceeded")
DOWN = Fail(500, headers={"x-should-retry": "false"})


class Raw:
    def __init__(self, *chunks, content_type="text/event-stream"):
        self.chunks = chunks
        self.content_type = content_type


class Say:
    def __init__(self, *parts, usage=None, capped=False, ending=None):
        self.parts = parts
        self.usage = usage
        self.capped = capped
        self.ending = ending


def as_reply(scripted):
    if isinstance(scripted, str):
        return Say(*re.findall(r"\s*\S+|\s+", scripted))
    return scripted if isinstance(scripted, Say | Fail | Raw) else Say(scripted)


def endless(field="content"):
    """A reply in the Chat protocol that trickles on until its reader hangs up."""

    def chunks():
        while True:
            yield b"data: %s\n\n" % json.dumps({"choices": [{"delta": {field: "and on "}}]}).encode()
            time.sleep(0.01)

    reply = Raw()
    reply.chunks = chunks()
    return reply
