"""Answering with a turn: once it has settled, or as server-sent events."""

import json
from collections.abc import AsyncIterator, Iterable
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
from conversations.services.following import IN_PROGRESS, settled, turn_frames
from conversations.services.visibility import Audience


class AlwaysJson(DefaultContentNegotiation):
    """A streaming client accepts only text/event-stream, and must still be able to get a JSON error."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type


def turn_response(turn: Turn, audience: Audience, *, stream: bool) -> HttpResponseBase:
    connection.close()  # none is held while a model writes
    if stream:
        return event_stream(_events(turn, audience))
    turn = async_to_sync(settled)(turn)
    return Response(audience.turn(turn), 202 if turn.status in IN_PROGRESS else 200)


def event_stream(events: AsyncIterator[str]) -> StreamingHttpResponse:
    headers = {"Cache-Control": "no-cache", "X-Accel-Buffering": "no"}
    return StreamingHttpResponse(events, content_type="text/event-stream", headers=headers)


def event(data: Any) -> str:
    return f"data: {json.dumps(data)}\n\n"


async def _events(turn: Turn, audience: Audience) -> AsyncIterator[str]:
    async with aclosing(turn_frames(turn)) as frames:
        async for frame in frames:
            if shown := audience.frame(frame):
                yield event(shown)
