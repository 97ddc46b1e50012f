from typing import Any

from django.conf import settings
from django.urls import reverse


def path_to(name: str, *args: Any) -> str:
    """`reverse` for code that also runs outside Handoff's requests, where names are the host project's."""
    return reverse(name, settings.HANDOFF_URLCONF, args)
