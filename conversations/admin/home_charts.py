"""The home page's tiles and charts. Every number links to the conversations behind it."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any

from django.contrib.humanize.templatetags.humanize import intcomma
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from agents_app.models import Team
from conversations.admin.conversations_filters import list_url
from conversations.reports import figures
from conversations.reports.activity import Activity, Spending, percentile
from conversations.reports.scope import WAIT_BANDS, Scope
from conversations.reports.wording import PURPOSES, TRIGGERS, Names
from conversations.templatetags.history import at_least, duration

BARS = 8  # shown at first; the rest fold away
MAX_BARS = 60
QUESTIONS = 8


@dataclass(frozen=True)
class Figure:
    label: Any
    shown: str
    url: str
    note: str = ""
    value: float | Decimal = 0
    share: int = 0  # of the chart's longest bar, in percent


class Charts:
    def __init__(self, scope: Scope, teams: Mapping[int, Team], names: Names) -> None:
        self.scope, self.teams, self.names = scope, teams, names
        self.started = figures.started_by_day(scope)
        activity = Activity(scope)
        self.hops, self.spending = activity.hops, activity.spending
        self.waits, self.happened = activity.waits, activity.happened

    def context(self, with_corrections: bool) -> dict[str, Any]:
        days = self._days()
        return {
            "tiles": self._tiles(with_corrections),
            "days": days,
            "busiest_day": max(days, key=lambda day: day.value),
            "edges": _ranked(self._edges()),
            "triggers": _ranked(self._triggers()),
            "agent_costs": _ranked(self._agent_costs()),
            "model_costs": _ranked(self._model_costs()),
            "waits": {"first": _scaled(self._wait_bands())},
            "unfitted": self._happened("unfitted", _("Questions that no agent fitted")),
            "questions": [
                {**turn, "owner": self.names.of(turn["team_id"], turn["owner"], turn["created_at"])}
                for turn in figures.latest_unfitted(self.scope, QUESTIONS)
            ],
        }

    def _tiles(self, with_corrections: bool) -> list[Figure]:
        scope, total = self.scope, sum(self.spending.values(), Spending())
        median, slow = (percentile(self.waits, share) for share in (0.5, 0.95))
        return [
            _count(
                _("Conversations"),
                sum(self.started.values()),
                list_url(scope, happened="start"),
                _("Started, without test chats"),
            ),
            _count(
                _("Handoffs"), self.hops.total(), list_url(scope, happened="handoff"), _("Changes of owner")
            ),
            self._happened("bounce", _("Bounce-backs"), _("Handoffs soon undone")),
            *([self._corrections()] if with_corrections else []),
            self._happened("escalation", _("Escalations"), _("Passed to people")),
            self._happened("failure", _("Failures"), _("Messages with no full reply")),
            Figure(
                _("Time to first word"),
                duration(median),
                "#waits",
                _("Median; 95%% within %s") % duration(slow) if self.waits else "",
            ),
            _cost(_("Cost"), total, list_url(scope, happened="cost")),
        ]

    def _happened(self, name: str, label: str, note: str = "") -> Figure:
        return _count(label, self.happened[name], list_url(self.scope, happened=name), note)

    def _corrections(self) -> Figure:
        team = {"team__id__exact": self.scope.team_id} if self.scope.team_id else {}
        query = urlencode({"days": self.scope.days or "", **team})
        url = f"{reverse('admin:conversations_correction_changelist')}?{query}"
        return _count(_("Corrections"), self.scope.corrections().count(), url, _("Misroutes put right"))

    def _days(self) -> list[Figure]:
        ever = replace(self.scope, days=None)
        return _scaled(
            [
                _count(date_format(day, "M j"), count, list_url(ever, day=day))
                for day, count in self.started.items()
            ]
        )

    def _edges(self) -> list[Figure]:
        counts: Counter[tuple[int, str, str]] = Counter()
        for hop, count in self.hops.items():
            counts[hop.team_id, hop.source, hop.target] += count
        return [
            _count(
                f"{self.names.of(team, source)} → {self.names.of(team, target)}",
                count,
                list_url(self.scope, team=team, source=source, target=target),
                self._team_name(team),
            )
            for (team, source, target), count in counts.most_common(MAX_BARS)
        ]

    def _triggers(self) -> list[Figure]:
        counts: Counter[str] = Counter()
        for hop, count in self.hops.items():
            counts[hop.trigger] += count
        return [
            _count(TRIGGERS.get(trigger, trigger), count, list_url(self.scope, trigger=trigger))
            for trigger, count in counts.items()
        ]

    def _agent_costs(self) -> list[Figure]:
        totals: dict[tuple[int, str, str], Spending] = defaultdict(Spending)
        for (team, purpose, agent, _model), spent in self.spending.items():
            totals[team, "" if agent else purpose, agent] += spent
        return [
            _cost(
                PURPOSES.get(purpose) or self.names.of(team, agent),
                spent,
                list_url(self.scope, team=team, purpose=purpose, spender=agent),
                self._team_name(team),
            )
            for (team, purpose, agent), spent in totals.items()
        ]

    def _model_costs(self) -> list[Figure]:
        totals: dict[str, Spending] = defaultdict(Spending)
        for spender, spent in self.spending.items():
            totals[spender.model] += spent
        return [_cost(model, spent, list_url(self.scope, model=model)) for model, spent in totals.items()]

    def _wait_bands(self) -> list[Figure]:
        return [
            _count(
                band.label,
                sum(count for wait, count in self.waits.items() if wait in band.waits),
                list_url(self.scope, wait=name),
            )
            for name, band in WAIT_BANDS.items()
            if self.waits
        ]

    def _team_name(self, team_id: int) -> str:
        return "" if self.scope.team_id or len(self.teams) == 1 else str(self.teams.get(team_id, ""))


def _count(label: Any, count: int, url: str, note: str = "") -> Figure:
    return Figure(label, intcomma(count), url, note, count)


def _cost(label: Any, spent: Spending, url: str, team: str = "") -> Figure:
    notes = [team, ngettext("%s call", "%s calls", spent.calls) % intcomma(spent.calls)]
    if spent.unpriced:
        notes.append(_("%s at an unknown price") % intcomma(spent.unpriced))
    if spent.estimated:
        notes.append(_("%s with estimated tokens") % intcomma(spent.estimated))
    shown = at_least(spent.cost, bool(spent.unpriced))
    return Figure(label, shown, url, " · ".join(filter(None, notes)), spent.cost)


def _scaled(bars: list[Figure]) -> list[Figure]:
    longest = max((float(bar.value) for bar in bars), default=0)
    return [
        replace(bar, share=max(1, round(100 * float(bar.value) / longest))) if bar.value else bar
        for bar in bars
    ]


def _ranked(bars: list[Figure]) -> dict[str, list[Figure]]:
    bars = _scaled(sorted(bars, key=lambda bar: (-bar.value, str(bar.label)))[:MAX_BARS])
    return {"first": bars[:BARS], "rest": bars[BARS:]}
