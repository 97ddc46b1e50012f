"""A template engine that goes first in the project's list, and answers only for Handoff."""

from importlib.resources import files
from typing import Any

from django.conf import settings
from django.template import TemplateDoesNotExist
from django.template.backends.base import BaseEngine
from django.template.backends.django import DjangoTemplates
from django.urls import get_urlconf

CONTEXT_PROCESSORS = [
    "django.template.context_processors.request",
    "django.contrib.auth.context_processors.auth",
    "django.contrib.messages.context_processors.messages",
]
# Named here, so that the project need not install humanize, and no "history" of its own hides Handoff's.
LIBRARIES = {
    "humanize": "django.contrib.humanize.templatetags.humanize",
    "history": "conversations.templatetags.history",
}
THEMES = ["unfold", "unfold.contrib.filters", "django.contrib.admin"]


class HandoffTemplates(BaseEngine):
    """Not a DjangoTemplates, or Django would take it for the project's default engine."""

    def __init__(self, params: dict[str, Any]) -> None:
        super().__init__({key: value for key, value in params.items() if key != "OPTIONS"})
        own = [settings.HANDOFF_ASSETS_DIR / "templates", *(files(app) / "templates" for app in THEMES)]
        options = {"context_processors": CONTEXT_PROCESSORS, "libraries": LIBRARIES}
        self.django = DjangoTemplates(
            {"NAME": self.name, "DIRS": [*self.dirs, *own], "APP_DIRS": False, "OPTIONS": options}
        )

    def get_template(self, template_name: str) -> Any:
        # Mail is written outside any request.
        if get_urlconf() == settings.HANDOFF_URLCONF or template_name.startswith("handoff/"):
            return self.django.get_template(template_name)
        raise TemplateDoesNotExist(template_name, backend=self)

    def from_string(self, template_code: str) -> Any:
        return self.django.from_string(template_code)
