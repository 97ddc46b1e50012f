"""Handoff inside another Django project. docs/python.md has the lines that use these names.

Handoff's admin replaces Django's templates, and its pages have everyday names such as "home". So its requests
get a URLconf and a template engine of their own, and the project's requests never meet either.

Settings import this module, so it may not import models.
"""

from importlib.resources import files
from typing import Any

from agents_app.defaults import HANDOFF_ASSETS_DIR
from handoffsite.admin_theme import UNFOLD_SCRIPTS
from handoffsite.sqlite import SQLITE_OPTIONS as SQLITE_OPTIONS

APPS = [
    "handoffsite.embedded",
    "agents_app",
    "conversations",
    "unfold.apps.BasicAppConfig",
    "unfold.contrib.filters",
]
MIDDLEWARE = "handoffsite.embedded.middleware.HandoffMiddleware"
TEMPLATES: dict[str, Any] = {"BACKEND": "handoffsite.embedded.engine.HandoffTemplates", "NAME": "handoff"}
STATICFILES_DIRS: list[Any] = [
    HANDOFF_ASSETS_DIR / "static",
    UNFOLD_SCRIPTS,
    ("drf_spectacular_sidecar", str(files("drf_spectacular_sidecar") / "static/drf_spectacular_sidecar")),
]
