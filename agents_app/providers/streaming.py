"""One request to a model, read to its end within limits of time and size."""

import asyncio
import json
import re
from collections.abc import AsyncIterator

import httpx2
from django.conf import settings

from agents_app.providers import outages
from agents_app.providers.client import send
from agents_app.providers.faults import response_fault, size_fault
from agents_app.providers.protocols.base import Adapter, Json
from agents_app.providers.types import ModelConfig, ProviderError
from agents_app.providers.visible_text import VisibleText
from agents_app.time_limits import Countdown, time_limit

MAX_REPLY_CHARACTERS = 200_000
MAX_STREAM_BYTES = 32_000_000  # a token takes some 300 bytes on the wire, and reasoning counts
SECONDS_FOR_USAGE = 2.0  # how long to wait for token counts once the reply is complete
SECONDS_FOR_CLOSING = 0.25  # a connection can be reused only if its response is read to the end
PAUSE_PER_STREAM, LONGEST_PAUSE = 0.003, 0.15
FEW_STREAMS = 10
BACKLOG_BYTES = 8192  # after a chunk this large, more is probably waiting

# What reading JSON of an unexpected shape raises.
SHAPE_ERRORS = (ValueError, LookupError, TypeError, AttributeError, RecursionError)


async def stream_reply(model: ModelConfig, body: Json, adapter: Adapter, text: VisibleText) -> None:
    """Send `body`, and feed the reply to `adapter` and `text`. Returns only if the reply is whole."""
    try:
        async with (
            time_limit(model.first_token_timeout) as silence,
            send(model, adapter.path, body) as response,
        ):
            if not response.is_success or re.search("/json|/html", response.headers.get("content-type", "")):
                raise await response_fault(response)
            with Countdown() as writing:
                await Stream(model, adapter, text, silence, writing).read(response.aiter_bytes())
    except TimeoutError:
        if not adapter.complete:
            raise _timeout(model, text) from None
    except ProviderError as error:
        if not (adapter.complete and error.kind == "cut_short" and not error.final):
            raise
    if not adapter.complete:
        raise ProviderError("cut_short", "The reply stopped before its end.")
    text.finish()


def server_sent_events(chunks: AsyncIterator[bytes]) -> httpx2.EventSource:
    """httpx2 parses events only from a response of its own, so the bytes are wrapped in one."""
    headers, request = {"Content-Type": "text/event-stream"}, httpx2.Request("POST", "/")
    response = httpx2.Response(200, headers=headers, content=chunks, request=request)
    return httpx2.EventSource(response, max_event_size=None)


class Stream:
    """Feeds a response's events to an adapter, and keeps the time of the model's silence and its writing."""

    open_count = 0

    def __init__(
        self, model: ModelConfig, adapter: Adapter, text: VisibleText, silence: Countdown, writing: Countdown
    ) -> None:
        self._model = model
        self._adapter = adapter
        self._text = text
        self._silence = silence
        self._writing = writing
        self._has_begun = False
        self._pieces: list[str] = []  # the current chunk's text, which is passed on in one piece

    async def read(self, chunks: AsyncIterator[bytes]) -> None:
        Stream.open_count += 1
        try:
            async for event in server_sent_events(self._paced(chunks)):
                if not self._adapter.closed and (data := event.data.strip()):
                    self._read_event(data)
        finally:
            Stream.open_count -= 1
            self._pass_text_on()  # text that came before a fault is still shown

    async def _paced(self, chunks: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
        """Waking for every token is a large part of a turn's CPU, so a busy process takes several at once."""
        size = 0
        async for chunk in chunks:
            yield chunk  # resumes once the chunk's events have been read
            self._pass_text_on()
            if (size := size + len(chunk)) > MAX_STREAM_BYTES:
                raise size_fault()
            if self._has_begun and not (self._writing.seconds_left or self._adapter.complete):
                raise _overtime()
            trickling = self._text.length and not self._adapter.complete and len(chunk) < BACKLOG_BYTES
            if trickling and Stream.open_count > FEW_STREAMS:
                await asyncio.sleep(min(Stream.open_count * PAUSE_PER_STREAM, LONGEST_PAUSE))
        yield b"\n\n"  # some servers leave out the blank line that ends the last event

    def _read_event(self, data: str) -> None:
        adapter, was_complete = self._adapter, self._adapter.complete
        try:
            if data == "[DONE]":
                adapter.complete = adapter.closed = True
            elif (piece := adapter.read(json.loads(data))) is not None:
                self._pieces.append("" + piece)  # a TypeError unless it is text
        except SHAPE_ERRORS:
            detail = f"The provider sent an event that cannot be read: {data}"
            raise ProviderError("cut_short", detail) from None
        if adapter.closed:
            self._silence.allow(SECONDS_FOR_CLOSING)
        elif adapter.complete and not was_complete:
            self._silence.allow(SECONDS_FOR_USAGE)

    def _pass_text_on(self) -> None:
        if not self._pieces:
            return
        if not self._has_begun:
            self._has_begun = True
            self._writing.allow(settings.HANDOFF_REPLY_SECONDS)
            outages.record_first_token(self._model)
        text, self._pieces = "".join(self._pieces), []
        if self._text.length + len(text) > MAX_REPLY_CHARACTERS:
            raise size_fault()
        self._text.add(text)
        if not self._adapter.closed:
            seconds = _silence_allowed(self._model.first_token_timeout, self._text)
            self._silence.allow(SECONDS_FOR_USAGE if self._adapter.complete else seconds)


def _silence_allowed(first_token_timeout: float, text: VisibleText) -> float:
    """A model may think in silence before it writes, but has half as long once it has begun."""
    return first_token_timeout / 2 if text.length else first_token_timeout


def _timeout(model: ModelConfig, text: VisibleText) -> ProviderError:
    seconds = _silence_allowed(model.first_token_timeout, text)
    what = "The reply stalled for" if text.length else "No reply began within"
    advice = "If the model is only slow, raise “Seconds to wait for a reply to start” on its provider."
    return ProviderError("timeout", f"{what} {seconds:g} s. {advice}")


def _overtime() -> ProviderError:
    """No outage: the model is answering, and it is this one reply that does not end."""
    limit = f"{settings.HANDOFF_REPLY_SECONDS:g} s (HANDOFF_REPLY_SECONDS)"
    return ProviderError("cut_short", f"The reply went on for over {limit} and was stopped.", final=True)
