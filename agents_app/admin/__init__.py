"""The admin pages for what staff configure: teams, agents, handoffs, models and tools."""

from agents_app.admin import (
    agent_files,
    agents,
    answers,
    connect,
    edges,
    history,
    overview,
    providers,
    publishing,
    team_files,
    team_map,
    teams,
    tool_import,
    tools,
    try_tool,
)
from agents_app.admin.pages import mount

__all__ = ["agents", "answers", "edges", "providers", "teams", "tools"]  # importing them registers them

for module in (
    agent_files,
    connect,
    history,
    overview,
    publishing,
    team_files,
    team_map,
    tool_import,
    try_tool,
):
    mount(module.urlpatterns)
