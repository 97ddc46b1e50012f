"""Tells the world outside about handoffs, escalations, guardrails and ended turns, by webhook and signal."""

from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy
from functools import partial

from django.db import connections, transaction
from django.dispatch import Signal

from conversations import signals
from conversations.models import Conversation, Event, sql
from conversations.models.webhooks import Topic
from conversations.services.notifications.webhooks import queue_delivery
from conversations.services.representations import Json

SIGNALS: dict[str, Signal] = {
    Topic.HANDOFF: signals.handed_off,
    Topic.ESCALATION: signals.escalated,
    Topic.TURN_ENDED: signals.turn_ended,
    Topic.GUARDRAIL: signals.guardrail_acted,
}
HOP = ("source", "target", "trigger", "reason")

# Receivers get a thread of their own, in order, so that a slow one holds up no turn.
_receivers = ThreadPoolExecutor(1, thread_name_prefix="signals")


def notify(conversation: Conversation, events: Sequence[Event]) -> None:
    """Call it in the transaction that stores these events."""
    topics = list(_topics(conversation, events))
    if not topics or conversation.channel == Conversation.Channel.TEST:
        return
    webhooks = sql.webhooks_for(conversation.team_id)
    for topic, event, details in topics:
        subscribers, signal = [each for each in webhooks if topic in each.events], SIGNALS[topic]
        if not (subscribers or signal.receivers):
            continue
        payload = _payload(conversation, topic, event, details)
        for webhook in subscribers:
            queue_delivery(webhook, conversation, payload)
        if signal.receivers:
            copies = deepcopy(conversation), deepcopy(payload)  # the turn goes on with the originals
            transaction.on_commit(partial(_receivers.submit, _send, signal, *copies))


def _topics(conversation: Conversation, events: Sequence[Event]) -> Iterator[tuple[str, Event, Json]]:
    hop = {**dict.fromkeys(HOP), "target": conversation.owner}
    for event in events:
        if event.type == "handoff":
            hop = {name: event.data[name] for name in HOP}
            yield Topic.HANDOFF, event, hop
        elif event.type == "turn.ended":
            yield Topic.TURN_ENDED, event, {"turn": event.data["turn"]}
        elif event.type == "guardrail":
            yield Topic.GUARDRAIL, event, event.data
        elif is_escalation(conversation, event):
            yield Topic.ESCALATION, event, {**hop, "facts": conversation.facts}


def is_escalation(conversation: Conversation, event: Event) -> bool:
    if event.type == "status":
        return bool(event.data["status"] == Conversation.Status.WITH_STAFF)
    # Where the entry agent is a desk, the status never changes, and the first message is the news.
    return event.seq == 1 and event.data.get("role") == "user" and conversation.with_staff


def _payload(conversation: Conversation, topic: str, event: Event, details: Json) -> Json:
    about = {
        "id": str(conversation.id),
        "team": conversation.team.slug,
        "user_id": conversation.user_id or None,
        "owner": conversation.owner,
        "status": str(conversation.status),
    }
    data = {"conversation": about, "seq": event.seq, "turn_id": event.frame()["turn_id"], **details}
    return {"type": str(topic), "timestamp": event.at.isoformat(), "data": data}


def _send(signal: Signal, conversation: Conversation, event: Json) -> None:
    try:
        signal.send_robust(Conversation, conversation=conversation, event=event)  # logs what is raised
    finally:
        connections.close_all()
