"""Time limits for calls to other servers, which a pause of this process does not use up.

A worker that was frozen, swapped out or migrated wakes to find its timers overdue and the answers waiting
unread. With `asyncio.timeout` it would blame every server that it was talking to.
"""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

STEPS = 20


class Countdown:
    """Counts time in steps. A step that ends late is still one step, so a pause costs one at most."""

    def __init__(self, on_end: Callable[[], None] = lambda: None) -> None:
        self._on_end = on_end
        self._step_seconds = 0.0
        self._steps_left = 0
        self._timer: asyncio.TimerHandle | None = None

    def __enter__(self) -> "Countdown":
        return self

    def __exit__(self, *error: object) -> None:
        self._stop()

    @property
    def seconds_left(self) -> float:
        return self._steps_left * self._step_seconds

    def allow(self, seconds: float) -> None:
        """Count that long from now, in place of what was left."""
        if self._timer and seconds / STEPS == self._step_seconds:
            # Moving a timer costs more than reading a token, so the step under way is added instead.
            self._steps_left = STEPS + 1
            return
        self._stop()
        self._step_seconds, self._steps_left = seconds / STEPS, STEPS
        self._begin_step()

    def _begin_step(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(self._step_seconds, self._end_step)

    def _end_step(self) -> None:
        self._timer, self._steps_left = None, self._steps_left - 1
        if self._steps_left:
            self._begin_step()
        else:
            self._on_end()

    def _stop(self) -> None:
        if self._timer:
            self._timer.cancel()


@asynccontextmanager
async def time_limit(seconds: float) -> AsyncIterator[Countdown]:
    """Raises TimeoutError, as `asyncio.timeout` does."""

    def expire() -> None:
        if not timeout.expired():
            timeout.reschedule(0)

    async with asyncio.timeout(None) as timeout:
        with Countdown(expire) as countdown:
            countdown.allow(seconds)
            yield countdown
