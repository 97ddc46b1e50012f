from agents_app.models.agents import Agent, Edge, SavedAnswer
from agents_app.models.providers import LanguageModel, Provider
from agents_app.models.teams import Revision, Team
from agents_app.models.tools import Tool

__all__ = ["Agent", "Edge", "LanguageModel", "Provider", "Revision", "SavedAnswer", "Team", "Tool"]
