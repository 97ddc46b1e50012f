from django.db import models

from agents_app.models.teams import Team


class Training(models.Model):
    """A large team's classifier, or one agent's saved answers as they were read. Any row may be deleted."""

    team = models.ForeignKey(Team, models.CASCADE, related_name="+", db_index=False)
    name = models.CharField(max_length=100)
    made_by = models.CharField(max_length=64)  # a digest of the code and the embedding model's name
    digest = models.CharField(max_length=64)  # of the texts
    data = models.BinaryField()  # see agents_app/matching/archive.py

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["team", "name", "made_by", "digest"], name="one_training_per_digest"
            )
        ]

    def __str__(self) -> str:
        return self.name
