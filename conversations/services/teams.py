"""Which revision of its team a conversation runs on."""

from django.utils.translation import gettext as _

from agents_app.models import Revision
from agents_app.revisions import draft_revision, live_revision, spec_of
from agents_app.spec import TeamSpec
from conversations.models import Conversation

ANY_STAFF = "any-staff"  # the owner after a takeover in a team with no desk


def current_revision(conversation: Conversation) -> Revision:
    if conversation.channel == Conversation.Channel.TEST:
        return draft_revision(conversation.team_id)
    return live_revision(conversation.team_id)


def current_team(conversation: Conversation) -> TeamSpec:
    return spec_of(current_revision(conversation))


def name_of(team: TeamSpec, slug: str) -> str:
    return next((agent.label for agent in team.agents if agent.slug == slug), name_without_agent(slug))


def name_without_agent(slug: str) -> str:
    """For an owner that never was an agent, or whose agent has been deleted."""
    return _("Staff") if slug == ANY_STAFF else slug
