"""Runs a tool call once, within its time limit, and turns any failure into text."""

from dataclasses import replace

from agents_app.time_limits import time_limit
from agents_app.tools import functions, http_client
from agents_app.tools.config import ToolConfig
from agents_app.tools.context import Context
from agents_app.tools.invocations import Invocation, Outcome
from agents_app.tools.listings import mcp_client
from agents_app.tools.results import explain, safe_text


async def perform(tool: ToolConfig, invocation: Invocation, context: Context | None = None) -> Outcome:
    """Never raises and never retries: a request that failed may still have had its effect.

    Calls for the same conversation share a session at an MCP server.
    """
    if _has_changed(tool, invocation):
        return Outcome(False, "The tool was changed after this call was prepared, so nothing was sent.")
    context = context or Context()
    try:
        tool.check()
        if tool.is_python:
            sending = functions.send(tool, invocation, context)
        elif tool.is_mcp:
            sending = (await mcp_client()).send(tool, invocation, context.conversation_id)
        else:
            sending = http_client.send(tool, invocation)
        async with time_limit(tool.timeout):
            outcome = await sending
    except Exception as error:
        text = explain(error, tool.timeout)
        if isinstance(error, TimeoutError):
            text += " The action may still have happened."
        outcome = Outcome(False, text)
    return replace(outcome, text=safe_text(outcome.text, tool))


def _has_changed(tool: ToolConfig, invocation: Invocation) -> bool:
    withdrawn = tool.is_mcp and bool(tool.only) and invocation.remote_name not in tool.only
    now_a_variable = any(name in tool.variables for name in invocation.arguments)
    moved = (tool.slug, tool.destination) != (invocation.tool, invocation.destination)
    return moved or withdrawn or now_a_variable
