from importlib import import_module

from django.apps import AppConfig
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db.models.signals import post_delete, post_save
from django.utils.module_loading import autodiscover_modules
from django.utils.translation import gettext_lazy as _


class ConversationsConfig(AppConfig):
    name = "conversations"
    verbose_name = _("Conversations")
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        from conversations.services.files.storage import queue_removal
        from conversations.services.training import queue_for_new_revision

        post_delete.connect(queue_removal, sender="conversations.Attachment")
        post_save.connect(queue_for_new_revision, sender="agents_app.Revision")
        _import_extensions()


def _import_extensions() -> None:
    autodiscover_modules("handoff")
    for name in settings.HANDOFF_EXTENSIONS:
        try:
            import_module(name)
        except ImportError as error:
            raise ImproperlyConfigured(f"HANDOFF_EXTENSIONS: cannot import {name}: {error}.") from error
