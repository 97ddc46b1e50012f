import os
from typing import Any

from channels.routing import ProtocolTypeRouter
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "handoffsite.settings")
django_application = get_asgi_application()  # sets Django up, so it comes before any import of models

from conversations import jobs  # noqa: E402
from conversations.consumers import sockets  # noqa: E402
from handoffsite.serving.disconnects import finishing_admin_forms  # noqa: E402
from handoffsite.serving.proxies import with_forwarded_client  # noqa: E402

protocols = ProtocolTypeRouter({"http": finishing_admin_forms(django_application), "websocket": sockets})


async def application(scope: Any, receive: Any, send: Any) -> None:
    jobs.ensure_started()  # Daphne sends no lifespan events; `serve` starts it sooner
    await protocols(with_forwarded_client(scope), receive, send)
