"""System checks: what the project has yet to set for Handoff, each with the line that sets it."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.apps import apps
from django.conf import settings
from django.contrib.auth import get_user_model
from django.contrib.staticfiles import finders
from django.core.checks import CheckMessage, Error, Warning
from django.core.management import get_commands
from django.db import connection
from django.urls import NoReverseMatch
from django.utils.module_loading import import_string

from handoffsite import embedded
from handoffsite.embedded.asgi import WithHandoff
from handoffsite.embedded.mounting import prefix

NEEDED_APPS = ["django.contrib.admin", "django.contrib.sessions", "django.contrib.staticfiles"]


def check_project(**kwargs: Any) -> list[CheckMessage]:
    if missing := list(_apps()):
        return missing
    checks = [_middleware, _templates, _static_files, _urls, _asgi, _database, _users, _links]
    return [message for check in checks for message in check()]


def _apps() -> Iterator[CheckMessage]:
    for name in [*NEEDED_APPS, *(entry.partition(".apps.")[0] for entry in embedded.APPS)]:
        if not apps.is_installed(name):
            hint = "End INSTALLED_APPS with *embedded.APPS, after Django's own."
            yield Error(f"Handoff needs the app {name}.", hint, id="handoff.E001")


def _middleware() -> Iterator[CheckMessage]:
    if embedded.MIDDLEWARE not in settings.MIDDLEWARE:
        hint = "MIDDLEWARE = [embedded.MIDDLEWARE, *MIDDLEWARE]"
        yield Error("Handoff's middleware is missing.", hint, id="handoff.E002")


def _templates() -> Iterator[CheckMessage]:
    if [engine["BACKEND"] for engine in settings.TEMPLATES[:1]] != [embedded.TEMPLATES["BACKEND"]]:
        hint = "TEMPLATES = [embedded.TEMPLATES, *TEMPLATES]"
        yield Error("Handoff's template engine must come first.", hint, id="handoff.E003")


def _static_files() -> Iterator[CheckMessage]:
    if not all(entry in settings.STATICFILES_DIRS for entry in embedded.STATICFILES_DIRS):
        hint = "Add *embedded.STATICFILES_DIRS to STATICFILES_DIRS."
        yield Error("Handoff's static files cannot be found.", hint, id="handoff.E004")
        return
    folder: Path = settings.HANDOFF_ASSETS_DIR / "static"
    names = (file.relative_to(folder).as_posix() for file in folder.rglob("*.*") if file.is_file())
    if twice := [name for name in names if len(finders.find(name, find_all=True) or ()) > 1]:
        text = f"Both the project and Handoff have these static files: {', '.join(twice)}."
        yield Warning(text, "Rename the project's.", id="handoff.W001")


def _urls() -> Iterator[CheckMessage]:
    hint = 'Add path("support/", include("handoffsite.embedded.urls")) to urlpatterns.'
    try:
        if not prefix().endswith("/"):
            yield Error("Handoff's URLs need a prefix that ends with a slash.", hint, id="handoff.E005")
    except NoReverseMatch:
        yield Error("Handoff's URLs are not included.", hint, id="handoff.E005")


def _asgi() -> Iterator[CheckMessage]:
    if not getattr(settings, "ASGI_APPLICATION", ""):
        hint = 'Set ASGI_APPLICATION = "mysite.asgi.application", and put "daphne" first in INSTALLED_APPS.'
        yield Error("Handoff's chat needs an ASGI server.", hint, id="handoff.E006")
    elif not any(_urls()):
        import_string(settings.ASGI_APPLICATION)
        if not WithHandoff.in_use:
            hint = "In asgi.py: application = WithHandoff(application), from handoffsite.embedded.asgi."
            yield Error("Nothing would answer Handoff's messages.", hint, id="handoff.E007")
    if settings.DEBUG and get_commands().get("runserver") == "django.contrib.staticfiles":
        hint = 'Put "daphne" first in INSTALLED_APPS, unless you develop with another ASGI server.'
        yield Warning("Under runserver, nothing would answer Handoff's messages.", hint, id="handoff.W003")


def _database() -> Iterator[CheckMessage]:
    options = connection.settings_dict["OPTIONS"]
    if connection.vendor not in ("sqlite", "postgresql"):
        yield Error("Handoff's default database must be PostgreSQL or SQLite.", id="handoff.E008")
    if connection.vendor == "sqlite" and str(options.get("transaction_mode")).upper() != "IMMEDIATE":
        text = 'Chats would fail with "database is locked".'
        hint = 'DATABASES["default"]["OPTIONS"] = embedded.SQLITE_OPTIONS'
        yield Error(text, hint, id="handoff.E009")
    if not settings.USE_TZ:
        yield Error("Handoff needs USE_TZ = True.", id="handoff.E010")


def _users() -> Iterator[CheckMessage]:
    if not all(hasattr(get_user_model(), name) for name in ("is_staff", "has_perm", "has_perms")):
        hint = "Give the user model is_staff, and Django's PermissionsMixin."
        yield Error("Handoff cannot tell who its staff are.", hint, id="handoff.E011")


def _links() -> Iterator[CheckMessage]:
    if settings.HANDOFF_SENDS_MAIL and not settings.HANDOFF_URL and not settings.DEBUG:
        hint = 'Set HANDOFF_URL = "https://www.example.com", with no path.'
        yield Warning("Links in Handoff's mail would lead to 127.0.0.1.", hint, id="handoff.W002")
