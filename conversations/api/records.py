"""Reading what has happened in a conversation."""

from drf_spectacular.utils import extend_schema
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from conversations.api import bodies, shapes
from conversations.api.auth import KeyOnly
from conversations.api.base import ConversationRoutes
from conversations.api.bodies import query_of, valid
from conversations.api.paging import page_response
from conversations.services.privacy.export import export_conversation, receipt_as_json, receipts_of

EVENTS_PER_PAGE = 500


@extend_schema(tags=["History"])
class RecordViewSet(ConversationRoutes):
    @extend_schema(
        summary="List events",
        operation_id="conversations_events_list",
        parameters=[bodies.EventQuery],
        responses=shapes.page_of(shapes.Event),
    )
    @action(["GET"], detail=True)
    def events(self, request: Request, id: str) -> Response:
        """The same events as on the websocket, in order. The visitor's view has gaps in `seq`."""
        after = valid(bodies.EventQuery(data=request.query_params))["after"]
        page = list(self.conversation.events.filter(seq__gt=after).order_by("seq")[:EVENTS_PER_PAGE])
        more = len(page) == EVENTS_PER_PAGE
        following = replace_query_param(request.build_absolute_uri(), "after", page[-1].seq) if more else None
        results = [shown for event in page if (shown := self.audience.frame(event.frame()))]
        return Response({"results": results, "next": following})

    @extend_schema(
        summary="List receipts",
        operation_id="conversations_receipts_list",
        parameters=[bodies.PageQuery],
        responses=shapes.page_of(shapes.Receipt),
    )
    @action(["GET"], detail=True, permission_classes=[KeyOnly])
    def receipts(self, request: Request, id: str) -> Response:
        """For each handoff: who decided and why, and what the receiver was sent. Key only."""
        receipts, query = receipts_of(self.conversation), query_of(request, bodies.PageQuery)
        return page_response(request, receipts, query["limit"], lambda page: [*map(receipt_as_json, page)])

    @extend_schema(summary="Export a conversation", responses=shapes.Export)
    @action(["GET"], detail=True, permission_classes=[KeyOnly])
    def export(self, request: Request, id: str) -> Response:
        """All that is stored about it, in one document. Key only."""
        return Response(export_conversation(self.conversation))
