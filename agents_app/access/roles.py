"""In which teams a user holds a permission. Each role gives its own permissions in its own teams."""

from collections import defaultdict
from typing import Any

from django.contrib.auth.models import Permission

from agents_app.models import TeamLimit

TeamIds = frozenset[int] | None  # None: every team

_EDITED = ("view", "add", "change", "delete")
_VERBS = {
    "agents_app.team": ("view", "change"),
    "agents_app.revision": ("view",),
    "agents_app.agent": _EDITED,
    "agents_app.edge": _EDITED,
    "agents_app.guardrail": _EDITED,
    "agents_app.savedanswer": _EDITED,
    "agents_app.teamtest": _EDITED,
    "agents_app.library": ("view", "change"),
    "agents_app.tool": ("view",),
    "agents_app.provider": ("view",),
    "agents_app.languagemodel": ("view",),
    "conversations.conversation": ("view", "answer", "export", "delete"),
    "conversations.correction": _EDITED,
    "conversations.cannedreply": _EDITED,
    "conversations.mailbox": ("view",),
}
# All that a limited role can give. Any other could reach another team, or widen the role.
WITHIN_TEAMS = {model.replace(".", f".{verb}_") for model, verbs in _VERBS.items() for verb in verbs}


def teams_for(user: Any, *permissions: str) -> TeamIds:
    """Where the user holds all of these. Someone with no limited role gets None, whatever they hold."""
    if not (limits := limits_of(user)):
        return None
    if not user.has_perms(set(permissions) - limits.keys()):
        return frozenset()
    limited = [limits[name] for name in permissions if name in limits]
    return frozenset.intersection(*limited) if limited else None


def is_within(team_id: int | None, teams: TeamIds) -> bool:
    return teams is None or team_id in teams


def may(user: Any, permission: str, team_id: int) -> bool:
    return user.has_perm(permission) and is_within(team_id, teams_for(user, permission))


def limits_of(user: Any) -> dict[str, frozenset[int]]:
    """The teams of each permission that only limited roles give. It is kept on the user, as Django's are."""
    if not hasattr(user, "_team_limits"):
        can_be_limited = hasattr(user, "groups") and not getattr(user, "is_superuser", False)
        user._team_limits = _read_limits(user) if can_be_limited else {}
    return user._team_limits


def _read_limits(user: Any) -> dict[str, frozenset[int]]:
    limited = TeamLimit.objects.filter(role__in=user.groups.all(), role__permissions__isnull=False)
    columns = ["role__permissions__content_type__app_label", "role__permissions__codename", "teams"]
    teams: dict[str, set[int]] = defaultdict(set)
    for app, codename, team_id in limited.values_list(*columns):
        name = f"{app}.{codename}"
        teams[name].update([team_id] if team_id and name in WITHIN_TEAMS else [])
    everywhere = _held_everywhere(user) if teams else set()
    return {name: frozenset(ids) for name, ids in teams.items() if name not in everywhere}


def _held_everywhere(user: Any) -> set[str]:
    of_roles = Permission.objects.filter(group__in=user.groups.filter(handoff_limit=None))
    names = of_roles.values_list("content_type__app_label", "codename")
    return {*map(".".join, names), *user.get_user_permissions()}
