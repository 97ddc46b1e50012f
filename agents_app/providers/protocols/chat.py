"""OpenAI's Chat Completions, as spoken by most providers, each a little differently."""

import json
from dataclasses import dataclass, field

from agents_app.providers.faults import size_fault, stream_fault
from agents_app.providers.presets import Quirks
from agents_app.providers.protocols.base import (
    MAX_CALLS,
    Adapter,
    Json,
    reported_usage,
    token_count,
    tool_call,
)
from agents_app.providers.transcript import json_object
from agents_app.providers.types import Message, Prompt, ProviderError, ToolCall, Usage


@dataclass
class CallInProgress:
    index: int | None
    id: str | None
    name: str = ""
    arguments: list[str] = field(default_factory=list)
    extra_content: Json | None = None  # holds Gemini's thought signature


class ChatCompletions(Adapter):
    path = "chat/completions"

    def __init__(self) -> None:
        super().__init__()
        self._calls: list[CallInProgress] = []
        self._reasoning_content: list[str] = []
        self._reasoning_details: list[Json] = []

    @staticmethod
    def request(model_name: str, prompt: Prompt, quirks: Quirks) -> Json:
        messages = [{"role": "system", "content": prompt.system}] if prompt.system.strip() else []
        messages += [_message(message, quirks) for message in prompt.messages]
        body: Json = {"model": model_name, "messages": messages, "stream": True}
        if quirks.ask_for_usage:
            body["stream_options"] = {"include_usage": True}
        if prompt.tools:
            body["tools"] = [{"type": "function", "function": vars(tool)} for tool in prompt.tools]
        if prompt.temperature is not None:
            body["temperature"] = prompt.temperature
        if prompt.max_tokens:
            body[quirks.token_cap_field] = prompt.max_tokens
        return body

    def read(self, event: Json) -> str | None:
        if error := event.get("error"):
            raise stream_fault(error)
        if usage := event.get("usage") or (event.get("x_groq") or {}).get("usage"):
            self.usage = _usage(usage) or self.usage
        if not (choices := event.get("choices")):
            return None
        if ending := choices[0].get("finish_reason"):
            self._read_ending(ending, choices[0])
        return self._read_delta(choices[0].get("delta") or {})

    def calls(self) -> tuple[ToolCall, ...]:
        distinct_ids = len({call.id for call in self._calls}) == len(self._calls)
        return tuple(
            tool_call(call.id if distinct_ids else None, call.name, "".join(call.arguments))
            for call in self._calls
        )

    def reasoning(self) -> Json | None:
        # A provider is given back only the fields that it sent.
        on_message: Json = {}
        if self._reasoning_content:
            on_message["reasoning_content"] = "".join(self._reasoning_content)
        if self._reasoning_details:
            on_message["reasoning_details"] = self._reasoning_details
        on_calls = [call.extra_content for call in self._calls]
        return {"message": on_message, "calls": on_calls} if on_message or any(on_calls) else None

    def _read_ending(self, ending: str, choice: Json) -> None:
        if ending in ("error", "insufficient_system_resource"):
            raise stream_fault(choice.get("error") or f"The reply ended with {ending}.")
        if ending == "content_filter":
            raise ProviderError("refused", "The provider's content filter stopped the reply.")
        self.complete = True
        self.hit_token_cap = ending in ("length", "model_length")

    def _read_delta(self, delta: Json) -> str | None:
        content = delta.get("content") or delta.get("refusal")
        if not content or len(delta) > 1:
            for part in delta.get("tool_calls") or ():
                self._read_call(part)
            for detail in delta.get("reasoning_details") or ():
                self._read_reasoning_detail(detail)
            if thought := delta.get("reasoning_content"):
                self._reasoning_content.append(thought)
        if isinstance(content, list):
            return "".join(part["text"] for part in content if part.get("type") == "text")
        if content:
            return content
        return "" if any(value for name, value in delta.items() if name != "role") else None

    def _read_call(self, part: Json) -> None:
        function = part.get("function") or {}
        call = self._call_continued_by(part, function)
        if call is None:
            if len(self._calls) == MAX_CALLS:
                raise size_fault()
            call = CallInProgress(part.get("index"), part.get("id"))
            self._calls.append(call)
        call.name = call.name or function.get("name") or ""
        call.extra_content = part.get("extra_content") or call.extra_content
        if arguments := function.get("arguments"):
            call.arguments.append(arguments if isinstance(arguments, str) else json.dumps(arguments))

    def _call_continued_by(self, part: Json, function: Json) -> CallInProgress | None:
        """Indexes can be absent or all zero, and ids and names absent or repeated: none is trusted alone."""
        at_index = [call for call in self._calls if part.get("index") in (None, call.index)]
        if not function.get("name"):
            by_id = [call for call in at_index if call.id and call.id == part.get("id")]
            candidates = by_id or at_index or ([] if part.get("id") else self._calls)
            return candidates[-1] if candidates else None
        if not at_index:
            return None
        call = at_index[-1]
        same = call.name in ("", function["name"]) and (part.get("id") or call.id) == call.id
        already_whole = json_object("".join(call.arguments)) is not None
        return call if same and not (already_whole and function.get("arguments")) else None

    def _read_reasoning_detail(self, detail: Json) -> None:
        """OpenRouter streams each block of reasoning in pieces, and wants it back whole."""
        last = self._reasoning_details[-1] if self._reasoning_details else {}
        text_field = {"reasoning.text": "text", "reasoning.summary": "summary"}.get(detail.get("type", ""))
        if text_field and all(last.get(name) == detail.get(name) for name in ("type", "index")):
            text = (last.get(text_field) or "") + (detail.get(text_field) or "")
            last.update({name: value for name, value in detail.items() if value}, **{text_field: text})
        else:
            self._reasoning_details.append(detail)


def _message(message: Message, quirks: Quirks) -> Json:
    if message.role == "tool":
        return {"role": "tool", "tool_call_id": message.call_id, "content": message.text}
    if not message.calls:
        return {"role": message.role, "content": message.text}
    calls: list[Json] = [
        {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": call.arguments}}
        for call in message.calls
    ]
    sent: Json = {"role": "assistant", "content": message.text or None, "tool_calls": calls}
    if quirks.placeholder_reasoning:
        sent["reasoning_content"] = ""
    if quirks.placeholder_signature:
        calls[0]["extra_content"] = {"google": {"thought_signature": quirks.placeholder_signature}}
    if message.reasoning:
        sent |= message.reasoning["message"]
        for call, extra_content in zip(calls, message.reasoning["calls"], strict=True):
            if extra_content:
                call["extra_content"] = extra_content
    return sent


def _usage(usage: Json) -> Usage | None:
    details = usage.get("prompt_tokens_details") or {}
    input_tokens = token_count(usage.get("prompt_tokens"))
    # Gemini bills reasoning as output, but counts it only in the total.
    output_tokens = max(
        token_count(usage.get("completion_tokens")), token_count(usage.get("total_tokens")) - input_tokens
    )
    cached = details.get("cached_tokens") or usage.get("prompt_cache_hit_tokens")
    return reported_usage(input_tokens, output_tokens, cached, details.get("cache_write_tokens"))
