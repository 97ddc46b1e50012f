"""The admin's content security policy and time zone, and CORS for the sites that teams list."""

from collections.abc import Callable
from functools import cache
from urllib.parse import urlsplit
from zoneinfo import available_timezones

from corsheaders.middleware import CorsMiddleware
from csp.constants import NONE, SELF, UNSAFE_EVAL, UNSAFE_INLINE
from csp.middleware import CSPMiddleware, PolicyParts
from django.conf import settings
from django.db import Error
from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone

from conversations.services.access.origins import is_allowed_origin, is_own
from conversations.services.access.rate_limits import network_of

POLICY = {
    "default-src": [SELF],
    "img-src": [SELF, "data:", "blob:"],  # the chat fetches an image with its token, and shows it from memory
    "object-src": [NONE],
    "base-uri": [NONE],
    "form-action": [SELF],
    "frame-ancestors": [NONE],
}
# Unfold's Alpine evaluates attributes, and its theme is an inline style. Inline scripts stay forbidden.
ADMIN_POLICY = {"script-src": [SELF, UNSAFE_EVAL], "style-src": [SELF, UNSAFE_INLINE]}


def own_path(request: HttpRequest) -> str:
    """Without the prefix under which a host project has put Handoff."""
    return request.path_info.removeprefix(getattr(request, "handoff_prefix", ""))


def _is_admin(request: HttpRequest) -> bool:
    return own_path(request).startswith("/admin/")


class PolicyMiddleware(CSPMiddleware):
    def get_policy_parts(
        self, request: HttpRequest, response: HttpResponseBase, report_only: bool = False
    ) -> PolicyParts:
        parts = super().get_policy_parts(request, response, report_only)
        if report_only:
            return parts
        parts.config = parts.config or POLICY | (ADMIN_POLICY if _is_admin(request) else {})
        if static_host := urlsplit(settings.STATIC_URL or "").netloc:
            loads = ("default-src", "img-src", "script-src", "style-src")
            parts.config = {
                key: [*each, static_host] if key in loads else each for key, each in parts.config.items()
            }
        return parts


class TimeZoneMiddleware:
    """Draws the admin in its reader's time zone, which static/admin_pages/time_zone.js puts in a cookie."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        zone = _is_admin(request) and request.COOKIES.get("time_zone")
        if not (zone and zone in _known_zones()):
            return self.get_response(request)
        with timezone.override(zone):
            return self.get_response(request)


_known_zones = cache(available_timezones)


class TeamCorsMiddleware(CorsMiddleware):
    """Lets the sites that a team lists call the API from a browser."""

    async_capable = False  # it reads the database

    def is_enabled(self, request: HttpRequest) -> bool:
        return own_path(request).startswith("/api/v1/conversations/")

    def check_signal(self, request: HttpRequest) -> bool:
        origin, host = request.headers["Origin"], request.headers.get("Host", "")
        conversation_id = own_path(request).split("/")[4]
        try:
            return not is_own(origin, host) and is_allowed_origin(origin, host, conversation_id)
        except Error:
            return False

    def add_response_headers(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        super().add_response_headers(request, response)
        if "Access-Control-Allow-Origin" in response:
            response["Access-Control-Expose-Headers"] = "Retry-After"
            if request.method == "OPTIONS":
                response["Access-Control-Max-Age"] = "600"
        return response


def login_address(request: HttpRequest) -> str:
    return network_of(request.META.get("REMOTE_ADDR", ""))
