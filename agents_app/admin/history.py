"""A team's versions, and what changed in each."""

from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import path
from django.utils.translation import gettext as _

from agents_app.admin.pages import admin_page, render_page
from agents_app.models import Revision, Team, TeamTestChange
from agents_app.teams import revisions
from agents_app.teams.changes import changes_between

VERSIONS_PER_PAGE = 15
CHANGES_PER_VERSION = 12


@admin_page("agents_app.view_team")
def team_history(request: HttpRequest, pk: int) -> HttpResponse:
    team = get_object_or_404(Team, pk=pk)
    context = _status(team)
    versions = revisions.history(pk).select_related("author").defer(None)
    page = Paginator(versions, VERSIONS_PER_PAGE).get_page(request.GET.get("page"))
    shown = list(versions[page.start_index() - 1 : page.end_index() + 1])  # one more, to compare with
    pairs = zip(shown[:VERSIONS_PER_PAGE], [*shown[1:], None], strict=False)
    context |= {"page": page, "entries": [_entry(*pair, CHANGES_PER_VERSION) for pair in pairs]}
    if page.number == 1 and request.user.has_perm("agents_app.view_teamtest"):
        changes = TeamTestChange.objects.filter(team=team).select_related("author")
        context["test_changes"] = changes.order_by("-id")[:CHANGES_PER_VERSION]
    return render_page(request, "admin/history/list.html", _("History"), context, team=team)


@admin_page("agents_app.view_team")
def team_version(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    team = get_object_or_404(Team, pk=pk)
    revision = get_object_or_404(revisions.history(pk), number=number)
    before = revisions.history(pk).filter(number__lt=number).first()
    context = _status(team) | {"entries": [_entry(revision, before, None)]}
    return render_page(request, "admin/history/list.html", _("Version %d") % number, context, team=team)


def _status(team: Team) -> dict[str, Any]:
    return {"live": revisions.live_revision(team.pk), "waiting": revisions.has_unpublished_edits(team)}


def _entry(revision: Revision, before: Revision | None, limit: int | None) -> dict[str, Any]:
    spec = revisions.spec_of(revision)
    changes = changes_between(revisions.spec_of(before), spec) if before else []
    return {
        "revision": revision,
        "first": before is None,
        "agents": [agent.label for agent in spec.agents],
        "changes": changes[:limit],
        "more": len(changes) - len(changes[:limit]),
    }


urlpatterns = [
    path("teams/<int:pk>/history/", team_history, name="team_history"),
    path("teams/<int:pk>/history/<int:number>/", team_version, name="team_version"),
]
