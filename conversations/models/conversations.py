import uuid
from functools import cached_property
from typing import Any

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from agents_app.models import Team, TeamTestResult
from agents_app.models.deletion import DeletedUnderLock
from conversations.state import ConversationState, load

SCORES = range(1, 6)  # of a rating


class Conversation(DeletedUnderLock):
    """Change one only through `services.event_log.locked`."""

    class Status(models.TextChoices):
        OPEN = "open", _("With an agent")
        WITH_STAFF = "with_staff", _("With staff")
        CLOSED = "closed", _("Closed")

    class Channel(models.TextChoices):
        CHAT = "chat", _("Chat")
        API = "api", _("API")
        OPENAI = "openai", _("OpenAI protocol")
        EMAIL = "email", _("E-mail")
        TEST = "test", _("Test chat")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    team = models.ForeignKey(Team, models.CASCADE, related_name="conversations", db_index=False)
    channel = models.CharField(_("channel"), max_length=8, choices=Channel, default=Channel.CHAT)
    status = models.CharField(_("status"), max_length=16, choices=Status, default=Status.OPEN)
    owner = models.CharField(_("owner"), max_length=64)  # a slug, so that history outlives the agent
    user_id = models.CharField(_("user id"), max_length=200, blank=True, db_index=True)
    language = models.CharField(max_length=16, blank=True)  # the visitor's; blank if its team names none
    # Set in a test chat that plays a team's test: it keeps that run's revision, and calls no tool.
    test_result = models.ForeignKey(TeamTestResult, models.CASCADE, null=True, related_name="chats")
    variables = models.JSONField(default=dict)
    facts = models.JSONField(default=dict)
    stored_state = models.JSONField(default=dict, db_column="state")  # read it as `state`
    usage = models.JSONField(default=dict)

    epoch = models.PositiveIntegerField(default=0)  # raised to shut out whichever turn is running
    last_seq = models.PositiveIntegerField(default=0)
    turn_count = models.PositiveIntegerField(default=0)
    message_count = models.PositiveIntegerField(default=0)
    transcript_length = models.PositiveIntegerField(default=0)  # lags while messages are queued

    token_version = models.PositiveIntegerField(default=0)
    token_used_at = models.DateTimeField(default=timezone.now)
    # On OpenAI's protocol: a digest of key, team, user and history, by which the next request finds it.
    history_digest = models.CharField(max_length=64, blank=True, db_index=True, db_column="tip")

    claimed_by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    # Set by a colleague, and cleared once anyone claims or answers the conversation.
    assigned_to = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    waiting_since = models.DateTimeField(null=True)
    visitor_email = models.EmailField(blank=True)
    mail_fault = models.TextField(blank=True)  # for staff: why the latest mail about it was not delivered

    rating = models.PositiveSmallIntegerField(null=True)
    rating_comment = models.TextField(blank=True)
    # How it has turned out so far, which `services.outcomes` keeps for the reports.
    answered = models.BooleanField(default=False)  # an agent answered the visitor's last message
    escalated_from = models.CharField(max_length=64, blank=True)  # the agent that it first left for people
    first_response_seconds = models.PositiveIntegerField(null=True)  # the wait for staff's first message
    cost = models.DecimalField(max_digits=18, decimal_places=10, null=True, default=0)  # null: price unknown

    created_at = models.DateTimeField(_("started"), default=timezone.now)
    updated_at = models.DateTimeField(_("last active"), default=timezone.now)

    class Meta:
        permissions = [
            ("answer_conversation", "Can answer conversations in the inbox"),
            ("export_conversation", "Can export lists that hold visitors' words"),
        ]
        indexes = [
            models.Index(fields=["status"], condition=models.Q(status="with_staff"), name="with_staff"),
            # These hold all that the admin's figures need of a conversation.
            models.Index(fields=["updated_at", "team", "channel", "created_at", "id"], name="by_activity"),
            models.Index(fields=["team", "updated_at", "channel", "created_at", "id"], name="by_team"),
            models.Index(
                fields=[
                    *("created_at", "team", "channel", "turn_count", "owner"),
                    *("escalated_from", "answered", "rating", "first_response_seconds", "cost"),
                ],
                name="outcomes",
            ),
            models.Index(fields=["rating"], condition=models.Q(rating__isnull=False), name="rated"),
        ]

    def __str__(self) -> str:
        return str(self.id)[:8]

    @cached_property
    def state(self) -> ConversationState:
        return load(ConversationState, self.stored_state)

    @property
    def with_staff(self) -> bool:
        return self.status == self.Status.WITH_STAFF

    @property
    def is_by_email(self) -> bool:
        return self.channel == self.Channel.EMAIL

    @property
    def address_is_current(self) -> bool:
        """False if the visitor's address was left by whoever held a token that has since been replaced."""
        return self.state.desk.address_token == self.token_version

    @property
    def can_wait(self) -> bool:
        """Whether anyone is there to answer a question, or to wait for a person."""
        return self.channel != self.Channel.OPENAI


class Event(models.Model):
    conversation = models.ForeignKey(Conversation, models.CASCADE, related_name="events", db_index=False)
    seq = models.PositiveIntegerField()
    type = models.CharField(max_length=32)
    turn = models.ForeignKey("Turn", models.CASCADE, null=True, related_name="events")
    # A message's place in the transcript. One sent during a reply comes after that reply, whatever its seq.
    position = models.PositiveIntegerField(null=True)
    data = models.JSONField()
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["conversation", "seq"], name="one_event_per_seq"),
            models.UniqueConstraint(fields=["conversation", "position"], name="one_message_per_position"),
        ]

    def __str__(self) -> str:
        return f"{self.seq} {self.type}"

    def frame(self) -> dict[str, Any]:
        turn_id = self.turn_id and str(self.turn_id)
        return {
            "type": self.type,
            "seq": self.seq,
            "at": self.at.isoformat(),
            "turn_id": turn_id,
            **self.data,
        }
