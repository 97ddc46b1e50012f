"""The tools by which a model asks for a handoff."""

import json
from collections.abc import Mapping
from typing import Any

from agents_app.providers.types import ToolCall, ToolSchema
from agents_app.spec import RETURN_TOOL, EdgeSpec, TeamSpec
from agents_app.text import ESCAPED_NUL, UNSTORABLE

RESULT = "What you did or found, and anything that is still open."
NEVER_GUESS = " (as the visitor gave it; never guess)"


def transfer_tool(team: TeamSpec, edge: EdgeSpec, facts: Mapping[str, str]) -> ToolSchema:
    """Every edge's tool is sent with every call, so what they have in common is in the system message."""
    target = team.active_agents[edge.target]
    about = edge.description or target.description
    name_says_who = edge.tool.casefold().endswith(f"_{target.label}".casefold().replace(" ", "_"))
    description = about if about and name_says_who else f"{target.label}. {about}".strip()
    wanted = {name: what + NEVER_GUESS for name, what in edge.requires.items()}
    return ToolSchema(
        edge.tool, description, _text_fields({"reason": "", **wanted}, [*edge.missing_facts(facts)])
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


def _text_fields(descriptions: Mapping[str, str], required: list[str]) -> dict[str, Any]:
    properties = {
        name: {"type": "string", "description": text} if text else {"type": "string"}
        for name, text in descriptions.items()
    }
    return {"type": "object", "properties": properties, **({"required": required} if required else {})}
