from typing import Any

from django.apps import AppConfig
from django.conf import settings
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
            if not hasattr(settings, name):
                setattr(settings, name, getattr(defaults, name))

    def ready(self) -> None:
        from agents_app import signals

        signals.connect()
