"""How the conversations that started in a period turned out: in all, by team and by agent."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from decimal import Decimal

from django.db.models import Count, Sum

from conversations.reports.activity import percentile
from conversations.reports.scope import RATINGS, RESOLVED, Scope


@dataclass
class Outcome:
    conversations: int = 0
    resolved: int = 0
    rated: int = 0
    satisfied: int = 0
    priced: int = 0  # conversations whose whole cost is known
    cost: Decimal = Decimal(0)  # of those
    responses: Counter[int] = field(default_factory=Counter)  # conversations, by seconds to staff's first

    @property
    def resolved_share(self) -> float | None:
        return self.resolved / self.conversations if self.conversations else None

    @property
    def satisfaction(self) -> float | None:
        return self.satisfied / self.rated if self.rated else None

    @property
    def first_response(self) -> int | None:
        return percentile(self.responses, 0.5)

    @property
    def cost_each(self) -> Decimal | None:
        return self.cost / self.priced if self.priced else None


class Outcomes:
    """A conversation counts for one agent: the one that it first left for people, or else its owner."""

    def __init__(self, scope: Scope) -> None:
        self.total = Outcome()
        self.by_team: dict[int, Outcome] = defaultdict(Outcome)
        self.by_agent: dict[tuple[int, str], Outcome] = defaultdict(Outcome)

        written_in = scope.written_in()
        # With the team first, SQLite would read the whole table in that order, and not the period's index.
        totals = written_in.values("owner", "escalated_from", "team").annotate(
            conversations=Count("*"),
            resolved=Count("answered", filter=RESOLVED),
            rated=Count("rating"),
            satisfied=Count("rating", filter=RATINGS["satisfied"].condition),
            priced=Count("cost"),
            known=Sum("cost", default=0),
        )
        for row in totals:
            for outcome in self._counting(row["team"], row["escalated_from"] or row["owner"]):
                outcome.conversations += row["conversations"]
                outcome.resolved += row["resolved"]
                outcome.rated += row["rated"]
                outcome.satisfied += row["satisfied"]
                outcome.priced += row["priced"]
                outcome.cost += row["known"]

        waits = written_in.filter(first_response_seconds__isnull=False)
        responses = waits.values_list("team", "escalated_from", "first_response_seconds").annotate(
            Count("team")
        )
        for team_id, slug, seconds, count in responses:
            for outcome in self._counting(team_id, slug):
                outcome.responses[seconds] += count

    def _counting(self, team_id: int, slug: str) -> tuple[Outcome, ...]:
        return self.total, self.by_team[team_id], self.by_agent[team_id, slug]
