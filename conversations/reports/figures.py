"""The home page's numbers. Each function is one query, however much history there is."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from itertools import accumulate
from typing import Any, NamedTuple

from django.db.models import Case, Count, F, Q, Sum, When
from django.db.models.functions import Left

from agents_app.models import Team
from agents_app.teams.revisions import live_revisions, spec_of
from conversations.models import DailySpend
from conversations.reports.scope import OCCURRENCES, Scope, start_of
from conversations.services.usage import budget_day

QUESTION_LENGTH = 200


class Hop(NamedTuple):
    team_id: int
    source: str
    target: str
    trigger: str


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


class Spender(NamedTuple):
    team_id: int
    purpose: str
    agent: str
    model: str


def started_by_day(scope: Scope) -> dict[date, int]:
    # Comparisons, because SQLite would call back into Python to find each row's date.
    days = scope.dates()
    latest_first = [When(created_at__gte=start_of(day), then=n) for n, day in reversed(list(enumerate(days)))]
    counts = dict(scope.started().values_list(Case(*latest_first)).annotate(Count("pk")))
    return {day: counts.get(n, 0) for n, day in enumerate(days)}


def hops(scope: Scope) -> Counter[Hop]:
    rows = scope.handoffs().values_list("conversation__team", "source", "target", "trigger")
    return Counter({Hop(*row[:-1]): row[-1] for row in rows.annotate(count=Count("*"))})


def traffic(scope: Scope) -> list[dict[str, Any]]:
    edges = scope.handoffs().values("source", "target").annotate(count=Count("*"))
    return [dict(edge) for edge in edges.order_by("-count", "source", "target")]


def spending(scope: Scope) -> dict[Spender, Spending]:
    rows = scope.model_calls().values_list("conversation__team", "purpose", "agent", "model")
    totals = rows.annotate(
        calls=Count("*"),
        known=Sum("cost", default=0),
        unpriced=Count("*") - Count("cost"),
        guessed=Count("estimated", filter=Q(estimated=True)),
    )
    return {Spender(*row[:4]): Spending(*row[4:]) for row in totals}


def first_token_waits(scope: Scope) -> dict[int, int]:
    """How many turns waited each number of milliseconds, the shortest first."""
    waits = scope.turns().exclude(first_token_ms=None).values_list("first_token_ms")
    return dict(waits.annotate(count=Count("*")).order_by("first_token_ms"))


def percentile(counts: dict[int, int], share: float) -> int | None:
    running = list(accumulate(counts.values()))
    return list(counts)[bisect_left(running, share * running[-1])] if running else None


def latest_unfitted(scope: Scope, limit: int) -> list[Any]:
    turns = OCCURRENCES["unfitted"].rows(scope).order_by("-created_at")
    details = {"asked": Left("text", QUESTION_LENGTH), "team_id": F("conversation__team")}
    return list(turns.values("id", "conversation_id", "number", "owner", "created_at", **details)[:limit])


def spent_budgets(teams: Iterable[Team]) -> dict[Team, Decimal]:
    """The teams that have reached today's limit, with that limit."""
    by_id = {team.pk: team for team in teams}
    spent = dict(DailySpend.objects.filter(day=budget_day()).values_list("team", "cost"))
    limits = {pk: spec_of(revision).daily_limit for pk, revision in live_revisions(by_id).items()}
    return {by_id[pk]: cap for pk, cap in limits.items() if cap is not None and spent.get(pk, 0) >= cap}
