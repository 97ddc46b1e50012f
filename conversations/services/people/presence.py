"""Who is there to answer. An operator is online while an inbox page keeps reporting in."""

from collections.abc import Collection
from datetime import timedelta

from django.contrib.auth import get_user_model
from django.contrib.auth.models import User
from django.db.models import Exists, QuerySet
from django.utils import timezone

from agents_app.access.roles import TeamIds, is_within, teams_for
from agents_app.models import TeamLimit
from conversations.models import Conversation, Presence

ANSWER = "conversations.answer_conversation"
ONLINE_FOR = timedelta(seconds=90)  # browsers slow a background tab's timers to one a minute
RECORD_EVERY = timedelta(seconds=10)
AWAY_AFTER = timedelta(minutes=5)


def check_in(user: User) -> None:
    if not _seen_within(RECORD_EVERY).filter(user=user).exists():
        Presence.objects.update_or_create(user=user, defaults={"seen_at": timezone.now()})


def check_out(user: User) -> None:
    Presence.objects.filter(user=user).delete()


def online_operators(teams: Collection[int] | None = None) -> list[User]:
    """Those who answer in any of these teams."""
    return _answering_in(teams, _seen_within(ONLINE_FOR))


def teams_answered_by(user: User) -> TeamIds:
    return teams_for(user, ANSWER)


def is_attended(conversation: Conversation) -> bool:
    return is_answered_by_key(conversation) or bool(online_operators([conversation.team_id]))


def is_answered_by_key(conversation: Conversation) -> bool:
    """Staff who answer through the API open no inbox, so a recent reply from them counts as being there."""
    replied_at = conversation.state.desk.remote_reply_at
    return replied_at is not None and timezone.now() - replied_at < AWAY_AFTER


def is_abandoned(conversation: Conversation) -> bool:
    """Whether the operator who claimed it has been gone for some time, or no longer answers in its team."""
    holder = conversation.claimed_by_id
    if holder is None:
        return False
    return not _answering_in([conversation.team_id], _seen_within(AWAY_AFTER).filter(user=holder))


def staff_name(user: User) -> str:
    """Visitors read it, so a username that is an e-mail address is cut short."""
    username = str(user.get_username())
    if user.get_email_field_name() == user.USERNAME_FIELD:
        username = username.partition("@")[0]
    return getattr(user, "get_full_name", str)() or username


def users_have(*fields: str) -> bool:
    """A project's own user model may have a property in place of one."""
    return set(fields) <= {field.name for field in get_user_model()._meta.get_fields()}


def _answering_in(teams: Collection[int] | None, seen: QuerySet[Presence]) -> list[User]:
    # Until some role is limited, nobody's roles need be read.
    rows = seen.select_related("user").annotate(any_limit=Exists(TeamLimit.objects.all())).order_by("user")
    return [
        row.user
        for row in rows
        if teams is None
        or not row.any_limit
        or any(is_within(pk, teams_answered_by(row.user)) for pk in teams)
    ]


def _seen_within(period: timedelta) -> QuerySet[Presence]:
    seen = Presence.objects.filter(seen_at__gt=timezone.now() - period)
    return seen.filter(user__is_active=True) if users_have("is_active") else seen
