"""Bounds on what one connection can make Daphne hold, which by itself buffers without limit."""

import asyncio
import json
import logging
import re
import time
from typing import Any

from daphne.http_protocol import WebRequest
from daphne.server import twisted_loop
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings

from conversations.services.files.limits import MAX_MEGABYTES, MAX_OPENAI_REQUEST_MEGABYTES

logger = logging.getLogger(__name__)

MEGABYTE = 1024 * 1024
MAX_FRAME_BYTES = MEGABYTE  # the longest message takes 384 kB if it is all escaped emoji
# By the first pattern that the path starts with. Files have lower limits of their own, with better advice.
MAX_BODY_BYTES = {
    b"/admin/login/": MEGABYTE,
    b"/admin/": 32 * MEGABYTE,
    b"/api/v1/conversations/[^/]+/files/": MAX_MEGABYTES * MEGABYTE + 65_536,  # with the form around it
    b"/api/v1/libraries/": 32 * MEGABYTE,
    b"/api/v1/teams/": 8 * MEGABYTE,
    b"/v1/": MAX_OPENAI_REQUEST_MEGABYTES * MEGABYTE,
    b"": MEGABYTE,
}
MAX_UNREAD_FRAMES = 8
LINGER_SECONDS = 5
PAUSE_SECONDS = 0.05


class BoundedRequest(WebRequest):
    """Refuses a large body as soon as it is announced or, if it comes in chunks, grows too large."""

    refused = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, parsePOSTFormSubmission=False, **kwargs)  # Django does, off the event loop

    def gotLength(self, length: int | None) -> None:
        super().gotLength(length)
        path = self.channel._path  # self.path is set only once the body has arrived
        self.limit = next(size for start, size in MAX_BODY_BYTES.items() if re.match(start, path))
        if length and length > self.limit:
            self.requestHeaders.removeHeader(b"Expect")
            self.refuse()

    def handleContentChunk(self, data: bytes) -> None:
        if self.refused:
            return
        super().handleContentChunk(data)
        if self.content.tell() > self.limit:
            self.refuse()

    def process(self) -> Any:
        return self.transport.loseConnection() if self.refused else super().process()

    def refuse(self) -> None:
        self.refused = True
        detail = f"The request is too large: the limit here is {self.limit // MEGABYTE} MB."
        kind, body = "application/json", json.dumps({"error": {"code": "too_large", "detail": detail}})
        if self.channel._path.startswith(b"/admin/"):  # where a person reads it
            kind, body = "text/plain", f"{detail} Nothing was saved. Go back, and send it in smaller parts."
        head = ["HTTP/1.1 413 Content Too Large", f"Content-Type: {kind}", "Connection: close"]
        self.transport.write("\r\n".join([*head, f"Content-Length: {len(body)}", "", body]).encode())
        # Most clients read only once they have finished sending, so the rest is thrown away for a while.
        twisted_loop.call_later(LINGER_SECONDS, self.transport.abortConnection)


class BoundedSocket(WebSocketProtocol):
    """Stops reading from a client while the consumer has a backlog of its frames."""

    def onMessage(self, payload: bytes, isBinary: bool) -> None:
        super().onMessage(payload, isBinary)
        if self.application_queue.qsize() == MAX_UNREAD_FRAMES:
            self.transport.pauseProducing()
            self.resume_when_read()

    def resume_when_read(self) -> None:
        if self.application_queue.empty() or self.state != self.STATE_OPEN:
            self.transport.resumeProducing()
        else:
            twisted_loop.call_later(PAUSE_SECONDS, self.resume_when_read)


async def is_reading(transport: Any) -> bool:
    """Wait until the client has taken what it was sent. One that stalls is cut off, and can resume."""
    deadline = time.monotonic() + settings.HANDOFF_STALL_SECONDS
    while transport.producerPaused and transport.connected:
        if time.monotonic() > deadline:
            logger.warning("Cut off a client that had stopped reading")
            transport.abortConnection()
            return False
        await asyncio.sleep(PAUSE_SECONDS)
    return True
