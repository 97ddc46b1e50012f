from django.db import models
from django.utils.translation import gettext_lazy as _

from agents_app.models import Team
from agents_app.models.deletion import DeletedUnderLock


class ApiKey(DeletedUnderLock):
    name = models.CharField(_("name"), max_length=200)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    prefix = models.CharField(_("starts with"), max_length=12, editable=False)
    # A flag, so that deleting a key's only team does not open every other team to it.
    all_teams = models.BooleanField(_("may use every team"), default=True)
    teams = models.ManyToManyField(Team, blank=True, related_name="+", verbose_name=_("teams"))
    can_configure = models.BooleanField(_("may change teams"), default=False)
    can_edit_shared = models.BooleanField(_("may change providers, models and tools"), default=False)
    requests_per_minute = models.PositiveIntegerField(_("requests a minute"), null=True, blank=True)
    created_at = models.DateTimeField(_("made"), auto_now_add=True)
    revoked_at = models.DateTimeField(_("revoked"), null=True, editable=False)

    class Meta:
        verbose_name = _("API key")

    def __str__(self) -> str:
        return self.name

    def covers(self, team_id: int) -> bool:
        return self.all_teams or self.teams.filter(pk=team_id).exists()


class SeenHistory(models.Model):
    """A history that an OpenAI-protocol caller with no `user` has held. It outlasts their conversation."""

    digest = models.CharField(max_length=64, primary_key=True)
    key = models.ForeignKey(ApiKey, models.CASCADE, related_name="+")
    only_in = models.UUIDField(null=True)  # a conversation's id; null once a second one has had it

    def __str__(self) -> str:
        return self.digest
