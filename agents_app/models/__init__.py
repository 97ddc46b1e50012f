from agents_app.models.agents import Agent, Edge, SavedAnswer
from agents_app.models.form_records import FormRecord
from agents_app.models.guardrails import Guardrail
from agents_app.models.libraries import Document, Library, Passage, Source, Upload
from agents_app.models.providers import LanguageModel, Provider
from agents_app.models.team_limits import TeamLimit
from agents_app.models.team_tests import TeamTest, TeamTestChange, TeamTestResult, TeamTestRun
from agents_app.models.teams import AgentName, Revision, RevisionPart, Team
from agents_app.models.tools import Tool
from agents_app.models.training import Training

__all__ = [
    "Agent",
    "AgentName",
    "Document",
    "Edge",
    "FormRecord",
    "Guardrail",
    "LanguageModel",
    "Library",
    "Passage",
    "Provider",
    "Revision",
    "RevisionPart",
    "SavedAnswer",
    "Source",
    "Team",
    "TeamLimit",
    "TeamTest",
    "TeamTestChange",
    "TeamTestResult",
    "TeamTestRun",
    "Tool",
    "Training",
    "Upload",
]
