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
ERASURE_CHECKS = 500  # conversations in one sweep: naming thousands in a query would hold up the turns

# A signal's "kind" is one of:
#   stored       events were committed: epoch, last_seq, events, token_version
#   delta        more of a reply: draft (the fields of PartialReply), offset, text
#   partial      what listeners get for a delta: the whole PartialReply so far
#   resend, erased, reconnected
Signal = dict[str, Any]
Listener = Callable[[Signal], None]


@dataclass(frozen=True)
class PartialReply:
    """The message that an agent is writing."""

    message: str
    turn_id: str
    author: str
    author_name: str
    epoch: int
    position: int  # that it will take in the transcript
    text: str = ""


class Hub:
    def __init__(self) -> None:
        self.listeners: dict[str, set[Listener]] = {}
        self.partial_replies: dict[str, PartialReply] = {}
        self.epochs: dict[str, int] = {}  # the highest heard of, for conversations with listeners
        self.unchecked: list[str] = []  # those that the sweep has yet to look for, in this round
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
                self.partial_replies.pop(conversation, None)
                self.epochs.pop(conversation, None)
                if self.relay:
                    self.relay.unfollow(conversation)

    def publish(self, conversation: str, signal: Signal) -> None:
        self._deliver(conversation, signal)
        if self.relay:
            self.relay.send(conversation, signal)

    def publish_from_thread(self, conversation: str, signal: Signal) -> None:
        if self.loop and not self.loop.is_closed():
            self.loop.call_soon_threadsafe(self.publish, conversation, signal, context=Context())

    def end_partial_reply(self, conversation: str, event: dict[str, Any]) -> None:
        """Forget the partial reply if this event ends it, so that nobody who joins later is shown it."""
        if (partial := self.partial_replies.get(conversation)) and ends_reply(event, partial):
            del self.partial_replies[conversation]

    def _deliver(self, conversation: str, signal: Signal) -> None:
        if conversation not in self.listeners:
            return
        match signal["kind"]:
            case "delta" if partial := self._extend_partial_reply(conversation, signal):
                signal = {"kind": "partial", "partial": partial}
            case "delta":
                return
            case "stored":
                self._note_epoch(conversation, signal["epoch"])
                for event in signal["events"]:
                    self.end_partial_reply(conversation, event)
            case "reconnected" if self.relay:
                self.relay.send(conversation, {"kind": "resend"})
        for listener in list(self.listeners[conversation]):
            listener(signal)

    def _extend_partial_reply(self, conversation: str, delta: Signal) -> PartialReply | None:
        fields, partial = delta["draft"], self.partial_replies.get(conversation)
        if fields["epoch"] < self._note_epoch(conversation, fields["epoch"]):
            return None  # from a worker that has yet to learn that it lost the turn
        so_far = partial.text if partial and partial.message == fields["message"] else ""
        if delta["offset"] > len(so_far):
            self.publish(conversation, {"kind": "resend"})
            return None
        text = so_far + delta["text"][len(so_far) - delta["offset"] :]
        self.partial_replies[conversation] = PartialReply(**fields, text=text)
        return self.partial_replies[conversation]

    def _note_epoch(self, conversation: str, epoch: int) -> int:
        if epoch > self.epochs.get(conversation, 0):
            self.epochs[conversation] = epoch
            self.partial_replies.pop(conversation, None)
        return self.epochs.get(conversation, 0)

    async def _sweep(self) -> None:
        since = timezone.now()
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            now = timezone.now()
            try:
                if self.listeners:
                    await self._report_changes(since - SWEEP_OVERLAP)
                    await self._report_erasures()
                since = now
            except Error as error:
                logger.warning("Could not check for missed events: %s", error)

    async def _report_changes(self, since: datetime) -> None:
        for row in await in_db(_changed_since, since):
            self._deliver(str(row.pop("id")), {"kind": "stored", "events": [], **row})

    async def _report_erasures(self) -> None:
        waiting = self.unchecked or list(self.listeners)
        batch, self.unchecked = waiting[:ERASURE_CHECKS], waiting[ERASURE_CHECKS:]
        for conversation in await in_db(_missing, batch):
            self._deliver(conversation, {"kind": "erased"})


def ends_reply(event: dict[str, Any], partial: PartialReply) -> bool:
    if event["type"] == "message":
        return event["id"] == partial.message
    return event["type"] == "turn.ended" and event["turn_id"] == partial.turn_id


def _changed_since(since: datetime) -> list[dict[str, Any]]:
    changed = Conversation.objects.filter(updated_at__gte=since)
    return [dict(row) for row in changed.values("id", "epoch", "last_seq", "token_version")]


def _missing(conversations: list[str]) -> set[str]:
    found = Conversation.objects.filter(pk__in=conversations).values_list("pk", flat=True)
    return set(conversations) - set(map(str, found))


hub = Hub()
