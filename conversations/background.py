"""All that a server process does besides answering requests."""

import asyncio
from contextvars import Context

from agents_app.matching import embeddings
from conversations.runtime.hub import hub
from conversations.runtime.runner import Kind, runner
from conversations.services.desks import keep_watch
from conversations.services.mail import send_mail
from conversations.services.pipeline.loop import run_turn
from conversations.services.summaries import write_summary
from conversations.services.webhooks import deliver

JOBS = {
    "turn": Kind(run_turn, concurrency=500),
    "summary": Kind(write_summary, concurrency=8),
    "webhook": Kind(deliver, concurrency=32),
    "mail": Kind(send_mail, concurrency=2),
    "desk_watch": Kind(keep_watch, concurrency=20),
}

_tasks: list[asyncio.Task[None]] = []


def ensure_started() -> None:
    """Start on the running event loop, unless that has been done."""
    if not _tasks or _tasks[0].get_loop() is not asyncio.get_running_loop():
        embeddings.start_loading()
        _tasks[:] = [
            asyncio.create_task(work, context=Context()) for work in (hub.serve(), runner.serve(JOBS))
        ]
