"""A Chat Completions request. Sampling options and tools are the team's to choose, so they are ignored."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, StrictBool, ValidationError

from conversations.openai_api.images import image_data, is_image
from conversations.services.errors import Refusal, check_storable
from conversations.services.files.limits import check_count
from conversations.services.openai_threads import Said

MAX_MESSAGES = 2000
MAX_HISTORY_MESSAGE_LENGTH = 500_000
MAX_HISTORY_LENGTH = 8_000_000


class Message(BaseModel):
    role: Literal["system", "developer", "user", "assistant", "tool", "function"]
    content: Any = None


class StreamOptions(BaseModel):
    include_usage: StrictBool | None = None


class ChatRequest(BaseModel):
    model: str
    messages: Annotated[list[Message], Field(min_length=1, max_length=MAX_MESSAGES)]
    stream: StrictBool | None = None
    stream_options: StreamOptions | None = None
    user: str | None = None
    safety_identifier: str | None = None  # what newer clients send in place of `user`
    n: Literal[1] | None = None

    @property
    def user_id(self) -> str:
        user_id = self.user or self.safety_identifier or ""
        check_storable(user_id, "user", 200)
        return user_id

    @property
    def history(self) -> tuple[Said, ...]:
        """Up to the user's last message."""
        said = [_said(each, f"messages.{i}.content") for i, each in enumerate(self.messages)]
        if sum(len(each.text) for each in said) > MAX_HISTORY_LENGTH:
            raise Refusal(
                413, "too_large", f"messages: The limit is {MAX_HISTORY_LENGTH:,} characters in all."
            )
        while said and said[-1].role in ("system", "developer"):
            said.pop()
        if not said or said[-1].role != "user":
            raise Refusal(400, "invalid", "messages: The last message must have the role `user`.")
        return (*(each for each in said[:-1] if each.text.strip() or each.images), said[-1])


def read_request(body: Any) -> ChatRequest:
    try:
        return ChatRequest.model_validate(body)
    except ValidationError as invalid:
        first = invalid.errors()[0]
        raise Refusal(
            400, "invalid", f"{'.'.join(map(str, first['loc'])) or 'body'}: {first['msg']}."
        ) from None


def _said(message: Message, place: str) -> Said:
    parts: list[Any] = message.content if isinstance(message.content, list) else [message.content or ""]
    images = [part for part in parts if message.role == "user" and is_image(part)]
    check_count(len(images))
    text = "\n".join(_text_of_part(part, place) for part in parts if part not in images)
    check_storable(text, place, MAX_HISTORY_MESSAGE_LENGTH)
    return Said(message.role, text, tuple(image_data(part, place) for part in images))


def _text_of_part(part: Any, place: str) -> str:
    match part:
        case str(text) | {"type": "text", "text": str(text)} | {"type": "refusal", "refusal": str(text)}:
            return text
    raise Refusal(400, "unsupported_content", f"{place}: A team reads only text, and a user's images.")
