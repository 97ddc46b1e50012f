"""Conversation variables: trusted values that feed edge conditions, `{{ name }}` and tools."""

import json
import re
from collections.abc import Mapping

Variables = Mapping[str, str | int | float | bool]

PLACEHOLDER = re.compile(r"\{\{\s*([A-Za-z_][A-Za-z0-9_-]*)\s*\}\}")


def as_text(value: str | int | float | bool) -> str:
    return value if isinstance(value, str) else json.dumps(value)


def fill(text: str, variables: Variables) -> str:
    """Insert variables in one pass, so that a value is never read as a placeholder."""
    return PLACEHOLDER.sub(lambda match: as_text(variables.get(match[1], "")), text)


def conditions_hold(when: Mapping[str, str], variables: Variables) -> bool:
    return all(name in variables and _same(variables[name], wanted) for name, wanted in when.items())


def _same(value: str | int | float | bool, wanted: str) -> bool:
    # Conditions are typed as text, so JSON's true has to meet "true", "True" and "yes".
    if isinstance(value, bool):
        return wanted.lower() in (("true", "yes") if value else ("false", "no"))
    return as_text(value) == wanted
