"""JSON Schemas for tool parameters, reduced to what every provider reads."""

from typing import Any

DOCUMENT_KEYWORDS = frozenset({"$schema", "$id", "$comment", "$defs", "definitions", "$ref"})
NESTING_KEYWORDS = frozenset(
    {"items", "prefixItems", "additionalProperties", "anyOf", "oneOf", "allOf", "not"}
)
# References can multiply a small schema without end.
MAX_REFERENCES = 200


def plain_schema(schema: dict[str, Any], omit: frozenset[str] = frozenset()) -> dict[str, Any]:
    """An object's schema with references written out. One that refers to itself becomes "anything"."""
    references_left = MAX_REFERENCES

    def plain(node: Any, within: tuple[str, ...]) -> Any:
        nonlocal references_left
        if isinstance(node, list):
            return [plain(item, within) for item in node]
        if not isinstance(node, dict):
            return node
        result = {}
        if isinstance(reference := node.get("$ref"), str) and reference not in within and references_left:
            references_left -= 1
            result = plain(_look_up(schema, reference), (*within, reference))
        for keyword, value in node.items():
            if keyword == "properties" and isinstance(value, dict):
                result[keyword] = {name: plain(child, within) for name, child in value.items()}
            elif keyword == "const" and keyword in omit:
                result["enum"] = [value]
            elif keyword not in DOCUMENT_KEYWORDS and keyword not in omit:
                result[keyword] = plain(value, within) if keyword in NESTING_KEYWORDS else value
        return result

    return {"type": "object", "properties": {}} | plain(schema, ("#",))


def _look_up(schema: dict[str, Any], reference: str) -> dict[str, Any]:
    node: Any = schema if reference.startswith("#/") else None
    for name in reference.split("/")[1:]:
        node = node.get(name) if isinstance(node, dict) else None
    return node if isinstance(node, dict) else {}
