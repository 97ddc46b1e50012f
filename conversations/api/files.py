"""Images and documents: uploaded first, and then named in a message."""

from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.decorators import action
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from agents_app.languages import for_visitor_lazy
from conversations.api import bodies, shapes
from conversations.api.base import ConversationRoutes
from conversations.services.errors import Refusal
from conversations.services.files.serving import file_response
from conversations.services.files.uploads import store_upload

FILE = r"files/(?P<file>[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})"


@extend_schema(tags=["Files"])
class FileViewSet(ConversationRoutes):
    @extend_schema(summary="Upload a file", request=bodies.NewFile, responses={201: shapes.File})
    @action(["POST"], detail=True, parser_classes=[MultiPartParser])
    def files(self, request: Request, id: str) -> Response:
        """Give its `id` in a message's `files` within a day. A token needs the team's `chat.uploads`."""
        if not (self.audience.full or self.audience.team.chat.uploads):
            raise Refusal(403, "uploads_off", for_visitor_lazy("This chat does not take files."))
        return Response(store_upload(self.conversation, request.FILES.getlist("file")).info(), 201)

    @extend_schema(
        summary="Download a file",
        parameters=[OpenApiParameter("file", UUID, OpenApiParameter.PATH)],
        responses={(200, "*/*"): bytes},
    )
    @action(["GET"], detail=True, url_path=FILE)
    def file(self, request: Request, id: str, file: str) -> HttpResponse:
        """As it was uploaded."""
        return file_response(self.conversation, file)
