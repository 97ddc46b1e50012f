"""The tools by which a model asks for a handoff, and how to read one that it wrote as text."""

import json
from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Any

import regex

from agents_app.providers.types import ToolCall, ToolSchema
from agents_app.spec import RETURN_TOOL, EdgeSpec, TeamSpec
from agents_app.text import ESCAPED_NUL, UNSTORABLE

REASON = "Why, and every request still open"  # sent with each edge on every call, so it is short
RESULT = "What you did or found, and anything that is still open."
# The wrappings that models put before a call that they write out. Text that may be one is held back and
# searched again with each token, so every part has a greatest length.
WORD, GAP = r"\w{1,32}", r"\s{0,32}"
LEAD_IN = (
    rf"(?:```(?:{WORD})?{GAP})?(?:<{WORD}>{GAP})?"
    rf'(?:\[?\{{{GAP}"{WORD}"{GAP}:{GAP})?'
    r"""[`*\[(<"']{0,3}(?:functions?[.=])?"""
)


def transfer_tool(team: TeamSpec, edge: EdgeSpec, facts: Mapping[str, str]) -> ToolSchema:
    target = team.active_agents[edge.target]
    wanted = {name: f"{what} (as the visitor gave it; never guess)" for name, what in edge.requires.items()}
    return ToolSchema(
        edge.tool,
        f"Hand over to {target.label}. {edge.description or target.description}".strip(),
        _text_fields({"reason": REASON, **wanted}, required=["reason", *edge.missing_facts(facts)]),
    )


def return_tool(caller: str) -> ToolSchema:
    description = f"Give the conversation back to {caller} once your task is done."
    return ToolSchema(RETURN_TOOL, description, _text_fields({"result": RESULT}, required=["result"]))


def arguments_of(call: ToolCall) -> dict[str, Any] | None:
    """The call's arguments, or None unless they are a JSON object that can be stored."""
    try:
        arguments = json.loads(call.arguments.strip() or "{}")
        text = json.dumps(arguments, ensure_ascii=False, allow_nan=False)
    except (ValueError, RecursionError):
        return None
    storable = not (UNSTORABLE.search(text) or ESCAPED_NUL.search(text))
    return arguments if isinstance(arguments, dict) and storable else None


class WrittenCalls:
    """Finds a transfer that a model wrote into its reply instead of calling it."""

    def __init__(self, names: Collection[str]) -> None:
        # A name with no underscore could be an ordinary word.
        self.pattern = _call_pattern(tuple(sorted(name for name in names if "_" in name)))

    def safe_length(self, text: str, checked: int) -> int:
        """How much of an unfinished reply is certain not to be part of a call."""
        match = self.pattern.search(text, checked, partial=True)
        return match.start() if match else len(text)

    def split(self, text: str) -> tuple[str, ToolCall | None]:
        """A finished reply's text before any written call, and that call."""
        match = self.pattern.search(text)
        if not match:
            return text, None
        return text[: match.start()], ToolCall("written", match["name"], _first_object(text[match.end() :]))


@lru_cache(maxsize=512)
def _call_pattern(names: tuple[str, ...]) -> "regex.Pattern[str]":
    alternatives = "|".join(map(regex.escape, names))
    return regex.compile(rf"{LEAD_IN}(?<!\w)(?P<name>{alternatives})(?!\w)", regex.ASCII)


def _first_object(text: str) -> str:
    try:
        start = text.index("{")
        return text[start : json.JSONDecoder().raw_decode(text, start)[1]]
    except (ValueError, RecursionError):
        return "{}"


def _text_fields(descriptions: Mapping[str, str], required: list[str]) -> dict[str, Any]:
    properties = {name: {"type": "string", "description": text} for name, text in descriptions.items()}
    return {"type": "object", "properties": properties, "required": required}
