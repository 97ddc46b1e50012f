"""Blocking work, kept off the event loop and off the one thread that Channels shares between sockets."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar
from weakref import WeakValueDictionary

from django.db import connection

from agents_app.languages import override_visitor_language, visitor_language
from agents_app.matching.training import current_store, using_store
from agents_app.tracing import carried_span

P = ParamSpec("P")
T = TypeVar("T")

# SQLite has one writer, and a second thread would only sleep on its lock.
_SQLITE = connection.vendor == "sqlite"
_database = ThreadPoolExecutor(1 if _SQLITE else 8, thread_name_prefix="database")
_matching = ThreadPoolExecutor(16, thread_name_prefix="matching")
_team_locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()


async def in_db(function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Run whole transactions."""
    return await _run_in(_database, partial(function, *args, **kwargs))


async def in_db_even_if_cancelled(function: Callable[P, object], *args: P.args, **kwargs: P.kwargs) -> None:
    """For what has been spent. Cancelling a task that awaits `in_db` drops work that no thread has begun."""
    await asyncio.shield(in_db(function, *args, **kwargs))


async def for_team(team: str, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
    """Run a team's text matching. It holds one thread at most, so that it stalls no other team."""
    async with _team_locks.setdefault(team, asyncio.Lock()):
        return await _run_in(_matching, partial(function, *args, **kwargs))


async def _run_in(threads: ThreadPoolExecutor, function: Callable[[], T]) -> T:
    work = _with_callers_context(function)

    def run() -> T:
        try:
            return work()
        finally:
            if not _SQLITE:
                connection.close()  # gives it back to its pool

    return await asyncio.get_running_loop().run_in_executor(threads, run)


def _with_callers_context(function: Callable[[], T]) -> Callable[[], T]:
    """The function, to run in another thread with the caller's visitor language, training store and span.

    Not `copy_context`, which would also bring along a request's own state, such as asgiref's choice of
    thread. So any other context variable that these threads need must be added here.
    """
    language, store, span = visitor_language.get(), current_store.get(), carried_span()

    def run() -> T:
        with override_visitor_language(language), using_store(store), span:
            return function()

    return run
