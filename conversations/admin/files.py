"""Files in the admin: those in a transcript, and those that an operator attaches to a reply."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.urls import path
from django.views.decorators.http import require_POST

from agents_app.admin.pages import admin_page, mount
from conversations.admin.conversations import LIST, VIEW
from conversations.admin.inbox import operators_only
from conversations.admin.inbox_actions import refusal_as_json
from conversations.models import Conversation
from conversations.services.errors import Refusal
from conversations.services.files.serving import file_response
from conversations.services.files.uploads import store_upload


@admin_page(VIEW)
def conversation_file(request: HttpRequest, id: UUID, file: UUID) -> HttpResponse:
    try:
        return file_response(get_object_or_404(Conversation, pk=id), file)
    except Refusal as refusal:
        return HttpResponse(refusal.detail, "text/plain; charset=utf-8", refusal.status)


@operators_only
@require_POST
def inbox_upload(request: HttpRequest, id: UUID) -> HttpResponse:
    try:
        file = store_upload(get_object_or_404(Conversation, pk=id), request.FILES.getlist("file"))
    except Refusal as refusal:
        return refusal_as_json(refusal)
    return JsonResponse(file.info(), status=201)


mount(
    [
        path(f"{LIST}<uuid:id>/files/<uuid:file>/", conversation_file, name="conversation_file"),
        path("inbox/<uuid:id>/files/", inbox_upload, name="inbox_upload"),
    ]
)
