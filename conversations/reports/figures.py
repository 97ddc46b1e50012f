"""Figures and lists that each take one query."""

from collections.abc import Iterable
from datetime import date
from decimal import Decimal
from typing import Any

from django.db.models import Case, Count, F, When
from django.db.models.functions import Left

from agents_app.models import Team
from agents_app.teams.revisions import live_revisions, spec_of
from conversations.models import DailySpend
from conversations.reports.scope import OCCURRENCES, Scope, start_of
from conversations.services.usage import budget_day

QUESTION_LENGTH = 200


def started_by_day(scope: Scope) -> dict[date, int]:
    # Comparisons, because SQLite would call back into Python to find each row's date.
    days = scope.dates()
    latest_first = [When(created_at__gte=start_of(day), then=n) for n, day in reversed(list(enumerate(days)))]
    counts = dict(scope.started().values_list(Case(*latest_first)).annotate(count=Count("*")))
    return {day: counts.get(n, 0) for n, day in enumerate(days)}


def traffic(scope: Scope) -> list[dict[str, Any]]:
    edges = scope.handoffs().values("source", "target").annotate(count=Count("*"))
    return [dict(edge) for edge in edges.order_by("-count", "source", "target")]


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
