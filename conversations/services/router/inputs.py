"""What the router is told about a conversation, for a real turn and a dry run alike."""

from collections.abc import Sequence

from agents_app.spec import TeamSpec
from conversations.context.history import Line
from conversations.models import Conversation
from conversations.routing.router import Decision, Situation
from conversations.services.people.desks import is_with_people
from conversations.state import Collecting

RECENT_LINES = 8


def situation_of(
    conversation: Conversation, text: str, *, number: int, recent: Sequence[Line], can_ask_model: bool
) -> Situation:
    """`number` is that of the turn which `text` starts."""
    standing = conversation.standing
    return Situation(
        text=text,
        owner=conversation.owner,
        variables=conversation.variables,
        facts=conversation.facts,
        earlier=tuple(line.text for line in recent if line.role == "user"),
        belief=standing.belief,
        cooling=frozenset(slug for slug, until in standing.cooling.items() if until >= number),
        declined=frozenset(
            (source, target) for source, target, until in standing.declined if until >= number
        ),
        can_ask_model=can_ask_model,
        can_wait=conversation.can_wait,
    )


def must_restart(conversation: Conversation, team: TeamSpec) -> bool:
    """Whether the next message goes to the entry agent, because the chat was closed or its owner is gone."""
    orphaned = conversation.owner not in team.active_agents and not is_with_people(conversation, team)
    return orphaned or conversation.status == Conversation.Status.CLOSED


def gives_the_fact(collecting: Collecting, decision: Decision) -> bool:
    """A message is taken as the fact that was asked for, unless it is surely meant for another agent."""
    return not (decision.sure and decision.path and decision.path[-1] != collecting.move.path[-1])
