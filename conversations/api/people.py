"""The routes that bring people into a conversation."""

from uuid import UUID

from django.urls import path
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from conversations.api.auth import KeyOnly, KeyOrToken, caller_of
from conversations.api.bodies import Text, body_of
from conversations.models import Conversation
from conversations.services import reaching, staff
from conversations.services.access import conversation_for
from conversations.services.visibility import Audience


class NewStaffMessage(serializers.Serializer):
    text = Text()
    author = Text(help_text="The name that the visitor sees.")
    client_id = Text(allow_null=True, default="", help_text="The same one never makes a second message.")


class NewContact(serializers.Serializer):
    email = Text(help_text="Blank to stop the e-mails.")


class StaffMessages(APIView):
    permission_classes = [KeyOnly]

    @extend_schema(
        operation_id="send_staff_message", request=NewStaffMessage, responses={201: OpenApiTypes.OBJECT}
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Reply as a member of staff. If an agent owns the conversation, this takes it over."""
        conversation, body = _conversation(request, id), body_of(request, NewStaffMessage)
        message = staff.reply(conversation, body["text"], body["author"], client_id=body["client_id"] or "")
        return Response(message.frame(), 201)


class Person(APIView):
    permission_classes = [KeyOrToken]

    @extend_schema(operation_id="ask_for_person", request=None, responses=OpenApiTypes.OBJECT)
    def post(self, request: Request, id: UUID) -> Response:
        """Pass the conversation to a desk, where `options.person` says that an edge allows it."""
        return _shown(request, reaching.call_person(_conversation(request, id)))


class Contact(APIView):
    permission_classes = [KeyOrToken]

    @extend_schema(operation_id="leave_address", request=NewContact, responses=OpenApiTypes.OBJECT)
    def post(self, request: Request, id: UUID) -> Response:
        """Leave an address, to which staff replies are mailed with a link to resume."""
        conversation, body = _conversation(request, id), body_of(request, NewContact)
        return _shown(request, reaching.leave_address(conversation, body["email"]))


def _conversation(request: Request, id: UUID) -> Conversation:
    return conversation_for(caller_of(request), id, to_act=True)


def _shown(request: Request, conversation: Conversation) -> Response:
    return Response(Audience.of(caller_of(request), conversation).conversation(conversation))


urlpatterns = [
    path("conversations/<uuid:id>/staff-messages/", StaffMessages.as_view()),
    path("conversations/<uuid:id>/person/", Person.as_view()),
    path("conversations/<uuid:id>/contact/", Contact.as_view()),
]
