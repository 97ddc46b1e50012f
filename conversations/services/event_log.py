"""The one way to change a conversation: lock its row, append events, and tell listeners on commit."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone

from agents_app.languages import override_visitor_language
from conversations.events import EventData, Message, Status
from conversations.models import Conversation, Escalation, Event, Turn, sql
from conversations.runtime.hub import hub
from conversations.services.errors import Superseded, no_such_conversation
from conversations.services.notifications.dispatch import is_escalation, notify
from conversations.services.outcomes import record_outcome
from conversations.services.telemetry import spans
from conversations.services.telemetry.metrics import count_event
from conversations.state import dump

ConversationId = uuid.UUID | str


class EventLog:
    def __init__(self, conversation: Conversation) -> None:
        self.conversation = conversation
        self.events: list[Event] = []

    def append(self, data: EventData, turn: Turn | None = None) -> Event:
        self.conversation.last_seq += 1
        seq = self.conversation.last_seq
        event = Event(conversation=self.conversation, seq=seq, type=data.type, turn=turn, data=data.as_json())
        self.events.append(event)
        return event

    def add_message(self, message: Message, turn: Turn | None = None, *, queued: bool = False) -> Event:
        """A queued message gets its place in the transcript when its turn starts."""
        event = self.append(message, turn)
        if message.role != "notice":
            self.conversation.message_count += 1
            self.conversation.history_digest = ""  # no client holds this history yet
            if not queued:
                event.position = self.next_position()
        if message.role in ("agent", "staff"):
            self.conversation.state.owner_spoke = True
        return event

    def place_message(self, seq: int) -> int:
        """Give a stored message that was queued the next position in the transcript."""
        position = self.next_position()
        sql.place_message(self.conversation.id, seq, position)
        return position

    def next_position(self) -> int:
        self.conversation.transcript_length += 1
        return self.conversation.transcript_length

    def set_status(self, status: str, turn: Turn | None = None) -> None:
        if self.conversation.status != status:
            self.conversation.status = status
            self.append(Status(str(status)), turn)


@contextmanager
def locked(conversation_id: ConversationId, *, epoch: int | None = None) -> Iterator[EventLog]:
    """Open a conversation for writing. A turn passes its epoch, and is refused once that has moved on.

    Inside, `for_visitor` writes in the conversation's language, whoever makes the change.
    """
    with transaction.atomic():
        conversation = sql.conversation_by_id(conversation_id, lock=True)
        if epoch is not None and (conversation is None or conversation.epoch != epoch):
            raise Superseded
        if conversation is None:
            raise no_such_conversation()
        log = EventLog(conversation)
        owner, waiting_since = conversation.owner, conversation.waiting_since
        with override_visitor_language(conversation.language):
            yield log
        record_outcome(conversation, log.events, owner=owner, waiting_since=waiting_since)
        conversation.stored_state = dump(conversation.state)
        conversation.updated_at = timezone.now()
        conversation.save(force_update=True)
        Event.objects.bulk_create(log.events)
        Escalation.objects.bulk_create(
            Escalation(conversation=conversation, created_at=event.at)
            for event in log.events
            if is_escalation(conversation, event)
        )
        transaction.on_commit(lambda: _announce(log))
        notify(conversation, log.events)


def _announce(log: EventLog) -> None:
    conversation = log.conversation
    signal = {
        "kind": "stored",
        "epoch": conversation.epoch,
        "last_seq": conversation.last_seq,
        "token_version": conversation.token_version,
        "events": [event.frame() for event in log.events],
    }
    hub.publish_from_thread(str(conversation.id), signal)
    for event in log.events:
        count_event(event)
        if event.type == "handoff":
            spans.handoff(event)
