"""A form that was sent to the admin is handled to its end, even if the browser stops listening.

Django cancels a request when its client leaves, and a browser leaves the first request of a double click.
"""

import asyncio
from typing import Any

_running: set[asyncio.Task[None]] = set()  # the event loop holds tasks only weakly


def finishing_admin_forms(application: Any, admin_path: str = "/admin/") -> Any:
    async def serve(scope: Any, receive: Any, send: Any) -> None:
        if scope["method"] != "POST" or not scope["path"].startswith(admin_path):
            return await application(scope, receive, send)
        has_body = False

        async def receive_only_the_body() -> Any:
            nonlocal has_body
            if has_body:
                await asyncio.Future()  # Django cancels this once it has answered
            message = await receive()
            has_body = not message.get("more_body")
            return message

        task = asyncio.create_task(application(scope, receive_only_the_body, send))
        _running.add(task)
        task.add_done_callback(_running.discard)
        await asyncio.shield(task)  # Daphne cancels too, ten seconds after the client has left

    return serve
