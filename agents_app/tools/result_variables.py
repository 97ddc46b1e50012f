"""A tool's `sets`: the parts of its result that become variables."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from agents_app.tools.invocations import Outcome

ABSENT = object()


def with_variables(outcome: Outcome, sets: Mapping[str, str]) -> Outcome:
    """A variable that the result has no single value for stays as it was, and the result then says so."""
    if not (outcome.ok and sets):
        return outcome
    try:
        result = json.loads(outcome.text, strict=False)
    except (ValueError, RecursionError):
        return replace(outcome, text=f"{outcome.text}\n[No variable was set: this is not whole JSON.]")
    variables, lines = dict(outcome.variables), [outcome.text]
    for name, path in sets.items():
        value = _value_at(path, result)
        if isinstance(value, str | int | float | None):
            variables[name] = value
        else:
            lines.append(f"[{name} was not set: the result has no single value at {path}.]")
    return replace(outcome, text="\n".join(lines), variables=variables)


def _value_at(path: str, value: Any) -> Any:
    for step in path.split("."):
        if isinstance(value, list):
            value = {str(index): item for index, item in enumerate(value)}
        if value is None:  # {"customer": null} says that there is no customer.id either
            return None
        value = value.get(step, ABSENT) if isinstance(value, dict) else ABSENT
    return value
