"""Checks a model's arguments against an HTTP tool's parameters, and says what to mend."""

import json
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import islice
from typing import Any

import regex

from agents_app.tools.invocations import BadArguments
from agents_app.tools.parameters import LISTS_OF_SCHEMAS, Parameters, as_schema, types_in
from agents_app.tools.schemas import Schema

MAX_COMPLAINTS = 5
PATTERN_SECONDS = 0.05
CHECKED_FORMATS = ("date", "email", "uuid")
TYPE_NAMES = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "array": "a list",
    "object": "an object",
}
RULES = {
    "enum": "must be one of {}",
    "const": "must be {}",
    "minimum": "must be at least {}",
    "maximum": "must be at most {}",
    "exclusiveMinimum": "must be more than {}",
    "exclusiveMaximum": "must be less than {}",
    "minLength": "must have at least {} characters",
    "maxLength": "must have at most {} characters",
    "minItems": "must have at least {} items",
    "maxItems": "must have at most {} items",
    "pattern": "must match the pattern {}",
    "format": "must have the format {}",
}


def checked_arguments(parameters: Parameters, given: Mapping[str, Any]) -> dict[str, Any]:
    """The arguments without what was not declared. Raises BadArguments, naming each wrong value."""
    arguments = {name: _declared(value, as_schema(parameters[name])) for name, value in given.items()}
    found = (text for name, value in arguments.items() for text in _complaints(name, value, parameters[name]))
    if complaints := list(islice(found, MAX_COMPLAINTS)):
        advice = "Nothing was sent. Correct the call, or ask the visitor."
        raise BadArguments(" ".join([*complaints, advice]))
    return arguments


def _declared(value: Any, schema: Schema) -> Any:
    if isinstance(value, list) and "items" in schema:
        return [_declared(item, schema["items"]) for item in value]
    if isinstance(value, dict) and (members := schema.get("properties")):
        takes_others = any(schema.get(key) for key in ("additionalProperties", *LISTS_OF_SCHEMAS))
        return {
            name: _declared(member, members.get(name, {}))
            for name, member in value.items()
            if (name in members or takes_others)
            and (member is not None or name in schema.get("required", ()))
        }
    is_whole = isinstance(value, float) and value.is_integer() and "integer" in types_in(schema)
    return int(value) if is_whole else value


def _complaints(name: str, value: Any, parameter: str | Schema) -> Iterator[str]:
    if isinstance(parameter, str):  # models often write an order number as a number
        if isinstance(value, list | dict):
            yield f"{name} must be text, not a list or an object."
        return
    for error in _errors(value, as_schema(parameter)):
        steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in error.absolute_path)
        yield f"{name}{''.join(steps)} {_rule(error)}."


def _errors(value: Any, schema: Schema) -> Iterator[Any]:
    from referencing.exceptions import Unresolvable

    try:
        yield from _validator().evolve(schema=schema).iter_errors(value)
    except Unresolvable as error:
        raise BadArguments("This tool is set up wrongly, so its arguments cannot be checked.") from error


def _rule(error: Any) -> str:
    if error.validator == "type":
        return "must be " + " or ".join(TYPE_NAMES.get(name, name) for name in types_in(error.schema))
    if error.validator in RULES:
        return RULES[error.validator].format(json.dumps(error.validator_value, ensure_ascii=False)[:500])
    return f"is not valid: {error.message[-200:]}"


@cache
def _validator() -> Any:
    from jsonschema import Draft202012Validator, FormatChecker, ValidationError, validators  # slow to import
    from referencing import Registry

    def pattern(validator: Any, wanted: str, value: Any, schema: Schema) -> Iterator[ValidationError]:
        if isinstance(value, str) and not _matches(wanted, value):
            yield ValidationError("does not match")

    # With no registry of ours, jsonschema would fetch any address that a `$ref` names.
    with_timed_patterns = validators.extend(Draft202012Validator, {"pattern": pattern})
    return with_timed_patterns({}, registry=Registry(), format_checker=FormatChecker(CHECKED_FORMATS))


def _matches(pattern: str, text: str) -> bool:
    try:
        return bool(regex.search(pattern, text, timeout=PATTERN_SECONDS))
    except TimeoutError:  # it would hold up every other chat
        return False
