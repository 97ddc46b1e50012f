"""All that a server process does besides answering requests."""

import asyncio
import threading
from contextvars import Context

from agents_app.matching import embeddings
from agents_app.providers.pricing import load_price_list
from conversations.reports.activity import count_past_days
from conversations.runtime.hub import hub
from conversations.runtime.runner import Kind, runner
from conversations.services.files.storage import REMOVAL, remove_file
from conversations.services.hooks import run_hooks_job
from conversations.services.knowledge.reembed_job import reembed_when_needed
from conversations.services.knowledge.sync_job import run_sync
from conversations.services.mailboxes.polling import read_mailbox
from conversations.services.mailboxes.sending import send_reply
from conversations.services.notifications.mail import send_mail
from conversations.services.notifications.webhooks import deliver
from conversations.services.people.approvals import check_on_approval
from conversations.services.people.desks import check_on_visitor
from conversations.services.pipeline.loop import run_turn
from conversations.services.privacy.erasure import apply_retention
from conversations.services.summaries import write_summary
from conversations.services.team_tests.runs import carry_out_run
from conversations.services.telemetry.buffer import metrics_buffer
from conversations.services.telemetry.provider import tracer
from conversations.services.training import TRAINING, run_training

JOBS = {
    "turn": Kind(run_turn, concurrency=600, per_lane=500),
    "hooks": Kind(run_hooks_job, concurrency=600, per_lane=500),
    "summary": Kind(write_summary, concurrency=32, per_lane=8),
    "webhook": Kind(deliver, concurrency=128, per_lane=8),
    "mail": Kind(send_mail, concurrency=3, per_lane=2),  # few, since each takes a shared thread
    "mailbox": Kind(read_mailbox, concurrency=8, per_lane=2),
    "mailbox_reply": Kind(send_reply, concurrency=8, per_lane=1),  # so that replies leave in order
    "desk_watch": Kind(check_on_visitor, concurrency=20),
    "approval_watch": Kind(check_on_approval, concurrency=20),
    "sync": Kind(run_sync, concurrency=2),
    TRAINING: Kind(run_training, concurrency=1),
    "team_tests": Kind(carry_out_run, concurrency=8, per_lane=2),
    REMOVAL: Kind(remove_file, concurrency=2),
    "figures": Kind(count_past_days, concurrency=1, perpetual=True),
    "reembed": Kind(reembed_when_needed, concurrency=1, perpetual=True),
    "retention": Kind(apply_retention, concurrency=1, perpetual=True),
}

_tasks: list[asyncio.Task[None]] = []
_starting = threading.Lock()


def ensure_started() -> None:
    """Start on the running event loop, unless that has been done."""
    if not _tasks or _tasks[0].get_loop() is not asyncio.get_running_loop():
        embeddings.start_loading()
        threading.Thread(target=load_price_list, name="prices", daemon=True).start()
        tracer()  # now, so that no turn waits for an exporter to load
        work = hub.serve(), runner.serve(JOBS), metrics_buffer.serve()
        _tasks[:] = [asyncio.create_task(each, context=Context()) for each in work]


def run_own_jobs() -> None:
    """Outside a server. This process may end at any moment, so it takes on no work but its own."""
    ready = threading.Event()

    async def serve() -> None:
        work = asyncio.gather(hub.serve(), runner.serve(JOBS, poll=False))
        asyncio.get_running_loop().call_soon(ready.set)
        await work

    with _starting:
        if hub.loop is None:
            threading.Thread(target=asyncio.run, args=[serve()], name="turns", daemon=True).start()
            ready.wait()
