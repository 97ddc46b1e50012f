import json
import re
import secrets
from abc import ABC, abstractmethod
from typing import Any, ClassVar

from agents_app.providers.presets import Quirks
from agents_app.providers.types import Prompt, ToolCall, Usage
from agents_app.text import storable

Json = dict[str, Any]

MAX_CALLS = 128
MAX_TOKEN_COUNT = 100_000_000
# Some servers stream an empty object before or after a call's real arguments.
PLACEHOLDER_ARGUMENTS = re.compile(r"^\{ ?\}\s*(?=\{)|(?<=\})\{\}$")


class Adapter(ABC):
    """Writes a protocol's request, and gathers one reply from its events. It does no I/O."""

    path: ClassVar[str]

    def __init__(self) -> None:
        self.usage: Usage | None = None
        self.hit_token_cap = False
        self.complete = False  # the model has said that it is done; usage may still follow
        self.closed = False  # no event follows

    @staticmethod
    @abstractmethod
    def request(model_name: str, prompt: Prompt, quirks: Quirks) -> Json: ...

    @abstractmethod
    def read(self, event: Json) -> str | None:
        """Return an event's text: "" for reasoning or a tool call, and None if it has no model output."""

    @abstractmethod
    def calls(self) -> tuple[ToolCall, ...]: ...

    @abstractmethod
    def reasoning(self) -> Json | None:
        """What `request` needs in `Message.reasoning` to give these calls back to the same model."""


def tool_call(call_id: Any, name: Any, arguments: Any) -> ToolCall:
    if not isinstance(arguments, str):
        arguments = json.dumps(arguments or {}, ensure_ascii=False)
    return ToolCall(
        id=storable(str(call_id or secrets.token_hex(5)[:9])),
        name=storable(str(name or "")),
        arguments=PLACEHOLDER_ARGUMENTS.sub("", storable(arguments).strip()) or "{}",
    )


def effort(prompt: Prompt) -> str | None:
    """The level of reasoning in OpenAI's words, which most providers share."""
    return "none" if prompt.reasoning == "off" else prompt.reasoning


def reported_usage(input_tokens: Any, output_tokens: Any, cached: Any, cache_write: Any) -> Usage | None:
    """Consistent token counts, or None if the server sent only zeros or nulls."""
    total, output = token_count(input_tokens), token_count(output_tokens)
    read = min(token_count(cached), total)
    return Usage(total, output, read, min(token_count(cache_write), total - read)) if total else None


def token_count(value: Any) -> int:
    return int(value) if isinstance(value, int | float) and 0 < value < MAX_TOKEN_COUNT else 0
