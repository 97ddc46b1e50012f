"""Counts events by the minute: across workers through Redis, and in this process when that is away."""

import logging
import math
import threading
import time
from collections import OrderedDict
from typing import NamedTuple

from django.conf import settings
from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

logger = logging.getLogger(__name__)

WINDOW_SECONDS = 60
REDIS_TIMEOUT_SECONDS = 0.5
REDIS_REST_SECONDS = 2  # after a failure, so that callers do not each wait for the timeout


class Count(NamedTuple):
    events: int
    seconds_left: int


class Counters:
    def __init__(self, redis_url: str) -> None:
        timeouts = {"socket_timeout": REDIS_TIMEOUT_SECONDS, "socket_connect_timeout": REDIS_TIMEOUT_SECONDS}
        self.redis = Redis.from_url(redis_url, retry=Retry(NoBackoff(), 1), **timeouts) if redis_url else None
        self.redis_rests_until = 0.0
        self.windows: OrderedDict[str, tuple[int, float]] = OrderedDict()  # events and end, oldest first
        self.lock = threading.Lock()

    def add(self, name: str) -> Count:
        """A minute begins with its first event. This blocks, so call it from a thread."""
        here = self._add_here(name)
        return max(here, self._add_in_redis(name) or here)

    def _add_here(self, name: str) -> Count:
        with self.lock:
            now = time.monotonic()
            while self.windows and next(iter(self.windows.values()))[1] <= now:
                self.windows.popitem(last=False)
            events, end = self.windows.get(name, (0, now + WINDOW_SECONDS))
            self.windows[name] = events + 1, end
        return Count(events + 1, min(math.ceil(end - now), WINDOW_SECONDS))

    def _add_in_redis(self, name: str) -> Count | None:
        if self.redis is None or time.monotonic() < self.redis_rests_until:
            return None
        key, steps = f"handoff:count:{name}", self.redis.pipeline()
        steps.set(key, 0, ex=WINDOW_SECONDS, nx=True)
        steps.incr(key)
        steps.pttl(key)
        try:
            _, events, milliseconds = steps.execute()
        except RedisError as error:
            logger.debug("Counting in this process alone: %s", error)
            self.redis_rests_until = time.monotonic() + REDIS_REST_SECONDS
            return None
        return Count(events, max(1, math.ceil(milliseconds / 1000)))


counters = Counters(settings.REDIS_URL)
