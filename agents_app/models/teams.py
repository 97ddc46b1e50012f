from django.conf import settings
from django.db import models
from django.utils.translation import gettext_lazy as _

from agents_app.models.deletion import DeletedUnderLock
from agents_app.models.providers import LanguageModel
from agents_app.spec import ChatSpec, RouterSpec


def default_back_phrases() -> list[str]:
    return list(RouterSpec().back_phrases)


class Team(DeletedUnderLock):
    """A team's editable settings. Turns read its live Revision, never these rows."""

    class RouterMode(models.TextChoices):
        CASCADE = "cascade", _("Keywords, then examples, then a model (fewest model calls)")
        MODEL = "model", _("Keywords, then the router model on every turn")
        AGENTS = "agents", _("Only the agents decide")

    slug = models.SlugField(max_length=64, unique=True)
    name = models.CharField(_("name"), max_length=200, blank=True)
    description = models.TextField(_("description"), blank=True)
    public = models.BooleanField(_("open to visitors"), default=False)
    show_agents = models.BooleanField(_("show who is speaking"), default=True)
    languages = models.JSONField(_("languages"), default=list, blank=True)
    instructions = models.TextField(_("instructions for every agent"), blank=True)
    variables = models.JSONField(_("variables"), default=dict, blank=True)
    entry_agent = models.ForeignKey("Agent", models.SET_NULL, null=True, blank=True, related_name="+")
    default_model = models.ForeignKey(LanguageModel, models.SET_NULL, null=True, blank=True, related_name="+")
    summary_model = models.ForeignKey(LanguageModel, models.SET_NULL, null=True, blank=True, related_name="+")

    router_mode = models.CharField(max_length=16, choices=RouterMode, default=RouterMode.CASCADE)
    router_model = models.ForeignKey(LanguageModel, models.SET_NULL, null=True, blank=True, related_name="+")
    cooldown_turns = models.PositiveSmallIntegerField(default=2)
    fallback_agent = models.ForeignKey("Agent", models.SET_NULL, null=True, blank=True, related_name="+")
    back_phrases = models.JSONField(default=default_back_phrases, blank=True)
    max_handoffs_per_turn = models.PositiveSmallIntegerField(default=4)
    max_tool_calls_per_turn = models.PositiveSmallIntegerField(
        _("most tool calls for one message"), default=30
    )
    history_tokens = models.PositiveIntegerField(default=24_000)

    daily_budget = models.DecimalField(max_digits=12, decimal_places=4, null=True, blank=True)
    conversation_budget = models.DecimalField(max_digits=12, decimal_places=4, null=True, blank=True)
    retention_days = models.PositiveIntegerField(null=True, blank=True)

    chat_title = models.CharField(_("title"), max_length=200, blank=True)
    chat_greeting = models.TextField(_("greeting"), blank=True)
    chat_colour = models.CharField(_("colour"), max_length=7, default=ChatSpec().colour)
    chat_suggestions = models.JSONField(_("suggested first questions"), default=list, blank=True)
    chat_origins = models.JSONField(_("sites that may show the widget"), default=list, blank=True)
    chat_uploads = models.BooleanField(_("let visitors send files"), default=False)
    chat_ratings = models.BooleanField(_("ask visitors for a rating"), default=False)

    review = models.BooleanField(_("review before going live"), default=False)
    require_tests = models.BooleanField(
        _("tests must pass before publishing"), default=False
    )  # in no revision
    changed = models.BooleanField(default=True, editable=False)  # since its rows were last frozen
    # What they were frozen into, while that waits for review.
    draft_digest = models.CharField(max_length=64, blank=True, editable=False)

    class Meta:
        ordering = ["name", "slug"]

    def __str__(self) -> str:
        return self.name or self.slug


class Revision(models.Model):
    """A team frozen in the team file's shape. The highest number is live; a draft has none."""

    team = models.ForeignKey(Team, models.CASCADE, related_name="revisions")
    number = models.PositiveIntegerField(null=True)
    document = models.JSONField()  # with its long lists in parts: read it through `spec_of`
    digest = models.CharField(max_length=64)  # of the whole document
    has_guardrails = models.BooleanField(default=False)  # so that a message need not load it to know
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")
    note = models.CharField(max_length=200, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["team", "number"], name="one_revision_per_number")]

    def __str__(self) -> str:
        return f"{self.team} #{self.number}" if self.number else f"{self.team} (draft)"


class RevisionPart(models.Model):
    """A stretch of a long list, stored once for all the team's revisions that hold it. It never changes."""

    team = models.ForeignKey(Team, models.CASCADE, related_name="+", db_index=False)
    digest = models.CharField(max_length=64)  # of the items
    items = models.TextField()  # a JSON list

    class Meta:
        constraints = [models.UniqueConstraint(fields=["team", "digest"], name="one_part_per_digest")]

    def __str__(self) -> str:
        return self.digest


class AgentName(models.Model):
    """What an agent was called for a time. It outlives the agent, and keeps its slug from being reused."""

    team = models.ForeignKey(Team, models.CASCADE, related_name="+")
    slug = models.CharField(max_length=64)
    name = models.CharField(max_length=200)
    since = models.DateTimeField(null=True)  # null while the agent has been only in drafts
    until = models.DateTimeField(null=True)  # when it was renamed or deleted

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.name
