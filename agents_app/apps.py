from typing import Any

from django.apps import AppConfig, apps
from django.conf import settings
from django.core import checks
from django.utils.translation import gettext_lazy as _

from agents_app import defaults


class AgentsConfig(AppConfig):
    name = "agents_app"
    verbose_name = _("Teams and models")
    default_auto_field = "django.db.models.BigAutoField"

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # Not in `ready`, since some are read as models are imported.
        for name in filter(str.isupper, dir(defaults)):
            default = getattr(defaults, name)
            setattr(settings, name, _completed(getattr(settings, name, None), default))
        settings.HANDOFF_URL = settings.HANDOFF_URL.rstrip("/")

    def ready(self) -> None:
        from agents_app import signals

        signals.connect()
        checks.register(check_installation, "handoff")


def _completed(given: Any, default: Any) -> Any:
    """A project may write a list as the environment has it, and give only some of a dictionary's keys."""
    if given is None:
        return default
    if isinstance(default, list) and isinstance(given, str):
        return given.replace(",", " ").split()
    return default | given if isinstance(default, dict) else given


def check_installation(**kwargs: Any) -> list[checks.CheckMessage]:
    """A project's other checks come with the app that this one asks for."""
    if apps.is_installed("handoffsite") or apps.is_installed("handoffsite.embedded"):
        return []
    hint = "In settings.py, write `from handoffsite import embedded`, and use *embedded.APPS for the two."
    return [
        checks.Error("Handoff needs more apps than agents_app and conversations.", hint, id="handoff.E001")
    ]
