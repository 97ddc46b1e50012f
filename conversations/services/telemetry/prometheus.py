"""Writes the metrics that a key may see as Prometheus text. All come from the database."""

import json
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime
from itertools import accumulate
from typing import Any

from django.db.models import Count, Min, QuerySet
from django.utils import timezone
from prometheus_client import Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector
from prometheus_client.utils import floatToGoString

from conversations.models import ApiKey, Job, TeamTotals
from conversations.runtime.runner import runner
from conversations.services.access.key_scope import teams_of
from conversations.services.people import inbox
from conversations.services.telemetry.buffer import metrics_buffer, open_sockets
from conversations.services.telemetry.metrics import BUCKETS, COUNTERS, HISTOGRAMS, Histogram

Series = dict[tuple[str, ...], float]  # by the labels' values, of which the team's slug is the first


def metrics_text(key: ApiKey) -> bytes:
    metrics_buffer.save()
    return generate_latest(KeyCollector(key))


class KeyCollector(Collector):
    def __init__(self, key: ApiKey) -> None:
        self.key = key
        self.slugs = dict(teams_of(key).values_list("pk", "slug"))

    def collect(self) -> Iterator[Metric]:
        yield from self._totals()
        visitors = _waiting(inbox.waiting_in_all_teams(), "team", "waiting_since")
        yield from _queue("inbox", "Conversations that wait for a person", "team", self.slugs, visitors)
        calls = _waiting(inbox.approvals(), "turn__conversation__team", "created_at")
        yield from _queue("approvals", "Tool calls that wait for staff", "team", self.slugs, calls)
        drafts = _waiting(inbox.mail_drafts(), "conversation__team", "created_at")
        yield from _queue("mail_drafts", "Drafts that wait for staff", "team", self.slugs, drafts)
        yield self._sockets()
        if self.key.all_teams:  # jobs are shared between teams
            due = _waiting(Job.objects.filter(due_at__lte=timezone.now()), "kind", "due_at")
            kinds = {kind: kind for kind in [*runner.kinds, *due]}
            yield from _queue("jobs", "Jobs that are due and that no worker holds", "kind", kinds, due)

    def _totals(self) -> Iterator[Metric]:
        stored: defaultdict[str, Series] = defaultdict(dict)
        for totals in TeamTotals.objects.filter(team__in=self.slugs):
            for series, amount in totals.amounts.items():
                name, *labels = json.loads(series)
                stored[name][self.slugs[totals.team_id], *labels] = amount
        for counter in COUNTERS:
            family = CounterMetricFamily(counter.name, counter.meaning, labels=["team", *counter.labels])
            for values, amount in sorted(stored[counter.name].items()):
                family.add_metric(values, amount)
            yield family
        for histogram in HISTOGRAMS:
            yield _histogram(histogram, stored[histogram.name])

    def _sockets(self) -> Metric:
        family = GaugeMetricFamily("handoff_open_sockets", "Open websockets.", labels=["team"])
        by_team = open_sockets()
        for team_id, slug in self.slugs.items():
            family.add_metric([slug], by_team[team_id])
        return family


def _histogram(histogram: Histogram, series: Series) -> Metric:
    family = HistogramMetricFamily(histogram.name, histogram.meaning, labels=["team", *histogram.labels])
    for labels in sorted({values[:-1] for values in series}):
        counts = accumulate(series.get((*labels, str(bound)), 0) for bound in BUCKETS)
        buckets = list(zip(map(floatToGoString, BUCKETS), counts, strict=True))
        family.add_metric(labels, buckets, series.get((*labels, "sum"), 0))
    return family


def _waiting(rows: QuerySet[Any], group: str, since: str) -> dict[Any, tuple[int, datetime]]:
    """For each group, how many rows wait and since when."""
    groups = rows.order_by().values_list(group).annotate(Count("pk"), Min(since))
    return {value: (count, earliest) for value, count, earliest in groups}


def _queue(
    name: str, meaning: str, label: str, groups: dict[Any, str], waiting: dict[Any, tuple[int, datetime]]
) -> list[Metric]:
    """Its length and its longest wait. An empty group gives zeros, so that an alert on it ends."""
    length = GaugeMetricFamily(f"handoff_{name}_waiting", f"{meaning}.", labels=[label])
    age = GaugeMetricFamily(f"handoff_{name}_oldest_seconds", f"{meaning}: the longest wait.", labels=[label])
    now = timezone.now()
    for group, value in groups.items():
        count, earliest = waiting.get(group, (0, now))
        length.add_metric([value], count)
        age.add_metric([value], (now - earliest).total_seconds())
    return [length, age]
