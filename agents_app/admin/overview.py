"""A team's own page, from which everything about it is reached."""

from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import path

from agents_app.admin.pages import admin_page, render_page, set_trail
from agents_app.admin.team_map import map_context
from agents_app.models import Library, Team
from agents_app.teams import revisions
from agents_app.teams.checks import check_team
from agents_app.teams.rows import edges_of


@admin_page("agents_app.view_team")
def team_overview(request: HttpRequest, pk: int) -> HttpResponse:
    team = get_object_or_404(Team.objects.select_related("default_model__provider"), pk=pk)
    agents = list(
        team.agents.select_related("model").annotate(answer_count=Count("answers")).order_by("position", "id")
    )
    working = [agent for agent in agents if agent.enabled]
    entry = next((agent for agent in working if agent.pk == team.entry_agent_id), next(iter(working), None))
    findings = check_team(team) if agents else []
    context = {
        "team": team,
        "live": revisions.spec_of(revisions.live_revision(pk)),
        "agents": agents,
        "libraries": Library.objects.filter(slug__in={slug for agent in agents for slug in agent.knowledge}),
        "entry": entry,
        "map": map_context(agents, entry, list(edges_of(pk))) if agents else None,
        "findings": findings,
        "warning_count": sum(finding.level != "info" for finding in findings),
        "unpublished": revisions.has_unpublished_edits(team),
        "origin": request.build_absolute_uri("/").rstrip("/"),
    }
    set_trail(request, team)
    return render_page(request, "admin/handoff/team.html", str(team), context)


urlpatterns = [path("teams/<int:pk>/", team_overview, name="team_overview")]
