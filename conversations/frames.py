"""The frames that a websocket client may send."""

from typing import Annotated, Literal
from uuid import UUID

from pydantic import BaseModel, Field, StrictBool, StrictInt, TypeAdapter, ValidationError, model_validator

from conversations.services.errors import Refusal


class Hello(BaseModel):
    type: Literal["hello"]
    token: str = ""
    after: Annotated[StrictInt, Field(ge=0)] | None = 0


class Message(BaseModel):
    type: Literal["message"]
    text: str = ""
    files: list[UUID] = []
    client_id: str | None = None
    merge: StrictBool = False

    @model_validator(mode="after")
    def has_text_or_files(self) -> "Message":
        if not (self.files or "text" in self.model_fields_set):
            raise ValueError("text is required")
        return self


class Answer(BaseModel):
    type: Literal["answer"]
    question: UUID
    accept: StrictBool


class Command(BaseModel):
    type: Literal["cancel", "back"]


class Ping(BaseModel):
    type: Literal["ping"]


ClientFrame = Hello | Message | Answer | Command | Ping
_FRAME: TypeAdapter[ClientFrame] = TypeAdapter(Annotated[ClientFrame, Field(discriminator="type")])


def read_frame(text: str | None) -> ClientFrame:
    if text is None:
        raise Refusal(400, "bad_frame", "Frames must be JSON text, not binary.")
    try:
        return _FRAME.validate_json(text)
    except ValidationError as invalid:
        first = invalid.errors()[0]
        place = ".".join(map(str, first["loc"][1:]))
        raise Refusal(400, "bad_frame", f"{place or 'frame'}: {first['msg']}"[:300]) from None
