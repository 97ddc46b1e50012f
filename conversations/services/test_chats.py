"""The chats of Try it. A member of staff has one for each team, and starting another erases it."""

from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from agents_app.models import Team
from agents_app.variables import Variables
from conversations.models import Conversation
from conversations.services.conversations import start_conversation
from conversations.services.privacy.erasure import erase
from conversations.services.teams import current_team


def resume_test_chat(team: Team, user: Any, variables: Variables) -> Conversation:
    chat = _test_chats(team, user).order_by("-created_at").first()
    if chat and (chat.last_seq or _starts_as_it_would_now(chat, variables)):
        return chat
    return restart_test_chat(team, user, variables)


@transaction.atomic
def restart_test_chat(team: Team, user: Any, variables: Variables) -> Conversation:
    for earlier in _test_chats(team, user):
        erase(earlier.pk)
    return start_conversation(team, Conversation.Channel.TEST, variables=variables, user_id=_tester(user))


def _starts_as_it_would_now(chat: Conversation, variables: Variables) -> bool:
    team = current_team(chat)
    same_entry = team.entry is not None and team.entry.slug == chat.owner
    return same_entry and chat.variables == {**team.variables, **variables}


def _test_chats(team: Team, user: Any) -> QuerySet[Conversation]:
    return team.conversations.filter(channel=Conversation.Channel.TEST, user_id=_tester(user))


def _tester(user: Any) -> str:
    return f"staff-{user.pk}"
