"""A Tool's settings as a frozen value that is safe to use on the event loop, and their checks."""

import re
from dataclasses import dataclass, field
from urllib.parse import urlsplit

from django.utils.translation import gettext as _

from agents_app.models import Tool
from agents_app.tools.parameters import Parameters, is_optional

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
HEADER_NAME = r"[A-Za-z0-9!#$%&'*+.^_`|~-]+"
HEADER_LINE = re.compile(rf"({HEADER_NAME})\s*:\s*([ -~]+)")


class BadTool(ValueError):
    """The tool is set up wrongly, or its server cannot be used. The text holds no secret."""

    def __init__(self, text: str, field: str = "url") -> None:
        super().__init__(text)
        self.field = field


@dataclass(frozen=True)
class ToolConfig:
    slug: str
    url: str = ""
    kind: str = "http"
    description: str = ""
    method: str = "GET"
    parameters: Parameters = field(default_factory=dict)
    variables: tuple[str, ...] = ()
    sets: dict[str, str] = field(default_factory=dict)
    only: tuple[str, ...] = ()
    secret_headers: str = field(default="", repr=False)
    approval: str = "none"
    timeout: float = 15
    function: str = ""

    @property
    def is_mcp(self) -> bool:
        return self.kind == Tool.Kind.MCP

    @property
    def is_python(self) -> bool:
        return self.kind == Tool.Kind.PYTHON

    @property
    def function_name(self) -> str:
        return self.function or self.slug

    @property
    def destination(self) -> str:
        if self.is_python:
            return f"Python {self.function_name}"
        return f"{'MCP' if self.is_mcp else self.method} {self.url}"

    @property
    def placeholders(self) -> list[str]:
        return PLACEHOLDER.findall(self.url)

    def headers(self) -> dict[str, str]:
        headers = {}
        for number, line in enumerate(self.secret_headers.splitlines(), start=1):
            if match := HEADER_LINE.fullmatch(line.strip()):
                headers[match[1]] = match[2]
            elif line.strip():
                problem = _("Line %(number)d of the secret headers is not “Name: value” in plain ASCII.")
                raise BadTool(problem % {"number": number}, "secret_headers")
        return headers

    def check(self) -> None:
        """Raise BadTool for the first mistake that shows without a connection."""
        self.headers()
        if self.is_python:
            return
        _check_host(self.url)
        if self.is_mcp and self.placeholders:
            raise BadTool(_("An MCP server's address cannot have a {placeholder}."))
        if "{{" in self.url:
            raise BadTool(_("Use single braces in the address, as in {order_id}."))
        for name in self.placeholders:
            if name not in self.parameters and name not in self.variables:
                problem = _("The address has {%(name)s}, which is neither a parameter nor a variable.")
                raise BadTool(problem % {"name": name})
        for name in PLACEHOLDER.findall(self.url.partition("?")[0]):
            if name not in self.variables and is_optional(self.parameters[name]):
                raise BadTool(
                    _("{%(name)s} is in the address's path, so it cannot be optional.") % {"name": name}
                )


def tool_config(tool: Tool) -> ToolConfig:
    return ToolConfig(
        slug=tool.slug,
        url=tool.url,
        kind=tool.kind,
        description=tool.description,
        method=tool.method,
        parameters=dict(tool.parameters),
        variables=tuple(tool.variables),
        sets=dict(tool.sets),
        only=tuple(tool.only),
        secret_headers=tool.secret_headers,
        approval=tool.approval,
        timeout=tool.timeout,
        function=tool.function,
    )


def _check_host(url: str) -> None:
    try:
        parts = urlsplit(url)
    except ValueError as error:
        raise BadTool(_("The address is not valid: %(error)s") % {"error": error}) from error
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise BadTool(_("The address must start with https:// or http:// and a host."))
    if "{" in parts.netloc:
        raise BadTool(_("The address's host cannot have a {placeholder}."))
    if "@" in parts.netloc:
        raise BadTool(_("Put credentials in the secret headers, not in the address."))
