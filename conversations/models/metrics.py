from django.db import models

from agents_app.models import Team


class TeamTotals(models.Model):
    """A team's counters for /metrics. Kept apart from its history, so that erasure lowers none."""

    team = models.OneToOneField(Team, models.CASCADE, primary_key=True, related_name="+")
    amounts = models.JSONField(default=dict)

    def __str__(self) -> str:
        return f"Totals of team {self.team_id}"


class OpenSockets(models.Model):
    """How many websockets one worker held when it last reported."""

    worker = models.CharField(max_length=64, primary_key=True)
    by_team = models.JSONField(default=dict)
    seen_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.worker
