"""Hands a file to someone who may read its conversation, in a way that no browser runs."""

from uuid import UUID

from django.http import HttpResponse
from django.utils.http import content_disposition_header

from agents_app.languages import for_visitor_lazy
from conversations.models import Conversation
from conversations.services.errors import Refusal
from conversations.services.files import storage

POLICY = "default-src 'none'; sandbox"


def file_response(conversation: Conversation, file_id: UUID | str) -> HttpResponse:
    """Only an image is shown in place, and under the type that its bytes were found to have."""
    file = conversation.attachments.filter(pk=file_id).defer("text").first()
    if file is None:
        raise Refusal(404, "not_found", for_visitor_lazy("This conversation has no such file."))
    storage.release_connection()
    headers = {
        "Content-Type": file.content_type,
        "Content-Disposition": content_disposition_header(not file.is_image, file.name),
        "Content-Security-Policy": POLICY,
        "Cache-Control": "private, no-store",  # so that erasure leaves no copy
    }
    return HttpResponse(storage.read(file.id), headers=headers)
