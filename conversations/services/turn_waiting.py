"""Following one turn until it ends or waits, for callers that hold no socket."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing

from asgiref.sync import sync_to_async
from django.db import connection

from conversations.models import Turn
from conversations.runtime.feed import Erased, Feed, Frame, Revoked
from conversations.runtime.threads import in_db
from conversations.services.access import bad_token
from conversations.services.access.streams import Access, frames_while
from conversations.services.errors import no_such_conversation

PATIENCE_SECONDS = 60
IN_PROGRESS = (Turn.Status.QUEUED, Turn.Status.RUNNING)


async def turn_frames(turn: Turn, access: Access | None) -> AsyncGenerator[Frame]:
    """The turn's events from its start, and its deltas, in the full view.

    Raises Refusal if the access ends first. Python code in this process needs none.
    """
    conversation, after = str(turn.conversation_id), turn.first_seq - 1
    feed = frames_while(access, conversation, after) if access else Feed(conversation, after).frames()
    try:
        async with aclosing(feed) as stream:
            async for frame in stream:
                if frame.get("turn_id") != str(turn.id):
                    continue
                yield frame
                if frame["type"] == "turn.ended" or (
                    frame["type"] == "turn.waiting" and await _is_unanswered(frame)
                ):
                    return
    except Erased:
        return
    except Revoked:
        raise bad_token() from None


async def settled(turn: Turn, seconds: float, access: Access | None = None) -> Turn:
    """The turn once it has ended or is waiting, or as it stands when time runs out."""
    if turn.status not in IN_PROGRESS:
        return turn
    try:
        async with asyncio.timeout(seconds), aclosing(turn_frames(turn, access)) as stream:
            async for _frame in stream:
                pass
            latest = await in_db(Turn.objects.filter(pk=turn.pk).first)
    except TimeoutError:
        latest = await _read_without_queueing(turn)
    if latest is None:
        raise no_such_conversation()
    return latest


@sync_to_async
def _read_without_queueing(turn: Turn) -> Turn | None:
    """In the request's own thread. While the database is away, `in_db` has a long queue of failing work."""
    try:
        return Turn.objects.filter(pk=turn.pk).first()
    finally:
        connection.close()


async def _is_unanswered(waiting: Frame) -> bool:
    turns = Turn.objects.filter(pk=waiting["turn_id"], question__id=waiting["turn"]["question"]["id"])
    return await in_db(turns.exists)
