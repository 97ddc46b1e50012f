"""The inbox's pages. Each has a part that its script keeps fetching, which keeps the operator online."""

import json
from datetime import timedelta
from typing import Any, cast
from urllib.parse import urlencode, urlsplit
from uuid import UUID

from django.contrib.auth.models import User
from django.contrib.auth.signals import user_logged_out
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.urls import path, reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from agents_app.admin.pages import Crumb, admin_page, mount, render_page, set_breadcrumbs
from agents_app.spec import TeamSpec
from conversations.models import Conversation, Question
from conversations.services.access import staff_token_for
from conversations.services.notifications.mail import can_mail
from conversations.services.notifications.plain_text import plain_text
from conversations.services.people import assigning, canned_replies, inbox, presence
from conversations.services.people.drafts import drafting_model
from conversations.services.people.inbox import with_overview
from conversations.services.teams import current_team, name_of

ROWS = 50
EARLIER_ROWS = 5

operators_only = admin_page("conversations.answer_conversation")


def operator(request: HttpRequest) -> User:
    """The signed-in operator, who is hereby seen to be online."""
    user = cast(User, request.user)
    presence.check_in(user)
    return user


def find_conversation(request: HttpRequest, id: UUID) -> Conversation:
    return get_object_or_404(Conversation, pk=id)


@receiver(user_logged_out)
def go_offline(user: User | None, **kwargs: Any) -> None:
    if user:
        presence.check_out(user)


@operators_only
def inbox_page(request: HttpRequest) -> HttpResponse:
    return render_page(request, "admin/inbox/inbox.html", _("Inbox"), _queues(request))


@operators_only
def inbox_queues(request: HttpRequest) -> HttpResponse:
    return render(request, "admin/inbox/queues.html", _queues(request))


@operators_only
def inbox_conversation(request: HttpRequest, id: UUID) -> HttpResponse:
    user = operator(request)
    context = _panel(user, id)
    conversation = context["conversation"]
    context["session"] = _session(request, conversation)
    context["colleagues"] = _colleagues(conversation, user)
    context["can_draft"] = drafting_model(context["spec"]) is not None
    context["has_canned_replies"] = canned_replies.usable_in(conversation).exists()
    title = _visitor(conversation)
    set_breadcrumbs(request, Crumb(_("Inbox"), reverse("admin:inbox")), Crumb(title))
    return render_page(request, "admin/inbox/conversation.html", title, context)


@operators_only
def inbox_panel(request: HttpRequest, id: UUID) -> HttpResponse:
    return render(request, "admin/inbox/panel.html", _panel(operator(request), id))


@operators_only
def inbox_session(request: HttpRequest, id: UUID) -> HttpResponse:
    """A new token, for a page whose operator has signed in again."""
    return JsonResponse(_session(request, find_conversation(request, id)))


def _session(request: HttpRequest, conversation: Conversation) -> dict[str, Any]:
    return {"id": conversation.id, "token": staff_token_for(request.session, conversation)}


def _colleagues(conversation: Conversation, user: User) -> list[tuple[str, Any]]:
    others = assigning.who_may_answer(conversation).exclude(pk=user.pk)
    return sorted((presence.staff_name(colleague), colleague.pk) for colleague in others)


def _shared(user: User) -> dict[str, Any]:
    return {
        "attention": inbox.needing_attention(user),
        "a_minute_ago": timezone.now() - timedelta(minutes=1),
    }


def _queues(request: HttpRequest) -> dict[str, Any]:
    user = operator(request)
    questions = inbox.for_operator(user, inbox.approvals())
    approvals = _paged(request, "approvals", questions.select_related("turn__conversation"))
    colleagues = presence.online_operators(presence.teams_answered_by(user))
    return {
        **_shared(user),
        "online": [presence.staff_name(colleague) for colleague in colleagues],
        "approvals": {**approvals, "rows": [_approval(question) for question in approvals["page"]]},
        "drafts": _queue(request, "drafts", inbox.with_mail_drafts(user)),
        "waiting": _queue(request, "waiting", inbox.waiting_for_anyone_but(user)),
        "yours": _queue(request, "yours", inbox.belonging_to(user)),
        "others": _queue(request, "others", inbox.with_others(user)),
        "agents": _queue(request, "agents", inbox.with_agents(user)),
    }


