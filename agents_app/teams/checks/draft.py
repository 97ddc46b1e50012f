"""What every check reads, and what it finds."""

from dataclasses import dataclass
from typing import Literal
from urllib.parse import urlencode

from django.db.models import Model

from agents_app.links import path_to
from agents_app.models import LanguageModel, Team, Tool
from agents_app.spec import TeamSpec
from agents_app.teamfile.references import fallback_chain, installed_fallbacks


@dataclass(frozen=True)
class Finding:
    code: str
    text: str
    fix_url: str  # blank if no page can fix it
    level: Literal["error", "warning", "info"] = "warning"


class Draft:
    """A team as it is being edited, without the agents that are switched off."""

    def __init__(self, team: Team, spec: TeamSpec, entry: str) -> None:
        self.team = team
        self.spec = spec
        self.entry = entry
        self.agents = spec.active_agents
        self.ai_agents = [agent for agent in self.agents.values() if not agent.is_desk]
        self.edges = [edge for edge in spec.edges if set(edge.key) <= self.agents.keys()]
        self.uses_classifier = spec.router.mode == "cascade" and bool(self.edges)
        self.rows = {row.slug: row for row in team.agents.all()}
        self.tools = Tool.objects.filter(slug__in={slug for agent in self.ai_agents for slug in agent.tools})
        slugs = {spec.router.model, spec.summary_model, *map(spec.model_of, self.ai_agents)}
        slugs = {*slugs, *map(spec.judge_of, spec.guardrails)} - {None}
        fallbacks = installed_fallbacks()
        slugs = {slug for first in slugs for slug in fallback_chain(first, fallbacks)}
        models = LanguageModel.objects.filter(slug__in=slugs).select_related("provider")
        self.models: dict[str | None, LanguageModel] = {model.slug: model for model in models}

    def agent_url(self, slug: str) -> str:
        return change_url(self.rows[slug])

    def new_edge_url(self, source: str, target: str) -> str:
        ends = {"source": self.rows[source].pk, "target": self.rows[target].pk}
        return add_url("edge", team=self.team.pk, **ends)


def change_url(row: Model) -> str:
    return path_to(f"admin:agents_app_{row._meta.model_name}_change", row.pk)


def add_url(model_name: str, **initial: object) -> str:
    return f"{path_to(f'admin:agents_app_{model_name}_add')}?{urlencode(initial)}"
