"""OpenAI's Chat Completions, as spoken by most providers, each a little differently."""

import json
from dataclasses import dataclass, field

from agents_app.providers.faults import ending_fault, size_fault, stream_fault
from agents_app.providers.presets import Quirks
from agents_app.providers.protocols.base import (
    MAX_CALLS,
    Adapter,
    Json,
    effort,
    reported_usage,
    token_count,
    tool_call,
)
from agents_app.providers.protocols.caching import (
    CACHE_CONTROL,
    OPENAI_BREAKPOINT,
    cache_key_field,
    claude_breakpoints,
)
from agents_app.providers.transcript import json_object
from agents_app.providers.types import Message, Prompt, ToolCall, ToolSchema, Usage

# Besides OpenAI's own words, those that self-hosted servers and gateways pass on from other protocols.
WHOLE_ENDINGS = (
    "stop",
    "tool_calls",
    "function_call",
    "eos",
    "eos_token",
    "stop_sequence",
    "end_turn",
    "tool_use",
)
CAPPED_ENDINGS = ("length", "model_length", "max_tokens")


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
        _mark_for_caching(messages, model_name, prompt, quirks)
        _add_images(messages, prompt)
        body: Json = {"model": model_name, "messages": messages, "stream": True}
        body |= cache_key_field(prompt, quirks)
        if prompt.reasoning:
            body |= _reasoning_fields(prompt, quirks)
        if quirks.ask_for_usage:
            body["stream_options"] = {"include_usage": True}
        if prompt.tools:
            body["tools"] = [
                {"type": "function", "function": _function(tool, quirks)} for tool in prompt.tools
            ]
        if prompt.temperature is not None:
            body["temperature"] = prompt.temperature
        if prompt.max_tokens:
            body[quirks.token_cap_field] = prompt.max_tokens
        return body

    def read(self, event: Json) -> str | None:
        if error := event.get("error"):
            raise stream_fault(error)
        groq = event.get("x_groq") or {}
        if groq.get("error"):
            raise ending_fault(groq["error"])
        if usage := event.get("usage") or groq.get("usage"):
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
        if ending.lower() not in WHOLE_ENDINGS + CAPPED_ENDINGS:
            raise ending_fault(ending)
        self.complete = True
        self.hit_token_cap = ending.lower() in CAPPED_ENDINGS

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
        so_far = json_object("".join(call.arguments))
        already_whole = bool(so_far) if call.id else so_far is not None  # {} may be only a placeholder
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
    sent: Json = {"role": message.role, "content": message.text}
    if message.role == "assistant" and quirks.placeholder_reasoning:
        sent["reasoning_content"] = quirks.placeholder_reasoning
    if not message.calls:
        return sent
    calls: list[Json] = [
        {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": call.arguments}}
        for call in message.calls
    ]
    sent |= {"content": message.text or None, "tool_calls": calls}
    if quirks.placeholder_signature:
        calls[0]["extra_content"] = {"google": {"thought_signature": quirks.placeholder_signature}}
    if message.reasoning:
        sent |= message.reasoning["message"]
        for call, extra_content in zip(calls, message.reasoning["calls"], strict=True):
            if extra_content:
                call["extra_content"] = extra_content
    return sent


def _mark_for_caching(messages: list[Json], model_name: str, prompt: Prompt, quirks: Quirks) -> None:
    if quirks.prompt_cache_breakpoints:
        marks = dict.fromkeys(range(len(messages)), OPENAI_BREAKPOINT)
    elif quirks.cache_control_for_claude and "claude" in model_name:
        first = len(messages) - len(prompt.messages)  # after the system message, if there is one
        marked = [*range(first), *(first + index for index in claude_breakpoints(prompt))]
        marks = dict.fromkeys(marked, CACHE_CONTROL)
    else:
        return
    for index, message in enumerate(messages):
        if message["content"]:  # always in parts, so that a message is the same once its mark moves on
            message["content"] = [{"type": "text", "text": message["content"], **marks.get(index, {})}]


def _add_images(messages: list[Json], prompt: Prompt) -> None:
    for sent, message in zip(reversed(messages), reversed(prompt.messages), strict=False):
        if message.images:
            text = sent["content"]
            images = [{"type": "image_url", "image_url": {"url": image.data_url}} for image in message.images]
            sent["content"] = images + (text if isinstance(text, list) else [{"type": "text", "text": text}])


def _reasoning_fields(prompt: Prompt, quirks: Quirks) -> Json:
    on = prompt.reasoning != "off"
    level = "high" if on and quirks.only_high_effort else effort(prompt)
    level_if_on = {"reasoning_effort": level} if on else {}
    match quirks.reasoning_field:
        case "reasoning":
            return {"reasoning": {"effort": level}}
        case "thinking":
            return {"thinking": {"type": "enabled" if on else "disabled"}, **level_if_on}
        case "chat_template_kwargs":
            return {"chat_template_kwargs": {"enable_thinking": on}, **level_if_on}
    return {"reasoning_effort": level}


def _function(tool: ToolSchema, quirks: Quirks) -> Json:
    if not quirks.openapi_schemas:
        return vars(tool)
    function: Json = {"name": tool.name, "description": tool.description}
    if tool.parameters.get("properties") or tool.parameters.get("additionalProperties"):
        function["parameters"] = _as_openapi(tool.parameters)
    return function


def _as_openapi(schema: Json) -> Json:
    """Gemini refuses a list of types, and an empty `properties`."""
    converted = {key: value for key, value in schema.items() if key != "properties"}
    if isinstance(schema.get("type"), list):
        converted |= {"type": schema["type"][0], "nullable": True}
    if "enum" in schema:
        converted["enum"] = [choice for choice in schema["enum"] if choice is not None]
    if schema.get("properties"):
        converted["properties"] = {name: _as_openapi(each) for name, each in schema["properties"].items()}
    for key in ("items", "additionalProperties"):
        if isinstance(schema.get(key), dict):
            converted[key] = _as_openapi(schema[key])
    return converted


def _usage(usage: Json) -> Usage | None:
    details = usage.get("prompt_tokens_details") or {}
    input_tokens = token_count(usage.get("prompt_tokens"))
    # Gemini bills reasoning as output, but counts it only in the total.
    output_tokens = max(
        token_count(usage.get("completion_tokens")), token_count(usage.get("total_tokens")) - input_tokens
    )
    cached = details.get("cached_tokens") or usage.get("prompt_cache_hit_tokens")
    return reported_usage(input_tokens, output_tokens, cached, details.get("cache_write_tokens"))
