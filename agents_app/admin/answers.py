"""Saved answers: a page at a time on their agent's form, and all together in a list with a search."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, QueryDict
from django.urls import reverse
from django.utils.translation import gettext_lazy as _
from unfold.admin import StackedInline
from unfold.forms import PaginationInlineFormSet
from unfold.widgets import UnfoldAdminTextInputWidget

from agents_app.admin.base import PlainForm, TeamPartAdmin, text_column, types_of
from agents_app.admin.fields import AgentChoiceField, LinesField, textarea
from agents_app.models import Agent, SavedAnswer, Team
from agents_app.safe_forms.site import site
from agents_app.spec import AnswerSpec
from agents_app.teams import revisions

FIELDS = ["question", "answer", "also_asked", "source_url"]


class SavedAnswerForm(PlainForm):
    also_asked = LinesField(
        label=_("Other ways to ask it"),
        rows=2,
        help_text=_("One a line. With no model, only a close match gets this answer, so give several."),
    )
    source_url = forms.CharField(
        label=_("Link to the source"),
        required=False,
        widget=UnfoldAdminTextInputWidget,
        help_text=_("A help article, say. It is shown with the answer."),
    )

    field_types = types_of(AnswerSpec)

    class Meta:
        widgets = {"question": textarea(1), "answer": textarea(4)}


class SavedAnswerFormSet(PaginationInlineFormSet):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.is_bound:
            # Rows are found by id, as a colleague's edit may have moved them to another page.
            self._queryset = self.queryset


class SavedAnswerInline(StackedInline):
    model = SavedAnswer
    form = SavedAnswerForm
    formset = SavedAnswerFormSet
    fields = FIELDS
    extra = 0
    per_page = 20
    tab = True
    collapsible = True
    show_count = True
    template_before = "admin/handoff/answers_intro.html"


@admin.register(SavedAnswer, site=site)
class SavedAnswerAdmin(TeamPartAdmin):
    form = SavedAnswerForm
    fields = ["agent", *FIELDS]
    fixed_once_saved = []
    actions = ["delete_selected"]
    list_display = ["short_question", "short_answer", "agent", "its_team"]
    list_filter = ["agent__team"]
    list_select_related = ["agent__team"]
    list_per_page = 50
    search_fields = ["question", "answer"]

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup == "agent" or super().lookup_allowed(lookup, value, request)

    def get_form(self, request: HttpRequest, obj: SavedAnswer | None = None, **kwargs: Any) -> Any:
        form = super().get_form(request, obj, **kwargs)
        agents = Agent.objects.filter(team=obj.agent.team_id) if obj else Agent.objects.all()
        form.base_fields["agent"] = AgentChoiceField(agents, label=_("Agent"))
        return form

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        list_filters = QueryDict(request.GET.get("_changelist_filters"))
        return {"agent": list_filters.get("agent"), **super().get_changeform_initial_data(request)}

    short_question = text_column(_("Question"), "question", length=80, ordering="question")
    short_answer = text_column(_("Answer"), "answer", length=100)

    def team_of(self, obj: SavedAnswer) -> Team:
        return obj.agent.team

    def trail_of(self, obj: SavedAnswer) -> list[Any]:
        return [str(obj.agent), _("Saved answer")]

    def url_after_editing(self, obj: SavedAnswer) -> str:
        return reverse("admin:agents_app_savedanswer_changelist", query={"agent": obj.agent_id})

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[SavedAnswer]) -> None:
        teams = list(Team.objects.filter(agents__answers__in=queryset).distinct())
        super().delete_queryset(request, queryset)
        for team in teams:
            revisions.record_edit(team, request.user)
