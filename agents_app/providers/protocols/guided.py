"""Chat Completions for a small model, which left to itself talks about a tool instead of calling it.

The server holds every answer to a JSON schema in which replying is one choice beside the tools. So the model
must choose before it writes, and a call is always well formed.
"""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from pydantic_core import from_json

from agents_app.providers.presets import Quirks
from agents_app.providers.protocols.base import Json, tool_call
from agents_app.providers.protocols.chat import ChatCompletions
from agents_app.providers.types import Message, Prompt, ToolCall, ToolSchema

REPLY = ToolSchema(
    "reply",
    "Give what a tool has returned, or ask for a value that you lack. It looks nothing up and does nothing.",
    {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]},
)
FORM = (
    'Always answer with one call, as {"name": ..., "arguments": {...}}. '
    "Write null for a value that the visitor has not given. Your tools:"
)
FREE_TEXT = {"type": "string", "description": ""}
AFTER_RESULT = "(Now reply in the visitor's language.{})"
REFERENCE = re.compile(
    r'"(?P<label>reference|confirmation|ticket)(?:_id|_number|_code)?": ?"?(?P<value>[\w-]{3,40})["},]'
)


class GuidedChat(ChatCompletions):
    def __init__(self, prompt: Prompt) -> None:
        super().__init__()
        self._tools = {tool.name: tool for tool in prompt.tools}
        self._reply = _reply_beside(prompt.tools)
        self._reference = _reference_in(prompt.messages[-1])
        self._written = ""
        self._passed_on = 0  # characters of the reply's text

    @staticmethod
    def request(model_name: str, prompt: Prompt, quirks: Quirks) -> Json:
        assert prompt.choice
        reply = _reply_beside(prompt.tools)
        system = "\n".join([prompt.system, "", FORM, *map(_signature, (*prompt.tools, reply))])
        as_text = replace(prompt, system=system, messages=tuple(_as_json(prompt.messages, reply)), tools=())
        calls = [_call_schema(t.name, _loosened(t)) for t in prompt.tools if t.name in prompt.choice.tools]
        calls += [_call_schema(reply.name, reply.parameters)] if prompt.choice.may_reply else []
        response_format = {"type": "json_schema", "json_schema": {"name": "call", "schema": {"anyOf": calls}}}
        return ChatCompletions.request(model_name, as_text, quirks) | {"response_format": response_format}

    def read(self, event: Json) -> str | None:
        piece = super().read(event)
        if not (piece or self.complete):
            return piece
        self._written += piece or ""
        text = self._reply_so_far()
        if text and self.complete and (reference := self._reference) and reference["value"] not in text:
            text += f" ({reference['label']}: {reference['value']})"  # it leaves out half of them
        piece = text[self._passed_on :]
        self._passed_on += len(piece)
        return None if self.complete and not piece else piece

    def calls(self) -> tuple[ToolCall, ...]:
        with suppress(ValueError, KeyError, TypeError):
            call = json.loads(self._written)
            return (
                tool_call(None, call["name"], _as_declared(self._tools[call["name"]], call["arguments"])),
            )
        return ()

    def _reply_so_far(self) -> str:
        if self._written.lstrip()[:1] not in ("", "{"):
            return self._written  # the server ignores schemas
        with suppress(ValueError, KeyError):
            call = from_json(self._written, allow_partial="trailing-strings")
            if call["name"] == self._reply.name:
                return call["arguments"]["text"]
        return ""


def _reply_beside(tools: Sequence[ToolSchema]) -> ToolSchema:
    is_taken = any(tool.name == REPLY.name for tool in tools)
    return replace(REPLY, name="reply to the visitor") if is_taken else REPLY  # no tool's name has a space


def _reference_in(message: Message) -> re.Match[str] | None:
    """The one reference in a tool's result, which the visitor will need to keep."""
    found = [each for each in REFERENCE.finditer(message.text) if re.search(r"\d", each["value"])]
    return found[0] if message.role == "tool" and len(found) == 1 else None


def _signature(tool: ToolSchema) -> str:
    arguments = [
        f"{name}: {schema['description']}" if schema.get("description") else name
        for name, schema in tool.parameters.get("properties", {}).items()
    ]
    return f"- {tool.name}({', '.join(arguments)}): {tool.description}"


def _call_schema(name: str, arguments: Json) -> Json:
    return {
        "type": "object",
        "properties": {"name": {"const": name}, "arguments": arguments},
        "required": ["name", "arguments"],
        "additionalProperties": False,
    }


def _free_texts(tool: ToolSchema) -> list[str]:
    properties = tool.parameters.get("properties", {})
    return [name for name, schema in properties.items() if schema | {"description": ""} == FREE_TEXT]


def _loosened(tool: ToolSchema) -> Json:
    """Held to a string, a model garbles a number, and makes up what it lacks."""
    loose = {name: {"type": ["string", "number", "null"]} for name in _free_texts(tool)}
    return tool.parameters | {"properties": tool.parameters.get("properties", {}) | loose}


def _as_declared(tool: ToolSchema, arguments: dict[str, Any]) -> Json:
    texts = _free_texts(tool)
    given = {name: value for name, value in arguments.items() if value is not None or name not in texts}
    return {name: str(value) if name in texts else value for name, value in given.items()}


def _as_json(messages: Sequence[Message], reply: ToolSchema) -> Iterator[Message]:
    """The transcript in the form that the model must write, with one call to a message."""
    calls = {call.id: call for message in messages for call in message.calls}
    for message in messages:
        if message.role == "tool":
            call, reference = calls[message.call_id], _reference_in(message)
            advice = AFTER_RESULT.format(f" Mention {reference['value']}." if reference else "")
            yield _called(call.name, json.loads(call.arguments))
            yield Message("user", f"<tool_response>\n{message.text}\n</tool_response>\n{advice}")
        elif message.role == "user":
            yield message
        elif not message.calls:
            yield _called(reply.name, {"text": message.text})


def _called(name: str, arguments: Json) -> Message:
    return Message("assistant", json.dumps({"name": name, "arguments": arguments}, ensure_ascii=False))
