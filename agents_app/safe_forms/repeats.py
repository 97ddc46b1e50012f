"""A form that is sent twice acts once, and both requests get the same answer.

Each drawing of a page has its own ticket. The same ticket with the same values is a double click or a reload.
"""

import hashlib
import time
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.template.response import TemplateResponse
from django.utils import timezone
from django.utils.safestring import SafeData, SafeString
from django.utils.translation import gettext as _

from agents_app.safe_forms.pages import is_refusal
from agents_app.safe_forms.records import Record

TICKET = "_ticket"
NOT_VALUES = {"csrfmiddlewaretoken", "_save", "_continue", "_addanother"}
SHOWN_AGAIN_SECONDS = 600  # after that, a reload of a forgotten tab must not bring back a key
LONGEST_WAIT = timedelta(minutes=3)  # for a first request whose worker may have died
POLL_SECONDS = 0.1


def act_once(
    request: HttpRequest, respond: Callable[[], HttpResponse], site: admin.AdminSite
) -> HttpResponse:
    if not request.POST.get(TICKET):
        return respond()
    record = Record(request.user.pk, request.get_full_path(), _values(request), _files(request))
    if not record.create():
        return _first_answer(request, record, site)
    try:
        response = respond()
    except (PermissionDenied, Http404):
        record.rows.delete()
        raise
    except BaseException:
        record.write(None)  # it may have acted before it failed
        raise
    # A refused form may be tried again. So may one sent by a script, whose page keeps its ticket.
    record.write(
        _stored(request, response), expire=is_refusal(response) or isinstance(response, JsonResponse)
    )
    return response


def _values(request: HttpRequest) -> list[Any]:
    return sorted(pair for pair in request.POST.lists() if pair[0] not in NOT_VALUES)


def _files(request: HttpRequest) -> list[Any]:
    digests = []
    for name, uploads in request.FILES.lists():
        for upload in uploads:
            digest = hashlib.file_digest(upload, "sha256")
            upload.seek(0)
            digests.append((name, upload.name, digest.hexdigest()))
    return digests


def _stored(request: HttpRequest, response: HttpResponse) -> dict[str, Any] | None:
    if response.streaming:
        return None
    return {
        "status": response.status_code,
        "headers": dict(response.headers),
        "content": response.content.decode("latin-1"),
        "messages": _unshown_messages(request),
    }


def _unshown_messages(request: HttpRequest) -> list[list[Any]]:
    storage: Any = messages.get_messages(request)
    if storage.used:
        return []
    unshown = list(storage)
    storage.used = False
    for message in unshown:
        message.message = str(message.message)  # once read, a lazy text is no longer translated for storing
    return [[each.level, each.message, isinstance(each.message, SafeData)] for each in unshown]


def _first_answer(request: HttpRequest, record: Record, site: admin.AdminSite) -> HttpResponse:
    while record.rows.filter(sealed="", created_at__gt=timezone.now() - LONGEST_WAIT).exists():
        time.sleep(POLL_SECONDS)
    if not (answer := record.read(SHOWN_AGAIN_SECONDS)):
        context = {**site.each_context(request), "title": _("Already sent")}
        return TemplateResponse(request, "admin/handoff/already_sent.html", context, status=409)
    # Messages travel in a cookie, and a browser drops the answer to the first click of two.
    arrived = _unshown_messages(request)
    for level, text, is_html in answer["messages"]:
        if [level, text, is_html] not in arrived:
            messages.add_message(request, level, SafeString(text) if is_html else text)
    status, headers = answer["status"], answer["headers"]
    if "Location" in headers:
        return HttpResponseRedirect(headers["Location"], status=status)
    return HttpResponse(answer["content"].encode("latin-1"), status=status, headers=headers)
