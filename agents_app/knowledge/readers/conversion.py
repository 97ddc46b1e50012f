"""A tree of HTML as Markdown. Web pages, Word documents and Markdown that holds tags all end here."""

import re
from collections.abc import Callable
from typing import Any

from bs4 import BeautifulSoup
from django.utils.translation import gettext as _
from lxml import etree, html
from lxml.html import HtmlElement
from markdownify import MarkdownConverter

from agents_app.knowledge.pages import Unreadable
from agents_app.knowledge.readers import folds
from agents_app.knowledge.readers.elements import HEADINGS, select, words_in
from agents_app.knowledge.readers.limits import MAX_COLUMNS, check_length, check_tags
from agents_app.knowledge.readers.outline import heading

NOT_TEXT = {
    *("head", "script", "style", "template", "svg", "img", "picture", "video", "audio"),
    *("iframe", "object", "canvas", "map", "input", "select", "textarea"),
}
BLOCKS = [
    "address",
    "aside",
    "center",
    "dd",
    "details",
    "dl",
    "dt",
    "fieldset",
    "figure",
    "footer",
    "form",
    "header",
    "legend",
    "main",
    "summary",
]
LANGUAGE = re.compile(r"\b(?:language|lang|highlight)-(?!default|none|text)([\w+#-]+)")
STARTS_A_BLOCK = re.compile(r"^(\s*)(?=#{1,6} |```|~~~)")
# Control characters, as themselves or as references. lxml parses them, but then refuses to move their text.
NOT_IN_XML = re.compile(
    r"[\x01-\x08\x0b-\x1f\ufffe\uffff]|&#0*(?:[1-8]|1[124-9]|2\d|3[01]|6553[45])(?!\d);?"
    r"|(?i:&#x0*(?:[1-8bcef]|1[\da-f]|fff[ef])(?![\da-f]);?)"
)
MAX_DEPTH = 200  # the converter calls itself for each level


def parse(source: str) -> HtmlElement:
    check_tags(source.count("<") - source.count("</"))
    parser = html.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, huge_tree=True)
    # A browser shows what follows a stray </html>, and lxml would not.
    source = re.sub(r"(?i)</(?:html|body)>", "", source) + "<p></p>"
    root = html.document_fromstring(NOT_IN_XML.sub(" ", source).encode(), parser)
    if root.xpath("boolean(" + "/*" * MAX_DEPTH + ")"):
        raise Unreadable(_("The page is nested too deeply to read."))
    _end_head(root)
    return root


def _end_head(root: HtmlElement) -> None:
    """With no <body> tag, lxml leaves the tags that it does not know, such as <main>, in the head."""
    strays = root.xpath(
        "head/*[not(self::title or self::meta or self::link or self::base or self::noscript)]"
    )
    for body in root.findall("body")[:1]:
        body[:0] = strays


def to_markdown(root: HtmlElement, resolve: Callable[[str], str], keep_lines: bool = False) -> str:
    """`resolve` gives a link's address, or nothing to keep only its text."""
    etree.strip_elements(root, *NOT_TEXT, with_tail=False)
    check_length(sum(len(text.strip()) for text in root.itertext()))
    for block in list(root.iter("pre")):
        _flatten_code(block)
    folds.make_headings(root)
    for cell in root.iter("td", "th"):
        cell.set("colspan", str(_span(cell, "colspan", MAX_COLUMNS)))
    for table in list(root.iter("table")):
        _simplify_table(table)
    for link in root.iter("a"):
        link.set("href", resolve(link.get("href")) if link.get("href") else "")
        link.attrib.pop("title", None)
    for element in root.iter("ol"):
        start = element.get("start", "")
        for number, item in enumerate(element.findall("li"), int(start[:9]) if start.isdecimal() else 1):
            item.set("value", item.get("value", "")[:9] or str(number))
    for element in root.iter(*BLOCKS):
        element.tag = "div"
    etree.strip_tags(root, "span", "font")
    soup = BeautifulSoup(html.tostring(root, encoding="unicode", with_tail=False), "lxml")
    converter = Converter(autolinks=False, escape_underscores=False, wrap=not keep_lines, wrap_width=None)
    return folds.without_idle_headings(converter.convert_soup(soup))


