"""The job that syncs a source, and queues its next sync."""

from datetime import timedelta

from django.db import transaction
from django.utils.translation import gettext as _

from agents_app.knowledge.documents import lock
from agents_app.models import Source
from conversations.models import Job
from conversations.runtime.processes import run_command
from conversations.runtime.runner import runner
from conversations.runtime.threads import in_db

MAX_ATTEMPTS = 5


async def run_sync(job: Job) -> timedelta | None:
    """Reading takes a core for minutes, and a file may crash its parser, so it gets a process of its own."""
    crashed = job.attempts > MAX_ATTEMPTS
    if not crashed and await run_command("sync_source", job.key) != 0:
        return timedelta(seconds=job.attempts)
    await in_db(_conclude, job, crashed=crashed)
    return None


@transaction.atomic
def _conclude(job: Job, *, crashed: bool) -> None:
    source = lock(int(job.key))
    Job.objects.filter(lease=job.lease).delete()
    if source is None:
        return
    if crashed:
        source.status, source.sync_id = Source.Status.FAILED, None
        source.error = _("Reading it stopped %d times. The server's log has the cause.") % MAX_ATTEMPTS
        source.save(update_fields=["status", "sync_id", "error"])
    if source.status == Source.Status.WAITING:
        queue_sync(source.pk, timedelta())
    elif source.sync_hours:
        queue_sync(source.pk, timedelta(hours=source.sync_hours))


def queue_sync(source_id: int, delay: timedelta | None) -> None:
    """Replace the source's next sync. A job that is running queues the next one itself."""
    Job.objects.filter(kind="sync", key=str(source_id), lease=None).delete()
    if delay is not None:
        runner.enqueue("sync", str(source_id), delay=delay)
