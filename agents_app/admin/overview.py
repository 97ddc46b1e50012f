"""A team's own page, from which everything about it is reached."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import path

from agents_app.admin.pages import admin_page, render_page
from agents_app.models import Team


@admin_page("agents_app.view_team")
def team_overview(request: HttpRequest, pk: int) -> HttpResponse:
    return render_page(request, "admin/handoff/page.html", str(get_object_or_404(Team, pk=pk)))


urlpatterns = [path("teams/<int:pk>/", team_overview, name="team_overview")]
