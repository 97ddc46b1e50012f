"""Excel workbooks for download. Unlike CSV, one can say that a cell is text, whatever it looks like."""

import re
from collections.abc import Iterable, Sequence
from datetime import datetime
from io import BytesIO
from typing import Any, NamedTuple

from django.contrib import messages
from django.contrib.humanize.templatetags.humanize import intcomma
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _

EXPORT = "conversations.export_conversation"  # for any list that holds visitors' words
MAX_ROWS = 10_000
CONTENT_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
PERCENT, DOLLARS, MOMENT = "0.0%", '"$"0.0000', "yyyy-mm-dd hh:mm:ss"
# What XML cannot hold is written as _xHHHH_, and so is the start of any text that looks like that.
NEEDS_ESCAPING = re.compile(r"[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")


class Column(NamedTuple):
    heading: Any
    width: int = 16
    number_format: str = ""


class Sheet(NamedTuple):
    title: str
    columns: Sequence[Column]
    rows: Iterable[Sequence[Any]]


def spreadsheet(name: str, *sheets: Sheet) -> HttpResponse:
    from openpyxl import Workbook  # here, because it takes a quarter of a second to import
    from openpyxl.utils import get_column_letter

    workbook = Workbook(write_only=True)
    for title, columns, rows in sheets:
        page = workbook.create_sheet(title)
        page.freeze_panes = "A2"
        for number, column in enumerate(columns, 1):
            width = max(column.width, len(str(column.heading)) + 2)
            page.column_dimensions[get_column_letter(number)].width = width
        page.append([_cell(page, str(column.heading), column) for column in columns])
        for row in rows:
            page.append([_cell(page, value, column) for value, column in zip(row, columns, strict=True)])
    workbook.save(file := BytesIO())
    disposition = content_disposition_header(True, f"{name}-{timezone.localdate()}.xlsx")
    return HttpResponse(file.getvalue(), CONTENT_TYPE, headers={"Content-Disposition": disposition})


def moment(heading: str) -> Column:
    """A cell has no time zone, so the heading names the reader's."""
    return Column(f"{heading} ({timezone.get_current_timezone_name()})", 20, MOMENT)


def too_many_rows(request: HttpRequest, list_url: str) -> HttpResponse:
    text = _("A spreadsheet holds at most %s rows, and this list has more. Narrow it with the filters.")
    messages.error(request, text % intcomma(MAX_ROWS))
    return redirect(f"{list_url}?{request.GET.urlencode()}")


def _cell(page: Any, value: Any, column: Column) -> Any:
    from openpyxl.cell import WriteOnlyCell

    if value is None or value == "":
        return None
    if isinstance(value, str):
        cell = WriteOnlyCell(page, NEEDS_ESCAPING.sub(lambda found: f"_x{ord(found[0]):04X}_", value))
        cell.data_type = "s"  # not a formula, though it begins with =
        cell.quotePrefix = True  # nor does editing the cell make it one
        return cell
    cell = WriteOnlyCell(page, timezone.make_naive(value) if isinstance(value, datetime) else value)
    cell.number_format = column.number_format or "General"
    return cell
