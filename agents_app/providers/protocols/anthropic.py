"""Anthropic's Messages protocol, with prompt caching."""

import json
from collections import defaultdict

from agents_app.providers.faults import ending_fault, stream_fault
from agents_app.providers.presets import Quirks
from agents_app.providers.protocols.base import Adapter, Json, reported_usage, token_count, tool_call
from agents_app.providers.protocols.caching import CACHE_CONTROL, claude_breakpoints
from agents_app.providers.types import Image, Message, Prompt, ToolCall

DEFAULT_TOKEN_CAP = 8192  # the protocol requires one, and thinking counts towards it
HIGHEST_TEMPERATURE = 1.0
WHOLE_ENDINGS = ("end_turn", "stop_sequence", "tool_use")
CAPPED_ENDINGS = ("max_tokens", "model_context_window_exceeded")
THINKING_BLOCKS = ("thinking", "redacted_thinking")
DELTA_FIELDS = {
    "text_delta": "text",
    "input_json_delta": "partial_json",
    "thinking_delta": "thinking",
    "signature_delta": "signature",
}


class AnthropicMessages(Adapter):
    path = "messages"

    def __init__(self) -> None:
        super().__init__()
        self._blocks: dict[int, Json] = {}
        self._pieces: dict[tuple[int, str], list[str]] = defaultdict(list)  # by block and field
        self._counts: dict[str, int] = defaultdict(int)

    @staticmethod
    def request(model_name: str, prompt: Prompt, quirks: Quirks) -> Json:
        body: Json = {
            "model": model_name,
            "messages": _messages(prompt),
            "max_tokens": prompt.max_tokens or DEFAULT_TOKEN_CAP,
            "stream": True,
            **_tools(prompt),
        }
        if prompt.system.strip():
            body["system"] = [_text(prompt.system) | CACHE_CONTROL]
        if prompt.reasoning == "off":
            body["thinking"] = {"type": "disabled"}
        elif prompt.reasoning:
            body |= {"thinking": {"type": "adaptive"}, "output_config": {"effort": prompt.reasoning}}
        # Claude refuses a temperature while it thinks.
        if prompt.temperature is not None and prompt.reasoning in (None, "off"):
            body["temperature"] = min(prompt.temperature, HIGHEST_TEMPERATURE)
        return body

    def read(self, event: Json) -> str | None:
        match event.get("type"):
            case "content_block_delta":
                if field := DELTA_FIELDS.get(event["delta"]["type"]):
                    piece = event["delta"][field]
                    self._pieces[event["index"], field].append(piece)
                    return piece if field == "text" else ""
            case "content_block_start":
                self._blocks[event["index"]] = event["content_block"]
                return event["content_block"].get("text") or ""
            case "message_start":
                self._read_usage(event["message"].get("usage") or {})
            case "message_delta":
                self._read_usage(event.get("usage") or {})
                self._read_ending(event["delta"].get("stop_reason"))
            case "message_stop":
                self.complete = self.closed = True
            case "error" | None:
                raise stream_fault(event.get("error") or event)
        return None

    def calls(self) -> tuple[ToolCall, ...]:
        return tuple(
            tool_call(block.get("id"), block.get("name"), block.get("partial_json") or block.get("input"))
            for block in self._whole_blocks()
            if block["type"] == "tool_use"
        )

    def reasoning(self) -> Json | None:
        # Thinking goes back unchanged and in its place among the other blocks.
        blocks = self._whole_blocks()
        reasoning = [block for block in blocks if block["type"] in THINKING_BLOCKS]
        signed = reasoning and all(block.get("signature") or block.get("data") for block in reasoning)
        return {"blocks": blocks} if signed else None

    def _whole_blocks(self) -> list[Json]:
        blocks = {index: dict(block) for index, block in self._blocks.items()}
        for (index, field), pieces in self._pieces.items():
            if index in blocks:
                blocks[index][field] = (blocks[index].get(field) or "") + "".join(pieces)
        return list(blocks.values())

    def _read_ending(self, reason: str | None) -> None:
        if reason and reason not in WHOLE_ENDINGS + CAPPED_ENDINGS:
            raise ending_fault(reason)
        self.complete = bool(reason)
        self.hit_token_cap = reason in CAPPED_ENDINGS

    def _read_usage(self, usage: Json) -> None:
        counts = self._counts
        counts.update({name: count for name, value in usage.items() if (count := token_count(value))})
        read, written = counts["cache_read_input_tokens"], counts["cache_creation_input_tokens"]
        self.usage = reported_usage(
            counts["input_tokens"] + read + written, counts["output_tokens"], read, written
        )


def _messages(prompt: Prompt) -> list[Json]:
    messages: list[Json] = []
    breakpoints = claude_breakpoints(prompt)
    for index, message in enumerate(prompt.messages):
        role = "assistant" if message.role == "assistant" else "user"
        if not messages or messages[-1]["role"] != role:
            messages.append({"role": role, "content": []})
        blocks = _blocks(message)
        if blocks and index in breakpoints:
            blocks[-1] = blocks[-1] | CACHE_CONTROL
        messages[-1]["content"] += blocks
    return messages


def _blocks(message: Message) -> list[Json]:
    if message.role == "tool":
        return [{"type": "tool_result", "tool_use_id": message.call_id, "content": message.text}]
    calls: list[Json] = [
        {"type": "tool_use", "id": call.id, "name": call.name, "input": json.loads(call.arguments)}
        for call in message.calls
    ]
    if message.calls and message.reasoning:
        portable_calls = iter(calls)
        return [
            next(portable_calls) if block["type"] == "tool_use" else block
            for block in message.reasoning["blocks"]
            if block["type"] != "text" or block["text"].strip()
        ]
    return [*map(_image, message.images), _text(message.text), *calls] if message.text else calls


def _image(image: Image) -> Json:
    return {
        "type": "image",
        "source": {"type": "base64", "media_type": image.media_type, "data": image.base64},
    }


def _tools(prompt: Prompt) -> Json:
    if prompt.tools:
        return {
            "tools": [
                {"name": tool.name, "description": tool.description, "input_schema": tool.parameters}
                for tool in prompt.tools
            ]
        }
    # Calls in the transcript need tools to be declared, even when none may be used any more.
    if called := sorted({call.name for message in prompt.messages for call in message.calls}):
        tools = [{"name": name, "input_schema": {"type": "object"}} for name in called]
        return {"tools": tools, "tool_choice": {"type": "none"}}
    return {}


def _text(text: str) -> Json:
    return {"type": "text", "text": text}
