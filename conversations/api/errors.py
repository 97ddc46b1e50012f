"""Gives every failure the one shape, {"error": {"code", "detail"}}."""

from collections.abc import Iterator
from typing import Any

from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.db import InterfaceError, OperationalError
from django.http import Http404
from rest_framework.exceptions import APIException, UnsupportedMediaType, ValidationError
from rest_framework.response import Response

from agents_app.knowledge.pages import Unreadable
from agents_app.languages import for_visitor_lazy, override_visitor_language
from agents_app.teamfile import SharedEditRefused, TeamFileError
from conversations.services.errors import Refusal


def error_response(exception: Exception, context: dict[str, Any]) -> Response | None:
    refusal = as_refusal(exception)
    if refusal is None:
        return None
    headers = {"WWW-Authenticate": "Bearer"} if refusal.status == 401 else refusal.headers
    with override_visitor_language(getattr(context["view"], "language", "")):
        error = {"code": refusal.code, "detail": refusal.detail}
    return Response({"error": error}, refusal.status, headers=headers)


def as_refusal(exception: Exception) -> Refusal | None:
    match exception:
        case Refusal():
            return exception
        case SharedEditRefused():
            return Refusal(403, "forbidden", str(exception))
        case TeamFileError():
            return Refusal(400, "bad_team_file", str(exception))
        case Unreadable():
            return Refusal(400, "invalid", str(exception))
        case UnsupportedMediaType():
            advice = "Send the body with Content-Type: application/json, and files as multipart/form-data."
            return Refusal(415, exception.default_code, advice)
        case ValidationError():
            return Refusal(400, "invalid", " ".join(_complaints(exception.detail)))
        case APIException():
            return Refusal(exception.status_code, exception.default_code, str(exception.detail))
        case Http404():
            return Refusal(404, "not_found", "There is no such thing here.")
        case RequestDataTooBig() | TooManyFieldsSent() | TooManyFilesSent():
            return Refusal(413, "too_large", for_visitor_lazy("The request is too large."))
        case RecursionError():
            return Refusal(400, "parse_error", "The JSON is nested too deeply.")
        case OperationalError() | InterfaceError():
            detail = for_visitor_lazy("The database cannot be reached. Try again shortly.")
            return Refusal(503, "unavailable", detail)
    return None


def _complaints(detail: Any, place: str = "") -> Iterator[str]:
    if isinstance(detail, dict):
        for field, inner in detail.items():
            yield from _complaints(inner, place if field == "non_field_errors" else f"{place}.{field}")
    elif isinstance(detail, list):
        for inner in detail:
            yield from _complaints(inner, place)
    else:
        name = place[1:].encode(errors="replace").decode()  # a key of the caller's may be any JSON string
        yield f"{name}: {detail}" if name else str(detail)
