"""Daphne, with bounded connections, background work started at once, and turns allowed to finish."""

import asyncio
import gc
import resource
import signal
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from autobahn.exception import Disconnected
from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server, twisted_loop
from django.conf import settings

from conversations import jobs
from conversations.consumers import TRY_LATER
from conversations.runtime.runner import runner
from conversations.runtime.threads import in_db
from conversations.services.telemetry.buffer import metrics_buffer
from handoffsite.asgi import application
from handoffsite.serving.connections import MAX_FRAME_BYTES, BoundedRequest, BoundedSocket, is_reading

BACKLOG = 2048  # every tab reconnects at once after a restart
OPEN_FILES = 65_536
LAST_FRAMES_SECONDS = 0.2
LAST_REQUESTS_SECONDS = 2


class HandoffServer(Server):
    def __init__(self, host: str, port: int, on_listening: Callable[[int], None]) -> None:
        (endpoint,) = build_endpoint_description_strings(host=host, port=port)
        super().__init__(
            application,
            endpoints=[f"{endpoint}:backlog={BACKLOG}"],
            signal_handlers=False,
            request_buffer_size=65_536,
            websocket_max_frame_size=MAX_FRAME_BYTES,
            websocket_max_message_size=MAX_FRAME_BYTES,
        )
        self.on_listening = on_listening
        self.port: Any = None
        self.failure = ""
        self.draining: asyncio.Task[None] | None = None

    def listen_success(self, port: Any) -> None:
        self.port = port
        self._bound_connections()
        _allow_many_sockets()
        _collect_garbage_less_often()
        twisted_loop.call_soon(jobs.ensure_started)
        twisted_loop.call_soon(self.on_listening, port.getHost().port)
        for number in (signal.SIGINT, signal.SIGTERM):
            twisted_loop.add_signal_handler(number, self.shut_down)

    def listen_error(self, failure: Any) -> None:
        self.failure = failure.getErrorMessage()
        self.stop()

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        transport = protocol.transport
        if not (transport and transport.producerPaused) or await is_reading(transport):
            with suppress(Disconnected):  # the visitor has begun to close, and the consumer hears next
                await super().handle_reply(protocol, message)

    def shut_down(self) -> None:
        if self.draining:
            return runner.stop_jobs()  # a second signal means now
        self.draining = asyncio.create_task(self.drain())

    async def drain(self) -> None:
        try:
            self.port.stopListening()
            await runner.drain(settings.HANDOFF_DRAIN_SECONDS)
            await asyncio.sleep(LAST_FRAMES_SECONDS)
            await self._end_connections()
            await in_db(metrics_buffer.save)
        finally:
            self.stop()

    async def _end_connections(self) -> None:
        """Close connections before the loop stops, or a request's thread could wait on it for ever."""
        for protocol in list(self.connections):
            if isinstance(protocol, BoundedSocket) and protocol.state == protocol.STATE_OPEN:
                protocol.serverClose(TRY_LATER)
        tasks = [task for each in self.connections.values() if (task := each.get("application_instance"))]
        if tasks:
            await asyncio.wait(tasks, timeout=LAST_REQUESTS_SECONDS)
            for protocol in list(self.connections):
                if protocol.transport and protocol.transport.connected:
                    protocol.transport.abortConnection()
            await asyncio.wait(tasks, timeout=LAST_REQUESTS_SECONDS)

    def _bound_connections(self) -> None:
        """Daphne makes its factories as it starts to run, and has no setting for their classes."""
        build_channel = self.http_factory.buildProtocol

        def build_bounded_channel(address: Any) -> Any:
            channel = build_channel(address)
            channel.requestFactory = BoundedRequest
            return channel

        self.http_factory.buildProtocol = build_bounded_channel
        self.ws_factory.protocol = BoundedSocket
        self.ws_factory.setProtocolOptions(failByDrop=False)  # says why, with 1009 for too large a frame


def _collect_garbage_less_often() -> None:
    """Collections find little: imports are never freed, and reference counting frees most of a turn."""
    gc.freeze()
    gc.set_threshold(20_000)


def _allow_many_sockets() -> None:
    """The usual soft limit is 1,024 open files."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, OPEN_FILES)
    if 0 <= soft < wanted:
        with suppress(ValueError, OSError):  # macOS allows fewer than it says
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
