from django.db import models
from django.utils.translation import gettext_lazy as _

from agents_app.models import Team


class CannedReply(models.Model):
    """Words that staff put in their own replies. No agent reads them, so they are outside revisions."""

    shortcut = models.SlugField(_("shortcut"), max_length=40, allow_unicode=True, db_index=False)
    text = models.TextField(_("text"), max_length=8000)
    team = models.ForeignKey(Team, models.CASCADE, null=True, blank=True, related_name="+")  # null: all

    class Meta:
        ordering = ["shortcut", "id"]
        verbose_name = _("canned reply")
        verbose_name_plural = _("canned replies")

    def __str__(self) -> str:
        return f"/{self.shortcut}"
