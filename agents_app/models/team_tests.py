from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from agents_app.models.teams import Revision, Team
from agents_app.team_tests.spec import TeamTestSpec


class TeamTest(models.Model):
    """Write one through `team_tests/rows.py`, which records the change."""

    team = models.ForeignKey(Team, models.CASCADE, related_name="tests", db_index=False)
    name = models.CharField(max_length=200)
    definition = models.JSONField()  # read it as `spec`
    position = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["position", "id"]
        constraints = [models.UniqueConstraint(fields=["team", "name"], name="one_test_per_name")]

    def __str__(self) -> str:
        return self.name

    @property
    def spec(self) -> TeamTestSpec:
        return TeamTestSpec.from_stored({**self.definition, "name": self.name})


class TeamTestChange(models.Model):
    """For the team's history. It holds only the name, so a visitor's words go with their test."""

    class Action(models.TextChoices):
        ADDED = "added", _("Added")
        CHANGED = "changed", _("Changed")
        DELETED = "deleted", _("Deleted")

    team = models.ForeignKey(Team, models.CASCADE, related_name="+")
    name = models.CharField(max_length=200)
    action = models.CharField(max_length=8, choices=Action)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.name} {self.action}"


class TeamTestRun(models.Model):
    """All of a team's tests, on one revision."""

    team = models.ForeignKey(Team, models.CASCADE, related_name="+")
    revision = models.ForeignKey(Revision, models.CASCADE, related_name="test_runs")
    digest = models.CharField(max_length=64)  # of the revision's spec, which a draft keeps when published
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"Tests of {self.revision}"


class TeamTestResult(models.Model):
    """One playing of one test. A repeated test has several in a run."""

    class Status(models.TextChoices):
        PENDING = "pending", _("Waiting")
        PASSED = "passed", _("Passed")
        FAILED = "failed", _("Failed")
        ERROR = "error", _("Could not be run")
        STOPPED = "stopped", _("Stopped")

    run = models.ForeignKey(TeamTestRun, models.CASCADE, related_name="results")
    test = models.ForeignKey(TeamTest, models.CASCADE, related_name="results")
    definition = models.JSONField()  # the test's, when the run began
    status = models.CharField(max_length=8, choices=Status, default=Status.PENDING)
    checks = models.JSONField(default=list)
    error = models.TextField(blank=True)
    usage = models.JSONField(default=dict)  # its conversation's, which may be erased first
    duration_ms = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["id"]
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.test}: {self.status}"

    @property
    def spec(self) -> TeamTestSpec:
        return TeamTestSpec.from_stored(self.definition)
