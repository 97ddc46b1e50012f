"""What the router is told about a conversation, for a real turn and a dry run alike."""

from collections.abc import Mapping, Sequence

from agents_app.knowledge.index import LibraryIndex
from agents_app.providers.types import ModelConfig
from agents_app.spec import TeamSpec
from conversations.context.history import TranscriptMessage, last_exchange
from conversations.models import Conversation
from conversations.routing.router import Decision, RouterInput, owner_can_transfer
from conversations.services.handoffs import is_allowed, previous_owner
from conversations.services.people.desks import is_with_people
from conversations.state import AwaitedFact

ROUTER_HISTORY = 8


def router_input_for(
    conversation: Conversation,
    team: TeamSpec,
    models: Mapping[str, ModelConfig],
    text: str,
    *,
    number: int,
    recent: Sequence[TranscriptMessage],
    libraries: Sequence[LibraryIndex],
) -> RouterInput:
    """`number` is that of the turn which `text` starts."""
    state, can_transfer = conversation.state, owner_can_transfer(team, conversation.owner, models)
    # With no model to notice a change of mind, asking again must reopen the question.
    declined = state.declined if can_transfer else []
    return RouterInput(
        text=text,
        owner=conversation.owner,
        variables=conversation.variables,
        facts=conversation.facts,
        earlier=tuple(line.text for line in recent if line.role == "user"),
        belief=state.belief,
        in_cooldown=frozenset(slug for slug, until in state.cooldowns.items() if until >= number),
        declined=frozenset((source, target) for source, target, until in declined if until >= number),
        can_ask_model=team.router.model in models,
        owner_can_transfer=can_transfer,
        previous_owner=previous_owner(conversation, team),
        with_staff=is_with_people(conversation, team),
        can_wait=conversation.can_wait,
        libraries=libraries,
        last_exchange=last_exchange(recent) if libraries else (),
    )


def must_restart(conversation: Conversation, team: TeamSpec) -> bool:
    """Whether the next message goes to the entry agent, because the chat was closed or its owner is gone."""
    orphaned = conversation.owner not in team.active_agents and not is_with_people(conversation, team)
    return orphaned or conversation.status == Conversation.Status.CLOSED


def fact_given(conversation: Conversation, team: TeamSpec, decision: Decision) -> AwaitedFact | None:
    """A message is taken as the fact that was asked for, unless it is surely meant for another agent."""
    awaited = conversation.state.awaited_fact
    if awaited is None or decision.skipped or not is_allowed(conversation, team, awaited.handoff):
        return None
    goes_elsewhere = decision.sure and decision.path and decision.path[-1] != awaited.handoff.path[-1]
    return None if goes_elsewhere else awaited
