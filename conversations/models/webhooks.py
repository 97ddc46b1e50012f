import uuid

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from agents_app.models import Team
from agents_app.models.deletion import DeletedUnderLock
from agents_app.models.fields import EncryptedTextField
from conversations.models.conversations import Conversation


class Topic(models.TextChoices):
    HANDOFF = "handoff", _("A conversation changes owner")
    ESCALATION = "escalation", _("A conversation passes to people")
    TURN_ENDED = "turn.ended", _("A turn ends")
    GUARDRAIL = "guardrail", _("A guardrail acts")


class Webhook(DeletedUnderLock):
    url = models.CharField(_("address"), max_length=2000)
    secret = EncryptedTextField(editable=False)
    events = models.JSONField(_("events"), default=list)
    team = models.ForeignKey(Team, models.CASCADE, null=True, blank=True, related_name="+")  # null: all
    enabled = models.BooleanField(_("switched on"), default=True)

    def __str__(self) -> str:
        return self.url.partition("?")[0]  # a query often holds a token


class Delivery(models.Model):
    class Status(models.TextChoices):
        PENDING = "pending", _("Pending")
        DELIVERED = "delivered", _("Delivered")
        FAILED = "failed", _("Failed")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="deliveries")
    conversation = models.ForeignKey(Conversation, models.CASCADE, related_name="deliveries")
    event = models.CharField(_("event"), max_length=32)
    body = models.TextField()
    status = models.CharField(_("status"), max_length=16, choices=Status, default=Status.PENDING)
    attempts = models.PositiveIntegerField(_("attempts"), default=0)
    last_result = models.TextField(_("last result"), blank=True)
    created_at = models.DateTimeField(_("queued"), default=timezone.now, db_index=True)

    class Meta:
        verbose_name = _("webhook delivery")
        verbose_name_plural = _("webhook deliveries")

    def __str__(self) -> str:
        return f"{self.event} to {self.webhook}"
