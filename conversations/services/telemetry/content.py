"""What people, models and tools wrote. It reaches a span only through here, and only if asked for."""

import json
import os
from contextlib import suppress
from typing import Any

from opentelemetry.trace import Span

from agents_app.providers.types import Message, Prompt, Reply, ToolCall
from agents_app.text import storable

VARIABLE = "OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT"
ON_SPANS = ("true", "span_only", "span_and_event")  # its values that ask for content on spans


def is_wanted(span: Span) -> bool:
    return span.is_recording() and os.environ.get(VARIABLE, "").strip().lower() in ON_SPANS


def add(span: Span, name: str, value: Any) -> None:
    if value and is_wanted(span):
        text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
        span.set_attribute(name, storable(text))


def add_prompt(span: Span, prompt: Prompt) -> None:
    if is_wanted(span):
        add(span, "gen_ai.system_instructions", _text_parts(prompt.system))
        add(span, "gen_ai.input.messages", [_message(message) for message in prompt.messages])
        tools = [{"type": "function", **vars(tool)} for tool in prompt.tools]
        add(span, "gen_ai.tool.definitions", tools)


def add_reply(span: Span, reply: Reply) -> None:
    if is_wanted(span) and (reply.text or reply.calls):
        message = _message(Message("assistant", reply.text, reply.calls))
        add(span, "gen_ai.output.messages", [{**message, "finish_reason": finish_reason(reply)}])


def finish_reason(reply: Reply) -> str:
    return "length" if reply.hit_token_cap else "tool_call" if reply.calls else "stop"


def _message(message: Message) -> dict[str, Any]:
    """In the GenAI conventions' shape, without images or reasoning."""
    if message.role == "tool":
        parts = [{"type": "tool_call_response", "id": message.call_id, "response": message.text}]
    else:
        parts = [*_text_parts(message.text), *map(_call_part, message.calls)]
    return {"role": message.role, "parts": parts}


def _text_parts(text: str) -> list[dict[str, Any]]:
    return [{"type": "text", "content": text}] if text else []


def _call_part(call: ToolCall) -> dict[str, Any]:
    arguments = call.arguments
    with suppress(ValueError, RecursionError):
        arguments = json.loads(arguments)
    return {"type": "tool_call", "id": call.id, "name": call.name, "arguments": arguments}
