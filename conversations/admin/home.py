"""The admin's home page: what needs attention, and the figures or, before there are any, first steps."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, cast

from django.contrib.auth import get_user_model
from django.contrib.auth.models import User
from django.http import HttpRequest
from django.urls import reverse
from django.utils.translation import gettext as _

from agents_app.access.roles import is_within, teams_for
from agents_app.access.rows import within
from agents_app.admin.pages import team_url
from agents_app.matching import embeddings
from agents_app.models import LanguageModel, Team
from agents_app.safe_forms.site import site
from conversations.admin.conversations_filters import ScopeForm
from conversations.admin.home_charts import Charts
from conversations.admin.home_outcomes import outcomes_context
from conversations.models import Conversation
from conversations.reports import figures
from conversations.reports.wording import Names
from conversations.services.people import inbox


@dataclass(frozen=True)
class Step:
    title: str
    text: str
    url: str
    permission: str
    done: bool = False


def dashboard(request: HttpRequest, context: dict[str, Any]) -> dict[str, Any]:
    """unfold's DASHBOARD_CALLBACK."""
    may = request.user.has_perm
    form = ScopeForm.for_report(request.GET, teams_for(request.user, "conversations.view_conversation"))
    teams = within(teams_for(request.user, "agents_app.view_team"), Team.objects.only("slug", "name"))
    context = {**context, "title": _("Home"), "form": form}

    if may("agents_app.view_team"):
        context["spent_budgets"] = list(figures.spent_budgets(teams).items())
        context["spelling_only"] = embeddings.status() == "unavailable"
    if may("conversations.answer_conversation"):
        context["waiting"] = (
            inbox.waiting(cast(User, request.user)).exclude(channel=Conversation.Channel.TEST).count()
        )
    has_history, steps = form.everything.conversations().exists(), _first_steps(teams)
    if not (has_history and any(step.done for step in steps)):  # a look at the sample chat is no start
        context["steps"] = [step for step in steps if step.url and may(step.permission)]
    if has_history and may("conversations.view_conversation"):
        scope, names = form.scope(), Names(form.teams)
        context["outcomes"] = outcomes_context(scope, form.teams, names)
        corrected = teams_for(request.user, "conversations.view_correction")
        covers_all = all(
            is_within(pk, corrected) for pk in ([scope.team_id] if scope.team_id else form.teams)
        )
        with_corrections = covers_all and may("conversations.view_correction")
        context["charts"] = Charts(scope, form.teams, names).context(with_corrections)
    return context


def _first_steps(teams: Collection[Team]) -> list[Step]:
    latest = max(teams, key=lambda team: team.pk, default=None)
    team_list = reverse("admin:agents_app_team_changelist")
    only = latest if len(teams) == 1 else None
    return [
        Step(
            _("Connect a model"),
            _("Paste a key from your provider. Until then, agents reply from saved answers and pages."),
            reverse("admin:connect_model"),
            "agents_app.add_provider",
            LanguageModel.objects.exists(),
        ),
        Step(
            _("Make a team your own"),
            _("Edit a starter team or begin a new one: an agent for each topic, and a desk of people."),
            team_list,
            "agents_app.change_team",
            Team.objects.filter(revisions__author__isnull=False).exists(),
        ),
        Step(
            _("Try it"),
            _("Open a team, chat with it as a visitor would, and see why each message goes where it does."),
            reverse("admin:team_try", args=[only.pk]) if only else team_list,
            "agents_app.change_team",
            Conversation.objects.filter(
                channel=Conversation.Channel.TEST, test_result=None, turn_count__gt=0
            ).exists(),
        ),
        Step(
            _("Invite your colleagues"),
            _("Operators answer in the inbox, Editors change teams, and Viewers only look."),
            reverse("admin:auth_user_add") if site.is_registered(get_user_model()) else "",
            "auth.add_user",
            get_user_model().objects.count() > 1,
        ),
        Step(
            _("Put the chat on your site"),
            _("A team's page has the line to paste. Figures appear here with your first visitor."),
            team_url(only) if only else team_list,
            "agents_app.change_team",
        ),
    ]
