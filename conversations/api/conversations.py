"""A conversation's life: started, found, changed, moved, closed and erased."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response

from agents_app.languages import language_for
from conversations.api import bodies, shapes
from conversations.api.auth import KeyOnly, key_of
from conversations.api.base import ConversationRoutes
from conversations.api.bodies import body_of, query_of
from conversations.api.languages import wanted_languages
from conversations.api.paging import page_response
from conversations.services.access import Caller, replace_token, token_for
from conversations.services.access.key_scope import conversations_as_json, find_conversations
from conversations.services.access.visibility import Audience
from conversations.services.conversations import set_variables, start_for
from conversations.services.handoffs import go_back, move_to
from conversations.services.people import staff
from conversations.services.privacy.erasure import erase
from conversations.services.ratings import rate
from conversations.services.router.dry_run import dry_run


@extend_schema(tags=["Conversations"])
class ConversationViewSet(ConversationRoutes):
    def get_permissions(self) -> Sequence[Any]:
        if self.action == "create":
            return [AllowAny()]
        return [KeyOnly()] if self.action in ("list", "destroy") else super().get_permissions()

    def handle_exception(self, exc: Exception) -> Response:
        if self.action == "create":
            with suppress(Exception):  # the body may name no language, or be what was wrong
                body: Any = self.request.data
                self.language = language_for(body["language"]) or ""
        return super().handle_exception(exc)

    @extend_schema(
        summary="Start a conversation",
        request=bodies.NewConversation,
        responses={201: shapes.ConversationWithToken},
    )
    def create(self, request: Request) -> Response:
        """A public team needs no key, and then takes only `team` and `language`."""
        body = body_of(request, bodies.NewConversation)
        caller = request.auth if isinstance(request.auth, Caller) else None
        conversation = start_for(
            caller,
            body["team"],
            variables=body["variables"],
            user_id=body["user_id"] or "",
            email=(body["email"] or "").strip(),
            languages=wanted_languages(request, body["language"]),
        )
        shown = Audience.of(caller, conversation).conversation(conversation)
        return Response({**shown, "token": token_for(conversation)}, 201)

    @extend_schema(
        summary="List conversations",
        operation_id="conversations_list",
        parameters=[bodies.ConversationQuery],
        responses=shapes.page_of(shapes.Conversation),
    )
    def list(self, request: Request) -> Response:
        """Newest first, without test chats. Key only."""
        query = query_of(request, bodies.ConversationQuery)
        found = find_conversations(key_of(request), query)
        return page_response(request, found, query["limit"], conversations_as_json)

    @extend_schema(summary="Read a conversation", responses=shapes.Conversation)
    def retrieve(self, request: Request, id: str) -> Response:
        """With a token, in the visitor's view."""
        return Response(self.audience.conversation(self.conversation))

    @extend_schema(summary="Erase a conversation", responses={204: None})
    def destroy(self, request: Request, id: str) -> Response:
        """Stops its turn, closes its sockets and deletes all that is stored about it. Key only."""
        erase(self.conversation.id)
        return Response(status=204)

    @extend_schema(summary="Replace the token", request=None, responses=shapes.ConversationWithToken)
    @action(["POST"], detail=True, permission_classes=[KeyOnly])
    def token(self, request: Request, id: str) -> Response:
        """The old token stops working. Key only."""
        conversation = replace_token(self.conversation.id)
        return Response({**self.audience.conversation(conversation), "token": token_for(conversation)})

    @extend_schema(summary="Set variables", request=bodies.VariableChanges, responses=shapes.Conversation)
    @action(["POST"], detail=True, permission_classes=[KeyOnly])
    def variables(self, request: Request, id: str) -> Response:
        """Those not named stay as they are. Key only."""
        audience, body = self.audience, body_of(request, bodies.VariableChanges)
        return Response(audience.conversation(set_variables(self.conversation.id, body["variables"])))

    @extend_schema(summary="Hand off", request=bodies.NewHandoff, responses=shapes.Conversation)
    @action(["POST"], detail=True, permission_classes=[KeyOnly])
    def handoff(self, request: Request, id: str) -> Response:
        """Follows an open edge or, from a desk, goes to any agent. Key only."""
        audience, body = self.audience, body_of(request, bodies.NewHandoff)
        moved = move_to(self.conversation, body["target"], reason=body["reason"], by=str(key_of(request)))
        return Response(audience.conversation(moved))

    @extend_schema(summary="Go back", request=None, responses=shapes.Conversation)
    @action(["POST"], detail=True)
    def back(self, request: Request, id: str) -> Response:
        """Restores the previous owner that spoke."""
        return Response(self.audience.conversation(go_back(self.conversation)))

    @extend_schema(summary="Rate a conversation", request=bodies.NewRating, responses=shapes.Conversation)
    @action(["POST"], detail=True)
    def rating(self, request: Request, id: str) -> Response:
        """Replaces any earlier rating, with its comment."""
        audience, body = self.audience, body_of(request, bodies.NewRating)
        return Response(audience.conversation(rate(self.conversation, body["score"], body["comment"] or "")))

    @extend_schema(summary="Close a conversation", request=None, responses=shapes.Conversation)
    @action(["POST"], detail=True, permission_classes=[KeyOnly])
    def close(self, request: Request, id: str) -> Response:
        """A later message reopens it at the entry agent. Key only."""
        return Response(self.audience.conversation(staff.close(self.conversation)))

    @extend_schema(summary="Ask where a message would go", request=bodies.NextMessage, responses=shapes.Route)
    @action(["POST"], detail=True, permission_classes=[KeyOnly])
    def route(self, request: Request, id: str) -> Response:
        """Calls no model and stores nothing. Key only."""
        return Response(dry_run(self.conversation, body_of(request, bodies.NextMessage)["text"]))
