"""Names and JSON schemas cut down to what every provider accepts."""

import hashlib
import json
import re
from collections.abc import Container
from typing import Any

from anyascii import anyascii

MAX_NAME = 64
MAX_DEPTH = 8
MAX_NODES = 500  # references can multiply a small schema without end
MAX_DESCRIPTION = 1024
TYPES = ("string", "number", "integer", "boolean", "array", "object")
# Some providers refuse these keywords, so the model reads them in the description.
HINTS = (
    *("default", "format", "pattern", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"),
    *("multipleOf", "minLength", "maxLength", "minItems", "maxItems"),
)

Schema = dict[str, Any]


def acceptable_name(wanted: str, taken: Container[str] = ()) -> str:
    name = re.sub(r"[^A-Za-z0-9_-]", "_", anyascii(wanted))
    if not re.match(r"[A-Za-z_]", name):
        name = f"_{name}"
    while len(name) > MAX_NAME or name in taken:
        digest = hashlib.sha256(f"{wanted} {name}".encode()).hexdigest()[:8]
        name = f"{name[: MAX_NAME - 9]}_{digest}"
    return name


def plain_schema(schema: Schema) -> Schema:
    """An object's schema with no references, unions or rare keywords. The server still validates."""
    plain = _Simplifier(schema).simplify({**schema, "type": "object", "nullable": False}, depth=0)
    return {"properties": {}, "required": []} | plain


def main_type(schema: Schema) -> str:
    """A plain schema's type, apart from null."""
    return str(schema["type"][0] if takes_null(schema) else schema["type"])


def takes_null(schema: Schema) -> bool:
    return isinstance(schema["type"], list)


class _Simplifier:
    def __init__(self, root: Schema) -> None:
        self.root = root
        self.nodes = 0

    def simplify(self, schema: Any, depth: int, *, optional: bool = False) -> Schema:
        schema = self.flatten(schema, depth)
        plain: Schema = {"type": _type_of(schema)}
        choices = _choices(schema)
        if plain["type"] == "string" and choices and all(isinstance(c, str) for c in choices):
            plain["enum"], choices = choices, []
        if description := _describe(schema, choices):
            plain["description"] = description
        if plain["type"] == "array":
            plain["items"] = self.simplify(schema.get("items"), depth + 1)
        if plain["type"] == "object":
            plain |= self.members(schema, depth)
        # An optional null is left out unless it overrides a default: omitting the argument says the same.
        if schema.get("nullable") and not (optional and schema.get("default") is None):
            plain["type"] = [plain["type"], "null"]
            if "enum" in plain:
                plain["enum"] = [*plain["enum"], None]
        return plain

    def members(self, schema: Schema, depth: int) -> Schema:
        """An object's properties, or the type of its values if it is a map."""
        properties, required = schema.get("properties", {}), schema.get("required", ())
        plain: Schema = {}
        if properties:
            plain["properties"] = {
                name: self.simplify(each, depth + 1, optional=name not in required)
                for name, each in properties.items()
            }
        if names := [name for name in properties if name in required]:
            plain["required"] = names
        values = schema.get("additionalProperties")
        if values and isinstance(values, dict):
            plain["additionalProperties"] = self.simplify(values, depth + 1)
        elif not properties and values in (True, {}):
            plain["additionalProperties"] = True
        return plain

    def flatten(self, schema: Any, depth: int) -> Schema:
        """Inline a reference, merge `allOf`, and keep the first real branch of a union."""
        self.nodes += 1
        if not isinstance(schema, dict):
            return {}
        if depth > MAX_DEPTH or self.nodes > MAX_NODES:
            return {"type": "object" if "$ref" in schema else _type_of(schema)}
        union = schema.get("anyOf") or schema.get("oneOf") or ()
        branches = [
            branch for branch in union if not (isinstance(branch, dict) and branch.get("type") == "null")
        ]
        parts = [self.follow(schema["$ref"])] if "$ref" in schema else []
        parts += [*schema.get("allOf", ()), *branches[:1]]
        if branches and all(isinstance(branch, dict) and _choices(branch) for branch in branches):
            parts.append({"enum": [choice for branch in branches for choice in _choices(branch)]})
        merged: Schema = {}
        if len(branches) < len(union) or "null" in _listed(schema.get("type")):
            merged["nullable"] = True
        for part in [*(self.flatten(part, depth + 1) for part in parts), schema]:
            properties = merged.get("properties", {}) | part.get("properties", {})
            required = [*merged.get("required", ()), *_listed(part.get("required"))]
            merged |= part | {"properties": properties, "required": required}
        return merged

    def follow(self, reference: str) -> Any:
        """Look inside this schema only: a reference to a URL is never fetched."""
        target: Any = self.root if reference.startswith("#") else None
        for step in reference.split("/")[1:]:
            key = step.replace("~1", "/").replace("~0", "~")
            target = target.get(key) if isinstance(target, dict) else None
        return target


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def _choices(schema: Schema) -> list[Any]:
    choices = _listed(schema.get("enum")) or [schema.get("const")]
    return [choice for choice in choices if choice is not None]


def _type_of(schema: Schema) -> str:
    for declared in _listed(schema.get("type")) or [schema.get("type")]:
        if declared in TYPES:
            return str(declared)
    if schema.get("properties"):
        return "object"
    if choices := _choices(schema):
        return {bool: "boolean", int: "integer", float: "number"}.get(type(choices[0]), "string")
    return "array" if "items" in schema else "string"


def _describe(schema: Schema, choices: list[Any]) -> str:
    hints = {key: schema[key] for key in HINTS if schema.get(key) is not None}
    if choices:
        hints["one of"] = choices
    notes = [f"({key}: {json.dumps(value, ensure_ascii=False)})" for key, value in hints.items()]
    return " ".join([str(schema.get("description", "")), *notes]).strip()[:MAX_DESCRIPTION]
