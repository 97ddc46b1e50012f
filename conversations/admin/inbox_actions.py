"""What the inbox's buttons do. A plain form is answered with a redirect, and the page's script with JSON."""

from uuid import UUID

from django import forms
from django.contrib import messages
from django.contrib.auth.models import User
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import redirect
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from agents_app.admin.pages import mount
from conversations.admin.inbox import find_conversation, operator, operators_only
from conversations.models import Conversation
from conversations.services.errors import Refusal
from conversations.services.mailboxes.drafts import discard_draft, send_draft
from conversations.services.people import assigning, staff
from conversations.services.people.presence import staff_name

TAKING = ("claim", "take-over")


class References(forms.Form):
    question = forms.UUIDField(required=False)
    draft = forms.IntegerField(required=False)
    # Users' keys, which are of whatever type the project's user model has.
    instead_of = forms.CharField(required=False)
    colleague = forms.CharField(required=False)


@operators_only
@require_POST
def inbox_action(request: HttpRequest, id: UUID, action: str) -> HttpResponse:
    conversation, by_script = find_conversation(request, id), not request.accepts("text/html")
    try:
        _perform(action, conversation, operator(request), request.POST)
    except Refusal as refusal:
        if by_script:
            return refusal_as_json(refusal)
        messages.error(request, refusal.detail)
        return redirect("admin:inbox")
    if by_script:
        return JsonResponse({})
    return redirect("admin:inbox_conversation", id) if action in TAKING else redirect("admin:inbox")


def refusal_as_json(refusal: Refusal) -> JsonResponse:
    return JsonResponse({"error": {"code": refusal.code, "detail": refusal.detail}}, status=refusal.status)


def _perform(action: str, conversation: Conversation, user: User, posted: QueryDict) -> None:
    references = References(posted)
    if not references.is_valid():
        raise _damaged()
    text = posted.get("text", "").replace("\r\n", "\n")  # a form sends every line break as CRLF
    client_id = posted.get("client_id", "")
    match action:
        case "claim":
            staff.claim(conversation, user)
        case "take-over":
            staff.take_over(conversation, user, instead_of=references.cleaned_data["instead_of"])
        case "release":
            staff.release(conversation, user)
        case "reply":
            staff.reply(
                conversation, text, staff_name(user), user, client_id=client_id, files=_file_ids(posted)
            )
        case "note":
            staff.note(conversation, text, staff_name(user), client_id=client_id)
        case "hand-back":
            staff.hand_back(conversation, posted.get("target", ""), user, text)
        case "assign":
            assigning.assign(conversation, references.cleaned_data["colleague"], user, text)
        case "close":
            staff.close(conversation, user)
        case "approve" | "decline":
            staff.decide(conversation, references.cleaned_data["question"], action == "approve", user)
        case "send-draft":
            send_draft(conversation, references.cleaned_data["draft"], user)
        case "discard-draft":
            discard_draft(conversation, references.cleaned_data["draft"], user)
        case _:
            raise Http404


def _file_ids(posted: QueryDict) -> list[UUID]:
    try:
        return [*map(UUID, posted.getlist("files"))]
    except ValueError:
        raise _damaged() from None


def _damaged() -> Refusal:
    return Refusal(400, "invalid", _("This form is damaged. Reload the page."))


mount([path("inbox/<uuid:id>/do/<slug:action>/", inbox_action, name="inbox_action")])
