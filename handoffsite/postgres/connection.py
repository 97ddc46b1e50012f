"""A frozen server keeps its sockets open, so neither TCP nor libpq would ever end a query to it."""

import time
from typing import Any, TypeVar

import psycopg
from psycopg.abc import PQGen
from psycopg.errors import ConnectionTimeout

T = TypeVar("T")

POLL_SECONDS = 0.1
SILENT_POLLS = 20  # between checks on the server. Counted, not timed, in case this process is what froze
CONNECT_SECONDS = 2  # the least that psycopg allows
STILL_FROZEN_SECONDS = 1

_frozen_until = 0.0


def check_server(conninfo: str = "", **params: Any) -> None:
    """Raise OperationalError unless it takes a new connection, and ConnectionTimeout if it is silent."""
    global _frozen_until
    if time.monotonic() < _frozen_until:
        raise ConnectionTimeout("The database does not answer.")
    try:
        psycopg.connect(conninfo, **{**params, "connect_timeout": CONNECT_SECONDS}).close()
    except ConnectionTimeout:
        _frozen_until = time.monotonic() + STILL_FROZEN_SECONDS
        raise


class WatchedConnection(psycopg.Connection):
    """A query may take any time, such as in a migration, as long as the server shows signs of life."""

    def wait(self, gen: PQGen[T], interval: float = POLL_SECONDS, timeout: float | None = None) -> T:
        return super().wait(self._watched(gen), interval, timeout)

    def _watched(self, exchange: PQGen[T]) -> PQGen[T]:
        silent_polls = 0
        try:
            awaited = next(exchange)
            while True:
                ready = yield awaited
                silent_polls = 0 if ready else silent_polls + 1
                if silent_polls == SILENT_POLLS:
                    self._close_if_frozen()
                    silent_polls = 0
                awaited = exchange.send(ready)
        except StopIteration as end:
            return end.value

    def _close_if_frozen(self) -> None:
        try:
            check_server(self.info.dsn, password=self.info.password)
        except ConnectionTimeout:
            self.pgconn.finish()
            raise
        except psycopg.OperationalError:
            pass  # a refusal, such as for too many connections, is a sign of life
