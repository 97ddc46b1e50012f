from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from agents_app.models import Team
from conversations.models.turns import Turn


class Correction(models.Model):
    """A message that staff said belongs to another agent. It outlives its conversation."""

    team = models.ForeignKey(Team, models.CASCADE, related_name="corrections", verbose_name=_("team"))
    turn = models.ForeignKey(Turn, models.SET_NULL, null=True, related_name="corrections")
    text = models.TextField(_("message"))
    owner = models.CharField(max_length=64)  # when the message arrived
    variables = models.JSONField(default=dict)  # only those that opened an edge
    went_to = models.CharField(max_length=64)
    belongs_to = models.CharField(max_length=64)
    added_example = models.BooleanField(default=False)  # false if the agent had that example already
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+", verbose_name=_("by")
    )
    created_at = models.DateTimeField(_("when"), auto_now_add=True)

    def __str__(self) -> str:
        return self.text
