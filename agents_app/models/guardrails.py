from django.db import models
from django.utils.translation import gettext_lazy as _

from agents_app.models.agents import BY_RANK
from agents_app.models.providers import LanguageModel
from agents_app.models.teams import Team


class Guardrail(models.Model):
    class Kind(models.TextChoices):
        WORDS = "words", _("Certain words")
        PERSONAL_DATA = "personal_data", _("Personal data")
        TOPIC = "topic", _("A subject to stay away from")
        OFF_TOPIC = "off_topic", _("Anything that the team is not for")
        POLICY = "policy", _("A rule that a model checks")

    class Checks(models.TextChoices):
        VISITOR = "visitor", _("Visitors' messages")
        AGENT = "agent", _("Agents' replies")

    class Action(models.TextChoices):
        BLOCK = "block", _("Stop it, and send a set reply")
        MASK = "mask", _("Hide that part")
        PERSON = "person", _("Pass the chat to a person")
        FLAG = "flag", _("Let it through, marked for staff")

    team = models.ForeignKey(Team, models.CASCADE, related_name="guardrails")
    slug = models.SlugField(max_length=64)
    name = models.CharField(_("name"), max_length=200, blank=True)
    kind = models.CharField(_("looks for"), max_length=16, choices=Kind, default=Kind.WORDS)
    checks = models.CharField(_("looks in"), max_length=8, choices=Checks, default=Checks.VISITOR)
    action = models.CharField(_("what happens"), max_length=8, choices=Action, default=Action.BLOCK)
    words = models.JSONField(_("words and phrases"), default=list, blank=True)
    types = models.JSONField(_("kinds of data"), default=list, blank=True)
    examples = models.JSONField(_("examples of the subject"), default=list, blank=True)
    policy = models.TextField(_("rule"), blank=True)
    model = models.ForeignKey(LanguageModel, models.SET_NULL, null=True, blank=True, related_name="+")
    reply = models.TextField(_("set reply"), blank=True)
    rank = models.FloatField(null=True, editable=False)

    class Meta:
        ordering = BY_RANK
        constraints = [models.UniqueConstraint(fields=["team", "slug"], name="one_guardrail_per_slug")]

    def __str__(self) -> str:
        return self.name or self.slug
