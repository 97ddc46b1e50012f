from collections.abc import Callable
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from rest_framework.exceptions import NotFound
from rest_framework.pagination import CursorPagination
from rest_framework.request import Request
from rest_framework.response import Response

from conversations.services.errors import Refusal


def page_response(
    request: Request, rows: QuerySet[Any], limit: int, show: Callable[[list[Any]], list[Any]]
) -> Response:
    """One page of the rows, in their own order. `show` takes the whole page, so it can query once."""
    paginator = CursorPagination()
    paginator.ordering, paginator.page_size = tuple(map(str, rows.query.order_by)), limit
    try:
        page = paginator.paginate_queryset(rows, request) or []
    except (NotFound, ValidationError, ValueError, OverflowError):
        raise Refusal(400, "invalid", "cursor: This is not one that `next` gave for this list.") from None
    return Response({"results": show(page), "next": paginator.get_next_link()})
