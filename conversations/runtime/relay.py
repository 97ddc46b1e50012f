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
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

logger = logging.getLogger(__name__)

PREFIX = "handoff:"
OUTBOX_SIZE = 10_000
PING_SECONDS = 10
RECONNECT_SECONDS = 1


class Relay:
    def __init__(self, url: str, deliver: Callable[[str, dict[str, Any]], None]) -> None:
        self.url = url
        self.deliver = deliver
        self.name = uuid.uuid4().hex
        self.lost = False
        self.wanted: set[str] = set()
        self.subscribed: set[str] = set()  # as Redis has confirmed
        self.changed: set[str] = set()
        self.woken = asyncio.Event()
        self.outbox: asyncio.Queue[tuple[str, str]] = asyncio.Queue(OUTBOX_SIZE)
        # Most conversations have every tab on the worker that runs the turn, and then deltas stay at home.
        self.unshared: set[str] = set()
        self.maybe_unshared: set[str] = set()

    def follow(self, conversation: str) -> None:
        self.wanted.add(conversation)
        self.changed.add(conversation)
        self.woken.set()

    def unfollow(self, conversation: str) -> None:
        self.wanted.discard(conversation)
        self.changed.add(conversation)
        self.woken.set()

    def send(self, conversation: str, signal: dict[str, Any]) -> None:
        if self.lost or (signal["kind"] == "delta" and conversation in self.unshared):
            return
        with suppress(asyncio.QueueFull):
            self.outbox.put_nowait((conversation, self.name + json.dumps(signal)))

    async def serve(self) -> None:
        while True:
            try:
                await self._connect_and_relay()
            except* Exception as errors:
                if not self.lost:
                    cause = errors.exceptions[0]
                    logger.warning("Lost Redis, so other workers' replies arrive late and whole: %s", cause)
            self.lost, self.outbox = True, asyncio.Queue(OUTBOX_SIZE)  # what was in it has gone stale
            self.subscribed.clear()
            self.unshared.clear()
            await asyncio.sleep(RECONNECT_SECONDS)

    async def _connect_and_relay(self) -> None:
        # With no retries of its own, every break in the connection reaches `serve`, which starts afresh.
        redis = Redis.from_url(
            self.url, decode_responses=True, health_check_interval=PING_SECONDS, retry=Retry(NoBackoff(), 0)
        )
        async with redis, redis.pubsub() as pubsub:
            await pubsub.subscribe(PREFIX + self.name)  # opens the connection, and keeps it listening
            if self.lost:
                logger.info("Redis is back")
            self.lost, self.changed = False, set(self.wanted)
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._publish(redis))
                tasks.create_task(self._subscribe(pubsub))
                tasks.create_task(self._receive(pubsub))

    async def _publish(self, redis: Redis) -> None:
        while True:
            batch = [await self.outbox.get()]
            batch += [self.outbox.get_nowait() for _ in range(self.outbox.qsize())]
            pipeline = redis.pipeline(transaction=False)
            for conversation, payload in batch:
                pipeline.publish(PREFIX + conversation, payload)
            self.maybe_unshared = {conversation for conversation, _ in batch} & self.subscribed
            for (conversation, _), receivers in zip(batch, await pipeline.execute(), strict=True):
                if receivers == 1 and conversation in self.maybe_unshared:
                    self.unshared.add(conversation)
                else:
                    self.unshared.discard(conversation)

    async def _subscribe(self, pubsub: PubSub) -> None:
        while True:
            self.woken.clear()
            changed, self.changed = self.changed, set()
            come, gone = changed & self.wanted, changed - self.wanted
            self.subscribed -= gone
            self.unshared -= gone
            self.maybe_unshared -= gone
            if come:
                await pubsub.subscribe(*(PREFIX + conversation for conversation in come))
            if gone:
                await pubsub.unsubscribe(*(PREFIX + conversation for conversation in gone))
            await self.woken.wait()

    async def _receive(self, pubsub: PubSub) -> None:
        while True:
            if not (message := await pubsub.get_message(timeout=PING_SECONDS / 4)):
                continue
            conversation = (message["channel"] or "").removeprefix(PREFIX)
            if message["type"] == "subscribe" and conversation in self.wanted:
                self.subscribed.add(conversation)
                self.deliver(conversation, {"kind": "reconnected"})  # which announces us, with a resend
            elif message["type"] == "message" and not message["data"].startswith(self.name):
                self.unshared.discard(conversation)
                self.maybe_unshared.discard(conversation)
                self.deliver(conversation, json.loads(message["data"][len(self.name) :]))
