"""What the chat may offer the visitor, and the way to a person behind its button."""

from collections import deque
from collections.abc import Iterator

from agents_app.spec import TeamSpec, facts_lacking
from conversations.models import Conversation
from conversations.routing.decision import Path
from conversations.services.handoffs import way_back
from conversations.services.presence import is_attended


def options_for(conversation: Conversation, team: TeamSpec) -> dict[str, bool]:
    person = way_to_person(conversation, team) is not None
    return {
        "back": way_back(conversation, team) is not None,
        "person": person,
        "staff_online": (person or conversation.with_staff) and is_attended(conversation),
        "email_left": bool(conversation.visitor_email),
    }


def way_to_person(conversation: Conversation, team: TeamSpec) -> Path | None:
    """The path to a desk that lacks the fewest facts and, of those, the shortest."""
    if conversation.status != Conversation.Status.OPEN or not conversation.can_wait:
        return None
    paths = _paths_to_desks(conversation, team)
    return min(paths, key=lambda path: len(facts_lacking(path, conversation.facts)), default=None)


def _paths_to_desks(conversation: Conversation, team: TeamSpec) -> Iterator[Path]:
    """Any open edge may be the last. Those before it are the ones that the router may pass through."""
    seen = {conversation.owner}
    trails: deque[tuple[str, Path]] = deque([(conversation.owner, ())])
    while trails:
        source, path = trails.popleft()
        for edge in team.open_edges(source, conversation.variables):
            if edge.target in seen:
                continue
            if team.active_agents[edge.target].is_desk:
                yield (*path, edge)
            elif team.can_pass_over(edge):
                seen.add(edge.target)
                trails.append((edge.target, (*path, edge)))
