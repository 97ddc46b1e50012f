"""Answering with a turn: once it has settled, or as server-sent events."""

import asyncio
import json
from collections.abc import AsyncGenerator, Iterable
from contextlib import aclosing
from typing import Any

from asgiref.sync import async_to_sync
from django.db import connection
from django.http import HttpResponseBase, StreamingHttpResponse
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.response import Response

from conversations.models import Turn
from conversations.services.access.streams import Access
from conversations.services.access.visibility import Audience
from conversations.services.errors import Refusal
from conversations.services.turn_waiting import IN_PROGRESS, settled, turn_frames

QUIET_SECONDS = 15  # proxies hang up on a stream that is silent for much longer


class AlwaysJson(DefaultContentNegotiation):
    """A streaming client accepts only text/event-stream, and must still be able to get a JSON error."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type


def turn_response(
    turn: Turn, audience: Audience, access: Access, *, stream: bool, wait: float
) -> HttpResponseBase:
    connection.close()  # none is held while a model writes
    if stream:
        return event_stream(_events(turn, audience, access))
    turn = async_to_sync(settled)(turn, wait, access)
    return Response(audience.turn(turn), 202 if turn.status in IN_PROGRESS else 200)


def event_stream(events: AsyncGenerator[str]) -> StreamingHttpResponse:
    headers = {"Cache-Control": "no-cache", "X-Accel-Buffering": "no"}
    return StreamingHttpResponse(kept_alive(events), content_type="text/event-stream", headers=headers)


def event(data: Any) -> str:
    return f"data: {json.dumps(data)}\n\n"


async def kept_alive(events: AsyncGenerator[str], seconds: float = QUIET_SECONDS) -> AsyncGenerator[str]:
    """The events, with a comment line in each long silence."""
    while True:
        coming = asyncio.ensure_future(anext(events, None))
        try:
            while not (await asyncio.wait([coming], timeout=seconds))[0]:
                yield ": waiting\n\n"
        finally:
            coming.cancel()
        if (text := coming.result()) is None:
            return
        yield text


async def _events(turn: Turn, audience: Audience, access: Access) -> AsyncGenerator[str]:
    last = None
    try:
        async with aclosing(turn_frames(turn, access)) as frames:
            async for frame in frames:
                last = frame["type"]
                if shown := audience.frame(frame):
                    yield event(shown)
    except Refusal as refusal:
        yield event({"type": "error", "code": refusal.code, "detail": refusal.detail})
        return
    if last not in ("turn.ended", "turn.waiting"):
        yield event({"type": "error", "code": "not_found", "detail": "The conversation was erased."})
