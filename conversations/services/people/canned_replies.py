"""The canned replies that an operator can use in a conversation, with their variables filled in."""

from django.contrib.auth.models import User
from django.db.models import F, Q, QuerySet

from agents_app.variables import PLACEHOLDER, as_text
from conversations.models import CannedReply, Conversation
from conversations.services.people.presence import staff_name
from conversations.services.teams import current_team


def usable_in(conversation: Conversation) -> QuerySet[CannedReply]:
    return CannedReply.objects.filter(Q(team=conversation.team_id) | Q(team=None))


def filled_for(conversation: Conversation, user: User) -> dict[str, str]:
    """By shortcut. A team's own reply hides one for all teams that has the same shortcut."""
    team = current_team(conversation)
    built_in = {
        "operator": staff_name(user),
        "operator_first_name": getattr(user, "get_short_name", str)() or staff_name(user),
        "team": team.chat.title or team.label,
        "user_id": conversation.user_id,
    }
    # Facts come from the visitor, so they never stand in for a trusted value of the same name.
    known = {**conversation.facts, **built_in, **conversation.variables}
    replies = usable_in(conversation).order_by("shortcut", F("team").asc(nulls_first=True))
    return {
        # One with no value stays as it is, for the operator to type over.
        reply.shortcut: PLACEHOLDER.sub(
            lambda found: as_text(known.get(found[1], "")) or found[0], reply.text
        )
        for reply in replies
    }
