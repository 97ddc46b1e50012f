"""Checks that a team's tools can run, and safely."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from agents_app.models import Tool
from agents_app.network import private_address_warning
from agents_app.teams.checks.draft import Draft, Finding, change_url
from agents_app.tools.config import BadTool, tool_config
from agents_app.tools.functions import function_of, registered


def missing_functions(draft: Draft) -> Iterator[Finding]:
    for tool in filter(lambda tool: tool.kind == Tool.Kind.PYTHON, draft.tools):
        try:
            function_of(tool_config(tool))
        except BadTool as problem:
            text = _("The tool {} is not offered to agents. {}").format(tool.slug, problem)
            yield Finding("no_function", text, change_url(tool), "error")


def missing_headers(draft: Draft) -> Iterator[Finding]:
    for tool in draft.tools:
        if names := ", ".join(tool.missing_headers):
            text = _("The tool {} lacks secret headers that it needs: {}.").format(tool.slug, names)
            yield Finding("no_headers", text, change_url(tool), "error")


def private_addresses(draft: Draft) -> Iterator[Finding]:
    for tool in draft.tools:
        if warning := private_address_warning(tool.url):
            text = _("The tool {} will not be called. {}").format(tool.slug, warning)
            yield Finding("private_address", text, change_url(tool))


def unapproved_tools(draft: Draft) -> Iterator[Finding]:
    for tool in draft.tools if draft.spec.public else ():
        if tool.approval == Tool.Approval.NONE and _may_change_things(tool):
            text = _("Anyone can chat with this team, and its tool %s can change things with no approval.")
            yield Finding("unapproved_tool", text % tool.slug, change_url(tool), "error")


def _may_change_things(tool: Tool) -> bool:
    if tool.kind == Tool.Kind.PYTHON:
        function = registered.get(tool_config(tool).function_name)
        return bool(function and not function.read_only)
    return tool.kind == Tool.Kind.MCP or tool.method != "GET"
