"""Which history is being looked at. A figure and the list behind it take their rows from here."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from agents_app.access.roles import TeamIds
from agents_app.models import Team
from conversations.models import Conversation, Correction, Escalation, GuardrailHit, ModelCall, Receipt, Turn
from conversations.models.conversations import SCORES

PERIODS = {1: _("Today"), 7: _("Last 7 days"), 30: _("Last 30 days"), 90: _("Last 90 days")}
USUAL_DAYS = 30
RESOLVED = Q(escalated_from="", answered=True) & (Q(rating=None) | Q(rating__gt=2))


class Span(NamedTuple):
    start: datetime
    end: datetime  # the first moment after it


@dataclass(frozen=True)
class Scope:
    """A period that ends now, and one team or all of them. Test chats are never in it."""

    days: int | None = None
    team_id: int | None = None
    spans: tuple[Span, ...] = ()  # narrows turns, handoffs and the like to these parts of the period
    allowed: TeamIds = None  # the reader's teams

    @property
    def start(self) -> datetime:
        return start_of(self.dates()[0])

    def teams(self) -> QuerySet[Team]:
        return Team.objects.filter(self._of_team("pk"))

    def dates(self) -> list[date]:
        today = timezone.localdate()
        return [today - timedelta(days=ago) for ago in reversed(range(self.days or 0))]

    def conversations(self) -> QuerySet[Conversation]:
        found = Conversation.objects.filter(self._of_team("team"), self._since("updated_at"))
        return found.exclude(channel=Conversation.Channel.TEST)

    def started(self) -> QuerySet[Conversation]:
        # One team's index is by last activity. Naming that for all teams would pass over a better index.
        found = (self if self.team_id else replace(self, days=None)).conversations()
        return found.filter(self._since("created_at"))

    def written_in(self) -> QuerySet[Conversation]:
        """Of those started, the ones in which the visitor wrote."""
        return self.started().filter(turn_count__gt=0)

    def turns(self) -> QuerySet[Turn]:
        return self._narrowed(Turn.objects.all())

    def handoffs(self) -> QuerySet[Receipt]:
        return self._narrowed(Receipt.objects.all())

    def escalations(self) -> QuerySet[Escalation]:
        return self._narrowed(Escalation.objects.all())

    def guardrail_hits(self) -> QuerySet[GuardrailHit]:
        return self._narrowed(GuardrailHit.objects.all())

    def model_calls(self) -> QuerySet[ModelCall]:
        return self._narrowed(ModelCall.objects.all())

    def corrections(self) -> QuerySet[Correction]:
        return Correction.objects.filter(self._of_team("team"), self._since("created_at"))

    def _narrowed(self, rows: QuerySet[Any]) -> QuerySet[Any]:
        # A row is never newer than its conversation's last write. Saying so lets indexes do all the work.
        active = self._of_team("conversation__team") & self._since("conversation__updated_at")
        times = [Q(created_at__gte=start, created_at__lt=end) for start, end in self.spans]
        alive = [
            Q(conversation__updated_at__gte=start, conversation__created_at__lte=end)
            for start, end in self.spans
        ]
        period = Q(*times, _connector=Q.OR) & Q(*alive, _connector=Q.OR) or self._since("created_at")
        return rows.filter(active, period, ~Q(conversation__channel=Conversation.Channel.TEST))

    def _of_team(self, column: str) -> Q:
        """The one place that chooses the teams of every figure, list and spreadsheet."""
        chosen = Q((column, self.team_id)) if self.team_id else Q()
        return chosen if self.allowed is None else chosen & Q((f"{column}__in", self.allowed))

    def _since(self, column: str) -> Q:
        return Q((f"{column}__gte", self.start)) if self.days else Q()


def start_of(day: date) -> datetime:
    return timezone.make_aware(datetime.combine(day, time.min))


class Occurrence(NamedTuple):
    label: Any
    rows: Callable[[Scope], QuerySet[Any]]
    conversation: str = "conversation"  # the way from a row to its conversation


OCCURRENCES = {
    "start": Occurrence(_("The conversation started"), Scope.started, "pk"),
    "written": Occurrence(_("It started, and the visitor wrote"), Scope.written_in, "pk"),
    "resolved": Occurrence(
        _("Resolved without people"), lambda scope: scope.written_in().filter(RESOLVED), "pk"
    ),
    "response": Occurrence(
        _("A first response by staff"),
        lambda scope: scope.written_in().exclude(first_response_seconds=None),
        "pk",
    ),
    "handoff": Occurrence(_("A handoff"), Scope.handoffs),
    "bounce": Occurrence(_("A bounce-back"), lambda scope: scope.handoffs().filter(bounced=True)),
    "escalation": Occurrence(_("Passed to people"), Scope.escalations),
    "failure": Occurrence(_("A failed reply"), lambda scope: scope.turns().filter(status=Turn.Status.FAILED)),
    "unfitted": Occurrence(_("A question nobody fitted"), lambda scope: scope.turns().filter(unfitted=True)),
    "flag": Occurrence(_("A claim or promise with no call"), lambda scope: scope.turns().exclude(flag="")),
    "guardrail": Occurrence(_("A guardrail acted"), Scope.guardrail_hits),
    "correction": Occurrence(_("A correction"), Scope.corrections, "turn__conversation"),
    "cost": Occurrence(_("A model call"), Scope.model_calls),
    "provider": Occurrence(_("A provider's error"), lambda scope: scope.model_calls().exclude(error="")),
    "budget": Occurrence(
        _("A spent budget"),
        lambda scope: scope.turns().filter(
            fallback__in=[Turn.Fallback.DAILY_BUDGET, Turn.Fallback.CONVERSATION_BUDGET]
        ),
    ),
}


class RatingFilter(NamedTuple):
    label: Any
    condition: Q


RATINGS = {
    "any": RatingFilter(_("Rated"), Q(rating__isnull=False)),
    "satisfied": RatingFilter(_("4 or 5"), Q(rating__gte=4)),
    "unsatisfied": RatingFilter(_("1 or 2"), Q(rating__lte=2)),
    **{str(score): RatingFilter(str(score), Q(rating=score)) for score in reversed(SCORES)},
    "comment": RatingFilter(_("With a comment"), Q(rating__isnull=False) & ~Q(rating_comment="")),
    "none": RatingFilter(_("Not rated"), Q(rating=None)),
}


class Band(NamedTuple):
    label: Any
    waits: range  # in milliseconds


WAIT_BANDS = {
    "instant": Band(_("Under 0.5 s"), range(500)),
    "quick": Band(_("0.5 to 1 s"), range(500, 1000)),
    "fair": Band(_("1 to 2 s"), range(1000, 2000)),
    "slow": Band(_("2 to 5 s"), range(2000, 5000)),
    "long": Band(_("Over 5 s"), range(5000, 2**31)),
}
