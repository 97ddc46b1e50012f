"""One client's stream of a conversation: each stored event once and in order, with deltas between."""

import asyncio
from collections import deque
from collections.abc import AsyncGenerator, AsyncIterator, Iterator
from typing import Any

from django.db import Error

from conversations.models import Event
from conversations.runtime.hub import PartialReply, Signal, ends_reply, hub
from conversations.runtime.threads import in_db

PAGE = 200
RETRY_SECONDS = 1

Frame = dict[str, Any]


class Revoked(Exception):
    """Whoever opened this feed may read it no longer."""


class Erased(Revoked):
    """Its conversation is gone."""


class Backlog:
    """The signals that a feed has yet to act on. Partial replies replace each other, to bound its size."""

    def __init__(self) -> None:
        self.signals: deque[Signal] = deque()
        self.filled = asyncio.Event()

    def add(self, signal: Signal) -> None:
        if self.signals and signal["kind"] == self.signals[-1]["kind"] == "partial":
            self.signals.pop()  # each has all the text so far
        self.signals.append(signal)
        self.filled.set()

    async def next(self) -> Signal:
        while not self.signals:
            self.filled.clear()
            await self.filled.wait()
        return self.signals.popleft()


class Feed:
    def __init__(self, conversation: str, after: int, token_version: int | None = None) -> None:
        self.conversation = conversation
        self.cursor = after
        self.token_version = token_version
        self.backlog = Backlog()
        self.revoked = False
        self.sent: PartialReply | None = None
        self.recent: deque[Frame] = deque(maxlen=8)  # to know a delta that comes after its own end

    async def frames(self) -> AsyncGenerator[Frame]:
        backlog = self.backlog
        # Listen before reading, so that nothing falls between the two.
        with hub.listening(self.conversation, backlog.add):
            async for event in self._catch_up():
                yield event
            yield {"type": "ready", "last_seq": self.cursor}
            if partial := hub.partial_replies.get(self.conversation):
                backlog.add({"kind": "partial", "partial": partial})
            while True:
                try:
                    async for frame in self._frames_for(await backlog.next()):
                        yield frame
                except Error:
                    await asyncio.sleep(RETRY_SECONDS)  # the database is away
                    backlog.add({"kind": "reconnected"})

    def revoke(self) -> None:
        self.revoked = True
        self.backlog.add({"kind": "revoked"})  # to wake a feed that is waiting

    def raise_if_revoked(self) -> None:
        if self.revoked:
            raise Revoked

    async def _frames_for(self, signal: Signal) -> AsyncIterator[Frame]:
        self.raise_if_revoked()
        match signal["kind"]:
            case "partial":
                for delta in self._delta(signal["partial"]):
                    yield delta
            case "erased":
                raise Erased
            case "stored" if self.token_version is not None and signal["token_version"] > self.token_version:
                raise Revoked
            case "stored" if signal["events"] and signal["events"][0]["seq"] == self.cursor + 1:
                for event in signal["events"]:
                    yield self._passing(event)
            case "stored" | "reconnected" if signal.get("last_seq", self.cursor + 1) > self.cursor:
                async for event in self._catch_up():
                    yield event

    async def _catch_up(self) -> AsyncIterator[Frame]:
        while True:
            events = await in_db(_events_after, self.conversation, self.cursor)
            for event in events:
                yield self._passing(event)
            if len(events) < PAGE:
                return

    def _passing(self, event: Frame) -> Frame:
        self.cursor = event["seq"]
        hub.end_partial_reply(self.conversation, event)
        self.recent.append({key: event.get(key) for key in ("type", "id", "turn_id")})
        return event

    def _delta(self, partial: PartialReply) -> Iterator[Frame]:
        offset = len(self.sent.text) if self.sent and self.sent.message == partial.message else 0
        if len(partial.text) > offset and not any(ends_reply(event, partial) for event in self.recent):
            self.sent = partial
            yield {
                "type": "delta",
                "message": partial.message,
                "turn_id": partial.turn_id,
                "author": partial.author,
                "author_name": partial.author_name,
                "offset": offset,
                "text": partial.text[offset:],
            }


def _events_after(conversation: str, seq: int) -> list[Frame]:
    events = Event.objects.filter(conversation_id=conversation, seq__gt=seq).order_by("seq")
    return [event.frame() for event in events[:PAGE]]
