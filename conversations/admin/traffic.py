"""The counts that the team map writes on its edges."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.urls import path

from agents_app.admin.pages import admin_page, mount
from agents_app.models import Team
from conversations.reports import figures
from conversations.reports.scope import USUAL_DAYS, Scope


@admin_page("agents_app.view_team", "conversations.view_conversation")
def team_traffic(request: HttpRequest, pk: int) -> HttpResponse:
    team = get_object_or_404(Team, pk=pk)
    return JsonResponse({"days": USUAL_DAYS, "edges": figures.traffic(Scope(USUAL_DAYS, team.pk))})


mount([path("teams/<int:pk>/traffic/", team_traffic, name="team_traffic")])
