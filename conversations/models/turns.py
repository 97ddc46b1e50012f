import uuid

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from agents_app.models import Revision
from conversations import events
from conversations.models.conversations import Conversation

UNFINISHED = ["queued", "running", "waiting"]


class Turn(models.Model):
    """One visitor message and everything done to answer it."""

    class Status(models.TextChoices):
        QUEUED = "queued", _("Queued")
        RUNNING = "running", _("Running")
        WAITING = "waiting", _("Waiting for an answer")
        COMPLETED = "completed", _("Completed")
        CANCELLED = "cancelled", _("Cancelled")
        FAILED = "failed", _("Failed")

    class Fallback(models.TextChoices):
        NO_MODEL = "no_model", _("The agent has no model")
        PROVIDER = "provider", _("No provider answered")
        DAILY_BUDGET = "daily_budget", _("The team's daily budget is spent")
        CONVERSATION_BUDGET = "conversation_budget", _("This conversation's budget is spent")

    class Flag(models.TextChoices):
        UNBACKED_CLAIM = "unbacked_claim", _("The agent spoke of an action as done before any tool had acted")
        UNKEPT_PROMISE = "unkept_promise", _("The agent said that it would act or hand over, and did neither")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    conversation = models.ForeignKey(Conversation, models.CASCADE, related_name="turns", db_index=False)
    number = models.PositiveIntegerField()
    client_id = models.CharField(max_length=200, blank=True)
    text = models.TextField()
    first_seq = models.PositiveIntegerField()
    position = models.PositiveIntegerField(null=True)  # of its message, once that is in the transcript
    unchecked_seq = models.PositiveIntegerField(null=True)  # of its message, until guardrails have read that
    merged_texts = models.JSONField(default=list)  # the messages just before its own, which it answers too
    files = models.JSONField(default=list)  # of all the messages that it answers
    merged_into = models.UUIDField(null=True)  # the later turn that answers its message
    revision = models.ForeignKey(Revision, models.SET_NULL, null=True, related_name="+")

    status = models.CharField(max_length=16, choices=Status, default=Status.QUEUED)
    progress = models.JSONField(default=dict)
    owner = models.CharField(max_length=64)
    reply = models.TextField(blank=True)
    sources = models.JSONField(default=list)  # of its reply
    question = models.JSONField(null=True)
    handoffs = models.JSONField(default=list)
    error = models.JSONField(null=True)
    usage = models.JSONField(default=dict)

    routing = models.JSONField(default=dict)  # from, to, trigger, reason, sure, scores
    unfitted = models.BooleanField(default=False)  # no agent or saved answer fitted the message
    fallback = models.CharField(max_length=24, choices=Fallback, blank=True)  # why saved answers were used
    flag = models.CharField(max_length=24, choices=Flag, blank=True)  # why staff should read the reply

    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    first_token_ms = models.PositiveIntegerField(null=True)
    latency_ms = models.PositiveIntegerField(null=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["conversation", "number"], name="one_turn_per_number"),
            models.UniqueConstraint(
                fields=["conversation", "client_id"],
                condition=~models.Q(client_id=""),
                name="one_turn_per_client_id",
            ),
        ]
        indexes = [
            models.Index(fields=["conversation", "status"], name="turns_by_status"),
            models.Index(
                fields=["conversation", "created_at", "first_token_ms", "status", "unfitted"],
                name="turns_for_figures",
            ),
            models.Index(fields=["created_at"], condition=models.Q(unfitted=True), name="unfitted_turns"),
            models.Index(fields=["created_at"], condition=models.Q(status="failed"), name="failed_turns"),
        ]

    def __str__(self) -> str:
        return f"{self.conversation_id} #{self.number}"

    @property
    def message(self) -> str:
        """All that it answers."""
        return "\n\n".join(filter(str.strip, [*self.merged_texts, self.text]))

    @property
    def positions(self) -> range:
        """Of the messages that it answers."""
        last = self.position
        return range(last - len(self.merged_texts), last + 1) if last else range(0)

    @property
    def age_ms(self) -> int:
        return min(max(0, int((timezone.now() - self.created_at).total_seconds() * 1000)), 2**31 - 1)


class Question(models.Model):
    """A yes or no that a turn waits for."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    turn = models.ForeignKey(Turn, models.CASCADE, related_name="questions")
    kind = models.CharField(max_length=8)  # handoff or tool
    approver = models.CharField(max_length=8)  # visitor or staff
    text = models.TextField()
    call = models.JSONField(null=True)  # the invocation that was shown, and so the one that runs
    outcome = models.CharField(max_length=16, blank=True, db_index=True)  # accepted, declined or withdrawn
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.text


class ToolRun(models.Model):
    """One tool call. It is committed as started before it is sent, so it is never sent twice."""

    conversation = models.ForeignKey(Conversation, models.CASCADE, related_name="tool_runs")
    turn = models.ForeignKey(Turn, models.CASCADE, related_name="tool_runs")
    agent = models.CharField(max_length=64)
    name = models.CharField(max_length=64)
    # Its place in later prompts: after the message at `position`, with the other calls of its `step`.
    position = models.PositiveIntegerField(default=0)
    step = models.PositiveIntegerField(default=0)
    arguments = models.JSONField()
    written_arguments = models.TextField(blank=True)  # byte for byte, so that a cached prompt still matches
    status = models.CharField(max_length=16, default="started")  # then succeeded, failed or unknown
    result = models.TextField(blank=True)
    consultation = models.CharField(max_length=64, blank=True)  # the colleague who is asked, or who calls

    def __str__(self) -> str:
        return self.name

    def as_event(self, result: str | None = None) -> events.Tool:
        return events.Tool(self.name, self.status, self.arguments, result, self.consultation)
