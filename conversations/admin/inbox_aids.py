"""What the inbox's scripts fetch to help an operator: alerts, canned replies and a model's draft."""

import time
from uuid import UUID

from asgiref.sync import async_to_sync
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from agents_app.admin.pages import mount
from conversations.admin.inbox import find_conversation, operator, operators_only
from conversations.admin.inbox_actions import refusal_as_json
from conversations.services.errors import Refusal
from conversations.services.people import canned_replies, inbox
from conversations.services.people.drafts import draft_reply


@operators_only
def inbox_alerts(request: HttpRequest) -> HttpResponse:
    """Desktops show these on a locked screen too, so they hold nothing about the visitor."""
    titles = {
        "waiting": _("A visitor is waiting"),
        "written": _("Your visitor has written"),
        "assigned": _("A conversation was assigned to you"),
        "draft": _("An e-mail draft needs review"),
        "approval": _("An action needs approval"),
    }
    as_of = time.time()
    alerts = [
        {
            "key": alert.key,
            "title": titles[alert.kind],
            "team": alert.team,
            "url": reverse("admin:inbox_conversation", args=[alert.conversation_id]),
        }
        for alert in inbox.alerts_for(operator(request))
    ]
    return JsonResponse({"as_of": as_of, "alerts": alerts})


@operators_only
def inbox_canned_replies(request: HttpRequest, id: UUID) -> HttpResponse:
    replies = canned_replies.filled_for(find_conversation(request, id), operator(request))
    return JsonResponse({"replies": [{"shortcut": name, "text": text} for name, text in replies.items()]})


@operators_only
@require_POST
def inbox_draft(request: HttpRequest, id: UUID) -> HttpResponse:
    try:
        draft = async_to_sync(draft_reply)(find_conversation(request, id))
    except Refusal as refusal:
        return refusal_as_json(refusal)
    sources = [{"title": page.title, "url": page.url} for page in draft.pages]
    return JsonResponse({"text": draft.text, "sources": sources, "complete": draft.complete})


mount(
    [
        path("inbox/alerts/", inbox_alerts, name="inbox_alerts"),
        path("inbox/<uuid:id>/canned/", inbox_canned_replies, name="inbox_canned_replies"),
        path("inbox/<uuid:id>/draft/", inbox_draft, name="inbox_draft"),
    ]
)
