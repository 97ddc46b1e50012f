"""One request to a model, read to its end within limits of time and size."""

import asyncio
import json
import re
from collections.abc import AsyncIterator

from agents_app.providers.client import send
from agents_app.providers.faults import response_fault, size_fault
from agents_app.providers.protocols.base import Adapter, Json
from agents_app.providers.sse import EventParser
from agents_app.providers.types import ModelConfig, ProviderError
from agents_app.providers.visible_text import VisibleText

MAX_REPLY_CHARACTERS = 200_000
MAX_STREAM_BYTES = 32_000_000  # a token takes some 300 bytes on the wire, and reasoning counts
SECONDS_FOR_USAGE = 2.0  # after the model's last word
SECONDS_FOR_CLOSING = 0.25  # after the last event; a response read to its end leaves a reusable connection
PAUSE_PER_STREAM, LONGEST_PAUSE = 0.003, 0.15
FEW_STREAMS = 10
BACKLOG_BYTES = 8192  # after a chunk this large, more is probably waiting

# What reading JSON of an unexpected shape raises.
MISSHAPEN = (ValueError, LookupError, TypeError, AttributeError, RecursionError)


async def stream_reply(model: ModelConfig, body: Json, adapter: Adapter, text: VisibleText) -> None:
    """Send `body`, and feed the reply to `adapter` and `text`. Returns only if the reply is whole."""
    try:
        async with (
            asyncio.timeout(model.first_token_timeout) as deadline,
            send(model, adapter.path, body) as response,
        ):
            if not response.is_success or re.search("/json|/html", response.headers.get("content-type", "")):
                raise await response_fault(response)
            stream = Stream(adapter, text, deadline, model.first_token_timeout)
            await stream.read(response.aiter_bytes())
    except TimeoutError:
        if not adapter.complete:
            raise _timeout(model, text) from None
    except ProviderError as error:
        if not (adapter.complete and error.kind == "cut_short" and not error.final):
            raise
    if not adapter.complete:
        raise ProviderError("cut_short", "The reply stopped before its end.")
    text.finish()


class Stream:
    open_count = 0

    def __init__(
        self, adapter: Adapter, text: VisibleText, deadline: asyncio.Timeout, patience: float
    ) -> None:
        self._adapter = adapter
        self._text = text
        self._deadline = deadline
        self._patience = patience
        self._parser = EventParser()
        self._clock = asyncio.get_running_loop().time
        self._bytes = 0

    async def read(self, chunks: AsyncIterator[bytes]) -> None:
        """Waking for every token is a large part of a turn's CPU, so a busy process takes several at once."""
        Stream.open_count += 1
        try:
            async for chunk in chunks:
                self._feed(chunk)
                trickling = self._text.length and not self._adapter.complete and len(chunk) < BACKLOG_BYTES
                if trickling and Stream.open_count > FEW_STREAMS:
                    await asyncio.sleep(min(Stream.open_count * PAUSE_PER_STREAM, LONGEST_PAUSE))
        finally:
            Stream.open_count -= 1
        self._read(self._parser.finish())

    def _feed(self, chunk: bytes) -> None:
        self._bytes += len(chunk)
        self._read(self._parser.feed(chunk))
        if self._bytes > MAX_STREAM_BYTES:
            raise size_fault()

    def _read(self, events: list[str]) -> None:
        adapter, was_complete = self._adapter, self._adapter.complete
        if adapter.closed:
            return
        pieces: list[str] = []
        try:
            for data in events:
                if not adapter.closed and (piece := self._piece_in(data)) is not None:
                    pieces.append(piece)
        finally:  # what came before a fault is still shown
            self._pass_on("".join(pieces))
        if adapter.closed:
            self._allow(SECONDS_FOR_CLOSING)
        elif pieces or adapter.complete != was_complete:
            self._allow(
                SECONDS_FOR_USAGE if adapter.complete else _silence_allowed(self._patience, self._text)
            )

    def _pass_on(self, text: str) -> None:
        if self._text.length + len(text) > MAX_REPLY_CHARACTERS:
            raise size_fault()
        if text:
            self._text.add(text)

    def _piece_in(self, data: str) -> str | None:
        if data == "[DONE]":
            self._adapter.complete = self._adapter.closed = True
            return None
        try:
            piece = self._adapter.read(json.loads(data))
            if piece is None or isinstance(piece, str):
                return piece
        except MISSHAPEN:
            pass
        raise ProviderError("cut_short", f"The provider sent an event that cannot be read: {data}")

    def _allow(self, seconds: float) -> None:
        # Moving a timer costs more than reading a token, so the deadline may lag by a twentieth.
        when = self._clock() + seconds
        if abs(when - (self._deadline.when() or 0)) > seconds / 20 and not self._deadline.expired():
            self._deadline.reschedule(when)


def _silence_allowed(first_token_timeout: float, text: VisibleText) -> float:
    """A model may think in silence before it writes, but has half as long once it has begun."""
    return first_token_timeout / 2 if text.length else first_token_timeout


def _timeout(model: ModelConfig, text: VisibleText) -> ProviderError:
    seconds = _silence_allowed(model.first_token_timeout, text)
    what = "The reply stalled for" if text.length else "No reply began within"
    return ProviderError("timeout", f"{what} {seconds:g} s.")
