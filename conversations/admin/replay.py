"""Replay: what a team's edits do to recent conversations and saved corrections."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import path
from django.utils.translation import gettext as _

from agents_app.admin.pages import admin_page, mount, render_page
from agents_app.models import Team
from agents_app.teams.revisions import draft_revision, has_unpublished_edits, live_revision
from conversations.reports.wording import Names
from conversations.services.router.replay import MAX_REVISIONS, MAX_TURNS, replay_draft, replay_live


@admin_page("agents_app.view_team", "conversations.view_conversation")
def team_replay(request: HttpRequest, pk: int) -> HttpResponse:
    team = get_object_or_404(Team, pk=pk)
    live = live_revision(pk)
    unpublished = has_unpublished_edits(team)
    has_draft = unpublished and draft_revision(pk) != live
    of_draft = has_draft and request.GET.get("of") != "live"
    replay = replay_draft(team) if of_draft else replay_live(team)
    names = Names([pk])
    # Edits are compared with the live version, and the live version with each turn's own.
    then = {} if of_draft else names.by_revision({change.turn.revision_id for change in replay.changes})
    as_live = names.in_revision(live)
    changes = [(change, then.get(change.turn.revision_id, as_live)) for change in replay.changes]
    context = {
        "live": live,
        "has_draft": has_draft,
        "of_draft": of_draft,
        "invalid": unpublished and not has_draft,
        "replay": replay,
        "moved": [(change, before) for change, before in changes if change.outcome.owner is not None],
        "doubted": [(change, before) for change, before in changes if change.outcome.owner is None],
        "broken": [check for check in replay.checks if not check.holds],
        "holding": sum(check.holds for check in replay.checks),
        "mended": sum(check.holds and not check.held_before for check in replay.checks) if of_draft else 0,
        "names": names.in_revision(replay.revision),
        "max_turns": MAX_TURNS,
        "max_revisions": MAX_REVISIONS,
    }
    return render_page(request, "admin/conversations/replay.html", _("Replay"), context, team=team)


mount([path("teams/<int:pk>/replay/", team_replay, name="team_replay")])
