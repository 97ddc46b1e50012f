from collections.abc import Sequence
from functools import cached_property
from typing import Any

from django.http import HttpResponseBase
from django.shortcuts import get_object_or_404
from rest_framework.decorators import action
from rest_framework.permissions import AllowAny
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.viewsets import ViewSet

from conversations.api import bodies
from conversations.api.auth import KeyOnly, KeyOrToken, caller_of
from conversations.api.bodies import body_of
from conversations.api.responses import turn_response
from conversations.models import Conversation
from conversations.services.access import Caller, conversation_for, replace_token, token_for
from conversations.services.moves import go_back, move_to
from conversations.services.questions import answer_question
from conversations.services.starting import start_for
from conversations.services.turns import accept_message, cancel_turn, retry_turn
from conversations.services.visibility import Audience

EVENTS_PER_PAGE = 500
TURN = r"turns/(?P<turn>[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})"


class ConversationViewSet(ViewSet):
    permission_classes = [KeyOrToken]
    lookup_field = "id"

    def get_permissions(self) -> Sequence[Any]:
        return [AllowAny()] if self.action == "create" else super().get_permissions()

    @cached_property
    def conversation(self) -> Conversation:
        return conversation_for(
            caller_of(self.request), self.kwargs["id"], to_act=self.request.method != "GET"
        )

    @cached_property
    def audience(self) -> Audience:
        return Audience.of(caller_of(self.request), self.conversation)

    def create(self, request: Request) -> Response:
        body = body_of(request, bodies.NewConversation)
        caller = request.auth if isinstance(request.auth, Caller) else None
        conversation = start_for(
            caller, body["team"], variables=body["variables"], user_id=body["user_id"] or ""
        )
        shown = Audience.of(caller, conversation).conversation(conversation)
        return Response({**shown, "token": token_for(conversation)}, 201)

    def retrieve(self, request: Request, id: str) -> Response:
        return Response(self.audience.conversation(self.conversation))

    @action(["POST"], detail=True, permission_classes=[KeyOnly])
    def token(self, request: Request, id: str) -> Response:
        conversation = replace_token(self.conversation.id)
        return Response({**self.audience.conversation(conversation), "token": token_for(conversation)})

    @action(["POST"], detail=True)
    def messages(self, request: Request, id: str) -> HttpResponseBase:
        audience, body = self.audience, body_of(request, bodies.NewMessage)
        turn = accept_message(self.conversation.id, body["text"], body["client_id"] or "")
        return turn_response(turn, audience, stream=body["stream"])

    @action(["GET"], detail=True, url_path=TURN)
    def turn(self, request: Request, id: str, turn: str) -> Response:
        return Response(self.audience.turn(get_object_or_404(self.conversation.turns, pk=turn)))

    @action(["POST"], detail=True, url_path=TURN + "/retry")
    def retry(self, request: Request, id: str, turn: str) -> HttpResponseBase:
        audience, body = self.audience, body_of(request, bodies.Streamable)
        failed = get_object_or_404(self.conversation.turns, pk=turn)
        return turn_response(retry_turn(failed), audience, stream=body["stream"])

    @action(["POST"], detail=True)
    def answers(self, request: Request, id: str) -> HttpResponseBase:
        audience, body = self.audience, body_of(request, bodies.NewAnswer)
        turn = answer_question(self.conversation.id, body["question"], body["accept"], as_staff=audience.full)
        return turn_response(turn, audience, stream=body["stream"])

    @action(["GET"], detail=True)
    def events(self, request: Request, id: str) -> Response:
        after = bodies.valid(bodies.EventQuery(data=request.query_params))["after"]
        page = list(self.conversation.events.filter(seq__gt=after).order_by("seq")[:EVENTS_PER_PAGE])
        more = len(page) == EVENTS_PER_PAGE
        return Response(
            {
                "results": [shown for event in page if (shown := self.audience.frame(event.frame()))],
                "next": replace_query_param(request.build_absolute_uri(), "after", page[-1].seq)
                if more
                else None,
            }
        )

    @action(["POST"], detail=True, permission_classes=[KeyOnly])
    def handoff(self, request: Request, id: str) -> Response:
        audience, body = self.audience, body_of(request, bodies.NewHandoff)
        moved = move_to(
            self.conversation, body["target"], reason=body["reason"], by=str(caller_of(request).key)
        )
        return Response(audience.conversation(moved))

    @action(["POST"], detail=True)
    def back(self, request: Request, id: str) -> Response:
        return Response(self.audience.conversation(go_back(self.conversation)))

    @action(["POST"], detail=True)
    def cancel(self, request: Request, id: str) -> Response:
        return Response(self.audience.conversation(cancel_turn(self.conversation.id)))
