from django.db import models
from django.utils import timezone

from conversations.models.conversations import Conversation


class GuardrailHit(models.Model):
    """What lies behind a `guardrail` event. Events are sent to clients, so a stopped reply is kept here."""

    conversation = models.ForeignKey(Conversation, models.CASCADE, related_name="guardrail_hits")
    seq = models.PositiveIntegerField()  # of its event
    name = models.CharField(max_length=200)  # the guardrail's, at the time
    reason = models.TextField(blank=True)
    stopped_reply = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name
