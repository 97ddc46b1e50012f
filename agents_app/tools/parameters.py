"""An HTTP tool's parameters. Each is a description, which stands for required text, or a JSON Schema."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

import regex
from django.utils.translation import gettext as _

from agents_app.text import printable
from agents_app.tools.schemas import TYPES, Schema
from agents_app.validation.problems import did_you_mean

Parameters = Mapping[str, str | Schema]

MAX_NESTING = 6
OWN_KEYWORDS = ("optional", "explode")  # not JSON Schema's, and only for a whole parameter
TEXTS = ("type", "description", "title", "format", "pattern", "required")
FLAGS = ("uniqueItems", "deprecated", *OWN_KEYWORDS)
NUMBERS = (
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"),
    *("minLength", "maxLength", "minItems", "maxItems", "minProperties", "maxProperties"),
)
VALUES = ("const", "default")
LISTS_OF_VALUES = ("enum", "examples")
SCHEMAS = ("items", "additionalProperties", "not")
LISTS_OF_SCHEMAS = ("anyOf", "oneOf", "allOf")
KEYWORDS = (*TEXTS, *FLAGS, *NUMBERS, *VALUES, *LISTS_OF_VALUES, *SCHEMAS, *LISTS_OF_SCHEMAS, "properties")


def as_schema(parameter: str | Schema) -> Schema:
    if isinstance(parameter, str):
        return {"type": "string", "description": parameter} if parameter else {"type": "string"}
    return {key: value for key, value in parameter.items() if key not in OWN_KEYWORDS}


def object_schema(parameters: Parameters) -> Schema:
    return {
        "properties": {name: as_schema(each) for name, each in parameters.items()},
        "required": [name for name, each in parameters.items() if not is_optional(each)],
    }


def is_optional(parameter: str | Schema) -> bool:
    return isinstance(parameter, dict) and is_true(parameter.get("optional"))


def is_true(value: Any) -> bool:
    return str(value).lower() in ("true", "yes")


def types_in(schema: Schema) -> list[Any]:
    declared = schema.get("type", [])
    return declared if isinstance(declared, list) else [declared]


def read_parameter(given: Any) -> str | Schema:
    """A parameter as it is stored. Files and forms give every value as text, so each gets its type here."""
    if given is None or isinstance(given, str):
        return given or ""
    schema = _typed(_with_type(given), depth=0)
    _check(schema)
    return schema


def _typed(given: Any, depth: int, inherited: Any = ()) -> Schema:
    if not isinstance(given, dict):
        raise ValueError(_("This must be a description, or a schema such as {type: integer}."))
    if depth > MAX_NESTING:
        raise ValueError(_("A parameter can be nested at most %d levels deep.") % MAX_NESTING)
    types = types_in(given) or list(inherited)
    for name in types:
        if name not in (*TYPES, "null"):
            cause = _("“{}” is not a type. Use one of: {}.")
            raise ValueError(cause.format(printable(str(name)), ", ".join(TYPES)))
    if depth and isinstance(given.get("explode"), str | bool):
        raise ValueError(_("“explode” belongs to a whole parameter, not to a part of one."))
    return {
        key: _typed_keyword(key, value, types, depth)
        for key, value in _with_required(given).items()
        if value is not None
    }


def _with_type(given: Any) -> Any:
    """A value with no type is text, unless its schema shows otherwise."""
    if not isinstance(given, dict) or given.keys() & {"type", *LISTS_OF_SCHEMAS}:
        return given
    return {"type": "object" if "properties" in given else "array" if "items" in given else "string", **given}


def _with_required(schema: Schema) -> Schema:
    """Members that are written as parameters are, with a description or `optional`, follow their rule."""
    members = schema.get("properties")
    if not isinstance(members, dict) or not all(isinstance(m, str | dict) for m in members.values()):
        return schema
    if not any(isinstance(member, str) or "optional" in member for member in members.values()):
        return schema
    return schema | object_schema(members) | {key: schema[key] for key in schema.keys() & {"required"}}


def _typed_keyword(key: str, value: Any, types: list[Any], depth: int) -> Any:
    if key not in KEYWORDS:
        if key.startswith("$"):
            raise ValueError(_("“%s” is not followed. Write the schema out in its place.") % printable(key))
        raise ValueError(
            _("“%s” is not a key of a parameter.") % printable(key) + did_you_mean(key, KEYWORDS)
        )
    if key in FLAGS or (key == "additionalProperties" and not isinstance(value, dict)):
        return _typed_value(value, ["boolean"])
    if key in NUMBERS:
        return _typed_value(value, ["number"])
    if key in VALUES:
        return _typed_value(value, types)
    if key in LISTS_OF_VALUES and isinstance(value, list):
        values = [each for item in value if (each := _typed_value(item, types)) is not None]
        return [*values, None] if key == "enum" and "null" in types else values
    if key in SCHEMAS:
        return _typed(value, depth + 1)
    if key in LISTS_OF_SCHEMAS and isinstance(value, list):
        return [_typed(branch, depth + 1, types) for branch in value]
    if key == "properties" and isinstance(value, dict):
        return {name: _typed(_with_type(member), depth + 1) for name, member in value.items()}
    return value


def _typed_value(value: Any, types: list[Any]) -> Any:
    if not isinstance(value, str) or not types:
        return value
    if value == "null" and "null" in types:
        return None
    if "string" in types:
        return value
    if "boolean" in types and value.lower() in ("true", "yes", "false", "no"):
        return is_true(value)
    with suppress(ValueError, RecursionError):
        number = json.loads(value)
        if type(number) is int and {"integer", "number"} & {*types}:
            return number
        if type(number) is float and "number" in types and abs(number) < float("inf"):
            return int(number) if number.is_integer() and abs(number) < 2**53 else number
    raise ValueError(_("“{}” is not of the type {}.").format(printable(value), types[0]))


def _check(schema: Schema) -> None:
    from jsonschema import Draft202012Validator, FormatChecker, SchemaError  # slow to import

    formats = FormatChecker(())
    formats.checks("regex", raises=regex.error)(lambda text: not isinstance(text, str) or regex.compile(text))
    try:
        Draft202012Validator.check_schema(schema, format_checker=formats)
    except SchemaError as error:
        place = ".".join(map(str, error.absolute_path))
        raise ValueError(_("“{}” is not valid: {}.").format(place, error.message[:200])) from None
