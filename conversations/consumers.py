"""The websocket. It parses frames, calls services and relays the feed; turns run elsewhere."""

import asyncio
import json
import logging
from contextlib import aclosing
from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import Error
from django.utils.translation import gettext as _

from conversations import frames
from conversations.models import Conversation
from conversations.runtime.feed import Feed, Revoked
from conversations.runtime.threads import in_db
from conversations.services.access import Caller, conversation_for, identify
from conversations.services.errors import Refusal
from conversations.services.moves import go_back
from conversations.services.origins import is_welcome
from conversations.services.questions import answer_question
from conversations.services.turns import accept_message, cancel_turn
from conversations.services.visibility import Audience

logger = logging.getLogger(__name__)

BAD_TOKEN, TRY_LATER = 4401, 4503
HELLO_SECONDS = 10


class ConversationConsumer(AsyncWebsocketConsumer):
    secret: str | None = None
    audience: Audience
    task: asyncio.Task[None] | None = None  # waits for hello, then relays the feed

    async def connect(self) -> None:
        self.conversation_id = self.scope["url_route"]["kwargs"]["id"]
        headers = {name: value.decode("latin-1") for name, value in self.scope["headers"]}
        origin = headers.get(b"origin")
        if origin and not await in_db(is_welcome, origin, headers.get(b"host", ""), self.conversation_id):
            return await self.close()
        await self.accept()
        self.task = asyncio.create_task(self.close_unless_greeted())

    async def disconnect(self, code: int) -> None:
        if self.task:
            self.task.cancel()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        frame = None
        try:
            frame = frames.read_frame(text_data)
            if isinstance(frame, frames.Hello) != (self.secret is None):
                raise Refusal(400, "bad_frame", _("The first frame must be hello, and no other may be."))
            await (self.greet(frame) if isinstance(frame, frames.Hello) else in_db(self.obey, frame))
        except Refusal as refusal:
            if refusal.code in ("bad_token", "not_found"):
                return await self.close(BAD_TOKEN)
            about = {"client_id": frame.client_id} if isinstance(frame, frames.Message) else {}
            await self.send_frame({"type": "error", "code": refusal.code, "detail": refusal.detail, **about})
        except Error as error:
            logger.warning(
                "conversation=%s socket closed for want of the database: %s", self.conversation_id, error
            )
            await self.close(TRY_LATER)  # the client reconnects, and sends again what was not acknowledged

    async def greet(self, hello: frames.Hello) -> None:
        caller, conversation = await in_db(self.authorise, hello.token)
        self.secret = hello.token
        version = conversation.token_version if caller.is_visitor else None
        feed = Feed(str(conversation.id), min(hello.after or 0, conversation.last_seq), version)
        if self.task:
            self.task.cancel()
        self.task = asyncio.create_task(self.relay(feed))

    def authorise(self, secret: str, *, to_act: bool = False) -> tuple[Caller, Conversation]:
        """Done for every frame, so that a revoked key or an edit to the team takes effect at once."""
        caller = identify(secret)
        conversation = conversation_for(caller, self.conversation_id, to_act=to_act)
        self.audience = Audience.of(caller, conversation)
        return caller, conversation

    def obey(self, frame: frames.ClientFrame) -> None:
        caller, conversation = self.authorise(self.secret or "", to_act=True)
        match frame:
            case frames.Message():
                accept_message(conversation.id, frame.text, frame.client_id or "")
            case frames.Answer():
                answer_question(conversation.id, frame.question, frame.accept, as_staff=not caller.is_visitor)
            case frames.Command(type="cancel"):
                cancel_turn(conversation.id)
            case frames.Command(type="back"):
                go_back(conversation)

    async def relay(self, feed: Feed) -> None:
        try:
            async with aclosing(feed.frames()) as stream:
                async for frame in stream:
                    if shown := self.audience.frame(frame):
                        await self.send_frame(shown)
        except Revoked:
            await self.close(BAD_TOKEN)
        except Error:
            await self.close(TRY_LATER)

    async def close_unless_greeted(self) -> None:
        await asyncio.sleep(HELLO_SECONDS)
        await self.close(BAD_TOKEN)

    async def send_frame(self, frame: dict[str, Any]) -> None:
        await self.send(json.dumps(frame))
