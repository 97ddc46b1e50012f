"""Storing the tools of chosen operations. A tool that is installed already is never changed."""

from collections.abc import Iterable

from django.db import transaction
from django.utils.text import Truncator
from django.utils.translation import gettext as _

from agents_app.models import Tool
from agents_app.network import private_address_warning
from agents_app.openapi.operations import Operation


def skip_installed(operations: Iterable[Operation]) -> None:
    installed = {slug.lower() for slug in Tool.objects.values_list("slug", flat=True)}
    for operation in operations:
        if operation.tool and operation.tool["slug"].lower() in installed:
            operation.skipped = _("There is already a tool called “%s”.") % operation.tool["slug"]
            operation.tool = {}


@transaction.atomic
def create_tools(operations: list[Operation], *, approval: str, secret_headers: str = "") -> list[Tool]:
    """`approval` is for those that can change something."""
    skip_installed(operations)
    return [
        Tool.objects.create(
            **operation.tool,
            approval=Tool.Approval.NONE if operation.method == "GET" else approval,
            secret_headers=secret_headers,
        )
        for operation in operations
        if operation.tool
    ]


def still_to_do(tools: list[Tool]) -> list[str]:
    """What stands between these tools and a call that works, and is safe."""
    steps = list(dict.fromkeys(filter(None, (private_address_warning(tool.url) for tool in tools))))
    if names := dict.fromkeys(name for tool in tools for name in tool.missing_headers):
        steps.append(_("Enter these secret headers on each tool that needs them: %s.") % ", ".join(names))
    if unapproved := [tool.slug for tool in tools if tool.method != "GET" and tool.approval == "none"]:
        step = _("These can change something, and need no approval. Check that on each: %s.")
        steps.append(step % Truncator(", ".join(unapproved)).words(20))
    return steps
