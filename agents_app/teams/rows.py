"""A team's editable rows as a TeamSpec, and back."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from django.db.models import Model, Prefetch, QuerySet

from agents_app import signals
from agents_app.models import Agent, Edge, LanguageModel, SavedAnswer, Team, Tool
from agents_app.spec import AgentSpec, AnswerSpec, ChatSpec, EdgeSpec, GuardrailSpec, RouterSpec, TeamSpec
from agents_app.teams.ordered_rows import write_in_order
from agents_app.validation import validate_team

# Each key of the spec is stored in the column of the same name, except under `router` and `chat`.
OWN_TABLES = ("agents", "edges", "guardrails")
TEAM_KEYS = [key for key in TeamSpec.model_fields if key not in {"format", "router", "chat", *OWN_TABLES}]
AGENT_KEYS = [key for key in AgentSpec.model_fields if key not in {"answers", "tools", "consults"}]
GROUP_COLUMNS = {
    "router": {key: f"router_{key}" if key in {"mode", "model"} else key for key in RouterSpec.model_fields},
    "chat": {key: f"chat_{key}" for key in ChatSpec.model_fields},
}
ANSWER_DEFAULTS = AnswerSpec.model_construct().model_dump(mode="json")
EDGE_DEFAULTS = EdgeSpec.model_construct().model_dump(mode="json")


def read_rows(team_id: int) -> TeamSpec:
    """Raises TeamFileError if a row holds a value that a team file could not."""
    team = Team.objects.select_related(
        "entry_agent", "fallback_agent", "default_model", "summary_model", "router_model"
    ).get(pk=team_id)
    tools = Prefetch("tools", Tool.objects.only("slug"))
    agents = team.agents.select_related("model").prefetch_related(tools)
    consults = defaultdict(list)
    for asker, slug in _consults_in(team_id).values_list("from_agent", "to_agent__slug"):
        consults[asker].append(slug)
    answers = defaultdict(list)
    for row in SavedAnswer.objects.filter(agent__team=team_id).values("agent", *AnswerSpec.model_fields):
        answers[row.pop("agent")].append(_without_defaults(row, ANSWER_DEFAULTS))
    edges = list(edges_of(team_id).values(*EdgeSpec.model_fields, "source__slug", "target__slug"))
    for row in edges:
        row.update(source=row.pop("source__slug"), target=row.pop("target__slug"))
    document = row_values(team, TEAM_KEYS) | {
        "agents": [_read_agent(agent, answers[agent.pk], consults[agent.pk]) for agent in agents],
        "edges": [_without_defaults(row, EDGE_DEFAULTS) for row in edges],
        "guardrails": [
            row_values(row, GuardrailSpec.model_fields) for row in team.guardrails.select_related("model")
        ],
    }
    for group, columns in GROUP_COLUMNS.items():
        document[group] = dict(zip(columns, row_values(team, columns.values()).values(), strict=True))
    return validate_team(document, TeamSpec)


def edges_of(team_id: int) -> QuerySet[Edge]:
    return Edge.objects.filter(source__team=team_id).select_related("source", "target")


def _consults_in(team_id: int) -> QuerySet[Any]:
    return Agent.consults.through.objects.filter(from_agent__team=team_id)


def _read_agent(agent: Agent, answers: list[dict[str, Any]], consults: list[str]) -> dict[str, Any]:
    return row_values(agent, AGENT_KEYS) | {
        "answers": answers,
        "tools": sorted(tool.slug for tool in agent.tools.all()),
        "consults": sorted(consults),
    }


def _without_defaults(row: dict[str, Any], defaults: dict[str, Any]) -> dict[str, Any]:
    """Most of a large team's values are defaults, and checking them would take most of the time."""
    return {key: value for key, value in row.items() if key not in defaults or value != defaults[key]}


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

    Only rows that differ are written. Call it in a transaction, with the team locked.
    """
    models = LanguageModel.objects.in_bulk(field_name="slug")
    agents = _write_agents(team, spec, models)
    _write_answers(spec, agents)
    _write_tools(spec, agents)
    _write_consults(team, spec, agents)
    _write_edges(team, spec, agents)
    _write_guardrails(team, spec, models)
    columns = team_columns(spec) | {"slug": team.slug}
    columns |= {key: agents.get(columns[key]) for key in ("entry_agent", "fallback_agent")}
    columns |= {key: models.get(columns[key]) for key in ("default_model", "summary_model", "router_model")}
    Team.objects.filter(pk=team.pk).update(**columns, changed=True)


def _write_agents(team: Team, spec: TeamSpec, models: Mapping[Any, LanguageModel]) -> dict[str, Agent]:
    team.agents.exclude(slug__in=[agent.slug for agent in spec.agents]).delete()
    stored = {row.slug: row for row in team.agents.select_related("model")}
    agents, changed = {}, []
    for position, agent in enumerate(spec.agents):
        columns = agent.model_dump(mode="json", include=set(AGENT_KEYS)) | {"position": position}
        columns |= {"model": models.get(agent.model), "reasoning": agent.reasoning or ""}
        row = stored.get(agent.slug)
        if row is None or any(getattr(row, column) != value for column, value in columns.items()):
            changed.append(row := Agent(team=team, **columns))
        agents[agent.slug] = row
    Agent.objects.bulk_create(
        changed,
        update_conflicts=True,
        unique_fields=["team", "slug"],
        update_fields=[*AGENT_KEYS, "position"],
    )
    return agents


def _write_answers(spec: TeamSpec, agents: Mapping[str, Agent]) -> None:
    for agent in spec.agents:
        row = agents[agent.slug]
        wanted = [answer.model_dump(mode="json") | {"agent_id": row.pk} for answer in agent.answers]
        write_in_order(row.answers.all(), wanted, identity=["question"])


def _write_tools(spec: TeamSpec, agents: Mapping[str, Agent]) -> None:
    tools = dict(Tool.objects.values_list("slug", "pk"))
    for agent in spec.agents:
        agents[agent.slug].tools.set(tools[slug] for slug in agent.tools if slug in tools)


def _write_consults(team: Team, spec: TeamSpec, agents: Mapping[str, Agent]) -> None:
    askers = set(_consults_in(team.pk).values_list("from_agent__slug", flat=True))
    for agent in spec.agents:
        if agent.consults or agent.slug in askers:
            agents[agent.slug].consults.set(agents[slug] for slug in agent.consults)


def _write_edges(team: Team, spec: TeamSpec, agents: Mapping[str, Agent]) -> None:
    wanted = [edge.model_dump(mode="json") | {"tool_name": edge.tool_name or ""} for edge in spec.edges]
    for row in wanted:
        row.update(source_id=agents[row.pop("source")].pk, target_id=agents[row.pop("target")].pk)
    write_in_order(edges_of(team.pk), wanted, identity=["source_id", "target_id"])


def _write_guardrails(team: Team, spec: TeamSpec, models: Mapping[Any, LanguageModel]) -> None:
    wanted = [guardrail.model_dump(mode="json") | {"team_id": team.pk} for guardrail in spec.guardrails]
    for row in wanted:
        row["model_id"] = getattr(models.get(row.pop("model")), "pk", None)
    write_in_order(team.guardrails.all(), wanted, identity=["slug"])
