"""Where the router may take a conversation from its owner."""

from collections import deque

from agents_app.spec import TeamSpec
from conversations.routing.decision import Path, RouterInput


def reachable(team: TeamSpec, inputs: RouterInput) -> dict[str, Path]:
    """The shortest path to each agent, those in cooldown included."""
    # Closed after the search, not during it: a detour must not get round the visitor's consent.
    return {
        slug: path
        for slug, path in _shortest_paths(team, inputs).items()
        if not any(edge.key in inputs.declined for edge in path)
        and (inputs.can_wait or not team.waits_on(path[-1]))
    }


def fallback_path(team: TeamSpec, inputs: RouterInput, paths: dict[str, Path]) -> Path:
    """Where a message that fits nobody goes. Only the entry agent passes one on."""
    fallback = team.router.fallback_agent
    if fallback is None or fallback in inputs.in_cooldown or not is_entry(team, inputs.owner):
        return ()
    return paths.get(fallback, ())


def is_entry(team: TeamSpec, slug: str) -> bool:
    return team.entry is not None and team.entry.slug == slug


def _shortest_paths(team: TeamSpec, inputs: RouterInput) -> dict[str, Path]:
    paths: dict[str, Path] = {inputs.owner: ()}
    # An agent that is nearest by a last-hop edge may still be crossed by a longer way.
    crossings: dict[str, Path] = {inputs.owner: ()}
    sources = deque([inputs.owner])
    while sources and len(paths) < len(team.active_agents):
        source = sources.popleft()
        for edge in team.open_edges(source, inputs.variables):
            if not edge.router or team.active_agents[source].is_desk:
                continue
            path = (*crossings[source], edge)
            paths.setdefault(edge.target, path)
            if edge.target not in crossings and team.can_pass_over(edge):
                crossings[edge.target] = path
                sources.append(edge.target)
    del paths[inputs.owner]
    return paths
