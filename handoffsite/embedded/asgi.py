"""Handoff's part of a project's ASGI application: the chat's sockets, and the work that answers messages."""

from typing import Any

from channels.routing import URLRouter
from django.urls import path

from handoffsite.embedded.mounting import prefix
from handoffsite.serving.disconnects import finishing_admin_forms


class WithHandoff:
    """Wraps the project's application, which still gets every request and its own sockets."""

    in_use = False  # read by a system check, which cannot see this class if the project wraps it again

    def __init__(self, application: Any) -> None:
        # The project has set Django up by now, which it may not have when it imported this module.
        from conversations import jobs
        from conversations.consumers import sockets

        WithHandoff.in_use = True
        self.application = application
        self.start_jobs = jobs.ensure_started
        self.http = finishing_admin_forms(application, f"/{prefix()}admin/")
        self.sockets = URLRouter([path(prefix(), sockets)])

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self.start_jobs()  # Daphne sends no lifespan events, so with it they start at the first request
        if scope["type"] == "http":
            await self.http(scope, receive, send)
        elif scope["type"] == "websocket" and _path_info(scope).startswith(f"/{prefix()}ws/conversations/"):
            await self.sockets(scope, receive, send)
        else:
            await self.application(scope, receive, send)


def _path_info(scope: Any) -> str:
    return str(scope["path"].removeprefix(scope.get("root_path", "")))
