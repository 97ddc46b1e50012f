"""A model call's prompt, reply and errors, in one form for every protocol."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, Literal


@dataclass(frozen=True)
class ModelConfig:
    """A language model and its provider, read from the database and safe to use on the event loop."""

    slug: str
    name: str
    provider: str
    kind: str
    base_url: str
    api_key: str = field(default="", repr=False)
    preset: str = ""
    context_window: int = 32_000
    supports_tools: bool = True
    supports_images: bool = False
    first_token_timeout: float = 60
    input_price: Decimal | None = None
    cached_input_price: Decimal | None = None
    output_price: Decimal | None = None
    fallback: str | None = None
    guided: bool = False


@dataclass(frozen=True)
class ToolSchema:
    name: str
    description: str
    parameters: dict[str, Any]


@dataclass(frozen=True)
class ToolCall:
    id: str
    name: str
    arguments: str  # as the model wrote it, so perhaps not JSON


@dataclass(frozen=True)
class Image:
    id: str
    media_type: str = ""  # this and `base64` are empty until the prompt is about to be sent
    base64: str = field(default="", repr=False)

    @property
    def data_url(self) -> str:
        return f"data:{self.media_type};base64,{self.base64}"


@dataclass(frozen=True)
class Message:
    role: Literal["user", "assistant", "tool"]
    text: str = ""
    calls: tuple[ToolCall, ...] = ()
    call_id: str = ""  # of the call that a tool message answers
    # Reasoning that a provider wants back with its own calls. Plain JSON; no other model is sent it.
    reasoning: dict[str, Any] | None = None
    images: tuple[Image, ...] = ()  # on a user's message alone, and sent before its text


@dataclass(frozen=True)
class Choice:
    """What a guided model may do next. It is still told of every tool, so that its prompt only grows."""

    tools: tuple[str, ...]
    may_reply: bool = True


@dataclass(frozen=True)
class Prompt:
    system: str
    messages: tuple[Message, ...]
    tools: tuple[ToolSchema, ...] = ()
    temperature: float | None = None
    max_tokens: int | None = None
    cache_key: str = ""  # the same for prompts that begin alike, so that OpenAI sends them to one cache
    reasoning: Literal["off", "low", "medium", "high"] | None = None  # None leaves it to the model
    choice: Choice | None = None  # for a guided model

    @property
    def has_images(self) -> bool:
        return any(message.images for message in self.messages)


@dataclass(frozen=True)
class Usage:
    input_tokens: int  # cached ones included
    output_tokens: int
    cached_tokens: int = 0
    cache_write_tokens: int = 0


@dataclass(frozen=True)
class Reply:
    text: str
    calls: tuple[ToolCall, ...] = ()
    reasoning: dict[str, Any] | None = None
    usage: Usage | None = None  # None if the provider did not say
    hit_token_cap: bool = False


FaultKind = Literal["unreachable", "timeout", "busy", "auth", "quota", "overflow", "refused", "cut_short"]


class ProviderError(Exception):
    """A failed call. Its text is the provider's own, for staff, and never holds the key."""

    def __init__(
        self,
        kind: FaultKind,
        detail: str,
        *,
        retry_after: float | None = None,
        status: int | None = None,
        final: bool = False,
    ) -> None:
        super().__init__(detail)
        self.kind = kind
        self.retry_after = retry_after
        self.status = status  # the HTTP status, unless the fault came in mid-stream
        self.final = final  # never retried, whatever its kind
