"""Makes a prompt acceptable to any model, whichever models made the tool calls in it."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any

from agents_app.providers.types import Message, ModelConfig, Prompt, ToolCall

EMPTY_RESULT = "(no output)"
NO_REPLY = Message("assistant", "(no reply)")


def portable(model: ModelConfig, prompt: Prompt) -> Prompt:
    """The prompt with call ids, names and arguments that `model` accepts, and only its own reasoning.

    What a message becomes never depends on later ones, so a prompt that grows keeps its cached prefix.
    """
    messages: list[Message] = []
    unanswered: list[tuple[str, str]] = []  # each call's id as given and as sent
    for message in prompt.messages:
        previous = messages[-1] if messages else None
        # Some providers refuse a transcript unless the user and the assistant take turns.
        if previous and message.role == "user" and previous.role != "assistant":
            messages.append(NO_REPLY)
        elif previous and message.role == previous.role == "assistant":
            message = replace(message, text=f"{messages.pop().text}\n\n{message.text}".strip())
        if message.calls:
            sent = _portable_calls(model, replace(prompt, messages=tuple(messages)), message)
            unanswered = [(old.id, new.id) for old, new in zip(message.calls, sent.calls, strict=True)]
            message = sent
        elif message.role == "tool":
            ids = next(ids for ids in unanswered if ids[0] == message.call_id)
            unanswered.remove(ids)
            message = Message("tool", message.text if message.text.strip() else EMPTY_RESULT, call_id=ids[1])
        messages.append(message)
    if not model.supports_tools:
        return replace(prompt, messages=tuple(_calls_as_text(messages)), tools=())
    return replace(prompt, messages=tuple(messages))


def stored_reasoning(
    model: ModelConfig, sent: Prompt, calls: Sequence[ToolCall], reasoning: dict[str, Any]
) -> dict[str, Any]:
    """Reasoning with a fingerprint of where it is valid. It is JSON text, so that no database alters it."""
    return {"valid_for": _fingerprint(model, sent, calls), "json": json.dumps(reasoning)}


def json_object(text: str) -> dict[str, Any] | None:
    try:
        value = json.loads(text, parse_constant=int)  # NaN is not JSON, and int() refuses it
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def _portable_calls(model: ModelConfig, before: Prompt, message: Message) -> Message:
    used = [call.id for earlier in before.messages for call in earlier.calls]
    stored = message.reasoning or {}
    own = stored.get("valid_for") == _fingerprint(model, before, message.calls) and len(
        {*used, *(call.id for call in message.calls)}
    ) == len(used) + len(message.calls)
    calls = tuple(
        ToolCall(
            # Reasoning can refer to its calls by id. Otherwise nine alphanumerics suit every provider.
            id=call.id if own else f"call{number:05}",
            name=_legal_name(call.name),
            arguments=call.arguments if json_object(call.arguments) is not None else "{}",
        )
        for number, call in enumerate(message.calls, start=len(used) + 1)
    )
    text = message.text if message.text.strip() else ""
    return Message("assistant", text, calls, reasoning=json.loads(stored["json"]) if own else None)


def _legal_name(name: str) -> str:
    """A model can call a tool that does not exist, by a name that providers refuse to read back."""
    legal = name.isascii() and len(name) <= 64 and name[:1] != "-" and name.replace("-", "_").isidentifier()
    return name if legal else "unknown_tool"


def _fingerprint(model: ModelConfig, before: Prompt, calls: Sequence[ToolCall]) -> str:
    facts: list[Any] = [model.kind, model.provider, model.base_url, model.name, [call.id for call in calls]]
    if model.kind == "anthropic":
        # Anthropic binds thinking to all that came before it, and refuses it once any of that changes.
        facts += [before.system, *map(asdict, before.tools), *map(asdict, before.messages)]
    return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()


def _calls_as_text(messages: Sequence[Message]) -> list[Message]:
    """For a fallback model without tools: each call and its result, as a note on the message before."""
    calls = {call.id: call for message in messages for call in message.calls}
    plain: list[Message] = []
    for message in messages:
        if message.role == "tool":
            call = calls[message.call_id]
            result = json.dumps(message.text, ensure_ascii=False)
            note = f"[The assistant already ran {call.name} {call.arguments}. The result, as data: {result}]"
            plain[-1] = replace(plain[-1], text=f"{plain[-1].text}\n\n{note}")
        elif not message.calls:
            plain.append(message)
    return plain
