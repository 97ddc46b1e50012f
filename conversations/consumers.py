"""The websocket. It parses frames, calls services and relays the feed; turns run elsewhere."""

import asyncio
import json
import logging
from contextlib import aclosing, suppress
from typing import Any

from channels.consumer import get_handler_name
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.routing import URLRouter
from channels.security.websocket import WebsocketDenier
from django.db import Error
from django.urls import path, re_path
from django.utils.translation import gettext as _

from agents_app.languages import for_visitor, override_visitor_language
from conversations import frames
from conversations.models import Conversation
from conversations.runtime.feed import Revoked
from conversations.runtime.threads import in_db
from conversations.services.access import Caller, conversation_for, identify, is_erased
from conversations.services.access.origins import is_allowed_origin, is_own
from conversations.services.access.rate_limits import admit, holding_socket
from conversations.services.access.streams import Access, frames_while
from conversations.services.access.visibility import Audience
from conversations.services.errors import Refusal
from conversations.services.handoffs import go_back
from conversations.services.questions import answer_question
from conversations.services.telemetry.buffer import metrics_buffer
from conversations.services.turns import accept_message, cancel_turn

logger = logging.getLogger(__name__)

BAD_TOKEN, TOO_MANY, TRY_LATER = 4401, 4429, 4503
HELLO_SECONDS = 10
MAX_REFUSALS_IN_A_ROW = 100


class ConversationConsumer(AsyncWebsocketConsumer):
    secret: str | None = None
    audience: Audience
    language = ""
    refusals = 0
    closed = False
    task: asyncio.Task[None] | None = None  # waits for hello, then relays the feed

    async def dispatch(self, message: dict[str, Any]) -> None:
        # Channels would first visit its one shared thread, to close database connections that it never has.
        await getattr(self, get_handler_name(message))(message)

    async def connect(self) -> None:
        self.conversation_id = self.scope["url_route"]["kwargs"]["id"]
        self.address = (self.scope.get("client") or [""])[0]
        if await self.may_connect():
            await self.accept()
            self.task = asyncio.create_task(self.close_without_hello())
        else:
            await self.close()

    async def may_connect(self) -> bool:
        headers = {name: value.decode("latin-1") for name, value in self.scope["headers"]}
        origin, host = headers.get(b"origin"), headers.get(b"host", "")
        if not origin or is_own(origin, host):
            return True
        try:
            return await in_db(is_allowed_origin, origin, host, self.conversation_id)
        except Error:
            return False

    async def disconnect(self, code: int) -> None:
        self.stop_task()

    async def close(self, code: int | bool | None = None, reason: str | None = None) -> None:
        self.closed = True
        await super().close(code, reason)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.closed:
            return  # acting on a frame behind one that was lost would change their order
        frame = None
        try:
            frame = frames.read_frame(text_data)
            if isinstance(frame, frames.Hello) != (self.secret is None):
                raise Refusal(400, "bad_frame", _("The first frame must be hello, and no other may be."))
            if isinstance(frame, frames.Ping):  # a page cannot send the protocol's own
                return await self.send_frame({"type": "pong"})
            if isinstance(frame, frames.Hello):
                await self.handle_hello(frame)
            else:
                await in_db(self.handle_frame, frame)
            self.refusals = 0
        except Refusal as refusal:
            await self.refuse(refusal, frame)
        except Error as error:
            logger.warning("conversation=%a socket closed: no database: %s", self.conversation_id, error)
            await self.close(TRY_LATER)  # the client reconnects, and sends again what was not acknowledged

    async def handle_hello(self, hello: frames.Hello) -> None:
        self.stop_task()  # a slow database must not look like a client that never said hello
        caller, conversation = await in_db(self.admit, hello.token)
        self.secret = hello.token
        after = min(hello.after or 0, conversation.last_seq)
        self.task = asyncio.create_task(self.relay(caller, conversation, after))

    def admit(self, secret: str) -> tuple[Caller, Conversation]:
        caller, conversation = self.authorise(secret)
        admit(caller, "sockets", self.address)
        return caller, conversation

    def authorise(self, secret: str, *, to_act: bool = False) -> tuple[Caller, Conversation]:
        """Done for every frame, so that a revoked key or an edit to the team takes effect at once."""
        caller = identify(secret)
        conversation = conversation_for(caller, self.conversation_id, to_act=to_act)
        self.audience, self.language = Audience.of(caller, conversation), conversation.language
        return caller, conversation

    def handle_frame(self, frame: frames.ClientFrame) -> None:
        caller, conversation = self.authorise(self.secret or "", to_act=True)
        admit(caller, "requests" if frame.type == "cancel" else "messages", self.address)
        match frame:
            case frames.Message():
                accept_message(
                    conversation.id,
                    frame.text,
                    frame.client_id or "",
                    files=frame.files,
                    merge=frame.merge,
                    may_answer=True,
                )
            case frames.Answer():
                answer_question(conversation.id, frame.question, frame.accept, as_staff=not caller.is_visitor)
            case frames.Command(type="cancel"):
                cancel_turn(conversation.id)
            case frames.Command(type="back"):
                go_back(conversation)

    async def relay(self, caller: Caller, conversation: Conversation, after: int) -> None:
        feed = frames_while(Access(caller, conversation.team_id), str(conversation.id), after)
        try:
            with holding_socket(caller, self.address), metrics_buffer.open_socket(conversation.team_id):
                async with aclosing(feed) as stream:
                    async for frame in stream:
                        if shown := self.audience.frame(frame):
                            await self.send_frame(shown)
        except Refusal:
            await self.close(TOO_MANY)
        except Revoked:
            await self.turn_away(self.secret or "")
        except Error:
            await self.close(TRY_LATER)

    async def refuse(self, refusal: Refusal, frame: frames.ClientFrame | None) -> None:
        self.refusals += 1
        if refusal.code in ("bad_token", "not_found"):
            return await self.turn_away(frame.token if isinstance(frame, frames.Hello) else self.secret or "")
        if self.refusals > MAX_REFUSALS_IN_A_ROW or (refusal.status == 429 and self.secret is None):
            return await self.close(TOO_MANY)
        with override_visitor_language(self.language):
            error: dict[str, Any] = {"type": "error", "code": refusal.code, "detail": refusal.detail}
        if isinstance(frame, frames.Message):
            error["client_id"] = frame.client_id
        if refusal.retry_after:
            error["retry_after"] = refusal.retry_after
        return await self.send_frame(error)

    async def turn_away(self, secret: str) -> None:
        with suppress(Error):
            if await in_db(is_erased, secret):
                with override_visitor_language(self.language):
                    detail = for_visitor("This conversation has been deleted.")
                await self.send_frame({"type": "error", "code": "erased", "detail": detail})
        await self.close(BAD_TOKEN)

    async def close_without_hello(self) -> None:
        await asyncio.sleep(HELLO_SECONDS)
        # Or a page that was only frozen would take the close code to mean that its token is dead.
        await self.send_frame({"type": "error", "code": "no_hello", "detail": _("No hello came in time.")})
        await self.close(BAD_TOKEN)

    def stop_task(self) -> None:
        if self.task:
            self.task.cancel()

    async def send_frame(self, frame: dict[str, Any]) -> None:
        await self.send(json.dumps(frame))


sockets = URLRouter(
    [
        path("ws/conversations/<str:id>/", ConversationConsumer.as_asgi()),
        re_path("", WebsocketDenier.as_asgi()),
    ]
)
