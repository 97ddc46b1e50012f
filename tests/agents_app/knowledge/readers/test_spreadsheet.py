from datetime import datetime, time, timedelta
from io import BytesIO

import pytest
from openpyxl import Workbook

from tests.agents_app.knowledge.readers.reading import blocks, read


def saved(workbook):
    stream = BytesIO()
    workbook.save(stream)
    return stream.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        'question,answer\nHours?,"9 to 5, daily"\nCode?,007',
        "sep=;\r\n;Answers: ; Questions;\r\n;9 to 5, daily;Hours?;\r\n;;;\r\n;007;Code?;",
        "Q\tA\nHours?\t9 to 5, daily\nQ\tA\nCode?\t007".encode("utf-16"),
        'Hours?,"9 to 5, daily"\nCode?,007',
        'Kunde fragt,Wir sagen\nHours?,"9 to 5, daily"\nCode?,007',
    ],
)
def test_each_question_is_a_heading(text):
    assert blocks(read("faq.csv", text)) == ["## Hours?", "9 to 5, daily", "## Code?", "007"]


def test_categories_are_headings_and_other_columns_are_named():
    text = "Category,Question,Answer,Plan\nBilling,Tax?,Included,Gold\nBilling,Cash?,No,"
    assert blocks(read("faq.csv", text)) == [
        "## Billing",
        "### Tax?",
        "Included",
        "Plan: Gold",
        "### Cash?",
        "No",
    ]


def test_questions_are_headings_when_no_column_is_called_answer():
    text = "Question,Solution,Owner\nTax?,Included,Sam"
    assert blocks(read("faq.csv", text)) == ["## Tax?", "Solution: Included; Owner: Sam"]


def test_an_answer_that_was_exported_as_html_is_converted():
    text = "q,a\nTax?,<h2>Rates</h2><p>It is <b>included</b> in <your price>.</p>"
    assert blocks(read("faq.csv", text)) == ["## Tax?", "**Rates**", "It is **included** in <your price>."]


def test_each_row_of_any_other_table_names_its_columns():
    text = 'Prices, from May\n\nPlan;Price;Seats\nGold;9,50;"1;2"\nSilver;;5'
    assert blocks(read("a.csv", text)) == [
        *("Prices, from May", "Plan: Gold; Price: 9,50; Seats: 1;2", "Plan: Silver; Seats: 5")
    ]


def test_a_workbook_gives_its_visible_sheets_with_links_and_merged_cells():
    workbook = Workbook()
    shops = workbook.active
    shops.title = "Shops"
    for row in [["City", "Shop"], ["Oslo", "North"], [None, "South"]]:
        shops.append(row)
    shops.merge_cells("A2:A3")
    shops["B2"].hyperlink = "https://shop.example/north"
    workbook.create_sheet("Notes").append(["Closed on Sundays"])
    hidden = workbook.create_sheet("Margins")
    hidden.append(["Secret"])
    hidden.sheet_state = "hidden"
    assert blocks(read("a.xlsx", saved(workbook))) == [
        *("## Shops", "City: Oslo; Shop: [North](https://shop.example/north)", "City: Oslo; Shop: South"),
        *("## Notes", "Closed on Sundays"),
    ]


ACCOUNTING = '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)'
PHONE = "[<=9999999]###\\-####;\\(###\\)\\ ###\\-####"
SHOWN = [
    (0.1 + 0.2, "General", "0.3"),
    (-3, "General", "-3"),
    (1234.5, '"$"#,##0.00', "$1,234.50"),
    (-12.5, "$0.00", "-$12.50"),
    (2.675, "0.00", "2.68"),
    (0.5, "#,##0.0#\\ [$€-407]", "0.5 €"),
    (-1234, ACCOUNTING, "$(1,234.00)"),
    (0, ACCOUNTING, "$-"),
    (2125550123, PHONE, "(212) 555-0123"),
    (5550123, PHONE, "555-0123"),
    (123456789, "00\\.00\\.00\\.00\\.00", "01.23.45.67.89"),
    (501, "00000", "00501"),
    (0.125, "0.0%", "12.5%"),
    (2500000, '0.0,,"M"', "2.5M"),
    (30, '0" days"', "30 days"),
    (1.5, "# ?/?", "1.5"),
    (time(17, 30), "[$-409]h:mm\\ AM/PM;@", "5:30 PM"),
    (time(9, 5), "hh:mm", "09:05"),
    (timedelta(hours=36, minutes=5), "[h]:mm", "36:05"),
    (datetime(2024, 1, 2), "dddd, d mmmm yyyy", "Tuesday, 2 January 2024"),
    (datetime(2024, 1, 2), "dd/mm/yy", "02/01/24"),
    (datetime(2024, 1, 2), "mm-dd-yy", "2024-01-02"),
    (True, "General", "TRUE"),
]


def test_cells_read_as_excel_shows_them():
    workbook = Workbook()
    for row, (value, code, _shown) in enumerate(SHOWN, start=1):
        workbook.active.cell(row, 1, value).number_format = code
    assert blocks(read("a.xlsx", saved(workbook))) == [shown for _value, _code, shown in SHOWN]
