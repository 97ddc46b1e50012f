"""Talking: messages, the turns that answer them, and the questions that turns wait on."""

from typing import Any
from uuid import UUID

from django.http import HttpResponseBase
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from conversations.api import bodies, shapes
from conversations.api.auth import caller_of
from conversations.api.base import ConversationRoutes
from conversations.api.bodies import body_of, query_of
from conversations.api.paging import page_response
from conversations.api.responses import turn_response
from conversations.models import Event, Turn
from conversations.services.access.streams import Access
from conversations.services.access.visibility import Audience
from conversations.services.errors import Refusal
from conversations.services.questions import answer_question
from conversations.services.turns import accept_message, cancel_turn, retry_turn

TURN = r"turns/(?P<turn>[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})"
TURN_ID = OpenApiParameter("turn", UUID, OpenApiParameter.PATH)


@extend_schema(tags=["Messages and turns"])
class TurnViewSet(ConversationRoutes):
    @extend_schema(summary="Send a message", request=bodies.NewMessage, responses=shapes.TURN_OR_STREAM)
    @action(["POST"], detail=True)
    def messages(self, request: Request, id: str) -> HttpResponseBase:
        """Answers once the turn ends or waits. A provider's failure is a 200 with a `failed` turn."""
        audience, body = self.audience, body_of(request, bodies.NewMessage)
        turn = accept_message(
            self.conversation.id,
            body["text"],
            body["client_id"] or "",
            files=body["files"],
            merge=body["merge"],
        )
        return self._respond(turn, audience, body)

    @extend_schema(
        summary="List messages",
        operation_id="conversations_messages_list",
        parameters=[bodies.PageQuery],
        responses=shapes.page_of(shapes.Message),
    )
    @messages.mapping.get
    def list_messages(self, request: Request, id: str) -> Response:
        """The `message` events, oldest first."""

        def show(page: list[Event]) -> list[object]:
            return [shown for event in page if (shown := self.audience.frame(event.frame()))]

        messages = self.conversation.events.filter(type="message").order_by("seq")
        return page_response(request, messages, query_of(request, bodies.PageQuery)["limit"], show)

    @extend_schema(
        summary="List turns",
        operation_id="conversations_turns_list",
        parameters=[bodies.PageQuery],
        responses=shapes.page_of(shapes.Turn),
    )
    @action(["GET"], detail=True)
    def turns(self, request: Request, id: str) -> Response:
        """Oldest first."""
        turns, query = self.conversation.turns.order_by("number"), query_of(request, bodies.PageQuery)
        return page_response(request, turns, query["limit"], lambda page: [*map(self.audience.turn, page)])

    @extend_schema(summary="Read a turn", parameters=[TURN_ID], responses=shapes.Turn)
    @action(["GET"], detail=True, url_path=TURN)
    def turn(self, request: Request, id: str, turn: str) -> Response:
        """Poll this after a 202."""
        return Response(self.audience.turn(self._find(turn)))

    @extend_schema(
        summary="Retry a failed or stopped turn",
        parameters=[TURN_ID],
        request=bodies.Streamable,
        responses=shapes.TURN_OR_STREAM,
    )
    @action(["POST"], detail=True, url_path=TURN + "/retry")
    def retry(self, request: Request, id: str, turn: str) -> HttpResponseBase:
        """A new turn for the last message, if its turn is `retryable`."""
        audience, body = self.audience, body_of(request, bodies.Streamable)
        return self._respond(retry_turn(self._find(turn)), audience, body)

    @extend_schema(summary="Answer a question", request=bodies.NewAnswer, responses=shapes.TURN_OR_STREAM)
    @action(["POST"], detail=True)
    def answers(self, request: Request, id: str) -> HttpResponseBase:
        """The turn goes on. The first answer wins, and a token cannot give a staff approval."""
        audience, body = self.audience, body_of(request, bodies.NewAnswer)
        turn = answer_question(self.conversation.id, body["question"], body["accept"], as_staff=audience.full)
        return self._respond(turn, audience, body)

    @extend_schema(summary="Cancel the turn", request=None, responses=shapes.Conversation)
    @action(["POST"], detail=True)
    def cancel(self, request: Request, id: str) -> Response:
        """Ends the turn that is running or waiting, if any."""
        return Response(self.audience.conversation(cancel_turn(self.conversation.id)))

    def _respond(self, turn: Turn, audience: Audience, body: dict[str, Any]) -> HttpResponseBase:
        access = Access(caller_of(self.request), self.conversation.team_id)
        return turn_response(turn, audience, access, stream=body["stream"], wait=body["wait"])

    def _find(self, turn_id: str) -> Turn:
        if turn := self.conversation.turns.filter(pk=turn_id).first():
            return turn
        raise Refusal(404, "not_found", "This conversation has no such turn.")
