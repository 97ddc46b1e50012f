import os
from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from channels.security.websocket import WebsocketDenier
from django.core.asgi import get_asgi_application
from django.urls import path, re_path

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "handoffsite.settings")
django_application = get_asgi_application()  # sets Django up, so it comes before any import of models

from conversations import jobs  # noqa: E402
from conversations.consumers import ConversationConsumer  # noqa: E402
from handoffsite.disconnects import finishing_admin_forms  # noqa: E402
from handoffsite.proxies import with_forwarded_client  # noqa: E402

sockets = [
    path("ws/conversations/<str:id>/", ConversationConsumer.as_asgi()),
    re_path("", WebsocketDenier.as_asgi()),
]
protocols = ProtocolTypeRouter(
    {"http": finishing_admin_forms(django_application), "websocket": URLRouter(sockets)}
)


async def application(scope: Any, receive: Any, send: Any) -> None:
    jobs.ensure_started()  # Daphne sends no lifespan events; `serve` starts it sooner
    await protocols(with_forwarded_client(scope), receive, send)
