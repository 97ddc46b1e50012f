"""Examples and saved answers in CSV or xlsx. The header row says which, and how a CSV is divided."""

import re
from dataclasses import dataclass

from django.utils.translation import gettext as _

from agents_app.addresses import is_web_address
from agents_app.knowledge.pages import Unreadable
from agents_app.knowledge.readers.decoding import decode
from agents_app.knowledge.readers.sheets import HEADER_SEARCH_ROWS, Cell, Row, read_csv, read_workbook
from agents_app.models import Agent
from agents_app.spec import AnswerSpec
from agents_app.text import UNSTORABLE, printable
from agents_app.uploads.content import (
    MAX_ENTRIES,
    MAX_TEXT_LENGTH,
    Content,
    UploadError,
    check_size,
    comparison_key,
    plain_spaces,
)
from agents_app.uploads.workbooks import write_workbook

MAX_MEGABYTES = 5
HEADINGS = {
    "example": ["example", "examplemessage", "message", "utterance", "phrase", "text"],
    "question": ["question", "q"],
    "answer": ["answer", "a", "reply", "response"],
    "also_asked": ["alsoasked", "otherwaystoaskit"],
    "source_url": ["sourceurl", "url", "link"],
}
COLUMN_BY_HEADING = {heading: column for column, headings in HEADINGS.items() for heading in headings}


@dataclass(frozen=True)
class Header:
    number: int
    cells: list[Cell]
    columns: list[str | None]

    @property
    def rank(self) -> tuple[int, int]:
        return len(set(self.columns) - {None}), sum(1 for cell in self.cells if cell.text.strip())

    @property
    def unknown(self) -> list[str]:
        pairs = zip(self.cells, self.columns, strict=True)
        return [printable(cell.text.strip()) for cell, column in pairs if cell.text.strip() and not column]


def read_spreadsheet(data: bytes, filename: str) -> Content:
    check_size(data, MAX_MEGABYTES)
    if filename.lower().endswith((".xls", ".ods", ".numbers")):
        raise UploadError(_("This kind of spreadsheet cannot be read. Save it as .xlsx or CSV."))
    sheets = _read_sheets(data, filename)
    headers = {title: _find_header(rows) for title, rows in sheets.items() if rows}
    if headers and not any(headers.values()):
        raise _no_header(sheets)
    content = Content()
    for title, header in headers.items():
        if header:
            _read_table(header, sheets[title], content, _("Sheet “%s”, row") % title if title else _("Row"))
        else:
            content.ignored.append(_("the sheet “%s”") % title)
    if not content.examples and not content.answers:
        raise UploadError(_("The file holds no examples or answers."))
    return content


def write_spreadsheet(agent: Agent) -> bytes:
    answers = [
        [saved.question, saved.answer, "\n".join(map(str, saved.also_asked)), saved.source_url]
        for saved in agent.answers.all()
    ]
    return write_workbook(
        {
            "Examples": [["example"], *([str(example)] for example in agent.examples)],
            "Saved answers": [["question", "answer", "also_asked", "source_url"], *answers],
        }
    )


def _read_sheets(data: bytes, filename: str) -> dict[str, list[Row]]:
    try:
        if data.startswith(b"PK\x03\x04") or filename.lower().endswith(".xlsx"):
            return read_workbook(data)
        return {"": read_csv(decode(data), _header_rank)}
    except Unreadable as error:
        raise UploadError(str(error)) from error


def _header_rank(rows: list[Row]) -> tuple[int, ...]:
    header = _find_header(rows)
    return (*header.rank, len(header.cells)) if header else ()


def _no_header(sheets: dict[str, list[Row]]) -> UploadError:
    top = (cells for rows in sheets.values() for _number, cells in rows[:HEADER_SEARCH_ROWS])
    if any("answer" in _columns(cells) for cells in top):
        return UploadError(_("There is an “answer” column but no “question” column."))
    return UploadError(
        _("No header row was found. Name one column “example”, or two columns “question” and “answer”.")
    )


def _columns(cells: list[Cell]) -> list[str | None]:
    headings = (re.sub(r"[\W_]", "", cell.text.casefold()).removesuffix("s") for cell in cells)
    return [COLUMN_BY_HEADING.get(heading) for heading in headings]


