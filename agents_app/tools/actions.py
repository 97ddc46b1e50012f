"""What a model is offered, and how its arguments become a call."""

import asyncio
import json
import logging
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from agents_app.providers.types import ToolSchema
from agents_app.spec import is_reserved
from agents_app.text import ESCAPED_NUL
from agents_app.tools.arguments import checked_arguments
from agents_app.tools.config import BadTool, ToolConfig
from agents_app.tools.functions import function_of
from agents_app.tools.http_client import fill_address
from agents_app.tools.invocations import BadArguments, Invocation
from agents_app.tools.listings import remote_tools
from agents_app.tools.parameters import as_schema, object_schema
from agents_app.tools.schemas import (
    MAX_DESCRIPTION,
    Schema,
    acceptable_name,
    main_type,
    plain_schema,
    takes_null,
)
from agents_app.variables import Variables, as_text

logger = logging.getLogger(__name__)

MAX_ARGUMENT_BYTES = 64_000


@dataclass(frozen=True)
class Action:
    """One thing that a model may call."""

    schema: ToolSchema
    tool: ToolConfig
    real_names: Mapping[str, str]  # from an argument's name for the model to its name for the server
    variable_types: Mapping[str, str]  # the JSON type of each variable that it takes; "" for any
    remote_name: str = ""
    read_only: bool = False  # an HTTP GET, an MCP tool with readOnlyHint, or a function that says so

    @property
    def approval(self) -> str:
        return self.tool.approval

    def bind(self, arguments: dict[str, Any], variables: Variables) -> Invocation:
        if not isinstance(arguments, dict):
            raise BadArguments("The arguments must be a JSON object.")
        names = dict.fromkeys([*self.real_names, *arguments])  # declared order, whatever the model wrote
        given = {
            name: arguments[name]
            for name in names
            if name in arguments and self._takes(name, arguments[name])
        }
        if missing := [name for name in self.schema.parameters.get("required", ()) if name not in given]:
            raise BadArguments(
                f"Missing arguments: {', '.join(missing)}. Ask the visitor for any that you lack."
            )
        if not _has_values(variables, self.tool):
            raise BadArguments("This tool is not available in this conversation.")
        _check_storable(given)
        invocation = Invocation(
            tool=self.tool.slug,
            name=self.schema.name,
            arguments={self.real_names.get(name, name): value for name, value in given.items()},
            variables={name: _as_type(variables[name], kind) for name, kind in self.variable_types.items()},
            destination=self.tool.destination,
            remote_name=self.remote_name,
        )
        if self.tool.is_python:
            function_of(self.tool).parse(invocation.values)
        elif not self.tool.is_mcp:
            invocation = replace(
                invocation, arguments=checked_arguments(self.tool.parameters, invocation.arguments)
            )
            fill_address(self.tool, invocation.values)  # refuse now, before anyone is asked to approve
        return invocation

    def _takes(self, name: str, value: Any) -> bool:
        parameters = self.schema.parameters
        if name in self.real_names:
            return value is not None or takes_null(parameters["properties"][name])
        return "additionalProperties" in parameters and name not in self.tool.variables


async def offered_actions(tools: Sequence[ToolConfig], variables: Variables) -> dict[str, Action]:
    """By name. A tool that lacks a variable, is set up wrongly or has its server down is left out."""
    usable = [tool for tool in tools if _has_values(variables, tool)]
    offered: dict[str, Action] = {}
    for actions in await asyncio.gather(*map(_actions_or_none, usable)):
        for action in actions:
            name = acceptable_name(action.schema.name, taken=offered)
            offered[name] = replace(action, schema=replace(action.schema, name=name))
    return offered


async def actions_of(tool: ToolConfig, *, fresh: bool = False) -> list[Action]:
    """All that one tool offers. Raises BadTool with the reason if it cannot be used."""
    tool.check()
    if tool.is_python:
        function = function_of(tool)
        description = tool.description or function.description
        return [_action(tool, tool.slug, description, function.schema, read_only=function.read_only)]
    if not tool.is_mcp:
        return [http_action(tool)]
    return [
        _action(
            tool,
            f"{tool.slug}_{remote.name}",
            remote.description,
            remote.schema,
            remote.name,
            read_only=remote.read_only,
        )
        for remote in await remote_tools(tool, fresh=fresh)
        if not tool.only or remote.name in tool.only
    ]


def http_action(tool: ToolConfig) -> Action:
    schema = plain_schema(object_schema(tool.parameters))
    # A plain description is sent whole, however long it is.
    schema["properties"] |= {name: as_schema(p) for name, p in tool.parameters.items() if isinstance(p, str)}
    return _action(tool, tool.slug, tool.description, schema, read_only=tool.method == "GET")


async def _actions_or_none(tool: ToolConfig) -> list[Action]:
    try:
        return await actions_of(tool)
    except BadTool as error:
        logger.warning("The tool %s is not offered. %s", tool.slug, error)
        return []


def _action(
    tool: ToolConfig, name: str, description: str, schema: Schema, remote_name: str = "", *, read_only: bool
) -> Action:
    if is_reserved(name):
        name = f"tool_{name}"
    properties = schema["properties"]
    real_names: dict[str, str] = {}
    for real in properties:
        if real not in tool.variables:
            real_names[acceptable_name(real, taken=real_names)] = real
    parameters = {"type": "object", "properties": {n: properties[real] for n, real in real_names.items()}}
    if required := [n for n, real in real_names.items() if real in schema["required"]]:
        parameters["required"] = required
    if not properties and "additionalProperties" in schema:  # the arguments themselves are a map
        parameters["additionalProperties"] = schema["additionalProperties"]
    if tool.is_mcp or tool.is_python:
        variable_types = {v: main_type(properties[v]) for v in tool.variables if v in properties}
    else:
        variable_types = dict.fromkeys(tool.variables, "")
    description = (description or tool.description or name)[:MAX_DESCRIPTION]
    shown = ToolSchema(acceptable_name(name), description, parameters)
    return Action(shown, tool, real_names, variable_types, remote_name, read_only)


def _has_values(variables: Variables, tool: ToolConfig) -> bool:
    # A blank customer id could mean "every customer" to the server.
    return all(variables.get(name, "") != "" for name in tool.variables)


def _as_type(value: str | int | float | bool, kind: str) -> Any:
    if kind == "string":
        return as_text(value)
    if kind and isinstance(value, str):
        with suppress(ValueError):
            return json.loads(value, parse_constant=str)
    return value


def _check_storable(arguments: Mapping[str, Any]) -> None:
    try:
        encoded = json.dumps(arguments, ensure_ascii=False, allow_nan=False).encode()
    except ValueError as error:
        raise BadArguments("The arguments must be valid text and finite numbers.") from error
    if len(encoded) > MAX_ARGUMENT_BYTES:
        raise BadArguments(f"The arguments are longer than {MAX_ARGUMENT_BYTES} bytes.")
    if ESCAPED_NUL.search(encoded.decode()):
        raise BadArguments("The arguments must not contain a NUL character.")
