"""The home page's four measures of how conversations turn out, with their definitions."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from agents_app.models import Team
from conversations.admin.conversations_filters import list_url
from conversations.admin.home_charts import Figure
from conversations.reports.outcomes import Outcome, Outcomes
from conversations.reports.scope import Scope
from conversations.reports.wording import Names
from conversations.templatetags.history import dollars, long_duration

MAX_AGENTS = 60  # on the page; the spreadsheet has them all

RESOLVED = _("Resolved without people")
SATISFACTION = _("Satisfaction")
FIRST_RESPONSE = _("First response by staff")
COST = _("Cost per conversation")
DEFINITIONS = {
    RESOLVED: _(
        "Never passed to people, an agent answered the last message, and not rated 1 or 2. "
        "A visitor who leaves in silence counts."
    ),
    SATISFACTION: _("The share of ratings that are 4 or 5 out of 5."),
    FIRST_RESPONSE: _(
        "The median time from joining the queue to staff's first message, day and night. "
        "Visitors who have had none are left out."
    ),
    COST: _("The mean cost of model calls. Conversations with a call at an unknown price are left out."),
}
WHAT_COUNTS = _(
    "These cover the conversations that started in the period and in which the visitor wrote, without test "
    "chats. Each counts for one agent: the one that it first left for people, or else the last to have it."
)


class Row(NamedTuple):
    name: str
    team: str  # of an agent, if there are several
    conversations: str
    url: str
    figures: list[Figure]


def outcomes_context(scope: Scope, teams: Mapping[int, Team], names: Names) -> dict[str, Any]:
    outcomes = Outcomes(scope)
    several = len(outcomes.by_team) > 1

    def row(outcome: Outcome, name: str, team_name: str = "", **filters: Any) -> Row:
        link = partial(list_url, scope, **filters)
        count = intcomma(outcome.conversations)
        return Row(name, team_name, count, link(happened="written"), _figures(outcome, link))

    by_team = [row(each, str(teams.get(pk, "")), team=pk) for pk, each in busiest_first(outcomes.by_team)]
    by_agent = [
        row(each, names.of(pk, slug), str(teams.get(pk, "")) if several else "", team=pk, counted_for=slug)
        for (pk, slug), each in busiest_first(outcomes.by_agent)[:MAX_AGENTS]
    ]
    return {
        "tiles": [(tile, DEFINITIONS[tile.label]) for tile in row(outcomes.total, "").figures],
        "what_counts": WHAT_COUNTS,
        "by_team": by_team if several else [],
        "by_agent": by_agent,
        "agents_left_out": len(outcomes.by_agent) - len(by_agent),
    }


def busiest_first(outcomes: Mapping[Any, Outcome]) -> list[tuple[Any, Outcome]]:
    return sorted(outcomes.items(), key=lambda pair: (-pair[1].conversations, pair[0]))


def _figures(outcome: Outcome, link: Callable[..., str]) -> list[Figure]:
    resolved = {"part": intcomma(outcome.resolved), "whole": intcomma(outcome.conversations)}
    return [
        Figure(
            RESOLVED,
            _percent(outcome.resolved_share),
            link(happened="resolved"),
            gettext("%(part)s of %(whole)s") % resolved,
        ),
        Figure(
            SATISFACTION,
            _percent(outcome.satisfaction),
            link(happened="written", rating="any"),
            ngettext("%s rating", "%s ratings", outcome.rated) % intcomma(outcome.rated),
        ),
        Figure(
            FIRST_RESPONSE,
            long_duration(outcome.first_response),
            link(happened="response"),
            _conversations(outcome.responses.total()),
        ),
        Figure(
            COST,
            dollars(outcome.cost_each) if outcome.conversations else "–",
            link(happened="written"),
            _conversations(outcome.priced),
        ),
    ]


def _conversations(count: int) -> str:
    return ngettext("%s conversation", "%s conversations", count) % intcomma(count)


def _percent(share: float | None) -> str:
    """Only all is 100%, and only none is 0%."""
    if share is None:
        return "–"
    return gettext("%d%%") % (min(99, max(1, int(100 * share + 0.5))) if 0 < share < 1 else 100 * share)
