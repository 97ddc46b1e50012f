"""Finds a team by its slug, and the revision of it that a conversation runs on."""

import re

from django.utils.translation import gettext as _

from agents_app.languages import for_visitor_lazy
from agents_app.models import Revision, Team
from agents_app.spec import ANY_STAFF, SLUG_PATTERN, TeamSpec
from agents_app.teams.agent_names import last_name_of
from agents_app.teams.revisions import draft_revision, live_revision, spec_of
from conversations.models import ApiKey, Conversation
from conversations.services.errors import Refusal


def find_team(slug: str) -> Team:
    team = re.fullmatch(SLUG_PATTERN, slug) and Team.objects.filter(slug=slug).first()
    if not team:
        raise unknown_team()
    return team


def team_for(key: ApiKey, slug: str) -> Team:
    """A team that the key may not use looks like one that does not exist."""
    team = find_team(slug)
    if not key.covers(team.pk):
        raise unknown_team()
    return team


def current_revision(conversation: Conversation) -> Revision:
    try:
        if conversation.test_result_id:
            pinned = Revision.objects.filter(test_runs__results=conversation.test_result_id).defer("document")
            return pinned.first() or live_revision(conversation.team_id)  # if it has just been deleted
        if conversation.channel == Conversation.Channel.TEST:
            return draft_revision(conversation.team_id)
        return live_revision(conversation.team_id)
    except Team.DoesNotExist:
        raise unknown_team() from None


def current_team(conversation: Conversation) -> TeamSpec:
    return spec_of(current_revision(conversation))


def name_of(team: TeamSpec, slug: str) -> str:
    """Reads the database only for an agent that has been deleted."""
    label = next((agent.label for agent in team.agents if agent.slug == slug), None)
    return label or (slug != ANY_STAFF and last_name_of(team.slug, slug)) or name_without_agent(slug)


def name_without_agent(slug: str) -> str:
    """For an owner that never was an agent."""
    return _("Staff") if slug == ANY_STAFF else slug


def unknown_team() -> Refusal:
    return Refusal(404, "unknown_team", for_visitor_lazy("There is no team with that slug."))
