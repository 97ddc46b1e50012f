"""Where the project has put Handoff."""

from functools import cache

from django.conf import settings
from django.urls import Resolver404, get_script_prefix, resolve, reverse


@cache
def prefix() -> str:
    """Such as "support/"."""
    return reverse("handoff:home", settings.ROOT_URLCONF).removeprefix(get_script_prefix())


def is_ours(path_info: str) -> bool:
    """A route of the project's that is listed first wins, as it would over any include."""
    try:
        under_prefix = path_info.startswith(f"/{prefix()}")
        return under_prefix and resolve(path_info, settings.ROOT_URLCONF).app_name == "handoff"
    except Resolver404:
        return False
