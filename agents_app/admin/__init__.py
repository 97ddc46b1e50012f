"""The admin pages for what staff configure: teams, agents, handoffs, models and tools."""

from agents_app.admin import connect, files, history, overview, team_map, tool_trial
from agents_app.admin.agents import AgentAdmin
from agents_app.admin.answers import SavedAnswerAdmin
from agents_app.admin.edges import EdgeAdmin
from agents_app.admin.pages import mount
from agents_app.admin.providers import LanguageModelAdmin, ProviderAdmin
from agents_app.admin.teams import TeamAdmin
from agents_app.admin.tools import ToolAdmin

__all__ = [
    "AgentAdmin",
    "EdgeAdmin",
    "LanguageModelAdmin",
    "ProviderAdmin",
    "SavedAnswerAdmin",
    "TeamAdmin",
    "ToolAdmin",
]

for module in (connect, files, history, overview, team_map, tool_trial):
    mount(module.urlpatterns)
