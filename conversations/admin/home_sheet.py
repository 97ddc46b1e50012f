"""The home page's figures as a spreadsheet."""

from collections.abc import Iterator, Mapping
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.utils import timezone
from django.utils.translation import gettext as _

from agents_app.access.roles import teams_for
from agents_app.admin.pages import admin_page, mount
from agents_app.models import Team
from conversations.admin import home_outcomes
from conversations.admin.conversations_filters import ScopeForm
from conversations.admin.home_outcomes import busiest_first
from conversations.admin.spreadsheets import DOLLARS, PERCENT, Column, Sheet, spreadsheet
from conversations.reports import figures
from conversations.reports.activity import Activity
from conversations.reports.outcomes import Outcome, Outcomes
from conversations.reports.scope import OCCURRENCES, Scope
from conversations.reports.wording import PURPOSES, TRIGGERS, Names


@admin_page("conversations.view_conversation")
def report_sheet(request: HttpRequest) -> HttpResponse:
    form = ScopeForm.for_report(request.GET, teams_for(request.user, "conversations.view_conversation"))
    scope, names = form.scope(), Names(form.teams)
    days = [Column(_("Day"), 12, "yyyy-mm-dd"), Column(_("New conversations"))]
    return spreadsheet(
        "report",
        *_outcome_sheets(Outcomes(scope), form.teams, names),
        Sheet(_("Days"), days, figures.started_by_day(scope).items()),
        *_activity_sheets(Activity(scope), form.teams, names),
        _about(scope),
    )


def _outcome_sheets(outcomes: Outcomes, teams: Mapping[int, Team], names: Names) -> Iterator[Sheet]:
    team, agent = Column(_("Team"), 24), Column(_("Agent"), 24)
    columns = [
        Column(_("Conversations")),
        Column(_("Resolved")),
        Column(home_outcomes.RESOLVED, number_format=PERCENT),
        Column(_("Ratings")),
        Column(home_outcomes.SATISFACTION, number_format=PERCENT),
        Column(_("First responses")),
        Column(_("First response by staff, in seconds")),
        Column(home_outcomes.COST, number_format=DOLLARS),
    ]
    by_team = [[str(teams.get(pk, "")), *_cells(each)] for pk, each in busiest_first(outcomes.by_team)]
    yield Sheet(_("Teams"), [team, *columns], [*by_team, [_("Total"), *_cells(outcomes.total)]])
    by_agent = [
        [str(teams.get(pk, "")), names.of(pk, slug), *_cells(each)]
        for (pk, slug), each in busiest_first(outcomes.by_agent)
    ]
    yield Sheet(_("Agents"), [team, agent, *columns], by_agent)


def _cells(outcome: Outcome) -> list[Any]:
    return [
        outcome.conversations,
        outcome.resolved,
        outcome.resolved_share,
        outcome.rated,
        outcome.satisfaction,
        outcome.responses.total(),
        outcome.first_response,
        outcome.cost_each,
    ]


def _activity_sheets(activity: Activity, teams: Mapping[int, Team], names: Names) -> Iterator[Sheet]:
    headings = [_("Team"), _("From"), _("To"), _("Decided by"), _("Handoffs")]
    hops = [
        [
            str(teams.get(pk, "")),
            names.of(pk, source),
            names.of(pk, target),
            str(TRIGGERS.get(how, how)),
            count,
        ]
        for (pk, source, target, how), count in activity.hops.most_common()
    ]
    yield Sheet(_("Handoffs"), [Column(heading, 24) for heading in headings], hops)

    headings = [_("Team"), _("For"), _("Model"), _("Calls"), _("At an unknown price")]
    costs = [
        [
            str(teams.get(pk, "")),
            names.of(pk, agent) if agent else str(PURPOSES.get(purpose, purpose)),
            model,
            spent.calls,
            spent.unpriced,
            spent.cost,
        ]
        for (pk, purpose, agent, model), spent in sorted(activity.spending.items())
    ]
    yield Sheet(_("Costs"), [*map(Column, headings), Column(_("Known cost"), 12, DOLLARS)], costs)

    happened = [[str(OCCURRENCES[name].label), count] for name, count in sorted(activity.happened.items())]
    yield Sheet(_("What happened"), [Column(_("What happened"), 30), Column(_("Times"))], happened)


def _about(scope: Scope) -> Sheet:
    days = scope.dates()
    rows = [
        [_("Period"), f"{days[0]} – {days[-1]} ({timezone.get_current_timezone_name()})"],
        *([str(label), str(text)] for label, text in home_outcomes.DEFINITIONS.items()),
        [_("Teams and agents"), str(home_outcomes.WHAT_COUNTS)],
    ]
    return Sheet(_("Definitions"), [Column(_("Figure"), 26), Column(_("Definition"), 180)], rows)


mount([path("report/", report_sheet, name="report_sheet")])
