"""A scripted model provider on loopback, which refuses what real providers refuse.

It speaks Chat Completions, Responses and Anthropic Messages, and lists models, all under `provider.url`.

    with StrictProvider() as provider:              # leaving fails the test if a request was refused
        provider.say("Hello.", Transfer("billing"), "Billing here.")     # one reply for each request
        provider.say("billing", model="router")     # a queue for one model, used before the shared one
        provider.respond = lambda request: ...      # asked when the queues are empty; None passes
        provider.default = "Fine."                  # the last resort, "OK." to begin with
        ...
        assert provider.requests[-1].tool_names == ["transfer_to_triage"]

A reply is one of these, or a function from the request to one:

    "Plain text"                                    streamed word by word
    Call("refund", {"order_id": "7"})               the arguments may be a raw string, such as '{"broken'
    Transfer("billing", "why", order_id="7")        a call of transfer_to_billing
    Say("Hel", "lo", Call(...), Call(...))          exactly these chunks, then the calls
    Say(Thought("hmm"), "Yes")                      reasoning, in the protocol's own field
    Say(Commentary("One moment."), "Yes")           in Responses, a message of its own with that phase
    Say("Hel", ending="content_filter")             the reason that the protocol gives for the end
    Say()                                           an empty reply
    Say("Hel", Cut())                               the stream just stops; Cut(abruptly=True) drops the socket
    Say("Hel", Fail(529))                           an error event after HTTP 200
    Say("Hel", hold := Hold(), "lo")                hold.wait() or `await hold.reached()`, then hold.release()
    Say("Hi", usage=(100, 20, 60), capped=True)     input, output and cached tokens; usage=False reports none
    Fail(500), Fail(429, headers={"Retry-After": "1"}), BAD_KEY, NO_QUOTA, OVERFLOW
    Raw(b"data: ...", b"...")                       these bytes, whatever the protocol

The product tries a call three times on a 429, a 5xx or a cut before any text. To fail a whole call, script
`*[Fail(500)] * 3`, or `DOWN`, a 500 that asks not to be retried.

Each of `provider.requests` is a Request, which reads the same for every protocol: `model`, `system`,
`messages` (each with `role`, `text`, `calls`), `transcript` (role and text pairs), `last_text`,
`tool_results`, `tools`, `tool_names`, `images`, `text` (everything), and the raw `body` and `headers`.
A model with "blind" in its name refuses images.
`provider.refusals` lists why requests were refused; clear it in a test that expects one.
`provider.config(name, kind)` is a ModelConfig that points here.
"""

from tests.support.provider.request import Request
from tests.support.provider.script import (
    BAD_KEY,
    DOWN,
    NO_QUOTA,
    OVERFLOW,
    Call,
    Commentary,
    Cut,
    Fail,
    Hold,
    Raw,
    Say,
    Thought,
    Transfer,
)
from tests.support.provider.server import StrictProvider

KINDS = ["openai_compatible", "openai_responses", "anthropic"]

__all__ = [
    "BAD_KEY",
    "DOWN",
    "KINDS",
    "NO_QUOTA",
    "OVERFLOW",
    "Call",
    "Commentary",
    "Cut",
    "Fail",
    "Hold",
    "Raw",
    "Request",
    "Say",
    "StrictProvider",
    "Thought",
    "Transfer",
]
