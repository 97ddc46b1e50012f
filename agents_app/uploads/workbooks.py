"""Writing rows of text as an .xlsx file."""

from collections.abc import Iterable, Mapping, Sequence
from io import BytesIO
from typing import Any

from django.utils.translation import gettext as _
from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter

from agents_app.uploads.content import MAX_TEXT_LENGTH, UploadError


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
