"""Which of a limited role's permissions count on an admin page. On a page that is not named here, none."""

from collections.abc import Collection
from typing import Any

from django.apps import apps
from django.contrib import admin
from django.contrib.admin.utils import unquote
from django.db.models import Model
from django.http import Http404, HttpRequest

from agents_app.access.roles import limits_of
from agents_app.access.rows import PATHS_TO_TEAM, team_ids_of
from agents_app.models import Library
from agents_app.teams.shared_rows import teams_using

# Pages about one row, by how their route starts. Its first parameter is the row's key.
PAGES_ABOUT = {
    "teams/<int:pk>/": "agents_app.Team",
    "agents/<int:pk>/": "agents_app.Agent",
    "libraries/<int:pk>/": "agents_app.Library",
    "inbox/<uuid:id>/": "conversations.Conversation",
    "conversations/conversation/<uuid:id>/": "conversations.Conversation",
    "conversations/conversation/turns/<uuid:id>/": "conversations.Turn",
}
# Pages across teams, by name. Each chooses its own rows, with `teams_for`.
PAGES_ACROSS_TEAMS = {
    "index",
    "app_list",
    "report_sheet",
    "inbox",
    "inbox_queues",
    "inbox_alerts",
    "conversations_conversation_changelist",
    "conversations_sheet",
    "corrections_sheet",
    "guardrail_try",
}
CHANGE_LIBRARY = "agents_app.change_library"

Limits = dict[str, frozenset[int]]


def apply_limits(request: HttpRequest) -> None:
    """From here on `has_perm` answers for this page, in views, ModelAdmins and templates alike."""
    user: Any = request.user
    if not (limits := limits_of(user)):
        return
    somewhere = {name: teams for name, teams in limits.items() if teams}
    withheld = limits.keys() - _permissions_on_page(request, somewhere)
    # Not an authentication backend, because a second one would break a host project's calls to `login`.
    has_perm = user.has_perm
    user.has_perm = lambda name, obj=None: name not in withheld and has_perm(name, obj)
    vars(request)["menu_permissions"] = set(somewhere)  # the menu is the same on every page


def _permissions_on_page(request: HttpRequest, limits: Limits) -> Collection[str]:
    match = request.resolver_match
    assert match
    if model_admin := getattr(match.func, "model_admin", None):
        return _on_model_page(request, model_admin, match.kwargs.get("object_id"), limits)
    route = match.route.rpartition("admin/")[2]
    for start, label in PAGES_ABOUT.items():
        if route.startswith(start):
            return _for_row(apps.get_model(label), next(iter(match.kwargs.values())), limits)
    return limits if match.url_name in PAGES_ACROSS_TEAMS else ()


def _on_model_page(
    request: HttpRequest, model_admin: Any, key: str | None, limits: Limits
) -> Collection[str]:
    """With no row to go by, all count: `TeamLimitedAdmin` has narrowed the list and the form's choices."""
    row = key and admin.ModelAdmin.get_object(model_admin, request, unquote(key))
    return _for_row(type(row), row.pk, limits) if row else limits


def _for_row(model: type[Model], pk: object, limits: Limits) -> Collection[str]:
    if model is Library:
        return _for_library(pk, limits)
    team_ids = team_ids_of(model, pk) if model._meta.label in PATHS_TO_TEAM else [None]
    if not team_ids:
        raise Http404
    if team_ids == [None]:
        return [name for name in limits if ".view_" in name]
    return [name for name, teams in limits.items() if team_ids[0] in teams]


def _for_library(pk: Any, limits: Limits) -> Collection[str]:
    """Any team that answers from it may read it. To change it takes all of them."""
    if not (library := Library.objects.filter(pk=pk).first()):
        raise Http404
    users = {team.pk for team in teams_using(library)}
    reading = [
        name for name, teams in limits.items() if users & teams and (".view_" in name or ".export_" in name)
    ]
    return [*reading, CHANGE_LIBRARY] if users and users <= limits.get(CHANGE_LIBRARY, set()) else reading
