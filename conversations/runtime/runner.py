"""Runs all background work from leased database rows, in every server process."""

import asyncio
import logging
import uuid
from collections import Counter
from collections.abc import Awaitable, Callable, Iterable, Mapping
from contextlib import suppress
from contextvars import Context
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.db import Error, InterfaceError, OperationalError, transaction
from django.db.models import Min
from django.utils import timezone

from conversations.models import Job
from conversations.runtime.threads import in_db

logger = logging.getLogger(__name__)

POLL_SECONDS = 1


@dataclass(frozen=True)
class Kind:
    # Returns None when the job is done, or how long to wait before running it again.
    handler: Callable[[Job], Awaitable[timedelta | None]]
    concurrency: int
    perpetual: bool = False  # there is always one such job, whose handler never says that it is done
    per_lane: int | None = None  # so that a team or receiver whose jobs hang leaves room for the others


class Slots:
    """What a process has room for, beside these jobs."""

    def __init__(self, kinds: Mapping[str, Kind], running: Iterable[Job]) -> None:
        self.kinds = kinds
        self.taken: Counter[tuple[str, str]] = Counter()
        self.take(running)

    def take(self, jobs: Iterable[Job]) -> None:
        self.taken.update((job.kind, job.lane) for job in jobs)

    def free(self, name: str, lane: str) -> int:
        if not (kind := self.kinds.get(name)):
            return 0
        in_kind = sum(count for (each, _lane), count in self.taken.items() if each == name)
        return min(kind.concurrency - in_kind, (kind.per_lane or kind.concurrency) - self.taken[name, lane])


class Runner:
    def __init__(self) -> None:
        self.kinds: Mapping[str, Kind] = {}
        self.running: dict[asyncio.Task[None], Job] = {}
        self.loop: asyncio.AbstractEventLoop | None = None  # None unless this process takes jobs
        self.woken = asyncio.Event()
        self.draining = False
        self.polls = False

    def enqueue(self, kind: str, key: str, *, delay: timedelta = timedelta(), **fields: Any) -> None:
        """Add a job within the caller's transaction, unless one with that key is there already."""
        job = _new_job(kind=kind, key=key, due_at=timezone.now() + delay, **fields)
        Job.objects.bulk_create([job], ignore_conflicts=True)
        if (loop := self.loop) and not delay:
            transaction.on_commit(lambda: loop.call_soon_threadsafe(self.woken.set))

    def start_now(self, kind: str, key: str, **fields: Any) -> None:
        """Add a job that is already leased to this process, so that it starts with the commit."""
        loop = self.loop
        job = _new_job(kind=kind, key=key, due_at=_lease_end(), lease=uuid.uuid4(), attempts=1, **fields)
        if loop is None or self._room_for(job) <= 0:
            return self.enqueue(kind, key, **fields)
        job.save(force_insert=True)
        transaction.on_commit(lambda: loop.call_soon_threadsafe(self._start, job))

    async def serve(self, kinds: Mapping[str, Kind], *, poll: bool = True) -> None:
        """Unless it polls, it runs only what this process starts with `start_now`."""
        self.kinds, self.loop, self.woken = kinds, asyncio.get_running_loop(), asyncio.Event()
        self.polls = poll
        await asyncio.gather(self._keep_leases(), *([self._poll()] if poll else []))

    async def drain(self, seconds: float) -> None:
        """Take no more jobs and let the running ones finish. What is left passes to another worker."""
        self.loop, self.draining = None, True
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._until_idle()
        self.stop_jobs()
        await self._until_idle()

    def stop_jobs(self) -> None:
        for task in self.running:
            task.cancel()

    async def _until_idle(self) -> None:
        while self.running:  # a job that was being committed may start after the others have ended
            await asyncio.wait(self.running)

    async def _poll(self) -> None:
        missing = [name for name, kind in self.kinds.items() if kind.perpetual]
        while self.loop:
            self.woken.clear()
            try:
                while missing:
                    await in_db(self.enqueue, missing[-1], "standing")  # the key in released databases
                    missing.pop()
                for job in await in_db(_claim, self.kinds, list(self.running.values())):
                    self._start(job)
                    self.woken.set()  # to look again, since more slots may have come free meanwhile
            except Error as error:
                logger.warning("Could not look for jobs: %s", error)
            with suppress(TimeoutError):
                await asyncio.wait_for(self.woken.wait(), POLL_SECONDS)

    async def _keep_leases(self) -> None:
        while True:
            await asyncio.sleep(settings.HANDOFF_LEASE_SECONDS / 4)
            running = dict(self.running)
            try:
                lost = await in_db(_renew, list(running.values())) if running else set()
            except Error as error:
                logger.warning("Could not renew leases: %s", error)
                continue
            for task, job in running.items():
                if job.pk in lost:
                    task.cancel()

    def _room_for(self, job: Job) -> int:
        return Slots(self.kinds, list(self.running.values())).free(job.kind, job.lane)

    def _start(self, job: Job) -> None:
        # A fresh context, or the job would inherit the connection of the request that queued it.
        task = asyncio.create_task(self._run(job), context=Context())
        self.running[task] = job
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[None]) -> None:
        job = self.running.pop(task)
        if self._room_for(job) == 1:
            self.woken.set()  # others may be waiting for its slot

    async def _run(self, job: Job) -> None:
        try:
            again = await self.kinds[job.kind].handler(job)
        except asyncio.CancelledError:
            if not self.draining:
                raise
            again = timedelta()  # so that another worker need not wait for the lease to run out
        except (OperationalError, InterfaceError) as error:
            logger.warning("conversation=%s job=%s lost the database: %s", job.conversation_id, job, error)
            again = timedelta(seconds=POLL_SECONDS)
        except Exception:
            logger.exception("conversation=%s job=%s failed", job.conversation_id, job)
            again = timedelta(seconds=2 ** min(job.attempts, 12))
        if job.pk is not None:  # a handler may have deleted it, to do so within its own transaction
            with suppress(Error):  # then the lease runs out, to much the same effect
                await in_db(_release, job, again)


