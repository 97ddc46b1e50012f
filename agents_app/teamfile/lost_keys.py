"""Settings that a slip inside { } would turn into text, as in {description: Refunds, context:none}."""

import re
from collections.abc import Collection
from typing import Any, get_args

from agents_app.teamfile.spec import TeamFile
from agents_app.validation import Path

# A word and its sign. "https://" is not one.
ASSIGNMENT = re.compile(r"\b([A-Za-z_][\w-]*) ?[:：=](?!//)\S*")


def lost_key(text: str, mapping: Path, after_comma: bool) -> str | None:
    """The words of an unquoted text that may be meant as a key of the mapping around it."""
    keys = _keys_of(mapping)
    for found in ASSIGNMENT.finditer(text):
        # After a comma even an unknown word counts, since it may be a misspelt key.
        if found[1].lower() in keys or (after_comma and found.start() == 0):
            return found[0]
    words = re.findall(r"\w+", text.lower())
    if not after_comma or not words:
        return None
    if not keys:  # the writer chooses them, so any one word could be the next
        return text if text.isidentifier() else None
    return text if words[0] in keys and len(words) <= 2 else None


def _keys_of(mapping: Path) -> Collection[str]:
    kind: Any = TeamFile
    for step in mapping:
        if isinstance(step, int):
            kind = next(iter(get_args(kind)), None)
        else:
            field = _fields(kind).get(step)
            kind = field and field.annotation
    return _fields(kind)


def _fields(kind: Any) -> dict[str, Any]:
    return getattr(kind, "model_fields", {})
