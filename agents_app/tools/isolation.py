"""Runs a project's own functions where a slow one holds up no turn.

Each call has its own thread and database connections. Async functions share one event loop, which is not
the server's, so a client that a module makes once keeps working from call to call.
"""

import asyncio
import contextvars
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import AbstractContextManager
from functools import cache
from inspect import unwrap
from typing import Any

from asgiref.sync import ThreadSensitiveContext, iscoroutinefunction, sync_to_async
from django.db import connections

from agents_app.tracing import carried_span

MAX_AT_ONCE = 16  # for each function. Further calls wait, within their time limit

_starting = threading.Lock()


class IsolatedFunction:
    """Awaits a sync or async function. Cancelling stops an async one; a sync one's result is dropped."""

    def __init__(
        self, function: Callable[..., Any], finish: Callable[[Any], Any] = lambda result: None
    ) -> None:
        self.function = function
        self.is_async = iscoroutinefunction(unwrap(function, stop=iscoroutinefunction))
        self.finish = finish  # reads the result in the call's thread, since a lazy one may still query
        self._slots = asyncio.Semaphore(MAX_AT_ONCE)

    async def __call__(self, arguments: dict[str, Any]) -> Any:
        with _starting:
            loop = _loop()
        # A fresh context, or asgiref would send the function's queries to the thread of the caller's request.
        calling = self._call(arguments, carried_span())
        call = contextvars.Context().run(asyncio.run_coroutine_threadsafe, calling, loop)
        try:
            return await asyncio.wrap_future(call)
        except asyncio.CancelledError as error:
            if (caller := asyncio.current_task()) and caller.cancelling():
                raise
            raise RuntimeError("Something that the function awaited was cancelled.") from error

    async def _call(self, arguments: dict[str, Any], span: AbstractContextManager[Any]) -> Any:
        await self._slots.acquire()
        with span:
            if self.is_async:
                return await self._await(arguments)
            return await asyncio.shield(self._start_thread(arguments))  # it keeps its slot until it ends

    async def _await(self, arguments: dict[str, Any]) -> Any:
        async with ThreadSensitiveContext():  # the thread that the async ORM uses
            try:
                await sync_to_async(_use_unpooled_connections)()
                return await sync_to_async(self.finish)(await self.function(**arguments))
            except SystemExit as error:  # it would stop the loop
                raise RuntimeError(repr(error)) from error
            finally:
                self._slots.release()
                await sync_to_async(connections.close_all)()

    def _start_thread(self, arguments: dict[str, Any]) -> asyncio.Future[Any]:
        outcome: Future[Any] = Future()
        span = carried_span()

        def run() -> None:
            try:
                _use_unpooled_connections()
                with span:
                    outcome.set_result(self.finish(self.function(**arguments)))
            except (StopIteration, SystemExit) as error:  # an asyncio future cannot carry these
                outcome.set_exception(RuntimeError(repr(error)).with_traceback(error.__traceback__))
            except BaseException as error:
                outcome.set_exception(error)
            finally:
                connections.close_all()

        threading.Thread(target=run, name="function", daemon=True).start()  # one that hangs blocks no exit
        finished = asyncio.wrap_future(outcome)
        finished.add_done_callback(lambda _: self._slots.release())
        return finished


@cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="functions", daemon=True).start()
    return loop


def _use_unpooled_connections() -> None:
    """Slow functions that each held a pooled connection would leave none for turns."""
    for connection in connections.all():
        options = {key: value for key, value in connection.settings_dict["OPTIONS"].items() if key != "pool"}
        connection.settings_dict = {**connection.settings_dict, "OPTIONS": options}
