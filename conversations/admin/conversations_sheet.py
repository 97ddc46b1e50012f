"""The list of conversations as a spreadsheet."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import path, reverse
from django.utils.translation import gettext as _

from agents_app.access.roles import teams_for
from agents_app.admin.pages import admin_page, mount
from conversations.admin import spreadsheets
from conversations.admin.conversations import LIST, NAME, VIEW
from conversations.admin.conversations_filters import SearchForm
from conversations.admin.spreadsheets import DOLLARS, EXPORT, Column, Sheet, moment
from conversations.reports import search
from conversations.reports.wording import Names


@admin_page(VIEW, EXPORT)
def conversations_sheet(request: HttpRequest) -> HttpResponse:
    form = SearchForm(request.GET, teams_for(request.user, VIEW, EXPORT))
    list_url = reverse(f"admin:{NAME}_changelist")
    if not form.is_valid():
        return redirect(f"{list_url}?{request.GET.urlencode()}")  # which names the mistake
    found = search.find_conversations(form.scope(), form.cleaned_data)
    ids = list(found.values_list("pk", flat=True)[: spreadsheets.MAX_ROWS + 1])
    if len(ids) > spreadsheets.MAX_ROWS:
        return spreadsheets.too_many_rows(request, list_url)
    columns = [
        Column(_("Id"), 38),
        moment(_("Started")),
        moment(_("Last active")),
        *map(Column, [_("Team"), _("Channel"), _("Status"), _("Last with"), _("Visitor"), _("E-mail")]),
        Column(_("First message"), 60),
        Column(_("Messages"), 10),
        Column(_("Resolved without people")),
        Column(_("Passed to people from")),
        Column(_("First response by staff, in seconds")),
        Column(_("Cost"), 10, DOLLARS),
        Column(_("Rating"), 8),
        Column(_("Comment"), 60),
    ]
    rows = (_cells(row, form.names) for row in search.rows_to_export(ids))
    return spreadsheets.spreadsheet("conversations", Sheet(_("Conversations"), columns, rows))


def _cells(row: Any, names: Names) -> list[Any]:
    return [
        str(row.pk),
        row.created_at,
        row.updated_at,
        str(row.team),
        row.get_channel_display(),
        row.get_status_display(),
        names.of(row.team_id, row.owner, row.updated_at),
        row.user_id,
        row.visitor_email,
        row.opening,
        row.message_count,
        row.resolved,
        row.escalated_from and names.of(row.team_id, row.escalated_from, row.created_at),
        row.first_response_seconds,
        row.cost,
        row.rating,
        row.rating_comment,
    ]


mount([path(f"{LIST}spreadsheet/", conversations_sheet, name="conversations_sheet")])
