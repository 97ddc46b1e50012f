"""Carries the hub's signals between workers, over Redis pub/sub."""

import asyncio
import json
import logging
import uuid
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from redis.asyncio import Redis
from redis.asyncio.client import PubSub
from redis.exceptions import RedisError

logger = logging.getLogger(__name__)

PREFIX = "handoff:"
OUTBOX_SIZE = 10_000


class Relay:
    def __init__(self, url: str, deliver: Callable[[str, dict[str, Any]], None]) -> None:
        self.url = url
        self.deliver = deliver
        self.name = uuid.uuid4().hex
        self.wanted: set[str] = set()
        self.wanted_changed = asyncio.Event()
        self.outbox: asyncio.Queue[tuple[str, str]] = asyncio.Queue(OUTBOX_SIZE)

    def follow(self, conversation: str) -> None:
        self.wanted.add(PREFIX + conversation)
        self.wanted_changed.set()

    def unfollow(self, conversation: str) -> None:
        self.wanted.discard(PREFIX + conversation)
        self.wanted_changed.set()

    def send(self, conversation: str, signal: dict[str, Any]) -> None:
        with suppress(asyncio.QueueFull):
            self.outbox.put_nowait((PREFIX + conversation, self.name + json.dumps(signal)))

    async def serve(self) -> None:
        while True:
            try:
                async with Redis.from_url(self.url, decode_responses=True) as redis, redis.pubsub() as pubsub:
                    await pubsub.subscribe(PREFIX + self.name)  # opens the connection, and keeps it listening
                    async with asyncio.TaskGroup() as tasks:
                        tasks.create_task(self._publish(redis))
                        tasks.create_task(self._subscribe(pubsub))
                        tasks.create_task(self._receive(pubsub))
            except* (RedisError, OSError) as errors:
                logger.warning(
                    "Redis is unreachable, so other workers' replies arrive whole: %s", errors.exceptions[0]
                )
            await asyncio.sleep(1)
            self.outbox = asyncio.Queue(OUTBOX_SIZE)  # what is in it has gone stale

    async def _publish(self, redis: Redis) -> None:
        while True:
            batch = redis.pipeline(transaction=False)
            batch.publish(*await self.outbox.get())
            while not self.outbox.empty():
                batch.publish(*self.outbox.get_nowait())
            await batch.execute()

    async def _subscribe(self, pubsub: PubSub) -> None:
        subscribed: set[str] = set()
        while True:
            self.wanted_changed.clear()
            wanted = set(self.wanted)
            if wanted - subscribed:
                await pubsub.subscribe(*(wanted - subscribed))
            if subscribed - wanted:
                await pubsub.unsubscribe(*(subscribed - wanted))
            subscribed = wanted
            await self.wanted_changed.wait()

    async def _receive(self, pubsub: PubSub) -> None:
        while True:
            if not (message := await pubsub.get_message(timeout=2)):
                continue
            conversation = message["channel"].removeprefix(PREFIX)
            if message["type"] == "subscribe":
                self.deliver(conversation, {"kind": "reconnected"})
            elif message["type"] == "message" and not message["data"].startswith(self.name):
                self.deliver(conversation, json.loads(message["data"][len(self.name) :]))
