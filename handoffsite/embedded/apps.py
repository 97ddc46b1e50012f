from importlib import import_module
from pathlib import Path
from typing import Any

from django.apps import AppConfig, apps
from django.conf import settings
from django.core import checks
from django.db.models.signals import post_migrate

from handoffsite.admin_theme import HANDOFF_ADMIN_THEME
from handoffsite.file_storage import attachment_storage

OWN_URLCONF = "handoffsite.embedded.own_urls"


class EmbeddedConfig(AppConfig):
    name = "handoffsite.embedded"
    label = "handoff"

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        settings.HANDOFF_URLCONF = OWN_URLCONF
        settings.HANDOFF_ADMIN_THEME = HANDOFF_ADMIN_THEME
        if not hasattr(settings, "HANDOFF_SENDS_MAIL"):
            is_set = settings.is_overridden  # type: ignore[misc]
            settings.HANDOFF_SENDS_MAIL = is_set("EMAIL_HOST") or is_set("EMAIL_BACKEND")
        # Not the project's default storage, whose files are often public.
        folder = Path(getattr(settings, "BASE_DIR", ".")) / "handoff_data"
        settings.STORAGES = {"attachments": attachment_storage(folder), **settings.STORAGES}

    def ready(self) -> None:
        from handoffsite.embedded.checks import check_project

        checks.register(check_project, "handoff")
        if all(map(apps.is_installed, ["django.contrib.admin", "agents_app", "conversations"])):
            from agents_app.safe_forms.site import site
            from handoffsite.staff.groups import update_prefixed_groups
            from handoffsite.staff.role_admin import HostRoleAdmin

            import_module("agents_app.admin")  # the project's admin may discover nothing by itself
            import_module("conversations.admin")
            site.register(apps.get_model("auth", "Group"), HostRoleAdmin)
            post_migrate.connect(update_prefixed_groups, sender=apps.get_app_config("auth"))
