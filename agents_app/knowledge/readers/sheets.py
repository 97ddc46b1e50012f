"""The rows of a workbook or a CSV file, as a spreadsheet program shows them."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date, time, timedelta
from io import StringIO
from itertools import islice
from typing import Any, NamedTuple
from zipfile import ZipFile

from django.utils.translation import gettext as _

from agents_app.knowledge.pages import Unreadable
from agents_app.knowledge.readers.archives import xml_parts
from agents_app.knowledge.readers.limits import MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED_WORKBOOK_MEGABYTES
from agents_app.knowledge.readers.names import absolute
from agents_app.knowledge.readers.number_formats import show_moment, show_number

HEADER_SEARCH_ROWS = 20
HEADER_SEARCH_CHARACTERS = 50_000
DELIMITERS = ",;\t|"
NO_DELIMITER = "\x00"  # decoding refuses NUL, so it divides nothing
MAX_CELLS = 5_000_000  # with the empty ones
LINK_FORMULA = re.compile(r'HYPERLINK\("([^"]+)"\s*[,)]', re.I)


class Cell(NamedTuple):
    text: str
    link: str = ""
    is_error: bool = False

    @property
    def markdown(self) -> str:
        text = self.text.strip()
        if (
            not self.link
            or not text
            or text in (self.link, self.link.rstrip("/"), self.link.removeprefix("mailto:"))
        ):
            return text
        return f"{text}\n{self.link}" if re.search(r"[\n\[\]]", text) else f"[{text}]({self.link})"


Row = tuple[int, list[Cell]]  # its number as a spreadsheet shows it, and its cells


def _too_many_rows() -> Unreadable:
    return Unreadable(_("The file has more than {:,} rows. Split it into parts.").format(MAX_ROWS))


def read_csv(text: str, rank_header: Callable[[list[Row]], tuple[int, ...]]) -> list[Row]:
    """The delimiter is the one that gives the best known header, or else most rows of one width.

    csv.Sniffer is misled by titles and by prose.
    """

    def score(delimiter: str) -> tuple[tuple[int, ...], int, int]:
        top: list[Row] = []
        with suppress(Unreadable):  # under the wrong delimiter, correct quotes look broken
            top.extend(islice(_csv_rows(text[:HEADER_SEARCH_CHARACTERS], delimiter), HEADER_SEARCH_ROWS))
        if rank := rank_header(top):
            return rank, 0, 0
        widths = Counter(len(cells) for _number, cells in top if len(cells) > 1)
        count, width = max(((count, width) for width, count in widths.items()), default=(0, 0))
        return ((), count, width) if count >= len(top) / 2 else ((), 0, 0)

    text = re.sub(r"\Asep=.(?=\n)", "", text)
    # A single column keeps NO_DELIMITER, so that its commas need no quotes.
    return list(_csv_rows(text, max(NO_DELIMITER + DELIMITERS, key=score), strict=True))


def _csv_rows(text: str, delimiter: str, strict: bool = False) -> Iterator[Row]:
    number = 0
    reader = csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict)
    try:
        for number, cells in enumerate(reader, start=1):
            if any(cell.strip() for cell in cells):
                if number > MAX_ROWS:
                    raise _too_many_rows()
                if strict and any(cell.strip() for cell in cells[MAX_COLUMNS:]):
                    raise _too_many_columns()
                yield number, [Cell(cell) for cell in cells[:MAX_COLUMNS]]
    except csv.Error:
        cause = _(
            'Row %d has a quote (") that is not closed at the end of its cell, or a cell that is too long.'
        )
        raise Unreadable(cause % (number + 1)) from None


def _too_many_columns() -> Unreadable:
    return Unreadable(_("The file has more than %d columns. Split it into parts.") % MAX_COLUMNS)


def read_workbook(data: bytes) -> dict[str, list[Row]]:
    """The rows that hold something, for each visible sheet."""
    from openpyxl import load_workbook

    try:
        parts = xml_parts(data, MAX_UNPACKED_WORKBOOK_MEGABYTES)
        workbook = load_workbook(parts, read_only=True, data_only=True, keep_links=False)
        visible = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
        return {sheet.title: _rows(sheet, ZipFile(parts)) for sheet in visible}
    except Unreadable:
        raise
    except Exception as error:  # a damaged workbook fails in zip, zlib, XML or openpyxl, each in its own way
        raise Unreadable(
            _("This is not a readable .xlsx workbook. Save it again as .xlsx or CSV.")
        ) from error


def _rows(sheet: Any, archive: ZipFile) -> list[Row]:
    sheet.reset_dimensions()  # some programs state them wrongly
    rows, seen = {}, 0
    for number, cells in enumerate(sheet.iter_rows(), start=1):
        if (seen := seen + len(cells) + 1) > MAX_CELLS:
            raise Unreadable(_("The sheet has too many empty cells. Copy its table to a new workbook."))
        if width := max((cell.column for cell in cells if cell.value is not None), default=0):
            if number > MAX_ROWS:
                raise _too_many_rows()
            if width > MAX_COLUMNS:
                raise _too_many_columns()
            rows[number] = [_as_shown(cell) for cell in cells[:width]]
    _add_links_and_merges(rows, archive, sheet._worksheet_path)
    return list(rows.items())


def _as_shown(cell: Any) -> Cell:
    from openpyxl.utils.escape import unescape

    value = cell.value
    if value is None:
        return Cell("")
    if isinstance(value, bool):
        return Cell(str(value).upper())
    if isinstance(value, date | time | timedelta):
        return Cell(show_moment(value, cell.number_format))
    if isinstance(value, int | float):
        return Cell(show_number(value, cell.number_format))
    return Cell(unescape(str(value)).replace("\r\n", "\n"), is_error=cell.data_type == "e")


def _add_links_and_merges(rows: dict[int, list[Cell]], archive: ZipFile, path: str) -> None:
    """openpyxl reads these only when it loads a whole workbook, with an object for every cell of a range."""
    from openpyxl.packaging.relationship import get_dependents, get_rels_path
    from openpyxl.utils import range_boundaries
    from openpyxl.xml.constants import REL_NS
    from openpyxl.xml.functions import iterparse

    has_links = get_rels_path(path) in archive.namelist()
    targets = (
        {rel.Id: rel.Target for rel in get_dependents(archive, get_rels_path(path))} if has_links else {}
    )
    for _event, element in iterparse(archive.open(path)):
        name, link = element.tag.rpartition("}")[2], ""
        if name == "hyperlink" and (link := targets.get(element.get(f"{{{REL_NS}}}id"), "")):
            link += f"#{element.get('location')}" if element.get("location") else ""
        elif name == "c" and (formula := LINK_FORMULA.match(element.findtext("{*}f") or "")):
            link = formula[1]
        elif name == "row":
            element.clear()
        if (link or name == "mergeCell") and (place := element.get("ref") or element.get("r")):
            column, top, _right, bottom = (edge or 1 for edge in range_boundaries(place))
            if column <= len(rows.get(top, ())):
                cell = rows[top][column - 1]
                rows[top][column - 1] = cell = cell._replace(link=absolute("", link) or cell.link)
                _fill_down(rows, cell, column, range(top + 1, bottom + 1 if name == "mergeCell" else 0))


def _fill_down(rows: dict[int, list[Cell]], cell: Cell, column: int, numbers: range) -> None:
    """A cell merged down over several rows belongs to each of them."""
    for number in numbers:
        if number not in rows:
            return
        rows[number] += [Cell("")] * (column - len(rows[number]))
        if rows[number][column - 1].text:
            return
        rows[number][column - 1] = cell
