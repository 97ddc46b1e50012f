"""Reads the transcript and its summaries. Every read is bounded, so old conversations stay fast."""

import uuid

from django.db.models import QuerySet

from conversations.context.history import Line, Recap
from conversations.models import Event, Summary


def latest_lines(conversation_id: uuid.UUID, *, start: int, limit: int) -> list[Line]:
    return _lines(_messages(conversation_id, start).order_by("-position")[:limit])[::-1]


def first_lines(conversation_id: uuid.UUID, *, start: int, limit: int) -> list[Line]:
    return _lines(_messages(conversation_id, start).order_by("position")[:limit])


def recap_from(conversation_id: uuid.UUID, start: int) -> Recap:
    summaries = Summary.objects.filter(conversation_id=conversation_id, start=start)
    return Recap(*summaries.values_list("through", "text").first() or (start - 1,))


def _messages(conversation_id: uuid.UUID, start: int) -> QuerySet[Event]:
    # Django drops a bound that is below the column's range, and events with no position would then match.
    return Event.objects.filter(conversation_id=conversation_id, position__gte=max(start, 1))


def _lines(messages: QuerySet[Event]) -> list[Line]:
    rows = messages.values_list("position", "data")
    return [Line(position or 0, data["role"], data["text"], data["complete"]) for position, data in rows]
