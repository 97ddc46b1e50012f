"""A document's schemas, written out as a tool's parameters need them."""

from typing import Any
from urllib.parse import unquote

from django.utils.translation import gettext as _

from agents_app.text import printable
from agents_app.tools.parameters import MAX_NESTING, NUMBERS, is_true, types_in
from agents_app.tools.schemas import MAX_DESCRIPTION, MAX_NODES, TYPES, Schema

COPIED = ("type", "format", "pattern", "enum", "const", "uniqueItems", *NUMBERS)
MAX_HOPS = 20
MAX_CHOICES = 1000


class Unusable(ValueError):
    """No tool can be made of this operation, or of this part of one."""


def mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def listing(value: Any) -> list[Any]:
    return value if isinstance(value, list) else []


def text(value: Any) -> str:
    return value.strip() if isinstance(value, str) else ""


def resolve(document: dict[str, Any], node: Any) -> dict[str, Any]:
    """What the node refers to. Only the document itself is looked in: nothing is fetched."""
    for _hop in range(MAX_HOPS):
        if not (reference := text(mapping(node).get("$ref"))):
            return mapping(node)
        if not reference.startswith("#/"):
            raise Unusable(_("It refers to %s, which is outside the document.") % printable(reference))
        target: Any = document
        for step in unquote(reference).split("/")[1:]:
            children = {str(n): item for n, item in enumerate(listing(target))} or mapping(target)
            target = children.get(step.replace("~1", "/").replace("~0", "~"))
        if target is None:
            raise Unusable(_("It refers to %s, which the document lacks.") % printable(reference))
        node = mapping(target) | {key: value for key, value in node.items() if key != "$ref"}
    raise Unusable(_("Its references go round in a circle."))


class SchemaWriter:
    """For one operation, since references can multiply a small document without end."""

    def __init__(self, document: dict[str, Any]) -> None:
        self.document = document
        self.nodes = 0

    def write(self, node: Any, depth: int = 0, within: tuple[str, ...] = ()) -> Schema:
        """Where a schema holds itself or goes too deep, only its type is kept. The server still validates."""
        reference = text(mapping(node).get("$ref"))
        source = self._merged(node)
        schema = _own_keywords(source)
        if depth >= MAX_NESTING or reference in within:
            return schema
        within = (*within, reference) if reference else within
        members = {
            name: self.write(member, depth + 1, within)
            for name, member in mapping(source.get("properties")).items()
            if not is_true(resolve(self.document, member).get("readOnly"))
        }
        if members:
            schema["properties"] = members
        if required := [name for name in members if name in listing(source.get("required"))]:
            schema["required"] = required
        for key in ("items", "additionalProperties"):
            if mapping(source.get(key)):
                schema[key] = self.write(source[key], depth + 1, within)
        if is_true(others := source.get("additionalProperties")) or others == {}:
            schema["additionalProperties"] = True
        if branches := _branches(source):  # as anyOf, since simplified branches may no longer differ
            schema["anyOf"] = [self.write(branch, depth + 1, within) for branch in branches]
        return schema

    def _merged(self, node: Any) -> Schema:
        """With `allOf` merged in, and a union of one schema and null too."""
        self.nodes += 1
        if self.nodes > 2 * MAX_NODES:
            raise Unusable(_("Its parameters have more than %d parts.") % (2 * MAX_NODES))
        source = dict(resolve(self.document, node))
        parts, branches = listing(source.pop("allOf", None)), _branches(source)
        not_null = [branch for branch in branches if mapping(branch).get("type") != "null"]
        if len(not_null) == 1:
            parts = [*parts, *not_null]
            source |= {"anyOf": [], "oneOf": [], **({"nullable": True} if len(branches) > 1 else {})}
        merged: Schema = {}
        for part in [*map(self._merged, parts), source]:
            properties = mapping(merged.get("properties")) | mapping(part.get("properties"))
            required = [*listing(merged.get("required")), *listing(part.get("required"))]
            merged |= part | {"properties": properties, "required": required}
        return merged


def _branches(source: Schema) -> list[Any]:
    return listing(source.get("anyOf")) or listing(source.get("oneOf"))


def _own_keywords(source: Schema) -> Schema:
    schema = {key: source[key] for key in COPIED if _is_plain(source.get(key))}
    types = [name for name in types_in(schema) if name in (*TYPES, "null")] or _implied_types(source)
    if types and is_true(source.get("nullable")) and "null" not in types:
        types.append("null")
    schema.pop("type", None)
    if types:
        schema = {"type": types if len(types) > 1 else types[0], **schema}
    if description := text(source.get("description")):
        schema["description"] = description[:MAX_DESCRIPTION]
    if isinstance(source.get("default"), str | int | float) and source["default"] not in ("", "null"):
        schema["default"] = source["default"]
    # OpenAPI 3.0 has a flag here, where JSON Schema has the bound itself.
    for flag, bound in (("exclusiveMinimum", "minimum"), ("exclusiveMaximum", "maximum")):
        is_flag = str(schema.get(flag)).lower() in ("true", "false")
        if is_flag and is_true(schema.pop(flag)) and bound in schema:
            schema[flag] = schema.pop(bound)
    return schema


def _is_plain(value: Any) -> bool:
    if isinstance(value, list):
        return len(value) <= MAX_CHOICES and not any(isinstance(item, list | dict) for item in value)
    return isinstance(value, str | int | float)


def _implied_types(source: Schema) -> list[str]:
    if source["properties"]:
        return ["object"]
    if (choices := listing(source.get("enum"))) and all(type(choice) is int for choice in choices):
        return ["integer"]
    return ["array"] if "items" in source else []
