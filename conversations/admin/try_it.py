"""Try it: a chat with a team as it is being edited, beside an account of each turn."""

from typing import Any
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from agents_app.admin.fields import PairsField
from agents_app.admin.pages import admin_page, mount, render_page, team_url
from agents_app.models import Team
from agents_app.teams.revisions import has_unpublished_edits, live_revision, spec_of
from conversations.models import Conversation
from conversations.reports.transcript import TURNS_PER_PAGE, places_to_mend, sections_of
from conversations.services.access import staff_token_for
from conversations.services.conversations import check_variables
from conversations.services.errors import Refusal
from conversations.services.teams import current_revision
from conversations.services.test_chats import restart_test_chat, resume_test_chat
from conversations.views import look_of

testers_only = admin_page("agents_app.view_team", "agents_app.change_team")


class VariablesForm(forms.Form):
    variables = PairsField(
        label=gettext_lazy("Variables for this test"),
        placeholder="plan: premium",
        help_text=gettext_lazy(
            "What your site would say about the visitor, one a line. They are added to the team's own."
        ),
    )

    def clean_variables(self) -> dict[str, str]:
        variables: dict[str, str] = self.cleaned_data["variables"]
        try:
            check_variables(variables)
        except Refusal as refusal:
            raise forms.ValidationError(refusal.detail) from None
        return variables


@testers_only
def team_try(request: HttpRequest, pk: int) -> HttpResponse:
    team = get_object_or_404(Team, pk=pk)
    remembered = f"test_variables_{pk}"
    variables = request.session.get(remembered, {})
    form = VariablesForm(request.POST or None, initial={"variables": variables})
    try:
        if form.is_valid():
            restart_test_chat(team, request.user, form.cleaned_data["variables"])
            request.session[remembered] = form.cleaned_data["variables"]
            return redirect(request.path)
        chat = resume_test_chat(team, request.user, variables)
    except Refusal as refusal:
        messages.error(request, refusal.detail)
        return redirect(team_url(team))

    revision, unpublished = current_revision(chat), has_unpublished_edits(team)
    is_draft = unpublished and revision != live_revision(pk)
    session = {"id": chat.id, "token": staff_token_for(request.session, chat)}
    context = {
        **_account_of(chat),
        "form": form,
        "config": {"team": team.slug, "session": session, "look": look_of(spec_of(revision))},
        "is_draft": is_draft,
        "invalid": unpublished and not is_draft,
    }
    return render_page(request, "admin/conversations/try.html", _("Try it"), context, team=team)


@testers_only
def team_try_turns(request: HttpRequest, pk: int, id: UUID) -> HttpResponse:
    chat = get_object_or_404(Conversation, pk=id, team=pk, channel=Conversation.Channel.TEST)
    return render(request, "admin/conversations/try_turns.html", _account_of(chat))


def _account_of(chat: Conversation) -> dict[str, Any]:
    sections = sections_of(chat, after_turn=max(0, chat.turn_count - TURNS_PER_PAGE))
    return {
        "conversation": chat,
        "sections": sections,
        **places_to_mend(chat.team_id),
    }


mount(
    [
        path("teams/<int:pk>/try/", team_try, name="team_try"),
        path("teams/<int:pk>/try/<uuid:id>/", team_try_turns, name="team_try_turns"),
    ]
)
