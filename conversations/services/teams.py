"""Which revision of its team a conversation runs on."""

from agents_app.models import Revision
from agents_app.revisions import draft_revision, live_revision, spec_of
from agents_app.spec import TeamSpec
from conversations.models import Conversation


def current_revision(conversation: Conversation) -> Revision:
    if conversation.channel == Conversation.Channel.TEST:
        return draft_revision(conversation.team_id)
    return live_revision(conversation.team_id)


def current_team(conversation: Conversation) -> TeamSpec:
    return spec_of(current_revision(conversation))


def name_of(team: TeamSpec, slug: str) -> str:
    """An agent's name, or its slug once it has been deleted."""
    return next((agent.label for agent in team.agents if agent.slug == slug), slug)
