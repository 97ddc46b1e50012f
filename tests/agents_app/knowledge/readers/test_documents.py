"""PDF, Word and plain text."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from reportlab.pdfgen.canvas import Canvas

from agents_app.knowledge.pages import Unreadable
from tests.agents_app.knowledge.readers.reading import blocks, read

WRAPPED = [
    "We refund every order that is sent back to us within thirty days of",
    "Delivery Day, and we pay the postage whenever the goods were un-",
    "usable.",
]
JOINED = (
    "We refund every order that is sent back to us within thirty days of Delivery Day, "
    "and we pay the postage whenever the goods were unusable."
)


def pdf(pages, bookmarks=(), **options):
    """Each line is its text and its size."""
    stream = BytesIO()
    canvas = Canvas(stream, **options)
    for number, lines in enumerate(pages, start=1):
        height = 780
        for text, size in lines:
            height -= size * 1.2
            canvas.setFont("Helvetica", size)
            canvas.drawString(70, height, text)
            if text in bookmarks:
                canvas.bookmarkPage(text)
                canvas.addOutlineEntry(text, text, bookmarks.index(text))
        if lines:
            canvas.drawString(70, 30, f"Acme, page {number}")
        canvas.showPage()
    canvas.save()
    return stream.getvalue()


def test_a_pdf_has_its_lines_rejoined_and_large_ones_as_headings():
    first = [("Returns", 24), ("Refunds", 16), *((line, 11) for line in WRAPPED), ("• Keep the box", 11)]
    second = [("Can I get cash?", 11), ("No.", 11), ("Ask at the desk.", 11)]
    page = read("a.pdf", pdf([first, second]))
    assert page.title == "Returns"
    assert blocks(page) == [
        *("## Refunds {#page=1}", JOINED, "- Keep the box"),
        *("### Can I get cash?", "No.", "Ask at the desk."),
    ]


def test_a_pdfs_bookmarks_are_its_headings():
    pages = [[("Refunds", 11), ("Always.", 11)], [("Timing", 11), ("Five days.", 11)]]
    page = read("our-terms.pdf", pdf(pages, ["Refunds", "Timing"]))
    assert page.title == "Our terms"
    assert blocks(page) == ["## Refunds {#page=1}", "Always.", "### Timing {#page=2}", "Five days."]


def test_a_pdf_loses_its_table_of_contents_but_not_a_price_list():
    pages = [[("Contents", 11), ("Prices ........ 2", 11)], [("Prices", 16), *[("Tea, by the pot.", 11)] * 5]]
    pages[1].append(("Coffee ........ 3", 11))
    page = read("a.pdf", pdf(pages))
    assert (page.title, page.text.count("Prices")) == ("Prices", 0)
    assert page.text.endswith("Coffee ........ 3")


def test_a_pdf_that_cannot_be_read_names_the_cause():
    for data, cause in [
        (pdf([[]]), "a scan"),
        (pdf([[("Secret", 11)]], encrypt="word"), "has a password"),
        (pdf([[]] * 1001), "more than 1,000 pages"),
        (b"%PDF-1.7 cut short", "not a readable PDF"),
    ]:
        with pytest.raises(Unreadable, match=cause):
            read("a.pdf", data)


OFFICE = "http://schemas.openxmlformats.org"
RELATIONS = f"{OFFICE}/officeDocument/2006/relationships"
NAMESPACES = f'xmlns:w="{OFFICE}/wordprocessingml/2006/main" xmlns:r="{RELATIONS}"'


def paragraph(text, style="Normal", bold=False):
    run = f"<w:r><w:rPr>{'<w:b/>' * bold}</w:rPr><w:t>{text}</w:t></w:r>"
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{run}</w:p>'


def docx(body):
    names = {"Titel": "Title", "berschrift1": "heading 1", "Verzeichnis1": "toc 1"}
    styles = "".join(
        f'<w:style w:type="paragraph" w:styleId="{key}"><w:name w:val="{name}"/></w:style>'
        for key, name in names.items()
    )
    link = f'<Relationship Id="a" Type="{RELATIONS}/hyperlink" Target="https://shop.example/terms"/>'
    stream = BytesIO()
    with ZipFile(stream, "w", ZIP_DEFLATED) as archive:
        archive.writestr(
            "word/document.xml", f"<w:document {NAMESPACES}><w:body>{body}</w:body></w:document>"
        )
        archive.writestr("word/styles.xml", f"<w:styles {NAMESPACES}>{styles}</w:styles>")
        archive.writestr(
            "word/_rels/document.xml.rels",
            f'<Relationships xmlns="{OFFICE}/package/2006/relationships">{link}</Relationships>',
        )
    return stream.getvalue()


def test_a_word_document_keeps_its_headings_links_and_tables():
    rows = [f"<w:tr><w:tc>{paragraph(a)}</w:tc><w:tc>{paragraph(b)}</w:tc></w:tr>" for a, b in ("AB", "12")]
    body = [
        paragraph("Returns", "Titel"),
        paragraph("Refunds 1", "Verzeichnis1"),
        paragraph("Refunds", "berschrift1"),
        paragraph("Can I get cash?", bold=True),
        '<w:p><w:hyperlink r:id="a"><w:r><w:t>Our terms</w:t></w:r></w:hyperlink></w:p>',
        f"<w:tbl>{''.join(rows)}</w:tbl>",
    ]
    page = read("a.docx", docx("".join(body)))
    assert page.title == "Returns"
    assert blocks(page) == [
        *("# Refunds", "## Can I get cash?", "[Our terms](https://shop.example/terms)"),
        "| A | B |\n| --- | --- |\n| 1 | 2 |",
    ]


def test_a_word_document_that_cannot_be_read_names_the_cause():
    for data, cause in [
        (docx(" " * (16 << 20)), "larger than 15 MB"),
        (docx("<w:p>"), "not a readable Word document"),
        (b"\xd0\xcf\x11\xe0", "has a password, or is in an old format"),
    ]:
        with pytest.raises(Unreadable, match=cause):
            read("a.docx", data)


def test_plain_text_has_titles_and_questions_as_headings():
    text = "Refunds\n\nWithin 30 days\n\nKeep the\nreceipt.\n\n"
    text += "Can I get cash?\n    No.\n\n如何退款？\n\n请联系我们。"
    page = read("a.txt", text)
    assert page.title == "Refunds"
    assert blocks(page) == [
        *("Within 30 days", "Keep the\nreceipt."),
        *("## Can I get cash?", "No.", "## 如何退款？", "请联系我们。"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Q: Is it free?\nA: Yes\nQ: Can I leave?\nA: Any time.",
        "Question 1: Is it free?\n\nAnswer: Yes\n\nQ2. Can I leave?\n\nA. Any time.",
        "Q: Is it free? A: Yes\nQ: Can I leave? A: Any time.",
    ],
)
def test_labelled_questions_lose_their_labels(text):
    assert blocks(read("a.txt", text)) == ["## Is it free?", "Yes", "## Can I leave?", "Any time."]


def test_underlined_headings_keep_their_depth():
    page = read(
        "a.rst", "=======\nRefunds\n=======\n\nTiming\n======\nSoon.\n\n``Cards``\n~~~~~~~~~\n\nLater."
    )
    assert (page.title, blocks(page)) == ("Refunds", ["## Timing", "Soon.", "### Cards", "Later."])
