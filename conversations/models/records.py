from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.utils import timezone

from agents_app.models import Revision, Team
from conversations.models.conversations import Conversation
from conversations.models.turns import Turn


class ModelCall(models.Model):
    class Purpose(models.TextChoices):
        AGENT = "agent"
        ROUTER = "router"
        SUMMARY = "summary"
        VISITOR = "visitor"  # in a team's test, like the judge
        JUDGE = "judge"
        GUARDRAIL = "guardrail"
        DRAFT = "draft"  # of an operator's reply

    conversation = models.ForeignKey(Conversation, models.CASCADE, related_name="model_calls", db_index=False)
    turn = models.ForeignKey(Turn, models.CASCADE, null=True, related_name="model_calls")
    purpose = models.CharField(max_length=16, choices=Purpose)
    agent = models.CharField(max_length=64, blank=True)
    model = models.CharField(max_length=64)
    input_tokens = models.PositiveIntegerField(default=0)
    cached_tokens = models.PositiveIntegerField(default=0)
    output_tokens = models.PositiveIntegerField(default=0)
    estimated = models.BooleanField(default=False)  # the provider gave no token counts
    cost = models.DecimalField(max_digits=18, decimal_places=10, null=True)  # null: price unknown
    first_token_ms = models.PositiveIntegerField(null=True)
    duration_ms = models.PositiveIntegerField(default=0)
    error = models.TextField(blank=True)  # the provider's own words
    prompt = models.JSONField(null=True)  # kept for test chats only
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        # It holds every column that the home page adds up, so that the table is never read.
        indexes = [
            models.Index(
                fields=["conversation", "created_at", "purpose", "agent", "model", "estimated", "cost"],
                name="calls_for_figures",
            )
        ]

    def __str__(self) -> str:
        return f"{self.purpose} call to {self.model}"


class DailySpend(models.Model):
    """Kept apart from the calls, so that erasing conversations refills no budget."""

    team = models.ForeignKey(Team, models.CASCADE, related_name="+", db_index=False)
    day = models.DateField()
    cost = models.DecimalField(max_digits=18, decimal_places=10, default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["team", "day"], name="one_spend_per_day")]

    def __str__(self) -> str:
        return f"{self.day}: ${self.cost}"


class Receipt(models.Model):
    """The account of one hop of a handoff."""

    conversation = models.ForeignKey(Conversation, models.CASCADE, related_name="receipts", db_index=False)
    turn = models.ForeignKey(Turn, models.CASCADE, null=True, related_name="receipts")
    seq = models.PositiveIntegerField()  # of its handoff event
    revision = models.ForeignKey(Revision, models.SET_NULL, null=True, related_name="+")
    source = models.CharField(max_length=64)
    target = models.CharField(max_length=64)
    trigger = models.CharField(max_length=16)
    decided_by = models.CharField(max_length=200, blank=True)
    reason = models.TextField(blank=True)
    scores = models.JSONField(default=dict)
    context = models.CharField(max_length=8)
    withheld = models.JSONField(default=dict)  # messages (a count) and redactions
    sent = models.JSONField(null=True)  # the receiver's first prompt; null if no model was called for it
    bounced = models.BooleanField(default=False)  # it undoes a handoff made within the cooldown
    decision_ms = models.PositiveIntegerField(default=0)
    cost = models.DecimalField(max_digits=18, decimal_places=10, null=True)  # of the call that decided
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        indexes = [
            models.Index(
                fields=["conversation", "created_at", "source", "target", "trigger", "bounced"],
                name="handoffs_for_figures",
            )
        ]

    def __str__(self) -> str:
        return f"{self.source} → {self.target}"


class Escalation(models.Model):
    """A conversation's passing to people. Going on from one desk to another is not a second."""

    conversation = models.ForeignKey(Conversation, models.CASCADE, related_name="+", db_index=False)
    created_at = models.DateTimeField(db_index=True)

    class Meta:
        indexes = [models.Index(fields=["conversation", "created_at"], name="escalations_for_figures")]

    def __str__(self) -> str:
        return f"{self.conversation_id} at {self.created_at}"


class CountedDay(models.Model):
    """A past day's totals, by UTC, for `reports.activity`. One that is deleted is counted again."""

    day = models.DateField(unique=True)
    counts = models.JSONField(null=True, encoder=DjangoJSONEncoder)  # null while it is being counted

    def __str__(self) -> str:
        return str(self.day)


class Summary(models.Model):
    """The rolling summary for every agent whose view begins at `start`."""

    conversation = models.ForeignKey(Conversation, models.CASCADE, related_name="summaries", db_index=False)
    start = models.PositiveIntegerField()
    through = models.PositiveIntegerField()
    text = models.TextField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["conversation", "start"], name="one_summary_per_start")
        ]

    def __str__(self) -> str:
        return f"Messages {self.start} to {self.through}"
