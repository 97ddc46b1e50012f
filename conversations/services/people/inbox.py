"""The inbox's queues: which conversations need staff, and which staff already have."""

from datetime import timedelta
from typing import Any

from django.contrib.auth.models import User
from django.db.models import F, OuterRef, QuerySet, Subquery
from django.db.models.functions import Left
from django.utils import timezone

from conversations.models import Conversation, Question, Receipt, Summary, Turn

RECENTLY = timedelta(minutes=30)
EXTRACT_CHARACTERS = 400


def waiting() -> QuerySet[Conversation]:
    return _with_staff().filter(claimed_by=None, waiting_since__isnull=False)


def claimed_by(user: User) -> QuerySet[Conversation]:
    return _with_staff().filter(claimed_by=user)


def with_others(user: User) -> QuerySet[Conversation]:
    """Claimed by a colleague, or answered by a program's staff, who claim nothing."""
    answered = _with_staff().filter(claimed_by=None, waiting_since=None, last_seq__gt=0)
    return _with_staff().filter(claimed_by__isnull=False).exclude(claimed_by=user) | answered


def with_agents() -> QuerySet[Conversation]:
    recent = Conversation.objects.filter(updated_at__gt=timezone.now() - RECENTLY, message_count__gt=0)
    open_ones = recent.filter(status=Conversation.Status.OPEN).exclude(channel=Conversation.Channel.TEST)
    return open_ones.order_by("-created_at")  # by activity, rows would move under the pointer


def approvals() -> QuerySet[Question]:
    unanswered = Question.objects.filter(approver="staff", outcome="")
    return unanswered.filter(turn__conversation__test_result=None).order_by("created_at")


def needing_attention(user: User) -> int:
    unanswered = claimed_by(user).filter(waiting_since__isnull=False)
    return waiting().count() + unanswered.count() + approvals().count()


def _with_staff() -> QuerySet[Conversation]:
    conversations = Conversation.objects.filter(status=Conversation.Status.WITH_STAFF, test_result=None)
    return conversations.order_by(F("waiting_since").asc(nulls_last=True), "-updated_at", "id")


def with_overview(conversations: QuerySet[Conversation]) -> QuerySet[Any]:
    """Adds the latest handoff's `reason`, any `summary`, and the visitor's `opening` and `latest` words."""
    own = {"conversation": OuterRef("pk")}
    said = Turn.objects.filter(**own).values(extract=Left("text", EXTRACT_CHARACTERS))
    return conversations.annotate(
        reason=Subquery(Receipt.objects.filter(**own).order_by("-seq").values("reason")[:1]),
        summary=Subquery(Summary.objects.filter(**own).order_by("start").values("text")[:1]),
        opening=Subquery(said.order_by("number")[:1]),
        latest=Subquery(said.order_by("-number")[:1]),
    )