def _flatten_code(block: HtmlElement) -> None:
    """Highlighters wrap each word in a tag, and some end a line with a tag alone."""
    around = [*block.findall("code"), block, *list(block.iterancestors())[:2]]
    language = LANGUAGE.search(" ".join(element.get("class", "") for element in around))
    for line in block.iter("br", "div"):
        if line.tag == "br" or not (line.text_content().endswith("\n") or line.find(".//br") is not None):
            line.tail = "\n" + (line.tail or "").removeprefix("\n" if line.tag == "div" else "")
    code = block.text_content()
    block.clear(keep_tail=True)
    block.text = code
    block.set("lang", language[1] if language else "")


def _simplify_table(table: HtmlElement) -> None:
    """A table that only lays out a page becomes blocks. In any other, each row is made whole."""
    rows = table.xpath("tr | */tr")
    cells = [row.xpath("td | th") for row in rows]
    holds_blocks = next(table.iterdescendants("table", "pre", *HEADINGS), None) is not None
    if holds_blocks or table.get("role") == "presentation" or max(map(len, cells), default=0) < 2:
        for element in [table, *rows, *(cell for row in cells for cell in row)]:
            element.tag = "div"
        return
    spare = 2 * sum(map(len, cells))  # so that copies cannot make a table many times its size
    for index, row in enumerate(rows):
        for column, cell in enumerate(row.xpath("td | th")):
            for below in rows[index + 1 : index + _span(cell, "rowspan", spare + 1)]:
                spare -= 1
                copy = html.Element("td")
                copy.text = words_in(cell)[:200]
                below.insert(column, copy)
    for element in select(table, "thead, tbody, tfoot"):
        element.drop_tag()


def _span(cell: HtmlElement, name: str, most: int) -> int:
    span = cell.get(name, "")[:4]
    return min(max(int(span), 1), most) if span.isdecimal() else 1


class Converter(MarkdownConverter):
    def escape(self, text: str, parent_tags: set[str]) -> str:
        return STARTS_A_BLOCK.sub(r"\1\\", text.replace("*", r"\*"))

    def convert_hN(self, n: int, el: Any, text: str, parent_tags: set[str]) -> str:
        words = el.get_text().strip()
        if parent_tags & {"_inline", "li", "blockquote"}:
            return f"\n\n**{text.strip()}**\n\n" if words else ""
        return f"\n\n{heading(n, words, el.get('id', ''))}\n\n" if words else ""

    def convert_a(self, el: Any, text: str, parent_tags: set[str]) -> str:
        if not el.get("href") or "_noformat" in parent_tags or "\n\n" in text or not text.strip():
            return text
        before, after = " " * text[0].isspace(), " " * text[-1].isspace()
        return f"{before}[{text.strip()}]({el['href']}){after}"

    def convert_pre(self, el: Any, text: str, parent_tags: set[str]) -> str:
        fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`{3,}", text))])
        code = text.strip("\n").rstrip()
        return f"\n\n{fence}{el.get('lang', '')}\n{code}\n{fence}\n\n" if code else ""

    def convert_li(self, el: Any, text: str, parent_tags: set[str]) -> str:
        """The library counts an item's siblings, which is slow in a long list."""
        marker = f"{el['value']}." if el.parent.name == "ol" and el.get("value") else "-"
        item = re.sub(r"\n(?=.)", "\n" + " " * (len(marker) + 1), text.strip())
        return f"{marker} {item}\n" if item else ""

    def convert_td(self, el: Any, text: str, parent_tags: set[str]) -> str:
        return " " + " ".join(text.replace("|", r"\|").split()) + " |" * int(el.get("colspan", 1))

    convert_th = convert_td

    def convert_tr(self, el: Any, text: str, parent_tags: set[str]) -> str:
        """The first row is the header, as it nearly always is even where it is not marked so."""
        if el.find_previous_sibling("tr"):
            return f"|{text}\n"
        width = sum(int(cell.get("colspan", 1)) for cell in el.find_all(["td", "th"]))
        return f"|{text}\n|{' --- |' * width}\n"

    def convert_sup(self, el: Any, text: str, parent_tags: set[str]) -> str:
        return f"^{text}" if text.lstrip("-−").isdecimal() else text
