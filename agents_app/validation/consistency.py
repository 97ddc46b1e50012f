"""Rules that span several parts of a team. The rules for a single value are in agents_app/spec/."""

from collections.abc import Collection, Hashable, Iterable, Iterator

from django.utils.translation import gettext as _

from agents_app.spec import RETURN_TOOL, AgentSpec, EdgeSpec, TeamSpec
from agents_app.validation.guardrails import guardrail_problems
from agents_app.validation.problems import Path, Problem, did_you_mean


def inconsistencies(team: TeamSpec) -> Iterator[Problem]:
    agents = {agent.slug: agent for agent in team.agents}
    for index in repeats(agent.slug.lower() for agent in team.agents):
        cause = _("Two agents have the slug “%s”.") % team.agents[index].slug
        yield Problem(("agents", index, "slug"), cause)
    yield from _unknown_agent(("entry_agent",), team.entry_agent, agents)
    yield from _unknown_agent(("router", "fallback_agent"), team.router.fallback_agent, agents)
    for index, agent in enumerate(team.agents):
        yield from _consult_problems(("agents", index, "consults"), agent, agents)
    for index, edge in enumerate(team.edges):
        yield from _edge_problems(("edges", index), edge, agents)
    yield from _clashing_edges(team.edges)
    for index in repeats(guardrail.slug.lower() for guardrail in team.guardrails):
        cause = _("Two guardrails have the slug “%s”.") % team.guardrails[index].slug
        yield Problem(("guardrails", index, "slug"), cause)
    for index, guardrail in enumerate(team.guardrails):
        for key, cause in guardrail_problems(guardrail):
            yield Problem(("guardrails", index, key), cause)


def repeats(keys: Iterable[Hashable]) -> Iterator[int]:
    """The position of each key that came before."""
    seen = set()
    for index, key in enumerate(keys):
        if key in seen:
            yield index
        seen.add(key)


def _unknown_agent(path: Path, slug: str | None, known: Collection[str]) -> Iterator[Problem]:
    if slug and slug not in known:
        yield Problem(path, _("This team has no agent “%s”.") % slug + did_you_mean(slug, known))


def _consult_problems(path: Path, agent: AgentSpec, known: Collection[str]) -> Iterator[Problem]:
    for index, slug in enumerate(agent.consults):
        yield from _unknown_agent((*path, index), slug, known)
        if slug == agent.slug:
            yield Problem((*path, index), _("“%s” cannot consult itself.") % slug)
    for index in repeats(agent.consults):
        yield Problem((*path, index), _("“%s” is there twice.") % agent.consults[index])


def _edge_problems(path: Path, edge: EdgeSpec, agents: dict[str, AgentSpec]) -> Iterator[Problem]:
    yield from _unknown_agent((*path, "source"), edge.source, agents)
    yield from _unknown_agent((*path, "target"), edge.target, agents)
    if edge.source == edge.target:
        yield Problem((*path, "target"), _("“%s” cannot hand over to itself.") % edge.source)
    own_tools = agents[edge.source].tools if edge.source in agents else ()
    if edge.tool_name == RETURN_TOOL or edge.tool_name in own_tools:
        cause = _("“%s” is the name of another of this agent's tools.") % edge.tool_name
        yield Problem((*path, "tool_name"), cause)


def _clashing_edges(edges: tuple[EdgeSpec, ...]) -> Iterator[Problem]:
    doubled = set(repeats(edge.key for edge in edges))
    for index in sorted(doubled):
        cause = _("There is already a handoff from “{}” to “{}”.").format(*edges[index].key)
        yield Problem(("edges", index), cause)
    for index in repeats((edge.source, edge.tool) for edge in edges):
        if index not in doubled:
            cause = _("Two handoffs from “{}” have the tool name “{}”.")
            yield Problem(("edges", index, "tool_name"), cause.format(edges[index].source, edges[index].tool))
