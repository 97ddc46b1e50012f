"""The languages that a request asks for."""

from django.http import HttpRequest
from django.utils.translation.trans_real import parse_accept_lang_header
from rest_framework.request import Request


def wanted_languages(request: HttpRequest | Request, named: str | None) -> list[str]:
    """The one that was named, and then the browser's."""
    accepted = parse_accept_lang_header(request.headers.get("Accept-Language", ""))
    return [named or "", *(tag for tag, weight in accepted if weight)]
