from django.conf import settings
from django.db import models

from agents_app.models import Team


class Correction(models.Model):
    """A message that staff said belongs to another agent. It outlives its conversation."""

    team = models.ForeignKey(Team, models.CASCADE, related_name="corrections")
    text = models.TextField()
    owner = models.CharField(max_length=64)  # when the message arrived
    went_to = models.CharField(max_length=64)
    belongs_to = models.CharField(max_length=64)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.text
