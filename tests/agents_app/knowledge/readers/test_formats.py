import subprocess
import sys

import pytest

from agents_app.knowledge.pages import Unreadable
from agents_app.knowledge.readers import is_readable
from tests.agents_app.knowledge.readers.reading import SITE, read


def test_the_content_type_or_else_the_suffix_says_what_can_be_read():
    assert is_readable("Guide.PDF")
    assert is_readable(f"{SITE}/guide.docx?v=2", "application/octet-stream")
    assert is_readable(f"{SITE}/v1.2", "text/html; charset=utf-8")
    assert not is_readable("logo.png", "image/png")
    assert not is_readable("app.js", "text/plain")
    assert not is_readable("https://help.md")
    assert read(f"{SITE}/a.md", "# Title\n<b>Text</b>", content_type="text/plain").text == "**Text**"


@pytest.mark.parametrize(
    ("name", "title"),
    [("02-opening-hours.txt", "Opening hours"), ("billing/README.md", "Billing"), ("退款.md", "退款")],
)
def test_a_file_with_no_title_is_named_after_itself(name, title):
    assert read(name, "We open at nine.").title == title


def test_a_given_title_is_preferred_and_not_repeated():
    assert read("a.md", "# Refunds\nSoon.", title="refunds").text == "Soon."
    assert read("a.md", "# Timing\nSoon.", title="Refunds").text == "# Timing {#timing}\n\nSoon."
    assert read("a.html", "<h1>Timing</h1>Soon.", title="Refunds").title == "Refunds"


def test_text_is_composed_and_loses_what_cannot_be_seen():
    assert read("a.txt", "\x1b[32mCafe\u0301\x1b[0m\xa0is o\xadpen.").text == "Café is open."


REFUSED = {
    "Save it as .docx": ("a.doc", b"\xd0\xcf\x11\xe0"),
    "Save it as .xlsx": ("a.ods", b"PK"),
    "Save it as PDF, .docx": ("a.bin", b"\x01"),
    "is empty": ("a.md", ""),
    "no text to read": ("a.md", "# Hours"),
    "apart from any title and menus": ("a.html", "<script></script><nav><a href=a>Tax</a></nav>"),
    "JavaScript": ("a.html", "<div id=app></div><script src=app.js></script>"),
    "Line 2 is not UTF-8": ("a.txt", "Menu\nCafé".encode("cp1252")),
    "NUL": ("a.txt", b"a\0"),
    "limit of 20 MB": ("a.pdf", bytes((20 << 20) + 1)),
    "3,000,000 characters": ("a.md", "word " * 600_001),
    "250,000 tags": ("a.html", "<p>a</p>" * 250_001),
    "nested too deeply": ("a.html", "<div>" * 1500 + "x"),
    "20,000 rows": ("a.csv", "a\n" * 20_001),
    "100 columns": ("a.csv", "a," * 101),
    "Row 3 has more cells": ("a.csv", "q,a\nCode?,7\nHours?,9 to 5, daily"),
    "not a readable .xlsx": ("a.xlsx", "q,a"),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_file_that_cannot_be_used_names_the_cause(cause):
    with pytest.raises(Unreadable, match=cause):
        read(*REFUSED[cause])


def test_no_parser_is_loaded_until_a_file_needs_it():
    code = "import sys, agents_app.knowledge.readers; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert {"lxml", "bs4", "markdown_it", "mammoth", "openpyxl", "pypdfium2"}.isdisjoint(loaded.split())
