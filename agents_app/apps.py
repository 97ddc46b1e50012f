from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class AgentsConfig(AppConfig):
    name = "agents_app"
    verbose_name = _("Teams and models")

    def ready(self) -> None:
        from agents_app import signals

        signals.connect()
