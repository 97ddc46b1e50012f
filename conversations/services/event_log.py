"""The one way to change a conversation: lock its row, append events, and tell listeners on commit."""

import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import transaction
from django.utils import timezone

from conversations.models import Conversation, Event, Turn, sql
from conversations.runtime.hub import hub
from conversations.services.errors import Superseded, no_such_conversation
from conversations.services.notifications.dispatch import notify
from conversations.state import dump

ConversationId = uuid.UUID | str


class Log:
    def __init__(self, conversation: Conversation) -> None:
        self.conversation = conversation
        self.events: list[Event] = []

    def append(self, type: str, turn: Turn | None = None, /, **data: Any) -> Event:
        self.conversation.last_seq += 1
        event = Event(
            conversation=self.conversation, seq=self.conversation.last_seq, type=type, turn=turn, data=data
        )
        self.events.append(event)
        return event

    def say(
        self, role: str, text: str, turn: Turn | None = None, *, queued: bool = False, **data: Any
    ) -> Event:
        """Add a message. A queued one gets its place in the transcript when its turn starts."""
        defaults = {
            "id": str(uuid.uuid4()),
            "author": None,
            "author_name": None,
            "client_id": None,
            "complete": True,
        }
        event = self.append("message", turn, **{**defaults, "role": role, "text": text, **data})
        if role != "notice":
            self.conversation.message_count += 1
            self.conversation.tip = ""  # no client holds this history yet
            if not queued:
                event.position = self.next_position()
        if role in ("agent", "staff"):
            self.conversation.standing.owner_spoke = True
        return event

    def next_position(self) -> int:
        self.conversation.transcript_length += 1
        return self.conversation.transcript_length

    def set_status(self, status: str, turn: Turn | None = None) -> None:
        if self.conversation.status != status:
            self.conversation.status = status
            self.append("status", turn, status=str(status))


@contextmanager
def locked(conversation_id: ConversationId, *, epoch: int | None = None) -> Iterator[Log]:
    """Open a conversation for writing. A turn passes its epoch, and is refused once that has moved on."""
    with transaction.atomic():
        conversation = sql.conversation_by_id(conversation_id, lock=True)
        if epoch is not None and (conversation is None or conversation.epoch != epoch):
            raise Superseded
        if conversation is None:
            raise no_such_conversation()
        log = Log(conversation)
        yield log
        conversation.state = dump(conversation.standing)
        conversation.updated_at = timezone.now()
        sql.update(conversation)
        sql.insert(log.events)
        transaction.on_commit(lambda: _announce(log))
        notify(conversation, log.events)


def _announce(log: Log) -> None:
    conversation = log.conversation
    signal = {
        "kind": "stored",
        "epoch": conversation.epoch,
        "last_seq": conversation.last_seq,
        "token_version": conversation.token_version,
        "events": [event.frame() for event in log.events],
    }
    hub.publish_from_thread(str(conversation.id), signal)
