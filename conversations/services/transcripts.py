"""Reads the transcript and its summaries. Every read is bounded, so old conversations stay fast."""

import uuid
from typing import Any

from conversations.context.history import Line, Recap
from conversations.models import sql


def latest_lines(conversation_id: uuid.UUID, *, start: int, limit: int) -> list[Line]:
    return _lines(sql.messages_from(conversation_id, start, limit, newest_first=True))[::-1]


def first_lines(conversation_id: uuid.UUID, *, start: int, limit: int) -> list[Line]:
    return _lines(sql.messages_from(conversation_id, start, limit, newest_first=False))


def recap_from(conversation_id: uuid.UUID, start: int) -> Recap:
    return Recap(*sql.summary_from(conversation_id, start) or (start - 1,))


def _lines(rows: list[tuple[int, Any]]) -> list[Line]:
    return [Line(position, data["role"], data["text"], data["complete"]) for position, data in rows]