def _new_job(**fields: Any) -> Job:
    """Unless it is given a lane, a conversation's job is in its team's."""
    job = Job(**fields)
    if not job.lane and job.conversation:
        job.lane = str(job.conversation.team_id)
    return job


def _lease_end() -> datetime:
    return timezone.now() + timedelta(seconds=settings.HANDOFF_LEASE_SECONDS)


def _claim(kinds: Mapping[str, Kind], running: list[Job]) -> list[Job]:
    """Lease jobs that are due. Those running here may be, after an outage, but are better left to finish."""
    due = Job.objects.filter(due_at__lte=timezone.now())
    due = due.exclude(pk__in=[job.pk for job in running])
    slots = Slots(kinds, running)
    claimed: list[Job] = []
    # Looking first keeps an idle process from taking SQLite's write lock every second.
    lanes = due.values_list("kind", "lane").annotate(since=Min("due_at")).order_by("since")
    for kind, lane, _since in lanes:
        if (room := slots.free(kind, lane)) <= 0:
            continue
        with transaction.atomic():
            free = due.filter(kind=kind, lane=lane).select_for_update(skip_locked=True)
            jobs = list(free.order_by("due_at")[:room])
            for job in jobs:
                job.due_at, job.lease, job.attempts = _lease_end(), uuid.uuid4(), job.attempts + 1
            Job.objects.bulk_update(jobs, ["due_at", "lease", "attempts"])
        slots.take(jobs)
        claimed += jobs
    return claimed


def _renew(jobs: list[Job]) -> set[int]:
    """Extend these leases, and say which jobs another worker has taken."""
    leases = [job.lease for job in jobs]
    Job.objects.filter(lease__in=leases).update(due_at=_lease_end())
    taken = Job.objects.filter(pk__in=[job.pk for job in jobs], lease__isnull=False).exclude(lease__in=leases)
    return set(taken.values_list("pk", flat=True))


def _release(job: Job, again: timedelta | None) -> None:
    ours = Job.objects.filter(lease=job.lease)
    if again is None:
        ours.delete()
    else:
        ours.update(due_at=timezone.now() + again, lease=None)


runner = Runner()
