"""Which web pages may talk to a conversation."""

from django.conf import settings
from django.core.exceptions import ValidationError

from agents_app.addresses import origin_of
from agents_app.models import Team
from agents_app.teams.revisions import live_revisions, spec_of
from conversations.models import Conversation
from conversations.services.teams import current_team


def is_own(origin: str, host: str) -> bool:
    return origin.lower() in (f"http://{host.lower()}", f"https://{host.lower()}", settings.HANDOFF_URL)


def is_allowed_origin(origin: str, host: str, conversation_id: str) -> bool:
    """Our own pages are, and so are those of the sites that the conversation's team lists.

    Where there is no such conversation, any team's sites are: to start one, or to learn that it is gone.
    """
    if is_own(origin, host):
        return True
    try:
        teams = [current_team(Conversation.objects.get(pk=conversation_id))]
    except (Conversation.DoesNotExist, ValidationError):
        teams = [*map(spec_of, live_revisions(Team.objects.values_list("pk", flat=True)).values())]
    return any(origin == origin_of(site) for team in teams for site in team.chat.origins)
