"""Ends open sockets and streams with the key, token or sign-in that opened them.

Each process asks the database, once for all its streams that share a secret and a team. A visitor's token
needs no asking: the hub reports when it is replaced.
"""

import asyncio
import time
from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing, contextmanager, suppress
from contextvars import Context
from dataclasses import dataclass

from django.db import Error

from conversations.runtime.feed import Feed, Frame
from conversations.runtime.threads import in_db
from conversations.services.access import Caller, identify
from conversations.services.errors import Refusal

CHECK_EVERY_SECONDS = 2
TRUSTED_FOR_SECONDS = 0.5  # after that, a stored event waits for a new check. Deltas never wait


@dataclass(frozen=True)
class Access:
    """Who has been let in to one of a team's conversations."""

    caller: Caller
    team_id: int

    def still_holds(self) -> bool:
        try:
            key = identify(self.caller.secret).key
        except Refusal:
            return False
        return key is None or key.covers(self.team_id)


class Watch:
    """The feeds that depend on one secret, in one team."""

    def __init__(self, access: Access) -> None:
        self.access = access
        self.feeds: set[Feed] = set()
        self.checked_at = time.monotonic()
        self.checking = asyncio.Lock()
        # A fresh context, since the task may outlive the request that began it.
        self.task = asyncio.create_task(self._keep_checking(), context=Context())

    async def check(self) -> None:
        async with self.checking:
            if time.monotonic() - self.checked_at < TRUSTED_FOR_SECONDS:
                return
            feeds = list(self.feeds)  # one that joins meanwhile may have been let in since
            with suppress(Error):  # while the database is away, nothing can be revoked
                if not await in_db(self.access.still_holds):
                    for feed in feeds:
                        feed.revoke()
            self.checked_at = time.monotonic()

    async def _keep_checking(self) -> None:
        while True:
            await asyncio.sleep(CHECK_EVERY_SECONDS)
            await self.check()


_watches: dict[tuple[str, int], Watch] = {}


async def frames_while(access: Access, conversation: str, after: int) -> AsyncGenerator[Frame]:
    """A conversation's frames after that seq, in the full view. Raises Revoked once the access has ended."""
    own = access.caller.conversation
    feed = Feed(conversation, after, own.token_version if own and access.caller.is_visitor else None)
    with _watching(access, feed) as watch:
        async with aclosing(feed.frames()) as frames:
            async for frame in frames:
                if watch and "seq" in frame:
                    await watch.check()
                feed.raise_if_revoked()
                yield frame


@contextmanager
def _watching(access: Access, feed: Feed) -> Iterator[Watch | None]:
    if access.caller.is_visitor:
        yield None
        return
    name = access.caller.secret, access.team_id
    watch = _watches[name] = _watches.get(name) or Watch(access)
    watch.feeds.add(feed)
    try:
        yield watch
    finally:
        watch.feeds.remove(feed)
        if not watch.feeds:
            _watches.pop(name).task.cancel()
