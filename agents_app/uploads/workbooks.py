"""Reading and writing .xlsx files as rows of text."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime, time
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from django.utils.translation import gettext as _
from openpyxl import Workbook, load_workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter
from openpyxl.utils.escape import unescape

from agents_app.uploads.content import MAX_ENTRIES, MAX_TEXT_LENGTH, UploadError

Row = tuple[int, list[str]]  # its number as a spreadsheet shows it, and its cells

MAX_UNPACKED_MEGABYTES = 30
MAX_COLUMNS = 50
MAX_ROWS = 4 * MAX_ENTRIES  # leaves room for empty ones


def too_many_rows() -> UploadError:
    return UploadError(_("The file has more than {:,} rows. Split it into parts.").format(MAX_ENTRIES))


def read_workbook(data: bytes) -> dict[str, list[Row]]:
    """The rows that hold something, for each visible sheet."""
    try:
        if sum(part.file_size for part in ZipFile(BytesIO(data)).infolist()) > MAX_UNPACKED_MEGABYTES << 20:
            raise UploadError(_("Unpacked, the workbook is larger than %d MB.") % MAX_UNPACKED_MEGABYTES)
        workbook = load_workbook(BytesIO(data), read_only=True, data_only=True)
        return {s.title: list(_rows(s)) for s in workbook.worksheets if s.sheet_state == "visible"}
    except UploadError:
        raise
    except Exception as error:  # a damaged workbook fails in zip, zlib, XML or openpyxl, each in its own way
        raise UploadError(
            _("This is not a readable .xlsx workbook. Save it again as .xlsx or CSV.")
        ) from error


def _rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # some programs state them wrongly
    for number, cells in enumerate(sheet.iter_rows(max_col=MAX_COLUMNS), start=1):
        if number > 1 << 20:  # past the last row that a sheet can have
            raise too_many_rows()
        if any(cell.value is not None for cell in cells):
            if number > MAX_ROWS:
                raise too_many_rows()
            yield number, [_as_shown(cell) for cell in cells]


def _as_shown(cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if cell.data_type == "e":
        raise UploadError(_("Cell {} shows the error {}.").format(cell.coordinate, value))
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime):
        return str(value.date() if value.time() == time() else value)
    if isinstance(value, int | float):
        return _number(value, cell.number_format)
    return unescape(str(value)).replace("\r\n", "\n")


def _number(value: float, number_format: str) -> str:
    """Keep what a simple format shows: 007, 1.10, 15%."""
    if match := re.fullmatch(r"(0+)(?:\.(0+))?(%?)", number_format):
        whole, decimals, percent = match.groups("")
        width = len(whole) + (len(decimals) + 1 if decimals else 0)
        return f"{value * 100 if percent else value:0{width}.{len(decimals)}f}{percent}"
    return f"{value:.15g}"


def write_workbook(sheets: Mapping[str, Iterable[Sequence[str]]]) -> bytes:
    """Every cell is typed as text, so none runs as a formula. The first row of a sheet is its header."""
    workbook = Workbook()
    workbook.remove(workbook.worksheets[0])
    for title, rows in sheets.items():
        sheet = workbook.create_sheet(title)
        for number, row in enumerate(rows, start=1):
            for column, text in enumerate(row, start=1):
                _write_text(sheet.cell(number, column), text)
        for cell in sheet[1]:
            cell.font = Font(bold=True)
            sheet.column_dimensions[get_column_letter(cell.column)].width = 60
        sheet.freeze_panes = "A2"
    stream = BytesIO()
    workbook.save(stream)
    return stream.getvalue()


def _write_text(cell: Any, text: str) -> None:
    if len(text) > MAX_TEXT_LENGTH:
        raise UploadError(_("“%s…” is too long for a spreadsheet. Export the team instead.") % text[:40])
    cell.value = ILLEGAL_CHARACTERS_RE.sub(" ", text.replace("\r\n", "\n"))
    cell.data_type = "s"
    cell.quotePrefix = True  # still text after someone edits it
    cell.alignment = Alignment(wrap_text=True, vertical="top")
