"""What agents can do besides talk: HTTP requests, and the tools of MCP servers."""

from agents_app.tools.actions import Action, offered_actions
from agents_app.tools.config import BadTool, ToolConfig, tool_config
from agents_app.tools.invocations import BadArguments, Invocation, Outcome
from agents_app.tools.running import perform

__all__ = [
    "Action",
    "BadArguments",
    "BadTool",
    "Invocation",
    "Outcome",
    "ToolConfig",
    "offered_actions",
    "perform",
    "tool_config",
]
