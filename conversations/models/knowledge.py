from django.db import models
from django.utils import timezone

from agents_app.models import Library
from conversations.models.turns import Turn


class Search(models.Model):
    """What one search of an agent's libraries gave it."""

    turn = models.ForeignKey(Turn, models.CASCADE, related_name="searches")
    agent = models.CharField(max_length=64)
    query = models.TextField(blank=True)  # the model's own words; empty for the visitor's message
    passages = models.JSONField(default=list)  # each with `title` and `url`, and in a test chat `text`

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"{len(self.passages)} passages for {self.agent}"


class UnansweredQuestion(models.Model):
    """A visitor's message that a library had no answer to. It is erased with its conversation."""

    library = models.ForeignKey(Library, models.CASCADE, related_name="unanswered_questions")
    turn = models.ForeignKey(Turn, models.CASCADE, related_name="+")
    text = models.TextField()
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.text
