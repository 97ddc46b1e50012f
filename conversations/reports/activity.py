"""Handoffs, model calls and turns, added up.

There are too many to count for each page. A job counts each past day once, and a page adds those days to
what it counts itself: the ends of its period, and any day that the job has yet to reach.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from itertools import accumulate
from typing import Any, NamedTuple

from django.db.models import Case, Count, F, IntegerField, Q, Sum, When
from django.utils import timezone

from conversations.models import CountedDay, Job, Turn
from conversations.reports.scope import PERIODS, Scope, Span
from conversations.runtime.threads import in_db
from conversations.services.outcomes import SETTLING_TIME

DAY = timedelta(days=1)
INTERVAL = timedelta(minutes=10)
TEAM = "conversation__team"

Counts = dict[str, dict[str, list[Any]]]  # team's id → kind of row → rows, as JSON holds them


class HandoffKind(NamedTuple):
    team_id: int
    source: str
    target: str
    trigger: str


class Spender(NamedTuple):
    team_id: int
    purpose: str
    agent: str
    model: str


@dataclass(frozen=True)
class Spending:
    calls: int = 0
    cost: Decimal = Decimal(0)  # of the calls whose price is known
    unpriced: int = 0
    estimated: int = 0

    def __add__(self, other: "Spending") -> "Spending":
        return Spending(
            self.calls + other.calls,
            self.cost + other.cost,
            self.unpriced + other.unpriced,
            self.estimated + other.estimated,
        )


class Activity:
    """The totals of a scope that has a period."""

    def __init__(self, scope: Scope) -> None:
        self.hops: Counter[HandoffKind] = Counter()
        self.spending: dict[Spender, Spending] = defaultdict(Spending)
        self.waits: Counter[int] = Counter()  # turns, by milliseconds to the first word
        self.happened: Counter[str] = Counter()  # by the names in OCCURRENCES

        counted = CountedDay.objects.filter(day__gte=_first_whole_day(scope.start)).exclude(counts=None)
        days: dict[date, Any] = dict(counted.order_by("day").values_list("day", "counts"))
        the_rest = _count(replace(scope, spans=_spans_outside(list(days), scope.start)))
        for team_id in scope.teams().values_list("pk", flat=True):
            for counts in (*days.values(), the_rest):
                self._add(team_id, counts.get(str(team_id), {}))

    def _add(self, team_id: int, rows: dict[str, list[Any]]) -> None:
        for source, target, trigger, count, bounced in rows.get("handoffs", ()):
            self.hops[HandoffKind(team_id, source, target, trigger)] += count
            self.happened["bounce"] += bounced
        for purpose, agent, model, calls, cost, unpriced, estimated in rows.get("calls", ()):
            spent = Spending(calls, Decimal(cost), unpriced, estimated)
            self.spending[Spender(team_id, purpose, agent, model)] += spent
        for wait, count, failed, unfitted in rows.get("turns", ()):
            if wait is not None:
                self.waits[wait] += count
            self.happened["failure"] += failed
            self.happened["unfitted"] += unfitted
        for (count,) in rows.get("escalations", ()):
            self.happened["escalation"] += count


def percentile(counts: dict[int, int], share: float) -> int | None:
    """Of values that each occurred so many times. It is always one of them."""
    values = sorted(counts)
    running = list(accumulate(counts[value] for value in values))
    return values[bisect_left(running, share * running[-1])] if running else None


async def count_past_days(job: Job) -> timedelta:
    """One day at a time, so that turns get their share of the database in between."""
    for day in await in_db(days_to_count):
        await in_db(count_day, day)
    return INTERVAL


def days_to_count() -> list[date]:
    """Those that the longest period reaches, latest first. Older ones are dropped."""
    first = Scope().conversations().order_by("created_at").values_list("created_at", flat=True).first()
    if first is None:
        return []
    last = (timezone.now() - SETTLING_TIME).date() - DAY
    days = [last - ago * DAY for ago in range(max(PERIODS))]
    CountedDay.objects.filter(day__lt=days[-1]).delete()
    counted = set(CountedDay.objects.exclude(counts=None).values_list("day", flat=True))
    return [day for day in days if day >= first.date() and day not in counted]


def count_day(day: date) -> None:
    # The row comes first, so that an erasure during the count deletes it, and nothing outdated is kept.
    row, _created = CountedDay.objects.get_or_create(day=day)
    counts = _count(Scope(spans=(Span(_midnight(day), _midnight(day + DAY)),)))
    CountedDay.objects.filter(pk=row.pk).update(counts=counts)


def _count(scope: Scope) -> Counts:
    wait, every = F("first_token_ms"), Count("*")
    rounded_down = Case(
        When(first_token_ms__gte=1000, then=wait / 100 * 100),
        When(first_token_ms__gte=100, then=wait / 10 * 10),
        default=wait,
        output_field=IntegerField(),
    )
    handoffs = scope.handoffs().values_list(TEAM, "source", "target", "trigger")
    calls = scope.model_calls().values_list(TEAM, "purpose", "agent", "model")
    turns = scope.turns().values_list(TEAM, rounded_down)
    queries = {
        "handoffs": handoffs.annotate(count=every, bounces=Count("bounced", filter=Q(bounced=True))),
        "calls": calls.annotate(
            count=every,
            known=Sum("cost", default=0),
            unpriced=every - Count("cost"),
            guessed=Count("estimated", filter=Q(estimated=True)),
        ),
        "turns": turns.annotate(
            count=every,
            failures=Count("status", filter=Q(status=Turn.Status.FAILED)),
            misfits=Count("unfitted", filter=Q(unfitted=True)),
        ),
        "escalations": scope.escalations().values_list(TEAM).annotate(count=every),
    }
    counts: Counts = {}
    for kind, rows in queries.items():
        for team_id, *row in rows:
            counts.setdefault(str(team_id), {}).setdefault(kind, []).append(row)
    return counts


def _spans_outside(days: list[date], start: datetime) -> tuple[Span, ...]:
    """From `start` until now, without those days."""
    starts = [start, *(_midnight(day + DAY) for day in days)]
    ends = [*map(_midnight, days), timezone.now() + SETTLING_TIME]  # another worker's clock may be ahead
    return tuple(Span(start, end) for start, end in zip(starts, ends, strict=True) if start < end)


def _first_whole_day(start: datetime) -> date:
    day = start.astimezone(UTC).date()
    return day if _midnight(day) == start else day + DAY


def _midnight(day: date) -> datetime:
    return datetime.combine(day, time.min, UTC)
