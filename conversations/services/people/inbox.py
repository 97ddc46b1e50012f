"""The inbox's queues: which conversations need staff, and which staff already have."""

from datetime import timedelta
from typing import Any, NamedTuple
from uuid import UUID

from django.contrib.auth.models import User
from django.db.models import F, OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Left
from django.utils import timezone

from agents_app.access.rows import within
from conversations.models import Conversation, Mail, Question, Receipt, Summary, Turn
from conversations.models.attachments import TEXT_OR_FILE_NAME
from conversations.services.people.presence import teams_answered_by

RECENTLY = timedelta(minutes=30)
EXTRACT_CHARACTERS = 400
MAX_ALERTS = 200  # of each kind


class Alert(NamedTuple):
    kind: str
    key: str  # the same for as long as its cause lasts
    conversation_id: UUID
    team: str


def for_operator(user: User, rows: QuerySet[Any]) -> QuerySet[Any]:
    return within(teams_answered_by(user), rows)


def waiting_in_all_teams() -> QuerySet[Conversation]:
    return _all_with_staff().filter(claimed_by=None, waiting_since__isnull=False)


def waiting(user: User) -> QuerySet[Conversation]:
    return for_operator(user, waiting_in_all_teams())


def waiting_for_anyone_but(user: User) -> QuerySet[Conversation]:
    return waiting(user).exclude(assigned_to=user)


def belonging_to(user: User) -> QuerySet[Conversation]:
    return _with_staff(user).filter(Q(claimed_by=user) | Q(assigned_to=user))


def with_others(user: User) -> QuerySet[Conversation]:
    """Claimed by a colleague, or answered by a program's staff, who claim nothing."""
    answered = _with_staff(user).filter(claimed_by=None, waiting_since=None, last_seq__gt=0)
    return _with_staff(user).filter(claimed_by__isnull=False).exclude(claimed_by=user) | answered


def with_agents(user: User) -> QuerySet[Conversation]:
    recent = Conversation.objects.filter(updated_at__gt=timezone.now() - RECENTLY, message_count__gt=0)
    open_ones = recent.filter(status=Conversation.Status.OPEN).exclude(channel=Conversation.Channel.TEST)
    not_drafted = open_ones.exclude(pk__in=mail_drafts().values("conversation"))  # those have their own queue
    return for_operator(user, not_drafted).order_by("-created_at")  # by activity, rows would move about


def approvals() -> QuerySet[Question]:
    unanswered = Question.objects.filter(approver="staff", outcome="")
    return unanswered.filter(turn__conversation__test_result=None).order_by("created_at")


def mail_drafts() -> QuerySet[Mail]:
    return Mail.objects.filter(status=Mail.Status.DRAFT).order_by("created_at")


def with_mail_drafts(user: User) -> QuerySet[Conversation]:
    drafted = Conversation.objects.filter(mails__status=Mail.Status.DRAFT)
    return for_operator(user, drafted).order_by("mails__created_at")


def needing_attention(user: User) -> int:
    unanswered = belonging_to(user).filter(Q(waiting_since__isnull=False) | Q(assigned_to=user))
    return (
        waiting_for_anyone_but(user).count()
        + unanswered.count()
        + for_operator(user, approvals()).count()
        + for_operator(user, mail_drafts()).count()
    )


def alerts_for(user: User) -> list[Alert]:
    """All that needs this operator now. A page gives an alert for each key that it has not seen."""
    yours = belonging_to(user)
    # Until its operator has written, a claimed conversation is no news: they have just chosen it.
    answered_before = yours.filter(waiting_since__isnull=False, stored_state__owner_spoke=True)
    kinds = {
        "assigned": yours.filter(assigned_to=user),
        "written": answered_before.exclude(assigned_to=user),
        "waiting": waiting_for_anyone_but(user),
    }
    alerts = []
    for kind, conversations in kinds.items():
        rows = conversations.reverse().values_list("id", "waiting_since", "team__name", "team__slug")
        for id, since, name, slug in rows[:MAX_ALERTS]:
            alerts.append(Alert(kind, f"{id} {kind if kind == 'assigned' else since}", id, name or slug))
    about = [f"turn__conversation__{column}" for column in ("id", "team__name", "team__slug")]
    questions = for_operator(user, approvals()).reverse().values_list("id", *about)
    for question, id, name, slug in questions[:MAX_ALERTS]:
        alerts.append(Alert("approval", str(question), id, name or slug))
    drafts = for_operator(user, mail_drafts()).reverse().select_related("conversation__team")
    for draft in drafts[:MAX_ALERTS]:
        team = str(draft.conversation.team)
        alerts.append(Alert("draft", f"draft {draft.pk}", draft.conversation_id, team))
    return alerts


def earlier_conversations(conversation: Conversation) -> QuerySet[Conversation]:
    """By `user_id`, which only a key can set. Another team's keys may use the same id for someone else."""
    if not conversation.user_id or conversation.channel == Conversation.Channel.TEST:
        return Conversation.objects.none()
    same_user = Conversation.objects.filter(team=conversation.team_id, user_id=conversation.user_id)
    earlier = same_user.filter(created_at__lt=conversation.created_at, message_count__gt=0)
    return earlier.exclude(channel=Conversation.Channel.TEST).order_by("-created_at")


def _with_staff(user: User) -> QuerySet[Conversation]:
    return for_operator(user, _all_with_staff())


def _all_with_staff() -> QuerySet[Conversation]:
    conversations = Conversation.objects.filter(status=Conversation.Status.WITH_STAFF, test_result=None)
    return conversations.order_by(F("waiting_since").asc(nulls_last=True), "-updated_at", "id")


def with_overview(conversations: QuerySet[Conversation]) -> QuerySet[Any]:
    """Adds the latest handoff's `reason`, any `summary`, and the visitor's `opening` and `latest` words."""
    own = {"conversation": OuterRef("pk")}
    said = Turn.objects.filter(**own).values(extract=Left(TEXT_OR_FILE_NAME, EXTRACT_CHARACTERS))
    return conversations.annotate(
        reason=Subquery(Receipt.objects.filter(**own).order_by("-seq").values("reason")[:1]),
        summary=Subquery(Summary.objects.filter(**own).order_by("start").values("text")[:1]),
        opening=Subquery(said.order_by("number")[:1]),
        latest=Subquery(said.order_by("-number")[:1]),
    )
