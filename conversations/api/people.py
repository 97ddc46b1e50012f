"""The routes that bring people into a conversation."""

from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from conversations.api import bodies, shapes
from conversations.api.auth import KeyOnly
from conversations.api.base import ConversationRoutes
from conversations.api.bodies import body_of
from conversations.services.people import escalation, staff


@extend_schema(tags=["People"])
class PeopleViewSet(ConversationRoutes):
    @extend_schema(summary="Reply as staff", request=bodies.NewStaffMessage, responses=shapes.Message)
    @action(["POST"], detail=True, url_path="staff-messages", permission_classes=[KeyOnly])
    def staff_messages(self, request: Request, id: str) -> Response:
        """Needs no claim. If an agent owns the conversation, this takes it over. Key only."""
        conversation, body = self.conversation, body_of(request, bodies.NewStaffMessage)
        message = staff.reply(
            conversation, body["text"], body["author"], client_id=body["client_id"] or "", files=body["files"]
        )
        return Response(message.frame())

    @extend_schema(summary="Talk to a person", request=None, responses=shapes.Conversation)
    @action(["POST"], detail=True)
    def person(self, request: Request, id: str) -> Response:
        """Pass the conversation to a desk, where `options.person` says that an edge allows it."""
        return Response(self.audience.conversation(escalation.call_person(self.conversation)))

    @extend_schema(
        summary="Leave an e-mail address", request=bodies.NewContact, responses=shapes.Conversation
    )
    @action(["POST"], detail=True)
    def contact(self, request: Request, id: str) -> Response:
        """Staff replies are then mailed to it, with a link to resume."""
        audience, body = self.audience, body_of(request, bodies.NewContact)
        return Response(audience.conversation(escalation.leave_address(self.conversation, body["email"])))
