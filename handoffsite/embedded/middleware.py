"""Gives Handoff's requests their URLconf and middleware, and passes the project's on untouched."""

from typing import Any

from asgiref.sync import async_to_sync, iscoroutinefunction, markcoroutinefunction, sync_to_async
from django.conf import settings
from django.http import HttpRequest
from django.urls import set_urlconf

from handoffsite.embedded.mounting import is_ours, prefix
from handoffsite.middleware import PolicyMiddleware, TeamCorsMiddleware, TimeZoneMiddleware

OWN_MIDDLEWARE = [PolicyMiddleware, TimeZoneMiddleware, TeamCorsMiddleware]


class HandoffMiddleware:
    sync_capable = async_capable = True

    def __init__(self, get_response: Any) -> None:
        self.get_response = get_response
        self.is_async = iscoroutinefunction(get_response)
        if self.is_async:
            markcoroutinefunction(self)
        inner = async_to_sync(get_response) if self.is_async else get_response
        self.own_middleware: Any = inner
        for middleware in reversed(OWN_MIDDLEWARE):
            self.own_middleware = middleware(self.own_middleware)

    def __call__(self, request: HttpRequest) -> Any:
        if not is_ours(request.path_info):
            return self.get_response(request)
        return sync_to_async(self._respond)(request) if self.is_async else self._respond(request)

    def _respond(self, request: HttpRequest) -> Any:
        request.urlconf = settings.HANDOFF_URLCONF
        request.handoff_prefix = f"/{prefix()}".removesuffix("/")  # type: ignore[attr-defined]
        set_urlconf(settings.HANDOFF_URLCONF)
        return self.own_middleware(request)
