"""Collects metrics in memory, and adds them to the database every few seconds.

So a turn makes no query for them, any worker can report for all, and a restart resets nothing.
"""

import asyncio
import json
import logging
import os
import threading
import uuid
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.db import Error, transaction
from django.utils import timezone

from agents_app.models import Team
from conversations.models import OpenSockets, TeamTotals
from conversations.runtime.threads import in_db

logger = logging.getLogger(__name__)

SAVE_SECONDS = 5
WORKER_GONE_AFTER = timedelta(seconds=30)

Amounts = dict[str, float]  # by series: a JSON list of the metric's name and its labels' values


class MetricsBuffer:
    def __init__(self) -> None:
        self._id = uuid.uuid4().hex
        self._unsaved: defaultdict[int, Amounts] = defaultdict(dict)  # by team
        self._sockets: Counter[int] = Counter()
        self._has_saved_sockets = False
        self._counting = threading.Lock()
        self._saving = threading.Lock()

    def add(self, team_id: int, series: list[str], amount: float) -> None:
        self._add(team_id, {json.dumps(series): amount})

    @contextmanager
    def open_socket(self, team_id: int) -> Iterator[None]:
        with self._counting:
            self._sockets[team_id] += 1
        try:
            yield
        finally:
            with self._counting:
                self._sockets[team_id] -= 1

    async def serve(self) -> None:
        while True:
            await asyncio.sleep(SAVE_SECONDS)
            await in_db(self.save)

    def save(self) -> None:
        """With nothing to report it makes no query. What cannot be saved is kept for the next time."""
        with self._saving:
            with self._counting:
                unsaved, self._unsaved = self._unsaved, defaultdict(dict)
                sockets = +self._sockets
            try:
                for team_id in list(unsaved):
                    _add_to_totals(team_id, unsaved[team_id])
                    del unsaved[team_id]
                if sockets or self._has_saved_sockets:
                    self._save_sockets(sockets)
            except Error as error:
                logger.warning("Could not save metrics: %s", error)
                for team_id, amounts in unsaved.items():
                    self._add(team_id, amounts)

    def _add(self, team_id: int, amounts: Amounts) -> None:
        with self._counting:
            _add_amounts(self._unsaved[team_id], amounts)

    def _save_sockets(self, sockets: Counter[int]) -> None:
        worker, now = f"{self._id}:{os.getpid()}", timezone.now()  # forked workers share the id
        OpenSockets.objects.update_or_create(worker=worker, defaults={"by_team": sockets, "seen_at": now})
        OpenSockets.objects.filter(seen_at__lt=now - WORKER_GONE_AFTER).delete()
        self._has_saved_sockets = bool(sockets)


def open_sockets() -> Counter[int]:
    """By team, on all the workers that are alive."""
    total: Counter[int] = Counter()
    for worker in OpenSockets.objects.filter(seen_at__gte=timezone.now() - WORKER_GONE_AFTER):
        total.update({int(team_id): count for team_id, count in worker.by_team.items()})
    return total


@transaction.atomic
def _add_to_totals(team_id: int, amounts: Amounts) -> None:
    if Team.objects.filter(pk=team_id).exists():
        totals, _created = TeamTotals.objects.select_for_update().get_or_create(team_id=team_id)
        _add_amounts(totals.amounts, amounts)
        totals.save()


def _add_amounts(total: Amounts, amounts: Amounts) -> None:
    for series, amount in amounts.items():
        total[series] = total.get(series, 0) + amount


metrics_buffer = MetricsBuffer()
