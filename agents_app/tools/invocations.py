"""One call of a tool, and what came of it."""

from dataclasses import dataclass, field
from typing import Any

MAX_RESULT_CHARACTERS = 50_000


class BadArguments(ValueError):
    """The model's arguments cannot be used. The text is for the model."""


@dataclass(frozen=True)
class Invocation:
    """Plain JSON, so that the call an approver saw can be stored and run after a restart."""

    tool: str  # the Tool's slug
    name: str  # as the model knows it
    arguments: dict[str, Any]  # from the model; unlike variables, a visitor may be shown them
    variables: dict[str, Any]
    destination: str
    remote_name: str = ""  # as an MCP server knows it

    @property
    def values(self) -> dict[str, Any]:
        return self.arguments | self.variables


@dataclass(frozen=True)
class Outcome:
    ok: bool
    text: str
    variables: dict[str, Any] = field(default_factory=dict)  # to set if it is ok; None removes one
