"""Reads the transcript and its summaries. Every read is bounded, so old conversations stay fast."""

import uuid
from typing import Any

from conversations.context.history import SummaryText, TranscriptMessage
from conversations.models import Summary, sql
from conversations.services.files.for_models import sent_files


def latest_messages(conversation_id: uuid.UUID, *, start: int, limit: int) -> list[TranscriptMessage]:
    return _lines(sql.messages_from(conversation_id, start, limit, newest_first=True))[::-1]


def first_messages(conversation_id: uuid.UUID, *, start: int, limit: int) -> list[TranscriptMessage]:
    return _lines(sql.messages_from(conversation_id, start, limit, newest_first=False))


def summary_from(conversation_id: uuid.UUID, start: int) -> SummaryText:
    stored = Summary.objects.filter(conversation=conversation_id, start=start).values_list("through", "text")
    return SummaryText(*stored.first() or (start - 1,))


def _lines(rows: list[tuple[int, Any]]) -> list[TranscriptMessage]:
    return [
        TranscriptMessage(
            position, data["role"], data["text"], data["complete"], sent_files(data.get("files", ()))
        )
        for position, data in rows
    ]
