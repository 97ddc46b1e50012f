"""Tells a conversation's listeners, here and on other workers, that something has happened.

Delivery is best effort. The database is the truth, and a sweep reports whatever was missed.
Channels' in-memory layer scans every socket for every message, so it is not used.
"""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import Context
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.db import Error
from django.utils import timezone

from conversations.models import Conversation
from conversations.runtime.relay import Relay
from conversations.runtime.threads import in_db

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 2
SWEEP_OVERLAP = timedelta(seconds=10)  # for slow commits, and clocks that differ

# By "kind":  stored (epoch, last_seq, events, token_version) · delta (the fields of Draft, and offset)
#             resend · erased · reconnected.   Listeners get a delta as `draft`, with the whole Draft so far.
Signal = dict[str, Any]
Listener = Callable[[Signal], None]


@dataclass(frozen=True)
class Draft:
    """The message that an agent is writing."""

    message: str
    turn_id: str
    author: str
    author_name: str
    position: int  # that it will take in the transcript
    text: str = ""


class Hub:
    def __init__(self) -> None:
        self.listeners: dict[str, set[Listener]] = {}
        self.drafts: dict[str, Draft] = {}
        self.loop: asyncio.AbstractEventLoop | None = None
        self.relay: Relay | None = None

    async def serve(self) -> None:
        self.loop = asyncio.get_running_loop()
        self.relay = Relay(settings.REDIS_URL, self._deliver) if settings.REDIS_URL else None
        await asyncio.gather(self._sweep(), *([self.relay.serve()] if self.relay else []))

    @contextmanager
    def listening(self, conversation: str, listener: Listener) -> Iterator[None]:
        listeners = self.listeners.setdefault(conversation, set())
        if self.relay and not listeners:
            self.relay.follow(conversation)
        listeners.add(listener)
        try:
            yield
        finally:
            listeners.remove(listener)
            if not listeners:
                del self.listeners[conversation]
                self.drafts.pop(conversation, None)
                if self.relay:
                    self.relay.unfollow(conversation)

    def publish(self, conversation: str, signal: Signal) -> None:
        self._deliver(conversation, signal)
        if self.relay:
            self.relay.send(conversation, signal)

    def publish_from_thread(self, conversation: str, signal: Signal) -> None:
        if self.loop and not self.loop.is_closed():
            self.loop.call_soon_threadsafe(self.publish, conversation, signal, context=Context())

    def _deliver(self, conversation: str, signal: Signal) -> None:
        if conversation not in self.listeners:
            return
        draft = self.drafts.get(conversation)
        match signal["kind"]:
            case "delta":
                so_far = draft.text if draft and draft.message == signal["draft"]["message"] else ""
                if signal["offset"] > len(so_far):
                    return self.publish(conversation, {"kind": "resend"})
                text = so_far + signal["text"][len(so_far) - signal["offset"] :]
                self.drafts[conversation] = Draft(**signal["draft"], text=text)
                signal = {"kind": "draft", "draft": self.drafts[conversation]}
            case "stored" if draft and any(ends_draft(event, draft) for event in signal["events"]):
                del self.drafts[conversation]
            case "reconnected" if self.relay:
                self.relay.send(conversation, {"kind": "resend"})
        for listener in list(self.listeners[conversation]):
            listener(signal)

    async def _sweep(self) -> None:
        since = timezone.now()
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            now = timezone.now()
            try:
                rows = await in_db(_changed_since, since - SWEEP_OVERLAP) if self.listeners else []
            except Error as error:
                logger.warning("Could not check for missed events: %s", error)
                continue
            since = now
            for row in rows:
                self._deliver(str(row.pop("id")), {"kind": "stored", "events": [], **row})


def ends_draft(event: dict[str, Any], draft: Draft) -> bool:
    if event["type"] == "message":
        return event["id"] == draft.message
    return event["type"] == "turn.ended" and event["turn_id"] == draft.turn_id


def _changed_since(since: datetime) -> list[dict[str, Any]]:
    changed = Conversation.objects.filter(updated_at__gte=since)
    return [dict(row) for row in changed.values("id", "epoch", "last_seq", "token_version")]


hub = Hub()
