"""The ready-made roles. Each is made once, so changes that an administrator makes to it last."""

from collections.abc import Iterator
from typing import Any

from django.apps import apps as installed_apps
from django.apps.registry import Apps
from django.contrib.auth.management import create_permissions
from django.db import DEFAULT_DB_ALIAS

APPS = ["agents_app", "conversations"]
EDITED = ["team", "agent", "edge", "guardrail", "savedanswer", "library", "teamtest", "correction"]
SHARED = ["provider", "languagemodel", "tool"]

VIEWER = [f"view_{model}" for model in [*EDITED, *SHARED, "mailbox", "revision", "conversation"]]
EDITS = [f"{verb}_{model}" for model in EDITED for verb in ("add", "change", "delete")]
CANNED_REPLIES = [f"{verb}_cannedreply" for verb in ("view", "add", "change", "delete")]
GROUPS = {
    "Editor": [*VIEWER, *EDITS, "export_conversation"],
    "Operator": ["view_conversation", "answer_conversation", *CANNED_REPLIES],
    "Viewer": VIEWER,
}


def create_groups(apps: Apps = installed_apps, using: str = DEFAULT_DB_ALIAS, **kwargs: Any) -> None:
    for group, created, permissions in _groups(apps, using):
        if created:
            group.permissions.set(permissions)


def update_prefixed_groups(apps: Apps = installed_apps, using: str = DEFAULT_DB_ALIAS, **kwargs: Any) -> None:
    """For a host project, which may have an Editor of its own. Migrations do not know these names."""
    for group, _created, permissions in _groups(apps, using, "Handoff "):
        group.permissions.add(*permissions)


def _groups(apps: Apps, using: str, prefix: str = "") -> Iterator[tuple[Any, bool, Any]]:
    if not {"auth", *APPS} <= {config.label for config in apps.get_app_configs()}:
        return  # only part of the database has been migrated
    for label in APPS:  # Django would make them too, but perhaps after this has run
        create_permissions(installed_apps.get_app_config(label), verbosity=0, using=using, apps=apps)
    ours = apps.get_model("auth", "Permission").objects.using(using).filter(content_type__app_label__in=APPS)
    for name, codenames in GROUPS.items():
        group, created = (
            apps.get_model("auth", "Group").objects.using(using).get_or_create(name=prefix + name)
        )
        yield group, created, ours.filter(codename__in=codenames)
