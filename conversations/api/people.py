"""The routes that bring people into a conversation."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.routers import SimpleRouter

from conversations.api import shapes
from conversations.api.auth import KeyOnly
from conversations.api.base import ConversationRoutes
from conversations.api.bodies import Text, body_of
from conversations.services import reaching, staff


class NewStaffMessage(serializers.Serializer):
    text = Text()
    author = Text(help_text="The name that the visitor sees.")
    client_id = Text(allow_null=True, default="", help_text="The same one never makes a second message.")


class NewContact(serializers.Serializer):
    email = Text(help_text="Blank to stop the e-mails.")


@extend_schema(tags=["People"])
class PeopleViewSet(ConversationRoutes):
    @extend_schema(summary="Reply as staff", request=NewStaffMessage, responses=shapes.Message)
    @action(["POST"], detail=True, url_path="staff-messages", permission_classes=[KeyOnly])
    def staff_messages(self, request: Request, id: str) -> Response:
        """Needs no claim. If an agent owns the conversation, this takes it over. Key only."""
        conversation, body = self.conversation, body_of(request, NewStaffMessage)
        message = staff.reply(conversation, body["text"], body["author"], client_id=body["client_id"] or "")
        return Response(message.frame())

    @extend_schema(summary="Talk to a person", request=None, responses=shapes.Conversation)
    @action(["POST"], detail=True)
    def person(self, request: Request, id: str) -> Response:
        """Pass the conversation to a desk, where `options.person` says that an edge allows it."""
        return Response(self.audience.conversation(reaching.call_person(self.conversation)))

    @extend_schema(summary="Leave an e-mail address", request=NewContact, responses=shapes.Conversation)
    @action(["POST"], detail=True)
    def contact(self, request: Request, id: str) -> Response:
        """Staff replies are then mailed to it, with a link to resume."""
        audience, body = self.audience, body_of(request, NewContact)
        return Response(audience.conversation(reaching.leave_address(self.conversation, body["email"])))


router = SimpleRouter()
router.register("conversations", PeopleViewSet, basename="conversation-people")

urlpatterns = router.urls
