"""A library's own page: a search box, its sources and sections, and who answers from it."""

from dataclasses import replace
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import path
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from agents_app.admin.pages import admin_page
from agents_app.admin.shared_rows import teams_to_name
from agents_app.knowledge.excerpts import for_prompt, likely_to_answer
from agents_app.knowledge.ranking import MAX_QUESTION_CHARACTERS, Query
from agents_app.knowledge.reembedding import outdated_documents
from agents_app.knowledge.search import indexes_of, search
from agents_app.models import Agent, Library, Source, Team
from conversations.admin.libraries.pages import SEE, for_readers, library_url, render_library_page, sources_of
from conversations.services.knowledge.help_centres import give_to_team
from conversations.services.notifications.plain_text import plain_text


class SearchForm(forms.Form):
    q = forms.CharField(max_length=MAX_QUESTION_CHARACTERS, required=False)


class TeamChoiceForm(forms.Form):
    team = forms.ModelChoiceField(
        Team.objects.filter(agents__kind=Agent.Kind.AI).distinct(),
        empty_label=gettext_lazy("Choose a team"),
        widget=forms.Select({"class": "ho-input", "aria-label": gettext_lazy("Team")}),
    )


@for_readers
def library_overview(request: HttpRequest, pk: int) -> HttpResponse:
    library = get_object_or_404(Library, pk=pk)
    search_form, team_form = SearchForm(request.GET), TeamChoiceForm()
    using = teams_to_name(request, library)
    users = {
        team: [agent for agent in team.agents.all() if library.slug in agent.knowledge]
        for team in using["teams_using"]
    }
    choice: Any = team_form.fields["team"]
    choice.queryset = choice.queryset.exclude(pk__in=[team.pk for team, agents in users.items() if agents])
    context = {
        "search": search_form,
        "sources": sources_of(library),
        "pages_to_embed": outdated_documents().live_in(library).count(),
        "schedules": Source.Schedule.choices,
        "users": users.items(),
        "others_use_it": using["others_use_it"],
        "team_form": team_form if choice.queryset.exists() else None,
    }
    if search_form.is_valid() and (question := search_form.cleaned_data["q"]):
        excerpts = for_prompt(search(indexes_of([library.slug]), Query(question)))
        shown = [replace(excerpt, text=plain_text(excerpt.text)) for excerpt in excerpts]
        context |= {"question": question, "excerpts": shown, "is_likely": likely_to_answer(excerpts)}
    return render_library_page(request, library, "overview", "", context)


@admin_page(SEE, "agents_app.change_agent")
@require_POST
def library_give(request: HttpRequest, pk: int) -> HttpResponse:
    library, form = get_object_or_404(Library, pk=pk), TeamChoiceForm(request.POST)
    if not form.is_valid():
        messages.error(request, _("Choose one of the teams in the list."))
        return redirect(library_url(library))
    team = form.cleaned_data["team"]
    give_to_team(library, team, request.user)
    if team.review:
        messages.success(request, _("%s will answer from this library once its edits are published.") % team)
    else:
        messages.success(request, _("%s now answers from this library.") % team)
    return redirect(library_url(library))


urlpatterns = [
    path("libraries/<int:pk>/", library_overview, name="library_overview"),
    path("libraries/<int:pk>/give/", library_give, name="library_give"),
]
