"""The list of a team's tests, running them, and what came of each."""

from dataclasses import replace

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from agents_app.admin.pages import (
    Crumb,
    admin_page,
    mount,
    render_page,
    set_breadcrumbs,
    team_url,
    teams_crumb,
)
from agents_app.models import Team, TeamTestResult
from agents_app.team_tests.results import Status, runs_of
from agents_app.team_tests.side_by_side import side_by_side
from agents_app.teams.revisions import has_unpublished_edits
from conversations.reports import transcript
from conversations.reports.wording import Names
from conversations.services.errors import Refusal
from conversations.services.team_tests.report import Report, checks_of
from conversations.services.team_tests.runs import MAX_REPEATS, start_comparison, stop_run
from conversations.services.teams import name_without_agent

VIEW = ("agents_app.view_team", "agents_app.view_teamtest")
SHOWN_RUNS = 4

runners_only = admin_page(*VIEW, "agents_app.change_teamtest")


class RunForm(forms.Form):
    repeat = forms.IntegerField(
        label=gettext_lazy("Times each"), initial=1, min_value=1, max_value=MAX_REPEATS, required=False
    )


@admin_page(*VIEW)
def team_tests(request: HttpRequest, pk: int) -> HttpResponse:
    team = get_object_or_404(Team, pk=pk)
    tests = side_by_side(team)
    reports = map(Report, runs_of(team).select_related("revision").defer("revision__document")[:SHOWN_RUNS])
    context = {
        "tests": tests,
        "invalid": not tests.has_draft and has_unpublished_edits(team),
        "reports": [report for report in reports if report.result_sets],
        "form": RunForm(),
    }
    return render_page(request, "admin/team_tests/list.html", _("Tests"), context, team=team)


@runners_only
@require_POST
def team_tests_run(request: HttpRequest, pk: int) -> HttpResponse:
    team, form = get_object_or_404(Team, pk=pk), RunForm(request.POST)
    try:
        start_comparison(team, (form.cleaned_data["repeat"] or 1) if form.is_valid() else 0)
    except Refusal as refusal:
        messages.error(request, refusal.detail)
    return redirect("admin:team_publish" if "publishing" in request.POST else "admin:team_tests", pk)


@runners_only
@require_POST
def team_tests_stop(request: HttpRequest, pk: int) -> HttpResponse:
    for run in runs_of(get_object_or_404(Team, pk=pk)).filter(results__status=Status.PENDING).distinct():
        stop_run(run)
    return redirect("admin:team_tests", pk)


@admin_page(*VIEW)
def team_test_result(request: HttpRequest, pk: int, result_id: int) -> HttpResponse:
    result = get_object_or_404(TeamTestResult, run__team=pk, pk=result_id)
    team, chat = result.run.team, result.chats.first()
    names = Names([pk]).in_revision(result.run.revision)

    def named(slug: str) -> str:
        return names.get(slug) or name_without_agent(slug)

    context = {
        "team": team,
        "result": result,
        "is_outdated": result.definition != result.test.definition,
        "repeats": result.run.results.filter(test=result.test),
        "checks": [
            replace(check, expected=named(check.expected), got=named(check.got))
            if check.kind == "owner"
            else check
            for check in checks_of(result)
        ],
        "conversation": chat,
        "sections": transcript.sections_of(chat, after_turn=0) if chat else [],
        "background_calls": transcript.calls_outside_turns(chat) if chat else [],
        "names": names,
        **transcript.places_to_mend(pk),
    }
    set_tests_trail(request, team, result.test.name)
    return render_page(request, "admin/team_tests/result.html", result.test.name, context)


def set_tests_trail(request: HttpRequest, team: Team, title: str) -> None:
    set_breadcrumbs(
        request,
        teams_crumb(),
        Crumb(str(team), team_url(team)),
        Crumb(_("Tests"), reverse("admin:team_tests", args=[team.pk])),
        Crumb(title),
    )


mount(
    [
        path("teams/<int:pk>/tests/", team_tests, name="team_tests"),
        path("teams/<int:pk>/tests/run/", team_tests_run, name="team_tests_run"),
        path("teams/<int:pk>/tests/stop/", team_tests_stop, name="team_tests_stop"),
        path("teams/<int:pk>/tests/results/<int:result_id>/", team_test_result, name="team_test_result"),
    ]
)
