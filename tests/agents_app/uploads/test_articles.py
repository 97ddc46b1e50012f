import pytest

from agents_app.uploads.articles import read_article
from agents_app.uploads.content import Content, UploadError, add_to_agent

URL = "https://help.example/refunds"

MARKDOWN = """\
---
title: Refunds
---
# Refunds

We refund within 30 days.

## **Timing** {#timing}

```sh
# not a heading
```

Can I get cash?
---------------
No.
"""

HTML = f"""<!doctype html><html><head><title>Help</title><link rel="canonical" href="{URL}"></head><body>
<nav><h2>Menu</h2>Home</nav><main><h1>Refunds</h1><script>track()</script>
<p>See <a href="/terms">the terms</a> or <a href="javascript:go()">this</a>.<img src="x.png"></p>
<h2 id="timing">Timing <a href="#timing">¶</a></h2><ul><li>Five&nbsp;days</li></ul>
<details><summary>Can I get cash?</summary><p>No.</p></details></main><footer>Acme</footer></body></html>"""


def read(text, filename="", source_url=""):
    return [(a.question, a.answer, a.source_url) for a in read_article(text.encode(), filename, source_url)]


@pytest.mark.parametrize("text", [MARKDOWN, "\ufeff" + MARKDOWN.replace("\n", "\r\n")])
def test_markdown_is_split_at_its_headings(text):
    assert read(text, "a.md", URL) == [
        ("Refunds", "We refund within 30 days.", URL),
        ("Refunds: Timing", "```sh\n# not a heading\n```", f"{URL}#timing"),
        ("Can I get cash?", "No.", URL),
    ]


def test_a_page_loses_its_furniture_and_keeps_its_links():
    assert read(HTML) == [
        ("Refunds", "See [the terms](https://help.example/terms) or this.", URL),
        ("Refunds: Timing", "- Five days", f"{URL}#timing"),
        ("Can I get cash?", "No.", URL),
    ]


def test_plain_text_is_split_at_titles_and_questions():
    text = "Refunds\n\nWithin 30 days\n\nKeep the\nreceipt.\n\n"
    text += "Can I get cash?\nNo.\n\n如何退款？\n\n请联系我们。"
    assert read(text) == [
        ("Refunds", "Within 30 days\n\nKeep the\nreceipt.", ""),
        ("Can I get cash?", "No.", ""),
        ("如何退款？", "请联系我们。", ""),
    ]


def test_a_file_with_no_heading_is_named_after_itself():
    assert read("We open at nine.", "opening-hours.txt") == [("opening hours", "We open at nine.", "")]


REFUSED = {
    "No heading was found": ("We open at nine.", ""),
    "No heading has any text": ("# Hours", ""),
    "cannot be read": ("%PDF", "a.pdf"),
    "Divide it": ("# Long\n" + "word " * 7000, ""),
    "limit of 1 MB": ("x" * (1 << 21), ""),
    "20,000 lines or tags": ("<p>a</p>" * 20_000, ""),
    "nested too deeply": ("<div>" * 1500 + "x", ""),
}


@pytest.mark.parametrize("expected", REFUSED)
def test_an_article_that_cannot_be_used_names_the_cause(expected):
    with pytest.raises(UploadError, match=expected):
        read(*REFUSED[expected])


def test_adding_an_article_again_updates_only_its_own_answers(billing):
    for text, url in [("Old", URL), ("Other", "https://help.example/tax"), ("New", URL)]:
        add_to_agent(
            billing, Content(answers=read_article(f"# Overview\n{text}".encode(), "", url)), None, ""
        )
    assert [saved.answer for saved in billing.answers.filter(question="Overview")] == ["New", "Other"]
