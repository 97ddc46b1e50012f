from typing import Any

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import ValidationError
from django.db.models import Count, Max, Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext
from unfold.widgets import UnfoldAdminCheckboxSelectMultipleWidget

from agents_app.access.rows import within
from agents_app.admin.answers import SavedAnswerInline
from agents_app.admin.base import (
    COLLAPSED,
    AutoSlugForm,
    TeamPartAdmin,
    as_id,
    requested_id,
    text_column,
    types_of,
    without_field,
)
from agents_app.admin.fields import LinesField, textarea
from agents_app.admin.hours import HOURS_FIELDSET, HoursForm
from agents_app.models import Agent, Edge, Library, Team
from agents_app.safe_forms.site import site
from agents_app.spec import AgentSpec
from agents_app.teams.agent_names import slugs_ever_used
from agents_app.teams.desks import ASKING_FOR_A_PERSON


class AgentForm(HoursForm, AutoSlugForm):
    examples = LinesField(
        label=_("Example messages"),
        rows=7,
        placeholder=_("I was charged twice\nWhere can I find my invoice?"),
        help_text=_(
            "One a line, in your visitors' own words. Messages like these are sent here. "
            "Ten varied ones are a good start."
        ),
    )
    keywords = LinesField(
        label=_("Keywords"),
        help_text=_(
            "One a line. A keyword is a rule: it wins even when mentioned in passing, so “refund” also "
            "catches “I don't want a refund”. Use it only for words that leave no doubt."
        ),
    )

    knowledge = forms.MultipleChoiceField(
        label=_("Libraries it answers from"),
        required=False,
        widget=UnfoldAdminCheckboxSelectMultipleWidget,
        help_text=_("A library holds the pages of your help centre. Add one under Libraries."),
    )
    sections = LinesField(
        label=_("Its sections of those libraries"),
        help_text=_(
            "For agents that share a library: one section a line, as the library's page names it. "
            "Questions that those pages answer are sent here. It still searches the whole library."
        ),
    )

    field_types = types_of(AgentSpec)
    empty_labels = {"model": _("The team's model"), "team": _("Choose a team")}

    class Meta:
        widgets = {
            "description": textarea(2, _("Invoices, charges and refunds.")),
            "system_prompt": textarea(7),
            "no_answer": textarea(2),
            "tools": UnfoldAdminCheckboxSelectMultipleWidget,
            "consults": UnfoldAdminCheckboxSelectMultipleWidget,
        }
        labels = {
            "slug": _("Short name"),
            "kind": _("Who answers"),
            "tools": _("Tools it may use"),
            "temperature": _("Variety of wording (temperature)"),
            "max_tokens": _("Longest reply, in tokens"),
            "position": _("Place in lists"),
        }
        help_texts = {
            "name": _("Visitors see it, for example Billing."),
            "slug": _("Used by programs and in team files. It is made from the name, and never changes."),
            "enabled": _("When off, no conversation is handed to it."),
            "description": _("One or two sentences. Other agents read this to decide when to hand over."),
            "system_prompt": _(
                "Tell it how to do its job, as you would a new colleague. The team's instructions come first."
            ),
            "tools": _(
                "A tool lets an agent look things up or act in your other systems. Add one under Tools."
            ),
            "consults": _(
                "It keeps the conversation, and the visitor sees neither question nor answer. The colleague "
                "reads only the question, and uses its own model, libraries and tools that need no approval."
            ),
            "temperature": _("From 0, the steadiest, to 2. Leave it empty to let the model decide."),
            "max_tokens": _("A token is about three quarters of a word. Leave it empty for the usual limit."),
            "reasoning": _("For models that can reason. More thinking is slower and costs more."),
            "no_answer": _("Used when it has no model. Leave it empty for the standard wording."),
            "email": _("This address is told when a visitor is waiting and nobody is there to answer."),
            "wait_minutes": _(
                "After this long with no reply, even with the inbox open, that address is told and the "
                "visitor is asked for theirs. Leave it empty for 5."
            ),
            "position": _("Lower numbers come first."),
        }

    slug_is_taken = _(
        "That short name is taken. A deleted agent keeps its own, because history refers to it."
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if isinstance(field := self.fields.get("knowledge"), forms.MultipleChoiceField):
            awaited = {slug: _("%s (not imported yet)") % slug for slug in self.instance.knowledge}
            libraries = within(self.team_ids, Library.objects.all())
            field.choices = list((awaited | {each.slug: str(each) for each in libraries}).items())

        team = str(self.instance.team_id or self.data.get("team") or self.initial.get("team"))
        others = Agent.objects.filter(team=as_id(team)).exclude(pk=self.instance.pk)
        ticked = [agent.pk for agent in self.initial.get("consults", ())]
        self.limit_choices("consults", others.filter(Q(kind=Agent.Kind.AI) | Q(pk__in=ticked)))

    def taken_slugs(self) -> set[str]:
        team = self.cleaned_data.get("team")
        return slugs_ever_used(team.pk) if team else set()

    def clean_tools(self) -> Any:
        handoffs = Edge.objects.filter(source=self.instance.pk).values("tool_name")
        if tool := self.cleaned_data["tools"].filter(slug__in=handoffs).first():
            text = _("One of this agent's handoffs is called “%(name)s” too. Rename that first.")
            raise ValidationError(text % {"name": tool})
        return self.cleaned_data["tools"]


@admin.register(Agent, site=site)
class AgentAdmin(TeamPartAdmin):
    form = AgentForm
    inlines = [SavedAnswerInline]
    radio_fields = {"kind": admin.HORIZONTAL}
    fixed_once_saved = ["team", "slug"]
    list_display = ["title", "team", "handles", "example_count", "answer_count", "enabled"]
    list_filter = ["team", "kind", "enabled"]
    ordering = ["team", "position", "id"]
    list_select_related = ["team"]
    search_fields = ["name", "slug", "description"]
    change_form_outer_before_template = "admin/handoff/agent_links.html"
    fieldsets = [
        (None, {"fields": [("name", "team"), "kind", "description"]}),
        (
            _("How it answers"),
            {
                "classes": ["ho-for-ai"],
                "fields": ["system_prompt", "model", "knowledge", "tools", "consults"],
            },
        ),
        (_("When nobody is there"), {"classes": ["ho-for-human"], "fields": ["email", "wait_minutes"]}),
        HOURS_FIELDSET,
        (_("Which messages come here"), {"fields": ["examples", "keywords"]}),
        (
            _("Advanced"),
            {
                "classes": COLLAPSED,
                "fields": [
                    "enabled",
                    "no_answer",
                    "sections",
                    ("temperature", "max_tokens"),
                    "reasoning",
                    "position",
                    "slug",
                ],
            },
        ),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Agent]:
        return Agent.objects.annotate(answer_count=Count("answers"))

    def get_fieldsets(self, request: HttpRequest, obj: Agent | None = None) -> list[Any]:
        team = obj.team_id if obj else requested_id(request, "team")
        others = Agent.objects.filter(team=team, kind=Agent.Kind.AI).exclude(slug=obj.slug if obj else "")
        has_colleagues = others.exists() or (obj and obj.consults.exists())
        return without_field(super().get_fieldsets(request, obj), "" if has_colleagues else "consults")

    def get_inlines(self, request: HttpRequest, obj: Agent | None) -> list[Any]:
        editable = request.user.has_perms(["agents_app.change_agent", "agents_app.change_savedanswer"])
        return self.inlines if editable else []  # others use the list of saved answers

    title = text_column(_("Agent"), ordering="name")
    handles = text_column(_("What it handles"), "description", length=55)
    answer_count = text_column(_("Saved answers"), "answer_count", ordering="answer_count")

    @admin.display(description=_("Examples"))
    def example_count(self, agent: Agent) -> int:
        return len(agent.examples)

    def formfield_for_choice_field(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "reasoning":
            kwargs["choices"] = [("", _("As the model usually does")), *Agent.Reasoning.choices]
        return super().formfield_for_choice_field(db_field, request, **kwargs)

    def team_of(self, obj: Agent) -> Team:
        return obj.team

    def save_model(self, request: HttpRequest, obj: Agent, form: Any, change: bool) -> None:
        if not change and not obj.position:
            # Last, so that it does not displace the first agent, with which conversations start.
            obj.position = obj.team.agents.aggregate(last=Max("position", default=0))["last"]
        if not change and _is_first_desk_without_examples(obj):
            obj.examples = str(ASKING_FOR_A_PERSON).splitlines()
            text = _("%s was given the usual ways of asking for a person as its example messages.")
            messages.info(request, text % obj)
        super().save_model(request, obj, form, change)

    def warnings_before_deleting(self, obj: Agent) -> list[Any]:
        return [text for text in (_warning_about_entry(obj), _warning_about_queue(obj)) if text]

    def consequences_of_deleting(self, obj: Agent) -> list[Any]:
        answers = obj.answers.count()
        edges = Edge.objects.filter(Q(source=obj) | Q(target=obj)).count()
        askers = ", ".join(map(str, obj.consulted_by.all()))
        consequences = {
            ngettext("Its %d saved answer is deleted.", "Its %d saved answers are deleted.", answers)
            % answers: answers,
            ngettext("%d handoff to or from it is deleted.", "%d handoffs to or from it are deleted.", edges)
            % edges: edges,
            _("These agents can no longer ask it: %s.") % askers: askers,
            _("Messages that fit nobody will stay with the first agent."): (
                obj.team.fallback_agent_id == obj.pk
            ),
        }
        return [
            *(text for text, applies in consequences.items() if applies),
            _("Past conversations are kept. Open ones that it has move to the team's first agent."),
            _("You can bring it back from the team's history. To pause it instead, switch it off."),
        ]


def _warning_about_entry(agent: Agent) -> Any:
    working = sorted(
        agent.team.agents.filter(enabled=True), key=lambda each: each.pk != agent.team.entry_agent_id
    )
    if working[:1] != [agent]:
        return None
    if len(working) == 1:
        return _("It is the only agent that is switched on. Without it, the team can answer nobody.")
    return _("Conversations start with this agent. They will start with %s instead.") % working[1]


def _warning_about_queue(agent: Agent) -> str | None:
    waiting = agent.team.conversations.filter(status="with_staff", owner=agent.slug, claimed_by=None)
    if not (count := waiting.exclude(waiting_since=None).count()):
        return None
    text = ngettext(
        "%d visitor is waiting for this desk, and may lose their place. Answer them in the inbox first.",
        "%d visitors are waiting for this desk, and may lose their place. Answer them in the inbox first.",
        count,
    )
    return text % count


def _is_first_desk_without_examples(agent: Agent) -> bool:
    """With no examples, "I want a human" would go to an AI agent. A second desk needs its own."""
    desks = agent.team.agents.filter(kind=Agent.Kind.HUMAN)
    return agent.kind == Agent.Kind.HUMAN and not agent.examples and not desks.exists()
