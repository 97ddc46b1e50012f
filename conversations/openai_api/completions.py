"""A turn, told as one assistant message."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from dataclasses import dataclass, field
from typing import Any

from agents_app.knowledge.excerpts import markdown_link
from agents_app.languages import for_visitor, override_visitor_language
from conversations.models import Turn
from conversations.runtime.feed import Frame
from conversations.runtime.threads import in_db
from conversations.services.access.streams import Access
from conversations.services.errors import Refusal
from conversations.services.openai_threads import Thread, store_digest
from conversations.services.turn_waiting import turn_frames
from conversations.services.turns import cancel_turn

Json = dict[str, Any]


@dataclass
class Completion:
    thread: Thread
    turn: Turn
    access: Access
    texts: dict[str, str] = field(default_factory=dict)  # by message: more than one agent may speak
    content: str = ""  # all that the client has been given
    finish_reason: str = "stop"
    ended: Json = field(default_factory=dict)

    async def pieces(self, *, live: bool) -> AsyncGenerator[str]:
        """The content as it grows. A turn that gives no reply raises Refusal."""
        try:
            async with aclosing(turn_frames(self.turn, self.access)) as frames:
                async for frame in frames:
                    if frame["type"] == "turn.ended":
                        self.ended = frame["turn"]
                        await in_db(self._conclude, frame["seq"])
                    elif (live or frame["type"] != "delta") and (piece := self._read(frame)):
                        yield piece
        except (asyncio.CancelledError, GeneratorExit):
            if not self.ended:  # the client hung up, and has no way to ask for the rest
                with suppress(Refusal):
                    await in_db(cancel_turn, self.turn.conversation_id)
            raise
        self._raise_unless_answered()

    def as_json(self) -> Json:
        message = {"role": "assistant", "content": self.content, "refusal": None}
        choice = {"index": 0, "message": message, "finish_reason": self.finish_reason, "logprobs": None}
        return self._envelope(
            "chat.completion", choices=[choice], usage=self._usage(), handoff=self._account()
        )

    def chunk(self, **delta: str) -> Json:
        choice = {"index": 0, "delta": delta, "finish_reason": None if delta else self.finish_reason}
        return self._envelope("chat.completion.chunk", choices=[choice])

    def last_chunk(self) -> Json:
        return {**self.chunk(), "handoff": self._account()}

    def usage_chunk(self) -> Json:
        return self._envelope("chat.completion.chunk", choices=[], usage=self._usage())

    def _read(self, frame: Frame) -> str:
        match frame:
            case {"type": "delta"}:
                so_far = self.texts.get(frame["message"], "")
                self.texts[frame["message"]] = so_far[: frame["offset"]] + frame["text"]
            case {"type": "message", "role": "agent"}:
                # What has been sent cannot be taken back, so a guardrail's set reply follows it.
                is_replaced = not frame["text"].startswith(self.texts.get(frame["id"], "").rstrip())
                with override_visitor_language(self.turn.conversation.language):
                    self.texts[f"after {frame['id']}" if is_replaced else frame["id"]] = _as_text(frame)
                self.finish_reason = "stop" if frame["complete"] else "length"
        # Trailing space is held back, since the stored message may not have it.
        whole = "\n\n".join(text.rstrip() for text in self.texts.values() if text.strip())
        piece = whole[len(self.content) :]
        self.content += piece
        return piece

    def _conclude(self, seq: int) -> None:
        self.turn.status, self.turn.error = self.ended["status"], self.ended["error"]
        store_digest(self.turn, seq, self.thread, self.content)

    def _raise_unless_answered(self) -> None:
        if error := self.ended.get("error"):
            if error["code"] == "context_overflow":
                raise Refusal(400, "context_length_exceeded", error["detail"])
            raise Refusal(502, error["code"], error["detail"])
        if self.ended.get("status") != Turn.Status.COMPLETED or not self.content:
            raise Refusal(409, "cancelled", "The conversation was cancelled, erased or taken over by staff.")

    def _envelope(self, kind: str, **fields: Any) -> Json:
        turn, model = self.turn, self.thread.team.slug
        created = int(turn.created_at.timestamp())
        return {"id": f"chatcmpl-{turn.id}", "object": kind, "created": created, "model": model, **fields}

    def _usage(self) -> Json:
        usage = self.ended["usage"]
        return usage_json(usage["input_tokens"], usage["output_tokens"], usage["cached_tokens"])

    def _account(self) -> Json:
        ids = {"conversation": str(self.turn.conversation_id), "turn": str(self.turn.id)}
        return {**ids, **{key: self.ended[key] for key in ("owner", "handoffs", "sources")}}


def _as_text(message: Frame) -> str:
    """Chat clients show only the content, so it also holds what our own chat draws under a reply."""
    buttons = "\n".join(f"- {suggestion}" for suggestion in message.get("suggestions", ()))
    unlinked = [each for each in message["sources"] if not each["url"] or each["url"] not in message["text"]]
    sources = "\n".join(f"- {markdown_link(each['title'], each['url'])}" for each in unlinked)
    heading = for_visitor("Sources:")
    return "\n\n".join(filter(None, [message["text"], buttons, sources and f"{heading}\n{sources}"]))


def usage_json(input_tokens: int, output_tokens: int, cached_tokens: int) -> Json:
    return {
        "prompt_tokens": input_tokens,
        "completion_tokens": output_tokens,
        "total_tokens": input_tokens + output_tokens,
        "prompt_tokens_details": {"cached_tokens": cached_tokens},
    }
