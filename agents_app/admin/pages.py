"""The base of admin pages that are not a model's list or form.

    @admin_page("agents_app.view_team")
    def team_report(request, pk):
        team = get_object_or_404(Team, pk=pk)
        return render_page(request, "admin/handoff/report.html", _("Report"), {...}, team=team)

    mount([path("teams/<int:pk>/report/", team_report, name="team_report")])  # admin:team_report

Templates extend admin/handoff/page.html, and static/admin_pages/pages.css has their classes.
"""

from collections.abc import Callable, Iterable
from functools import wraps
from typing import TYPE_CHECKING, Any, NamedTuple

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern, reverse
from django.utils.translation import gettext as _

from agents_app.models import Team
from agents_app.safe_forms.site import site

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

View = Callable[..., HttpResponse]

_mounted: list[URLPattern] = []


def mount(patterns: Iterable[URLPattern]) -> None:
    """Add URLs below /admin/, in the admin namespace. Call it when an app's admin module is imported."""
    _mounted.extend(patterns)
    site.extra_urls = _mounted.copy  # unfold's hook


def admin_page(*permissions: str) -> Callable[[View], View]:
    """Let in only signed-in staff who hold all of the permissions."""

    def decorate(view: View) -> View:
        @wraps(view)
        def checked(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
            if not request.user.has_perms(permissions):
                raise PermissionDenied
            return view(request, *args, **kwargs)

        return site.admin_view(checked)

    return decorate


def render_page(
    request: HttpRequest,
    template: str,
    title: "StrOrPromise",
    context: dict[str, Any] | None = None,
    *,
    team: Team | None = None,
    status: int = 200,
) -> TemplateResponse:
    """Render a template inside the admin. With a team, the breadcrumbs lead back to that team's page."""
    if team:
        set_trail(request, team, title)
    page = {**site.each_context(request), "title": title, "team": team, **(context or {})}
    return TemplateResponse(request, template, page, status=status)


def team_url(team: Team) -> str:
    return reverse("admin:team_overview", args=[team.pk])


class Crumb(NamedTuple):
    title: "StrOrPromise"
    link: str = ""


def set_breadcrumbs(request: HttpRequest, *crumbs: Crumb) -> None:
    request.trail = crumbs  # type: ignore[attr-defined]  # read by unfold/helpers/header_title.html


def teams_crumb() -> Crumb:
    return Crumb(_("Teams"), reverse("admin:agents_app_team_changelist"))


def set_trail(request: HttpRequest, team: Team, *titles: "StrOrPromise") -> None:
    """Set the breadcrumbs to "Teams › the team › titles"."""
    set_breadcrumbs(request, teams_crumb(), Crumb(str(team), team_url(team)), *map(Crumb, titles))
