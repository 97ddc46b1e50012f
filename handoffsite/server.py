"""Daphne, with the background work started at once and turns allowed to finish at the end."""

import asyncio
import signal
from collections.abc import Callable
from typing import Any

from daphne.endpoints import build_endpoint_description_strings
from daphne.server import Server, twisted_loop

from conversations import background
from conversations.runtime.runner import runner
from handoffsite.asgi import application

DRAIN_SECONDS = 25
LAST_FRAMES_SECONDS = 0.2


class HandoffServer(Server):
    def __init__(self, host: str, port: int, on_listening: Callable[[int], None]) -> None:
        endpoints = build_endpoint_description_strings(host=host, port=port)
        super().__init__(application, endpoints=endpoints, signal_handlers=False)
        self.on_listening = on_listening
        self.ports: list[Any] = []
        self.failure = ""
        self.draining: asyncio.Task[None] | None = None

    def listen_success(self, port: Any) -> None:
        self.ports.append(port)
        twisted_loop.call_soon(background.ensure_started)
        twisted_loop.call_soon(self.on_listening, port.getHost().port)
        for number in (signal.SIGINT, signal.SIGTERM):
            twisted_loop.add_signal_handler(number, self.shut_down)

    def listen_error(self, failure: Any) -> None:
        self.failure = failure.getErrorMessage()
        self.stop()

    def shut_down(self) -> None:
        if self.draining:
            return self.stop()  # a second signal means now
        self.draining = asyncio.create_task(self.drain())

    async def drain(self) -> None:
        for port in self.ports:
            port.stopListening()
        await runner.drain(DRAIN_SECONDS)
        await asyncio.sleep(LAST_FRAMES_SECONDS)
        self.stop()
