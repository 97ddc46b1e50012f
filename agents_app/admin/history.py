"""A team's versions: what changed, restoring one, and publishing edits that wait for review."""

from typing import Any

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from agents_app.admin.pages import admin_page, render_page, team_url
from agents_app.models import Revision, Team
from agents_app.teamfile.references import missing_shared
from agents_app.teams import revisions
from agents_app.teams.changes import changes_between
from agents_app.teams.checks import check_team
from agents_app.teams.rows import read_rows
from agents_app.validation import TeamFileError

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


@admin_page("agents_app.view_team", "agents_app.change_team")
@require_POST
def team_restore(request: HttpRequest, pk: int, number: int) -> HttpResponse:
    revision = get_object_or_404(revisions.history(pk), number=number)
    try:
        revisions.restore(revision, request.user)
    except TeamFileError as error:
        messages.error(request, _("Version {} cannot be restored: {}").format(number, error))
    else:
        messages.success(request, _("Version %d is restored and live.") % number)
        if missing := missing_shared(revisions.spec_of(revision)):
            text = _("These models or tools have been deleted since, so they were left out: %s.")
            messages.warning(request, text % ", ".join(missing))
    return redirect("admin:team_history", pk)


@admin_page("agents_app.view_team")
def team_publish(request: HttpRequest, pk: int) -> HttpResponse:
    team = get_object_or_404(Team, pk=pk)
    if request.method == "POST" and _publish(request, team):
        return redirect(team_url(team))
    context = _status(team)
    context["findings"] = [finding for finding in check_team(team) if finding.level == "error"]
    try:
        draft = read_rows(pk)
    except TeamFileError:
        context |= {"invalid": True, "waiting": False}
    else:
        published = revisions.spec_of(context["live"]).model_copy(update={"review": draft.review})
        context |= {"changes": changes_between(published, draft), "seen": revisions.digest_of(draft)}
    return render_page(request, "admin/history/publish.html", _("Publish"), context, team=team)


def _publish(request: HttpRequest, team: Team) -> bool:
    if not request.user.has_perm("agents_app.change_team"):
        raise PermissionDenied
    note = " ".join(request.POST.get("note", "").replace("\x00", "").split())
    try:
        with transaction.atomic():
            revisions.lock_team(team.pk)
            if request.POST.get("seen") not in (None, revisions.digest_of(read_rows(team.pk))):
                messages.warning(request, _("The team was edited while you were reading. Please look again."))
                return False
            revision = revisions.publish(team, request.user, note)
    except TeamFileError:
        messages.error(request, _("Nothing was published."))
        return False
    messages.success(request, _("Published. Version %d is live from the next message.") % revision.number)
    return True


urlpatterns = [
    path("teams/<int:pk>/history/", team_history, name="team_history"),
    path("teams/<int:pk>/history/<int:number>/", team_version, name="team_version"),
    path("teams/<int:pk>/history/<int:number>/restore/", team_restore, name="team_restore"),
    path("teams/<int:pk>/publish/", team_publish, name="team_publish"),
]
