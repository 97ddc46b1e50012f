"""A team's editable rows as a TeamSpec, and back."""

from collections.abc import Iterable, Mapping
from typing import Any

from django.db.models import Model, Prefetch, QuerySet

from agents_app import signals
from agents_app.models import Agent, Edge, LanguageModel, SavedAnswer, Team, Tool
from agents_app.spec import AgentSpec, AnswerSpec, ChatSpec, EdgeSpec, RouterSpec, TeamSpec
from agents_app.validation import validate_team

# Each key of the spec is stored in the column of the same name, except under `router` and `chat`.
TEAM_KEYS = [
    key for key in TeamSpec.model_fields if key not in {"format", "router", "chat", "agents", "edges"}
]
AGENT_KEYS = [key for key in AgentSpec.model_fields if key not in {"answers", "tools"}]
GROUP_COLUMNS = {
    "router": {key: f"router_{key}" if key in {"mode", "model"} else key for key in RouterSpec.model_fields},
    "chat": {key: f"chat_{key}" for key in ChatSpec.model_fields},
}


def read_rows(team_id: int) -> TeamSpec:
    """Raises TeamFileError if a row holds a value that a team file could not."""
    team = Team.objects.select_related(
        "entry_agent", "fallback_agent", "default_model", "summary_model", "router_model"
    ).get(pk=team_id)
    tools = Prefetch("tools", Tool.objects.only("slug"))
    agents = team.agents.select_related("model").prefetch_related("answers", tools)
    document = row_values(team, TEAM_KEYS) | {
        "agents": [_read_agent(agent) for agent in agents],
        "edges": [row_values(edge, EdgeSpec.model_fields) for edge in edges_of(team_id)],
    }
    for group, columns in GROUP_COLUMNS.items():
        document[group] = dict(zip(columns, row_values(team, columns.values()).values(), strict=True))
    return validate_team(document, TeamSpec)


def edges_of(team_id: int) -> QuerySet[Edge]:
    return Edge.objects.filter(source__team=team_id).select_related("source", "target")


def _read_agent(agent: Agent) -> dict[str, Any]:
    return row_values(agent, AGENT_KEYS) | {
        "answers": [row_values(answer, AnswerSpec.model_fields) for answer in agent.answers.all()],
        "tools": sorted(tool.slug for tool in agent.tools.all()),
    }


def row_values(row: Model, columns: Iterable[str]) -> dict[str, Any]:
    """The columns' values as a spec holds them, with a slug in place of a related row."""
    values = {column: getattr(row, column) for column in columns}
    return {column: getattr(value, "slug", value) for column, value in values.items()}


def team_columns(spec: TeamSpec) -> dict[str, Any]:
    """The team's own settings, by the names of their columns."""
    columns = {key: getattr(spec, key) for key in TEAM_KEYS}
    for group, names in GROUP_COLUMNS.items():
        columns |= {names[key]: value for key, value in getattr(spec, group)}
    return columns


@signals.muted()
def write_rows(team: Team, spec: TeamSpec) -> None:
    """Make the rows match the spec, leaving out models and tools that do not exist.

    Agents whose slug stays keep their primary key. Call it in a transaction, with the team locked.
    """
    models = LanguageModel.objects.in_bulk(field_name="slug")
    agents = _write_agents(team, spec, models)
    _write_answers(spec, agents)
    _write_tools(spec, agents)
    _write_edges(team, spec, agents)
    columns = team_columns(spec) | {"slug": team.slug}
    columns |= {key: agents.get(columns[key]) for key in ("entry_agent", "fallback_agent")}
    columns |= {key: models.get(columns[key]) for key in ("default_model", "summary_model", "router_model")}
    Team.objects.filter(pk=team.pk).update(**columns, changed=True)


def _write_agents(team: Team, spec: TeamSpec, models: Mapping[Any, LanguageModel]) -> dict[str, Agent]:
    team.agents.exclude(slug__in=[agent.slug for agent in spec.agents]).delete()
    rows = []
    for position, agent in enumerate(spec.agents):
        columns = agent.model_dump(include=set(AGENT_KEYS))
        columns |= {"model": models.get(agent.model), "reasoning": agent.reasoning or ""}
        rows.append(Agent(team=team, position=position, **columns))
    Agent.objects.bulk_create(
        rows, update_conflicts=True, unique_fields=["team", "slug"], update_fields=[*AGENT_KEYS, "position"]
    )
    return {row.slug: row for row in rows}


def _write_answers(spec: TeamSpec, agents: Mapping[str, Agent]) -> None:
    for agent in spec.agents:
        row = agents[agent.slug]
        wanted = [answer.model_dump(mode="json") for answer in agent.answers]
        if wanted != list(row.answers.values(*AnswerSpec.model_fields)):
            row.answers.all().delete()
            SavedAnswer.objects.bulk_create(SavedAnswer(agent=row, **columns) for columns in wanted)


def _write_tools(spec: TeamSpec, agents: Mapping[str, Agent]) -> None:
    tools = dict(Tool.objects.values_list("slug", "pk"))
    for agent in spec.agents:
        agents[agent.slug].tools.set(tools[slug] for slug in agent.tools if slug in tools)


def _write_edges(team: Team, spec: TeamSpec, agents: Mapping[str, Agent]) -> None:
    wanted = [edge.model_dump(mode="json") | {"tool_name": edge.tool_name or ""} for edge in spec.edges]
    if wanted != [row_values(edge, EdgeSpec.model_fields) for edge in edges_of(team.pk)]:
        # Edges are ordered by primary key, so new rows are the way to give them the spec's order.
        edges_of(team.pk).delete()
        Edge.objects.bulk_create(
            Edge(**columns | {end: agents[columns[end]] for end in ("source", "target")})
            for columns in wanted
        )
