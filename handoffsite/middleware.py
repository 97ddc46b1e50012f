"""The admin's content security policy and time zone, and CORS for the sites that teams list."""

from collections.abc import Callable
from functools import cache
from zoneinfo import available_timezones

from corsheaders.middleware import CorsMiddleware
from csp.constants import SELF, UNSAFE_EVAL, UNSAFE_INLINE
from csp.middleware import CSPMiddleware, PolicyParts
from django.db import Error
from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone

from conversations.services.access.origins import is_allowed_origin, is_own
from conversations.services.access.rate_limits import network_of

# Unfold's Alpine evaluates attributes, and its theme is an inline style. Inline scripts stay forbidden.
ADMIN_POLICY = {"script-src": [SELF, UNSAFE_EVAL], "style-src": [SELF, UNSAFE_INLINE]}


class PolicyMiddleware(CSPMiddleware):
    def get_policy_parts(
        self, request: HttpRequest, response: HttpResponseBase, report_only: bool = False
    ) -> PolicyParts:
        parts = super().get_policy_parts(request, response, report_only)
        if request.path_info.startswith("/admin/") and not report_only:
            parts.update = {**ADMIN_POLICY, **(parts.update or {})}
        return parts


class TimeZoneMiddleware:
    """Draws the admin in its reader's time zone, which static/admin_pages/time_zone.js puts in a cookie."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        zone = request.path_info.startswith("/admin/") and request.COOKIES.get("time_zone")
        if not (zone and zone in _known_zones()):
            return self.get_response(request)
        with timezone.override(zone):
            return self.get_response(request)


_known_zones = cache(available_timezones)


class TeamCorsMiddleware(CorsMiddleware):
    """Lets the sites that a team lists call the API from a browser."""

    async_capable = False  # it reads the database

    def is_enabled(self, request: HttpRequest) -> bool:
        return request.path_info.startswith("/api/v1/conversations/")

    def check_signal(self, request: HttpRequest) -> bool:
        origin, host = request.headers["Origin"], request.headers.get("Host", "")
        conversation_id = request.path_info.split("/")[4]
        try:
            return not is_own(origin, host) and is_allowed_origin(origin, host, conversation_id)
        except Error:
            return False


def login_address(request: HttpRequest) -> str:
    return network_of(request.META.get("REMOTE_ADDR", ""))
