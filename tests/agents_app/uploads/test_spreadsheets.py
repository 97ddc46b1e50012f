from datetime import datetime, time
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook, load_workbook

from agents_app.uploads.content import Added, UploadError, add_to_agent
from agents_app.uploads.spreadsheets import read_spreadsheet, write_spreadsheet
from tests.agents_app.teams.samples import live

ANSWERS = [("Café hours?", "9 to 5, daily"), ("Code?", "007")]
EXAMPLES = ["Hi, I was charged twice; why?", "退款"]


def read(text):
    return read_spreadsheet(text.encode(), "file.csv")


def saved(workbook):
    stream = BytesIO()
    workbook.save(stream)
    return stream.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        'question,answer\nCafé hours?,"9 to 5, daily"\nCode?,007',
        "\ufeffQuestion;ANSWER\r\nCafé hours?;9 to 5, daily\r\n\r\n;\r\nCode?;007\r\n",
        "sep=;\nQuestions\n\n;Answers: ; Questions;\n;9 to 5, daily;Café hours?;\n;007;Code?;",
        "Our FAQ, 2024\nid\tQ\tA\n1\tCafé hours?\t9 to 5, daily\nid\tQ\tA\n2\tCode?\t007",
        'FAQ export\nquestion, answer\rCafé hours?, "9 to 5, daily"\rCode?, 007',
    ],
)
def test_answers_read_the_same_however_they_were_saved(text):
    assert [(answer.question, answer.answer) for answer in read(text).answers] == ANSWERS


@pytest.mark.parametrize(
    "text",
    [
        "example\nHi, I was charged twice; why?\n退款\n",
        'Examples\n\nExample\n"Hi, I was charged twice; why?"\n退款',
        'Message;\n"Hi, I was charged twice; why?";\n退款;',
        'question,,\n"Hi, I was charged twice; why?",,\n退款,,',
    ],
)
def test_examples_read_the_same_however_they_were_saved(text):
    assert read(text).examples == EXAMPLES


def test_a_workbook_gives_what_its_cells_show():
    workbook = Workbook()
    sheet = workbook.active
    for row in [["Our FAQ"], [], ["Question", "Answer", "Owner"], ["a", 7], ["b", 0.15], ["c", 12.0]]:
        sheet.append(row)
    sheet.append(["d", datetime(2024, 1, 2)])
    sheet["B4"].number_format, sheet["B5"].number_format = "000", "0%"
    workbook.create_sheet("Notes", 0).append(["Ask Finance"])
    content = read_spreadsheet(saved(workbook), "faq.xlsx")
    assert [answer.answer for answer in content.answers] == ["007", "15%", "12", "2024-01-02"]
    assert content.ignored == ["the sheet “Notes”", "the column “Owner”"]


def test_a_workbook_keeps_prices_times_phone_numbers_and_links():
    workbook = Workbook()
    sheet = workbook.active
    sheet.append(["Question", "Answer", "Link"])
    for value, code in [(12.5, '"$"#,##0.00'), (time(17, 30), "h:mm AM/PM"), (2125550123, "(000) 000-0000")]:
        sheet.append([code, value])
        sheet.cell(sheet.max_row, 2).number_format = code
    sheet.append(["Terms?", "Our terms", "The help page"])
    sheet["A5"].hyperlink = sheet["B5"].hyperlink = "https://shop.example/terms"
    sheet["C5"].hyperlink = "https://help.example/terms"
    *shown, linked = read_spreadsheet(saved(workbook), "faq.xlsx").answers
    assert [answer.answer for answer in shown] == ["$12.50", "5:30 PM", "(212) 555-0123"]
    assert (linked.question, linked.answer) == ("Terms?", "[Our terms](https://shop.example/terms)")
    assert linked.source_url == "https://help.example/terms"


def broken_formula():
    workbook = Workbook()
    for row in [["question", "answer"], ["Price?", "#REF!"]]:
        workbook.active.append(row)
    return saved(workbook)


def zip_bomb():
    stream = BytesIO()
    with ZipFile(stream, "w", ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(31 << 20))
    return stream.getvalue()


REFUSED = {
    "No header row": b"I was charged twice\nRefund",
    "holds no examples": b"question,answer\n",
    "Row 3 has no answer to “b”": b"question,answer\na,1\nb,",
    "Row 2 has an answer but no question": b"question,answer\n,1",
    "Row 2 has more cells": b"question,answer\nHours?,9 to 5, daily",
    "Row 2 has a quote": b'question,answer\na,"open\nb,2',
    "Row 3: row 2 gives this question another answer": b"question,answer\na,1\nA,2",
    "no “answer” column": b"question,antwort\na,1",
    "no “question” column": b'title,answer\n"Hours, roughly?",9 to 5',
    "two columns “question” and “answer”": b'frage,antwort\n"Wann, genau?",Morgen',
    "row 2: the “answer” cell shows the error #REF!": broken_formula(),
    "two columns": b"question,answer,reply\na,1,2",
    "the link “www.example.com”": b"question,answer,url\na,1,www.example.com",
    "Line 2 is not UTF-8": "example\nCafé".encode("cp1252"),
    "NUL": b"example\na\0",
    "more than 5,000 rows": b"example\n" + b"hello\n" * 5001,
    "limit of 5 MB": bytes((5 << 20) + 1),
    "not a readable .xlsx": b"PK\x03\x04 cut short",
    "larger than 30 MB": zip_bomb(),
}


@pytest.mark.parametrize("expected", REFUSED)
def test_a_file_that_cannot_be_used_names_the_cause(expected):
    with pytest.raises(UploadError, match=expected):
        read_spreadsheet(REFUSED[expected], "file.csv")


def test_an_upload_adds_and_updates_but_never_doubles(team, billing):
    content = read(
        "example,question,answer\ni was  CHARGED twice,where is my invoice?,By mail\nNew,Hours?,9\nNew,,"
    )
    assert add_to_agent(billing, content, None, "") == Added(examples=1, answers=1, updated=1, unchanged=2)
    agent = live(team).agents[1]
    assert agent.examples == ("I was charged twice", "New")
    assert [answer.answer for answer in agent.answers] == ["By mail", "9"]


def test_an_upload_updates_only_the_answer_that_links_to_the_same_page(billing):
    for text, page in [("Old", "refunds"), ("Other", "tax"), ("New", "refunds")]:
        add_to_agent(billing, read(f"q,a,url\nOverview,{text},https://help.example/{page}"), None, "")
    assert [saved.answer for saved in billing.answers.filter(question="Overview")] == ["New", "Other"]


def test_a_download_never_runs_as_a_formula_and_uploads_unchanged(billing):
    billing.examples = ["=1+1", "+SUM(A1)", "-2", "@x", "#N/A"]
    billing.save()
    billing.answers.create(
        question="=A1", answer="one\r\ntwo", also_asked=["b", "c"], source_url="https://a.example"
    )
    data = write_spreadsheet(billing)
    cells = [cell for sheet in load_workbook(BytesIO(data)) for row in sheet for cell in row if cell.value]
    assert {cell.data_type for cell in cells} == {"s"}
    assert add_to_agent(billing, read_spreadsheet(data, "a.xlsx"), None, "") == Added(0, 0, 0, unchanged=7)
