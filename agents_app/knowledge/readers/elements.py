"""Small questions about a tree of HTML."""

from functools import cache

from cssselect import HTMLTranslator
from lxml.html import HtmlElement

HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")


def select(root: HtmlElement, selector: str) -> list[HtmlElement]:
    return root.xpath(_xpath(selector))


@cache
def _xpath(selector: str) -> str:
    return HTMLTranslator().css_to_xpath(selector, prefix="descendant::")


def words_in(element: HtmlElement) -> str:
    return " ".join(element.text_content().split())


def has_text(element: HtmlElement) -> bool:
    return any(text.strip() for text in element.itertext())


def opens_parent(element: HtmlElement) -> bool:
    """Whether no text comes before it within its parent."""
    parent = element.getparent()
    if parent is None or (parent.text or "").strip():
        return False
    return not any(
        has_text(other) or (other.tail or "").strip() for other in element.itersiblings(preceding=True)
    )


def remove(elements: list[HtmlElement]) -> None:
    for element in elements:
        if element.getparent() is not None:
            element.drop_tree()