def _find_header(rows: list[Row]) -> Header | None:
    """The row that names most columns, since a title above it may be "Examples" too."""
    candidates = [Header(number, cells, _columns(cells)) for number, cells in rows[:HEADER_SEARCH_ROWS]]
    usable = [header for header in candidates if {"example", "question"} & set(header.columns)]
    return max(usable, key=lambda header: header.rank, default=None)


def _read_table(header: Header, rows: list[Row], content: Content, row_word: str) -> None:
    _check_header(header, f"{row_word} {header.number}")
    content.ignored += [_("the column “%s”") % name for name in header.unknown]
    first_seen: dict[tuple[str, str], tuple[int, str]] = {}
    for number, cells in rows:
        if number <= header.number or _columns(cells) == header.columns:
            continue
        place = f"{row_word} {number}"
        values = _values(header, cells, place)
        if example := values.get("example") or ("answer" not in header.columns and values.get("question")):
            content.examples.append(" ".join(example.split()))
        if "answer" in header.columns and (values.get("question") or values.get("answer")):
            answer = _answer(values, place)
            key = (comparison_key(answer.question), answer.source_url)
            earlier, text = first_seen.setdefault(key, (number, answer.answer))
            if text != answer.answer:
                raise UploadError(_("{}: row {} gives this question another answer.").format(place, earlier))
            content.answers.append(answer)
        if max(len(content.examples), len(content.answers)) > MAX_ENTRIES:
            raise UploadError(_("The file has more than {:,} rows. Split it into parts.").format(MAX_ENTRIES))


def _check_header(header: Header, place: str) -> None:
    named = [column for column in header.columns if column]
    if twice := next((column for column in named if named.count(column) > 1), None):
        raise UploadError(_("{}: two columns are headed “{}”, or a word for it.").format(place, twice))
    if "answer" in named and "question" not in named:
        raise UploadError(_("%s: there is an “answer” column but no “question” column.") % place)
    if "question" in named and "answer" not in named and (header.unknown or len(named) > 1):
        cause = _("%s: there is no “answer” column. If the questions are examples, head them “example”.")
        raise UploadError(cause % place)


def _values(header: Header, cells: list[Cell], place: str) -> dict[str, str]:
    width = max(index for index, cell in enumerate(header.cells) if cell.text.strip()) + 1
    if any(cell.text.strip() for cell in cells[width:]):
        cause = _("%s has more cells than the header. In CSV, text that holds the separator needs quotes.")
        raise UploadError(cause % place)
    pairs = zip(header.columns, cells, strict=False)
    values = {column: _value(cell, column, place) for column, cell in pairs if column}
    if any(len(text) > MAX_TEXT_LENGTH for text in values.values()):
        raise UploadError(_("{} has a cell of more than {:,} characters.").format(place, MAX_TEXT_LENGTH))
    if any(UNSTORABLE.search(text) for text in values.values()):
        raise UploadError(_("%s holds a character that cannot be stored.") % place)
    return values


def _value(cell: Cell, column: str, place: str) -> str:
    if cell.is_error:
        raise UploadError(_("{}: the “{}” cell shows the error {}.").format(place, column, cell.text))
    linked = {"answer": cell.markdown, "source_url": cell.link}
    return plain_spaces(linked.get(column) or cell.text).strip()


def _answer(values: dict[str, str], place: str) -> AnswerSpec:
    if not values.get("question"):
        raise UploadError(_("%s has an answer but no question.") % place)
    if not values.get("answer"):
        raise UploadError(_("{} has no answer to “{}”.").format(place, printable(values["question"])))
    source_url = values.get("source_url", "")
    if source_url and not is_web_address(source_url):
        cause = _("{}: the link “{}” must start with https:// or http:// and hold no spaces.")
        raise UploadError(cause.format(place, printable(source_url)))
    return AnswerSpec(
        question=values["question"],
        answer=values["answer"],
        also_asked=tuple(filter(None, map(str.strip, values.get("also_asked", "").splitlines()))),
        source_url=source_url,
    )
