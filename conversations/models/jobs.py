from django.db import models

from conversations.models.conversations import Conversation


class Job(models.Model):
    """Background work. Taking a job pushes `due_at` forward, so one whose worker died falls due again."""

    kind = models.CharField(max_length=32)
    key = models.CharField(max_length=100)
    conversation = models.ForeignKey(Conversation, models.CASCADE, null=True, related_name="+")
    # Whose work it is: a team's id, or a webhook's address. No lane gets all of a kind's slots.
    lane = models.TextField(default="", db_default="")
    payload = models.JSONField(default=dict)
    due_at = models.DateTimeField(db_index=True)
    lease = models.UUIDField(null=True, db_index=True)
    attempts = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["kind", "key"], name="one_job_per_key")]

    def __str__(self) -> str:
        return f"{self.kind} {self.key}"
