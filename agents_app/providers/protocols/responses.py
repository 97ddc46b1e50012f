"""OpenAI's Responses protocol, used without state: the provider is asked to store nothing."""

from agents_app.providers.faults import stream_fault
from agents_app.providers.presets import Quirks
from agents_app.providers.protocols.base import Adapter, Json, reported_usage, tool_call
from agents_app.providers.types import Message, Prompt, ProviderError, ToolCall

SMALLEST_TOKEN_CAP = 16


class Responses(Adapter):
    path = "responses"

    def __init__(self) -> None:
        super().__init__()
        self._items: list[Json] = []

    @staticmethod
    def request(model_name: str, prompt: Prompt, quirks: Quirks) -> Json:
        items = [item for message in prompt.messages for item in _items(message)]
        body: Json = {"model": model_name, "input": items, "stream": True, "store": False}
        if prompt.system.strip():
            body["instructions"] = prompt.system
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
                return event["delta"]
            case "response.output_item.done":
                self._items.append(event["item"])
            case "response.completed" | "response.incomplete":
                self._read_ending(event["response"])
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

    def _read_ending(self, response: Json) -> None:
        reason = (response.get("incomplete_details") or {}).get("reason")
        if reason == "content_filter":
            raise ProviderError("refused", "The provider's content filter stopped the reply.")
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


def _items(message: Message) -> list[Json]:
    if message.role == "tool":
        return [{"type": "function_call_output", "call_id": message.call_id, "output": message.text}]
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
    text = [{"type": "message", "role": message.role, "content": message.text}] if message.text else []
    return text + calls
