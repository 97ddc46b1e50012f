"""Conversations: the list, a transcript, and exporting or erasing one."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.paginator import Page, Paginator
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import path, reverse
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _

from agents_app.access.roles import teams_for
from agents_app.admin.pages import Crumb, admin_page, mount, render_page, set_breadcrumbs
from conversations.admin.conversations_filters import SearchForm
from conversations.admin.spreadsheets import MAX_ROWS
from conversations.models import Conversation
from conversations.reports import search, transcript
from conversations.reports.scope import Scope
from conversations.reports.wording import Names
from conversations.services.privacy.erasure import erase
from conversations.services.privacy.export import export_conversation

PER_PAGE = 50
VIEW = "conversations.view_conversation"


@admin_page(VIEW)
def conversation_list(request: HttpRequest) -> HttpResponse:
    form = SearchForm(request.GET, teams_for(request.user, VIEW))
    rows: list[Any] = []
    page: Page[Any] = Paginator([], PER_PAGE).page(1)
    if form.is_valid():
        found = search.find_conversations(form.scope(), form.cleaned_data)
        rows, page = search.page_of(found, form.cleaned_data["page"] or 1, PER_PAGE)
    context = {
        "form": form,
        "rows": [(row, form.names.of(row.team_id, row.owner, row.updated_at)) for row in rows],
        "page": page,
        "export_limit": MAX_ROWS,
        "filtered": any(request.GET.values()),
    }
    return render_page(request, "admin/conversations/list.html", _("Conversations"), context)


@admin_page(VIEW)
def conversation_page(request: HttpRequest, id: UUID) -> HttpResponse:
    conversation = _find(id)
    page = Paginator(range(conversation.turn_count), transcript.TURNS_PER_PAGE).get_page(
        request.GET.get("page")
    )
    context = {
        "conversation": conversation,
        "page": page,
        "sections": transcript.sections_of(
            conversation, after_turn=(page.number - 1) * transcript.TURNS_PER_PAGE
        ),
        "background_calls": transcript.calls_outside_turns(conversation),
        "names": Names([conversation.team_id]).by_slug(at=conversation.updated_at),
        **transcript.places_to_mend(conversation.team_id),
    }
    set_conversation_trail(request, conversation)
    return render_page(request, "admin/conversations/transcript.html", _title(conversation), context)


@admin_page(VIEW)
def conversation_export(request: HttpRequest, id: UUID) -> HttpResponse:
    return JsonResponse(
        export_conversation(_find(id)),
        json_dumps_params={"indent": 2, "ensure_ascii": False},
        headers={"Content-Disposition": content_disposition_header(True, f"conversation-{id}.json")},
    )


@admin_page(VIEW, "conversations.delete_conversation")
def conversation_erase(request: HttpRequest, id: UUID) -> HttpResponse:
    conversation = _find(id)
    if request.method == "POST":
        erase(id)
        messages.success(request, _("The conversation is erased."))
        return redirect("admin:conversations_conversation_changelist")
    corrections = conversation.team.corrections.filter(turn__conversation=conversation)
    context = {"conversation": conversation, "corrections": corrections}
    set_conversation_trail(request, conversation, _("Erase"))
    return render_page(request, "admin/conversations/erase.html", _("Erase"), context)


def conversation_url(conversation: Conversation) -> str:
    return reverse("admin:conversations_conversation_change", args=[conversation.pk])


def set_conversation_trail(request: HttpRequest, conversation: Conversation, *titles: str) -> None:
    set_breadcrumbs(
        request,
        Crumb(_("Conversations"), reverse("admin:conversations_conversation_changelist")),
        Crumb(_title(conversation), conversation_url(conversation)),
        *map(Crumb, titles),
    )


def _find(id: UUID) -> Conversation:
    return get_object_or_404(Scope().conversations().select_related("team", "claimed_by"), pk=id)


def _title(conversation: Conversation) -> str:
    return _("Visitor %s") % (conversation.user_id or conversation)


# Named as Django would name a model's pages, which is where other pages look for them.
LIST, NAME = "conversations/conversation/", "conversations_conversation"
mount(
    [
        path(LIST, conversation_list, name=f"{NAME}_changelist"),
        path(f"{LIST}<uuid:id>/", conversation_page, name=f"{NAME}_change"),
        path(f"{LIST}<uuid:id>/export/", conversation_export, name=f"{NAME}_export"),
        path(f"{LIST}<uuid:id>/erase/", conversation_erase, name=f"{NAME}_delete"),
    ]
)
