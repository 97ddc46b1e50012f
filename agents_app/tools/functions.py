"""Python functions as tools: which are registered, what they take, and a call of one."""

import inspect
import logging
import re
from collections.abc import Callable, Mapping
from typing import Annotated, Any, get_args, get_type_hints

import docstring_parser
import pydantic
from django.core.exceptions import ImproperlyConfigured, ObjectDoesNotExist, ValidationError
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from pydantic_core import to_json

from agents_app.spec import SLUG_PATTERN
from agents_app.tools.config import BadTool, ToolConfig
from agents_app.tools.context import Context
from agents_app.tools.invocations import BadArguments, Invocation, Outcome
from agents_app.tools.isolation import IsolatedFunction
from agents_app.tools.schemas import plain_schema

logger = logging.getLogger(__name__)

MAX_COMPLAINTS = 5

registered: dict[str, "Function"] = {}


class Function:
    def __init__(self, function: Callable[..., Any], name: str, *, read_only: bool) -> None:
        self.name = name
        self.path = path_of(function)
        self.read_only = read_only
        self.run = IsolatedFunction(function, _as_text)
        docstring = docstring_parser.parse(inspect.getdoc(function) or "")
        self.description = (docstring.description or "").strip()
        parameters = parameters_of(function)
        self.context_names = [name for name, parameter in parameters.items() if is_context(parameter)]
        described = {parameter.arg_name: parameter.description for parameter in docstring.params}
        # Aliases let a parameter have a name that pydantic keeps for itself, such as `schema`.
        fields: dict[str, Any] = {
            f"field_{position}": _field(parameter, described.get(name))
            for position, (name, parameter) in enumerate(parameters.items())
            if name not in self.context_names
        }
        try:
            self.arguments: type[pydantic.BaseModel] = pydantic.create_model(name, **fields)
            self.schema = plain_schema(self.arguments.model_json_schema())
        except pydantic.PydanticUserError as error:
            raise ImproperlyConfigured(f"{self.path} takes something that JSON cannot hold.") from error

    def parse(self, values: Mapping[str, Any]) -> dict[str, Any]:
        """The arguments as the types that the function declares."""
        try:
            parsed = self.arguments.model_validate_json(to_json(values))
        except pydantic.ValidationError as error:
            found = error.errors()[:MAX_COMPLAINTS]
            complaints = [f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in found]
            raise BadArguments(f"Wrong arguments. {'; '.join(complaints)}.") from None
        return {str(field.alias): getattr(parsed, key) for key, field in self.arguments.model_fields.items()}


def register(function: Callable[..., Any], name: str, *, read_only: bool) -> None:
    if not re.fullmatch(SLUG_PATTERN, name):
        raise ImproperlyConfigured(f"{name!r} cannot name a tool: use up to 64 letters, digits, _ and -.")
    if name in registered and registered[name].path != path_of(function):
        paths = f"{registered[name].path} and {path_of(function)}"
        raise ImproperlyConfigured(f"{paths} are both the tool {name}. Give one @tool(name=…).")
    registered[name] = Function(function, name, read_only=read_only)


def function_of(tool: ToolConfig) -> Function:
    if tool.function_name not in registered:
        problem = _("No Python function is registered as “%s”. A developer adds one with @tool.")
        raise BadTool(problem % tool.function_name, "function")
    return registered[tool.function_name]


async def send(tool: ToolConfig, invocation: Invocation, context: Context) -> Outcome:
    function = function_of(tool)
    arguments = function.parse(invocation.values) | dict.fromkeys(function.context_names, context)
    try:
        text = await function.run(arguments)
    except ValidationError as error:
        return Outcome(False, " ".join(error.messages))
    except (ValueError, ObjectDoesNotExist) as error:
        return Outcome(False, str(error) or type(error).__name__)
    except Exception as error:  # its text was not written for a model, and may hold a secret
        logger.exception("conversation=%s tool=%s crashed", context.conversation_id, function.name)
        return Outcome(False, f"The tool failed with {type(error).__name__}. The server's log has the cause.")
    return Outcome(True, text, context.changes)


def path_of(function: Callable[..., Any]) -> str:
    return f"{function.__module__}.{function.__qualname__}"


def parameters_of(function: Callable[..., Any]) -> dict[str, inspect.Parameter]:
    """With their annotations evaluated. One that has none is text."""
    hints = get_type_hints(function, include_extras=True)
    parameters = {}
    for name, parameter in inspect.signature(function).parameters.items():
        if parameter.kind not in (parameter.POSITIONAL_OR_KEYWORD, parameter.KEYWORD_ONLY):
            raise ImproperlyConfigured(f"{path_of(function)} must take each argument by name, unlike {name}.")
        parameters[name] = parameter.replace(
            annotation=hints.get(name, Context if name == "context" else str)
        )
    return parameters


def is_context(parameter: inspect.Parameter) -> bool:
    return Context in (parameter.annotation, *get_args(parameter.annotation))


def _field(parameter: inspect.Parameter, description: str | None) -> tuple[Any, Any]:
    notes = [note for note in getattr(parameter.annotation, "__metadata__", ()) if isinstance(note, str)]
    description = description or " ".join(notes)
    about: dict[str, Any] = {"description": description} if description else {}
    default = ... if parameter.default is parameter.empty else parameter.default
    return Annotated[parameter.annotation, pydantic.Field(alias=parameter.name, **about)], default


def _as_text(result: Any) -> str:
    if result is None or (isinstance(result, str) and not result.strip()):
        return "Done."
    return result if isinstance(result, str) else to_json(result, fallback=_plain).decode()


def _plain(value: Any) -> Any:
    return list(value) if isinstance(value, QuerySet) else str(value)
