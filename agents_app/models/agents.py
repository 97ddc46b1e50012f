from django.db import models
from django.db.models.functions import Coalesce
from django.utils.translation import gettext_lazy as _

from agents_app.models.providers import LanguageModel
from agents_app.models.teams import Team
from agents_app.models.tools import Tool

# Rows are in the order in which they were added, but for those that an import or a restore put elsewhere.
BY_RANK = [Coalesce("rank", "id", output_field=models.FloatField()).asc(), models.F("id").asc()]


class Agent(models.Model):
    class Kind(models.TextChoices):
        AI = "ai", _("An AI agent")
        HUMAN = "human", _("A desk of people")

    class Reasoning(models.TextChoices):
        OFF = "off", _("None: answer at once")
        LOW = "low", _("A little")
        MEDIUM = "medium", _("A fair amount")
        HIGH = "high", _("A lot")

    team = models.ForeignKey(Team, models.CASCADE, related_name="agents")
    slug = models.SlugField(max_length=64)
    name = models.CharField(_("name"), max_length=200, blank=True)
    kind = models.CharField(_("kind"), max_length=8, choices=Kind, default=Kind.AI)
    enabled = models.BooleanField(_("switched on"), default=True)
    description = models.TextField(_("what it handles"), blank=True)
    system_prompt = models.TextField(_("instructions"), blank=True)
    model = models.ForeignKey(LanguageModel, models.SET_NULL, null=True, blank=True, related_name="+")
    temperature = models.FloatField(null=True, blank=True)
    max_tokens = models.PositiveIntegerField(null=True, blank=True)
    reasoning = models.CharField(_("thinking before it answers"), max_length=8, choices=Reasoning, blank=True)
    keywords = models.JSONField(_("keywords"), default=list, blank=True)
    examples = models.JSONField(_("example messages"), default=list, blank=True)
    knowledge = models.JSONField(_("libraries it answers from"), default=list, blank=True)  # by slug
    sections = models.JSONField(_("its sections of those libraries"), default=list, blank=True)
    no_answer = models.TextField(_("reply when no saved answer fits"), blank=True)
    tools = models.ManyToManyField(Tool, blank=True, related_name="agents")
    consults = models.ManyToManyField(
        "self",
        blank=True,
        symmetrical=False,
        related_name="consulted_by",
        verbose_name=_("colleagues it may ask"),
    )
    email = models.EmailField(_("e-mail when nobody answers"), blank=True)
    wait_minutes = models.PositiveIntegerField(_("longest wait, in minutes"), null=True, blank=True)
    hours = models.JSONField(_("office hours"), null=True, blank=True)
    position = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ["position", "id"]
        constraints = [models.UniqueConstraint(fields=["team", "slug"], name="one_agent_per_slug")]

    def __str__(self) -> str:
        return self.name or self.slug


class SavedAnswer(models.Model):
    agent = models.ForeignKey(Agent, models.CASCADE, related_name="answers")
    question = models.TextField(_("question"))
    also_asked = models.JSONField(_("other ways to ask it"), default=list, blank=True)
    answer = models.TextField(_("answer"))
    source_url = models.URLField(_("source"), max_length=2000, blank=True)
    rank = models.FloatField(null=True, editable=False)

    class Meta:
        ordering = BY_RANK

    def __str__(self) -> str:
        return self.question


class Edge(models.Model):
    class Context(models.TextChoices):
        SUMMARY = "summary", _("A summary and the last few messages")
        FULL = "full", _("The whole conversation")
        RECENT = "recent", _("Only the last few messages")
        NONE = "none", _("Only the message that caused the handoff")

    class Notice(models.TextChoices):
        ANNOUNCE = "announce", _("Tell the visitor")
        SILENT = "silent", _("Say nothing")
        ASK = "ask", _("Ask the visitor first")

    source = models.ForeignKey(Agent, models.CASCADE, related_name="edges_out", verbose_name=_("from"))
    target = models.ForeignKey(Agent, models.CASCADE, related_name="edges_in", verbose_name=_("to"))
    description = models.TextField(_("when to hand over"), blank=True)
    tool_name = models.CharField(max_length=64, blank=True)
    context = models.CharField(_("what is passed on"), max_length=8, choices=Context, default=Context.SUMMARY)
    redact = models.JSONField(_("hide from the receiver"), default=list, blank=True)
    share_results = models.BooleanField(_("pass on what tools found"), default=False)
    notice = models.CharField(_("notice"), max_length=8, choices=Notice, default=Notice.ANNOUNCE)
    notice_text = models.TextField(_("wording of the notice"), blank=True)
    requires = models.JSONField(_("must be known first"), default=dict, blank=True)
    formats = models.JSONField(_("what the answers look like"), default=dict, blank=True)
    when = models.JSONField(_("only while variables are"), default=dict, blank=True)
    returns = models.BooleanField(_("comes back when done"), default=False)
    router = models.BooleanField(_("the router may take it"), default=True)
    rank = models.FloatField(null=True, editable=False)

    class Meta:
        ordering = BY_RANK
        verbose_name = _("handoff")
        constraints = [models.UniqueConstraint(fields=["source", "target"], name="one_edge_per_pair")]

    def __str__(self) -> str:
        return f"{self.source} → {self.target}"
