"""OpenAI's Responses protocol, used without state: the provider is asked to store nothing."""

from collections.abc import Sequence

from agents_app.providers.faults import ending_fault, stream_fault
from agents_app.providers.presets import Quirks
from agents_app.providers.protocols.base import Adapter, Json, effort, reported_usage, tool_call
from agents_app.providers.protocols.caching import OPENAI_BREAKPOINT, cache_key_field
from agents_app.providers.types import Image, Message, Prompt, ToolCall

SMALLEST_TOKEN_CAP = 16


class Responses(Adapter):
    path = "responses"

    def __init__(self) -> None:
        super().__init__()
        self._items: list[Json] = []
        self._separator = ""  # goes before the next text

    @staticmethod
    def request(model_name: str, prompt: Prompt, quirks: Quirks) -> Json:
        items = [item for message in prompt.messages for item in _items(message, quirks)]
        body: Json = {"model": model_name, "input": items, "stream": True, "store": False}
        body |= cache_key_field(prompt, quirks)
        if prompt.system.strip() and quirks.prompt_cache_breakpoints:
            # The `instructions` field cannot carry a breakpoint.
            items.insert(0, {"type": "message", "role": "system", "content": _input(prompt.system, quirks)})
        elif prompt.system.strip():
            body["instructions"] = prompt.system
        if prompt.reasoning:
            body["reasoning"] = {"effort": effort(prompt)}
        if prompt.tools:
            # Strict mode, the default here, would make every optional parameter required.
            body["tools"] = [{"type": "function", **vars(tool), "strict": False} for tool in prompt.tools]
        if prompt.temperature is not None:
            body["temperature"] = prompt.temperature
        if prompt.max_tokens:
            body["max_output_tokens"] = max(prompt.max_tokens, SMALLEST_TOKEN_CAP)
        return body

    def read(self, event: Json) -> str | None:
        match event.get("type"):
            case "response.output_text.delta" | "response.refusal.delta":
                text, self._separator = self._separator + event["delta"], ""
                return text
            case "response.output_item.done":
                self._items.append(event["item"])
                if event["item"].get("type") == "message":
                    self._separator = "\n\n"  # commentary and the final answer are separate messages
            case "response.completed" | "response.incomplete":
                self._read_ending(event["response"], event["type"].removeprefix("response."))
            case "response.failed":
                raise stream_fault(event["response"].get("error") or "The response failed.")
            case "error" | None:
                raise stream_fault(event.get("error") or event)
            case "response.created" | "response.queued" | "response.in_progress" | "keepalive":
                return None
        return ""

    def calls(self) -> tuple[ToolCall, ...]:
        return tuple(
            tool_call(item.get("call_id"), item.get("name"), item.get("arguments"))
            for item in self._items
            if item.get("type") == "function_call"
        )

    def reasoning(self) -> Json | None:
        # All items are kept, because OpenAI wants reasoning followed by the items that it led to.
        # Reasoning that is not encrypted cannot be sent back: it refers to a stored response.
        reasoning = [item for item in self._items if item.get("type") == "reasoning"]
        replayable = reasoning and all(item.get("encrypted_content") for item in reasoning)
        return {"items": self._items} if replayable else None

    def _read_ending(self, response: Json, status: str) -> None:
        reason = (response.get("incomplete_details") or {}).get("reason")
        ending = reason or response.get("status") or status
        if ending not in ("completed", "max_output_tokens"):
            raise ending_fault(ending)
        self.complete = self.closed = True
        self.hit_token_cap = reason == "max_output_tokens"
        self._items = self._items or response.get("output") or []
        usage = response.get("usage") or {}
        details = usage.get("input_tokens_details") or {}
        self.usage = reported_usage(
            usage.get("input_tokens"),
            usage.get("output_tokens"),
            details.get("cached_tokens"),
            details.get("cache_write_tokens"),
        )


def _input(text: str, quirks: Quirks, images: Sequence[Image] = ()) -> str | list[Json]:
    mark = OPENAI_BREAKPOINT if quirks.prompt_cache_breakpoints else {}
    parts = [{"type": "input_image", "image_url": image.data_url, "detail": "auto"} for image in images]
    return [*parts, {"type": "input_text", "text": text, **mark}] if mark or parts else text


def _items(message: Message, quirks: Quirks) -> list[Json]:
    if message.role == "user":
        return [{"type": "message", "role": "user", "content": _input(message.text, quirks, message.images)}]
    if message.role == "tool":
        return [
            {
                "type": "function_call_output",
                "call_id": message.call_id,
                "output": _input(message.text, quirks),
            }
        ]
    calls = [
        {"type": "function_call", "call_id": call.id, "name": call.name, "arguments": call.arguments}
        for call in message.calls
    ]
    if message.calls and message.reasoning:
        portable_calls = iter(calls)
        return [
            item | next(portable_calls) if item.get("type") == "function_call" else item
            for item in message.reasoning["items"]
        ]
    said = {"type": "message", "role": "assistant", "content": message.text}
    if quirks.phase:
        said["phase"] = "commentary" if calls else "final_answer"
    return [said, *calls] if message.text else calls
