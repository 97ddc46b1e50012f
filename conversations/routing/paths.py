"""Where the router may take a conversation from its owner."""

from collections import deque

from agents_app.spec import TeamSpec
from conversations.routing.decision import Path, Situation


def reachable(team: TeamSpec, situation: Situation) -> dict[str, Path]:
    """The shortest path to each agent, those in cooldown included."""
    owner = team.active_agents.get(situation.owner)
    if owner is None or owner.is_desk or team.max_handoffs_per_turn == 0:
        return {}
    # Closed after the search, not during it: a detour must not get round the visitor's consent.
    return {
        slug: path
        for slug, path in _shortest_paths(team, situation).items()
        if not any(edge.key in situation.declined for edge in path)
        and (situation.can_wait or not team.waits_on(path[-1]))
    }


def fallback_path(team: TeamSpec, situation: Situation, paths: dict[str, Path]) -> Path:
    """Where a message that fits nobody goes. Only the entry agent passes one on."""
    fallback = team.router.fallback_agent
    if fallback is None or fallback in situation.cooling or not is_entry(team, situation.owner):
        return ()
    return paths.get(fallback, ())


def is_entry(team: TeamSpec, slug: str) -> bool:
    return team.entry is not None and team.entry.slug == slug


def _shortest_paths(team: TeamSpec, situation: Situation) -> dict[str, Path]:
    paths: dict[str, Path] = {situation.owner: ()}
    # An agent that is nearest by a last-hop edge may still be crossed by a longer way.
    crossings: dict[str, Path] = {situation.owner: ()}
    sources = deque([situation.owner])
    while sources and len(paths) < len(team.active_agents):
        source = sources.popleft()
        for edge in team.open_edges(source, situation.variables):
            if not edge.router:
                continue
            path = (*crossings[source], edge)
            paths.setdefault(edge.target, path)
            if edge.target not in crossings and team.can_pass_over(edge):
                crossings[edge.target] = path
                sources.append(edge.target)
    del paths[situation.owner]
    return paths
