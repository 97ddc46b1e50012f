"""Who is there to answer. An operator is online while an inbox page keeps reporting in."""

from datetime import timedelta

from django.contrib.auth import get_user_model
from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.utils import timezone

from conversations.models import Conversation, Presence

ONLINE_FOR = timedelta(seconds=90)  # browsers slow a background tab's timers to one a minute
RECORD_EVERY = timedelta(seconds=10)
AWAY_AFTER = timedelta(minutes=5)


def check_in(user: User) -> None:
    if not _seen_within(RECORD_EVERY).filter(user=user).exists():
        Presence.objects.update_or_create(user=user, defaults={"seen_at": timezone.now()})


def check_out(user: User) -> None:
    Presence.objects.filter(user=user).delete()


def online_operators() -> list[User]:
    return [presence.user for presence in _seen_within(ONLINE_FOR).select_related("user").order_by("user")]


def is_attended(conversation: Conversation) -> bool:
    return is_answered_by_key(conversation) or _seen_within(ONLINE_FOR).exists()


def is_answered_by_key(conversation: Conversation) -> bool:
    """Staff who answer through the API open no inbox, so a recent reply from them counts as being there."""
    replied_at = conversation.state.desk.remote_reply_at
    return replied_at is not None and timezone.now() - replied_at < AWAY_AFTER


def is_abandoned(conversation: Conversation) -> bool:
    """Whether the operator who claimed it has been gone for some time."""
    holder = conversation.claimed_by_id
    return holder is not None and not _seen_within(AWAY_AFTER).filter(user=holder).exists()


def staff_name(user: User) -> str:
    """Visitors read it, so a username that is an e-mail address is cut short."""
    username = str(user.get_username())
    if user.get_email_field_name() == user.USERNAME_FIELD:
        username = username.partition("@")[0]
    return getattr(user, "get_full_name", str)() or username


def users_have(*fields: str) -> bool:
    """A project's own user model may have a property in place of one."""
    return set(fields) <= {field.name for field in get_user_model()._meta.get_fields()}


def _seen_within(period: timedelta) -> QuerySet[Presence]:
    seen = Presence.objects.filter(seen_at__gt=timezone.now() - period)
    return seen.filter(user__is_active=True) if users_have("is_active") else seen
