"""A workbook or CSV file as a page: a heading for each question, or else rows that name their columns."""

import re
from collections.abc import Iterator

from django.utils.translation import gettext as _

from agents_app.knowledge.pages import File, Page, Unreadable
from agents_app.knowledge.readers import mdx
from agents_app.knowledge.readers.conversion import parse, to_markdown
from agents_app.knowledge.readers.decoding import text_of
from agents_app.knowledge.readers.limits import check_length
from agents_app.knowledge.readers.names import absolute
from agents_app.knowledge.readers.outline import QUESTION_MARKS, heading
from agents_app.knowledge.readers.sheets import HEADER_SEARCH_ROWS, Cell, Row, read_csv, read_workbook

QUESTION = re.compile(r"q|questions?|faqs?|fragen?|preguntas?|perguntas?|domanda|vraag|问题|質問|вопрос")
ANSWER = re.compile(
    r"a|answers?|reply|responses?|antwort(?:en)?|respuestas?|réponses?|respostas?|答案|回答|ответ"
)
CATEGORY = re.compile(r"category|section|topic")


def read(file: File) -> Page:
    is_workbook = file.data.startswith(b"PK\x03\x04") or file.key.lower().endswith(".xlsx")
    sheets = read_workbook(file.data) if is_workbook else {"": read_csv(text_of(file), _header_rank)}
    sheets = {name: rows for name, rows in sheets.items() if rows}
    blocks, length = [], 0
    for name, rows in sheets.items():
        if len(sheets) > 1:
            blocks.append(heading(2, name))
        for block in _blocks(rows, 3 if len(sheets) > 1 else 2, is_workbook):
            length += len(block)
            check_length(length)
            blocks.append(block)
    return Page("", "\n\n".join(blocks))


def _header_rank(rows: list[Row]) -> tuple[int, ...]:
    return (1,) if any(_names_both(cells) for _number, cells in rows) else ()


def _names_both(cells: list[Cell]) -> bool:
    return None not in (_column(cells, QUESTION), _column(cells, ANSWER))


def _column(cells: list[Cell], name: re.Pattern[str]) -> int | None:
    names = (cell.text.strip(" :*\xa0").casefold() for cell in cells)
    return next((index for index, text in enumerate(names) if name.fullmatch(text)), None)


def _filled(cells: list[Cell]) -> int:
    return sum(1 for cell in cells if cell.text.strip())


def _header_index(rows: list[Row]) -> int:
    """The row that names a question and an answer, or else the first that is about as wide as the table."""
    top = [cells for _number, cells in rows[:HEADER_SEARCH_ROWS]]
    named = (index for index, cells in enumerate(top) if _names_both(cells))
    widest = max(map(_filled, top))
    wide = (index for index, cells in enumerate(top) if _filled(cells) >= max(widest * 0.6, min(widest, 2)))
    return next(named, next(wide))


def _is_questions_and_answers(rows: list[Row]) -> bool:
    """Two columns, however they are headed, of which the first mostly asks."""
    asked = sum(cells[0].text.strip().endswith(QUESTION_MARKS) for _number, cells in rows)
    return _filled(rows[0][1]) == _filled(rows[0][1][:2]) == 2 and asked >= len(rows) / 2


def _blocks(rows: list[Row], level: int, is_workbook: bool) -> Iterator[str]:
    start = _header_index(rows)
    header, body = rows[start][1], rows[start + 1 :]
    if _filled(header) < 2 or not body:
        yield from (_line([], cells) for _number, cells in rows)
        return
    yield from (_line([], cells) for _number, cells in rows[:start])
    question, answer = _column(header, QUESTION), _column(header, ANSWER)
    if question is None and _is_questions_and_answers(rows[start:]):
        question, answer = 0, 1
        if header[0].text.strip().endswith(QUESTION_MARKS):
            header, body = [Cell("")] * len(header), rows[start:]
    names = [" ".join(cell.text.split()).rstrip(":") for cell in header]
    category, last_category = _column(header, CATEGORY), ""
    for number, cells in body:
        if not is_workbook and _filled(cells[len(header) :]):
            cause = _(
                "Row %d has more cells than the header. In CSV, text that holds the separator needs quotes."
            )
            raise Unreadable(cause % number)
        if cells == header:
            continue
        cells = cells + [Cell("")] * (len(header) - len(cells))
        if question is None or not cells[question].text.strip():
            yield _line(names, cells)
            continue
        if category is not None and cells[category].text.strip() not in ("", last_category):
            last_category = cells[category].text.strip()
            yield heading(level, last_category)
        yield heading(level + bool(last_category), mdx.without_tags(cells[question].text))
        yield "" if answer is None else _text(cells[answer])
        yield _line(
            names, [Cell("") if i in (question, answer, category) else c for i, c in enumerate(cells)]
        )


def _text(cell: Cell) -> str:
    """Help desks export their answers as HTML. In any other cell, a line that starts with # is no heading."""
    if "<" in cell.text and mdx.has_tags(cell.text):
        tree = parse(mdx.with_html_tags(cell.text))
        return re.sub(
            r"(?m)^#+ (.*?)(?: \{#\S+\})?$", r"**\1**", to_markdown(tree, lambda href: absolute("", href))
        )
    return "" if cell.is_error else re.sub(r"(?m)^(?=#+ |```|~~~)", r"\\", cell.markdown)


def _line(names: list[str], cells: list[Cell]) -> str:
    """One row, which makes sense without its header."""
    labels = [f"{name}: " if name else "" for name in names] + [""] * len(cells)
    texts = (" ".join(_text(cell).split()) for cell in cells)
    line = "; ".join(label + text for label, text in zip(labels, texts, strict=False) if text)
    return re.sub(r"^(?=#+ )", r"\\", line)
