from django.db import models

from agents_app.models.teams import Team


class TeamLimit(models.Model):
    """A role with this row counts only in these teams. So deleting its last team opens no other to it."""

    role = models.OneToOneField("auth.Group", models.CASCADE, primary_key=True, related_name="handoff_limit")
    teams = models.ManyToManyField(Team, related_name="+")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.role)
