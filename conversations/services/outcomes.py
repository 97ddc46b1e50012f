"""Keeps what the reports count up to date, so that they never have to read events."""

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta
from decimal import Decimal

from django.db import transaction
from django.utils import timezone

from conversations.models import Conversation, CountedDay, Event, Mail, Turn

SETTLING_TIME = timedelta(hours=1)  # from the end of a day until it is counted


def record_outcome(
    conversation: Conversation, events: Sequence[Event], *, owner: str, waiting_since: datetime | None
) -> None:
    """Call it before the events are stored, with the owner and the wait as they were before them."""
    usage = conversation.usage
    conversation.cost = None if usage.get("unpriced") else Decimal(usage.get("known_cost", 0))
    if conversation.with_staff and not conversation.escalated_from:
        conversation.escalated_from = owner
    for event in events:
        role = event.data.get("role")
        if role in ("user", "agent"):
            conversation.answered = _is_an_answer(event)
        elif role == "staff" and waiting_since and not _staff_have_written(conversation):
            conversation.first_response_seconds = max(0, round((event.at - waiting_since).total_seconds()))
        elif event.type in ("turn.ended", "turn.waiting") and (turn := event.turn):
            conversation.answered &= _gave_an_answer(turn) and not _has_a_draft(conversation)
            if event.at - turn.created_at > SETTLING_TIME:
                recount_days(turn.created_at, turn.created_at)


def record_sent_draft(conversation: Conversation, draft: Mail) -> None:
    """An agent's reply that was held answers the visitor only once staff send it as it is."""
    reply = conversation.events.filter(seq__in=draft.seqs).order_by("seq").last()
    if reply and reply.turn:
        conversation.answered = _is_an_answer(reply) and _gave_an_answer(reply.turn)


def recount_days(first: datetime, last: datetime) -> None:
    """History has changed between those moments. It waits for the commit, or a count could miss that."""
    days = first.astimezone(UTC).date(), last.astimezone(UTC).date()
    if days[0] < timezone.now().date():
        transaction.on_commit(CountedDay.objects.filter(day__range=days).delete)


def _staff_have_written(conversation: Conversation) -> bool:
    return conversation.events.filter(data__role="staff").exists()


def _has_a_draft(conversation: Conversation) -> bool:
    return bool(conversation.visitor_email) and conversation.mails.filter(status=Mail.Status.DRAFT).exists()


def _is_an_answer(message: Event) -> bool:
    is_reply = message.data["role"] == "agent" and message.turn is not None
    return is_reply and not message.data.get("offers_person")


def _gave_an_answer(turn: Turn) -> bool:
    return turn.status == Turn.Status.COMPLETED and not (turn.fallback and turn.unfitted)
