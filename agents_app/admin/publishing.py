"""Publish, Discard and Restore. Each shows what will change, and acts only on the team that it showed."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import path
from django.utils.translation import gettext as _

from agents_app.access.roles import teams_for
from agents_app.access.rows import within
from agents_app.admin.pages import admin_page, render_page, team_url
from agents_app.models import Library, Revision, Team, Tool
from agents_app.spec import TeamSpec
from agents_app.team_tests.results import NotTested
from agents_app.team_tests.side_by_side import side_by_side
from agents_app.teamfile.references import missing_shared
from agents_app.teams import revisions
from agents_app.teams.changes import changes_between
from agents_app.teams.checks import check_team
from agents_app.teams.publish_state import publish_state_of
from agents_app.validation import TeamFileError

editors_only = admin_page("agents_app.view_team", "agents_app.change_team")


@admin_page("agents_app.view_team")
def team_publish(request: HttpRequest, pk: int) -> HttpResponse:
    team = get_object_or_404(Team, pk=pk)
    note = " ".join(request.POST.get("note", "").replace("\x00", "").split())
    if request.method == "POST" and _publish(request, team, note):
        return redirect(team_url(team))
    findings = [finding for finding in check_team(team) if finding.level == "error"]
    context = {**publish_state_of(team)._asdict(), "findings": findings, "note": note}
    if context["waiting"] and request.user.has_perm("agents_app.view_teamtest"):
        context["tests"] = side_by_side(team)
    return render_page(request, "admin/history/publish.html", _("Publish"), context, team=team)


@editors_only
def team_discard(request: HttpRequest, pk: int) -> HttpResponse:
    team = get_object_or_404(Team, pk=pk)
    if request.method == "POST":
        if _restore(request, team, None):
            messages.success(request, _("The edits are discarded."))
        return redirect("admin:team_publish", pk)
    state = publish_state_of(team)
    if _is_stale(request, team, request.GET.get("seen")) or not (state.waiting or state.invalid):
        return redirect("admin:team_publish", pk)
    return render_page(request, "admin/history/discard.html", _("Discard"), state._asdict(), team=team)


@editors_only
def team_restore(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    team = get_object_or_404(Team, pk=pk)
    revision = get_object_or_404(revisions.history(pk), number=number)
    spec = revisions.spec_of(revision)
    if out_of_reach := _out_of_reach(request, spec):
        text = _("Only someone whose role covers every team can restore version %(number)d. It has %(rows)s.")
        messages.error(request, text % {"number": number, "rows": ", ".join(out_of_reach)})
        return redirect("admin:team_history", pk)
    missing = ", ".join(missing_shared(spec))
    if request.method == "POST" and _restore(request, team, revision):
        messages.success(request, _("Version %d is restored and live.") % number)
        if missing:
            text = _("These models or tools have been deleted since, so they were left out: %s.")
            messages.warning(request, text % missing)
        return redirect("admin:team_history", pk)
    state = publish_state_of(team)
    live = revisions.spec_of(state.live)
    restored = changes_between(live, spec.model_copy(update={"review": live.review}))
    context = {**state._asdict(), "number": number, "restored": restored, "missing": missing}
    title = _("Restore version %d") % number
    return render_page(request, "admin/history/restore.html", title, context, team=team)


def _out_of_reach(request: HttpRequest, spec: TeamSpec) -> list[str]:
    """Tools and libraries that a limited role's teams no longer have, and so may not take back."""
    if (teams := teams_for(request.user, "agents_app.change_team")) is None:
        return []
    tools = {slug for agent in spec.agents for slug in agent.tools}
    libraries = {slug for agent in spec.agents for slug in agent.knowledge}
    named: list[Any] = [Tool.objects.filter(slug__in=tools), Library.objects.filter(slug__in=libraries)]
    return [row.slug for rows in named for row in rows.exclude(pk__in=within(teams, rows))]


def _publish(request: HttpRequest, team: Team, note: str) -> bool:
    if not request.user.has_perm("agents_app.change_team"):
        raise PermissionDenied
    try:
        with transaction.atomic():
            if _is_stale(request, revisions.lock_team(team.pk), request.POST.get("seen")):
                return False
            revision = revisions.publish(team, request.user, note)
    except NotTested as error:
        messages.error(request, _("Nothing was published. %s") % error)
        return False
    except TeamFileError:
        messages.error(request, _("Nothing was published."))
        return False
    messages.success(request, _("Published. Version %d is live from the next message.") % revision.number)
    return True


def _restore(request: HttpRequest, team: Team, revision: Revision | None) -> bool:
    """With no revision, the live one."""
    try:
        with transaction.atomic():
            if _is_stale(request, revisions.lock_team(team.pk), request.POST.get("seen")):
                return False
            revisions.restore(revision or revisions.live_revision(team.pk), request.user)
    except TeamFileError as error:
        messages.error(request, _("That version cannot be restored: %s") % error)
        return False
    return True


def _is_stale(request: HttpRequest, team: Team, seen: str | None) -> bool:
    if seen is None or seen == publish_state_of(team).seen:
        return False
    text = _("The team was edited while you were reading, so nothing was done. Please look again.")
    messages.warning(request, text)
    return True


urlpatterns = [
    path("teams/<int:pk>/publish/", team_publish, name="team_publish"),
    path("teams/<int:pk>/discard/", team_discard, name="team_discard"),
    path("teams/<int:pk>/history/<int:number>/restore/", team_restore, name="team_restore"),
]