def _queue(request: HttpRequest, name: str, conversations: QuerySet[Conversation]) -> dict[str, Any]:
    shown = with_overview(conversations).select_related("claimed_by", "assigned_to").defer("stored_state")
    queue = _paged(request, name, shown)
    teams = {(row.team_id, row.channel): row for row in queue["page"]}
    specs = {key: current_team(row) for key, row in teams.items()}
    return {**queue, "rows": [_described(row, specs[row.team_id, row.channel]) for row in queue["page"]]}


def _paged(request: HttpRequest, name: str, rows: QuerySet[Any]) -> dict[str, Any]:
    """Each queue has a page number of its own in the address. One that has shrunk shows its last page."""
    page = Paginator(rows, ROWS).get_page(request.GET.get(name))

    def query_for(number: int) -> str:
        return urlencode({**request.GET.dict(), name: number})

    return {
        "page": page,
        "count": page.paginator.count,
        "previous": page.has_previous() and query_for(page.number - 1),
        "next": page.has_next() and query_for(page.number + 1),
    }


def _panel(user: User, id: UUID) -> dict[str, Any]:
    shown = with_overview(Conversation.objects.select_related("claimed_by", "assigned_to"))
    conversation = get_object_or_404(shown, pk=id)
    return {
        **_described(conversation, current_team(conversation)),
        **_shared(user),
        "approvals": [_approval(question) for question in inbox.approvals().filter(turn__conversation=id)],
        "mail_draft": _mail_draft(conversation),
        "can_mail": can_mail(conversation),
        "is_mine": conversation.claimed_by == user,
        "online_ids": " ".join(str(each.pk) for each in presence.online_operators([conversation.team_id])),
        "earlier": Paginator(with_overview(inbox.earlier_conversations(conversation)), EARLIER_ROWS).page(1),
    }


def _described(conversation: Conversation, team: TeamSpec) -> dict[str, Any]:
    owner, holder = conversation.owner, conversation.claimed_by
    return {
        "conversation": conversation,
        "spec": team,
        "visitor": _visitor(conversation),
        "owner": name_of(team, owner),
        "holder": holder and presence.staff_name(holder),
        "assignee": conversation.assigned_to and presence.staff_name(conversation.assigned_to),
        # As pairs, because a template would take a fact named "items" for the method.
        "facts": list(conversation.facts.items()),
        "variables": list(conversation.variables.items()),
    }


def _mail_draft(conversation: Conversation) -> dict[str, Any] | None:
    draft = conversation.visitor_email and inbox.mail_drafts().filter(conversation=conversation).first()
    if not draft:
        return None
    return {"pk": draft.pk, "why": draft.get_hold_display(), "text": plain_text(draft.text)}


def _approval(question: Question) -> dict[str, Any]:
    """Shows the stored call, which is the one that will run. As JSON, no character in it can hide."""
    call, conversation = question.call or {}, question.turn.conversation
    return {
        **_described(conversation, current_team(conversation)),
        "question": question,
        "host": urlsplit(call["destination"].partition(" ")[2]).hostname,
        "arguments": _exactly(call["arguments"]),
        "trusted": _exactly(call["variables"]),
    }


def _exactly(values: dict[str, Any]) -> str:
    lines = json.dumps(values, indent=2, ensure_ascii=False) if values else ""
    return "".join(c if c.isprintable() or c == "\n" else json.dumps(c)[1:-1] for c in lines)


def _visitor(conversation: Conversation) -> str:
    if conversation.is_by_email and conversation.visitor_email:
        return conversation.visitor_email
    return conversation.user_id or _("Visitor %s") % conversation


mount(
    [
        path("inbox/", inbox_page, name="inbox"),
        path("inbox/queues/", inbox_queues, name="inbox_queues"),
        path("inbox/<uuid:id>/", inbox_conversation, name="inbox_conversation"),
        path("inbox/<uuid:id>/panel/", inbox_panel, name="inbox_panel"),
        path("inbox/<uuid:id>/session/", inbox_session, name="inbox_session"),
    ]
)
