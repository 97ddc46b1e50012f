"""What happens as a conversation passes to people, and from them."""

from django.utils import timezone
from django.utils.translation import gettext as _

from agents_app.spec import EdgeSpec, TeamSpec
from conversations.models import Conversation, Turn
from conversations.services.log import Log

ANY_STAFF = "any-staff"  # the owner after a takeover in a team with no desk


def is_people(team: TeamSpec, slug: str) -> bool:
    agent = team.active_agents.get(slug)
    return agent.is_desk if agent else slug == ANY_STAFF


def arrive(log: Log, team: TeamSpec, edge: EdgeSpec, turn: Turn | None) -> None:
    log.set_status(Conversation.Status.WITH_STAFF, turn)
    log.conversation.waiting_since = timezone.now()
    log.say("notice", _("Your conversation has been passed to our staff."), turn, about="desk")


def hear(log: Log, team: TeamSpec, turn: Turn) -> None:
    """The visitor wrote while people own the conversation."""
    log.set_status(Conversation.Status.WITH_STAFF, turn)
    log.conversation.waiting_since = log.conversation.waiting_since or timezone.now()


def leave(log: Log, turn: Turn | None) -> None:
    log.set_status(Conversation.Status.OPEN, turn)
    log.conversation.claimed_by = log.conversation.waiting_since = None
