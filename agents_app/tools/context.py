"""What a Python tool or hook is told of its conversation."""

from dataclasses import dataclass, field
from typing import Any

from pydantic_core import to_jsonable_python


@dataclass(frozen=True)
class Hop:
    """One change of owner, between two agents' slugs."""

    source: str
    target: str
    trigger: str
    reason: str = ""


@dataclass
class Context:
    """A copy for one call. Only `set_variables` changes the conversation."""

    conversation_id: str = ""  # blank on a tool's "Try it" page
    team: str = ""
    agent: str = ""  # the tool's caller, or the handoff's receiver
    user_id: str = ""
    variables: dict[str, Any] = field(default_factory=dict)
    facts: dict[str, str] = field(default_factory=dict)  # from the visitor, so not to be trusted
    handoff: Hop | None = None  # in a hook
    is_test: bool = False
    changes: dict[str, Any] = field(default_factory=dict, init=False)

    def set_variables(self, **values: Any) -> None:
        """They are stored if the function returns in time. None removes one; a UUID or date becomes text."""
        values = to_jsonable_python(values, fallback=str)
        self.changes |= values
        self.variables = {
            name: value for name, value in (self.variables | values).items() if value is not None
        }
