"""Telling a web page's own content from what its site puts around it."""

import re

from lxml import etree
from lxml.html import HtmlElement

from agents_app.knowledge.readers.elements import HEADINGS, has_text, remove, select, words_in

# The first of these that a page has exactly once holds its content. The narrowest come first.
CONTENT = (
    ".theme-doc-markdown",  # Docusaurus
    ".md-content__inner",  # MkDocs
    ".article-body, .article_body",  # Zendesk, Intercom
    ".entry-content",  # WordPress
    "#yui-main",  # Django's theme for Sphinx
    "main",
    "[role=main]",
    "#main-content",
    "#content",
)
TAGS = ("nav", "footer", "dialog", "noscript", "script", "style", "template", "svg")
ROLES = {
    "navigation",
    "banner",
    "contentinfo",
    "search",
    "dialog",
    "alertdialog",
    "menu",
    "menubar",
    "tooltip",
}
CLASSES = {
    *("toctree-wrapper", "docnav", "navheader", "navfooter", "sphinxsidebar"),
    *("linenos", "lineno", "line-numbers-rows", "viewcode-link", "md-source-file", "md-content__button"),
    *("sr-only", "visually-hidden", "screen-reader-text", "material-icons", "material-symbols-outlined"),
    *("sharedaddy", "entry-meta", "article-meta", "article-author", "theme-doc-version-badge"),
}
LISTS_OF_LINKS = {"toc", "contents", "related"}  # some sites give these classes to the page's own text
# Parts of a class or an id. They are only a hint, since a layout may be called "has-sidebar".
HINT = re.compile(
    r"(?<![a-z])(?:nav|navbar|navigation|sidebar|footer|masthead|skip|pagination|pager|prev-?next|table-of-contents"
    r"|cookies?[-_]*(?:banner|bar|consent|notice|law|popup)|consent[-_]*(?:banner|manager)|onetrust|cookiebot"
    r"|feedback|votes?|helpful|reaction|share|sharing|social|newsletter|subscribe|comments|edit-this-page"
    r"|(?:related|recent)[-_]*(?:articles|posts)|relatedposts|article-relatives|last-updated)(?![a-z])"
)
NOTE = re.compile(r"note|admonition|callout|alert|warning|tip\b|aside--|topic")
ASKS_FOR_A_VOTE = re.compile(
    r"(?:was|is) this (?:\w+ )?(?:helpful|useful)\?|did this (?:answer|solve) your \w+\?", re.I
)
# A header is the site's unless it is an article's, or holds the page's only h1.
SITE_HEADER = (
    ".//header[not(ancestor::article or ancestor::section)][not(.//h1) or count(//h1) > count(.//h1)]"
    " | ./div[@id='banner' or @id='header'][not(.//h1)]"
)
MAX_VOTES = 500
MAX_VOTE_LENGTH = 150


def main_content(root: HtmlElement) -> tuple[HtmlElement, HtmlElement | None]:
    """The element that holds the content, cleared of furniture, and the page's h1, which may lie outside."""
    etree.strip_elements(root, *TAGS, with_tail=False)
    body = next(root.iter("body"), root)
    content = next((found[0] for found in (select(body, css) for css in CONTENT) if _is_one(found)), body)
    if content is body:
        remove(body.xpath(SITE_HEADER))
    size = len(content.text_content())
    furniture = [element for element in content.iterdescendants() if _is_furniture(element, size)]
    sections = {next(element.iterancestors("section"), content) for element in furniture} - {content}
    remove(furniture)
    remove([section for section in sections if _is_only_a_heading(section)])  # it stood over a menu
    remove(_votes(content))
    return content, _own_heading(content)


def _is_one(found: list[HtmlElement]) -> bool:
    return len(found) == 1 and has_text(found[0]) and not _is_about_content(found[0])


def _is_about_content(element: HtmlElement) -> bool:
    """One part of a page, whose id is "content" only because of what its heading says."""
    is_titled = element.tag == "section" and element.find("h2") is not None
    return element.tag in HEADINGS or (is_titled and "content" in words_in(element.find("h2")).lower())


def _is_furniture(element: HtmlElement, page_size: int) -> bool:
    classes = element.get("class", "").lower()
    if element.tag == "aside" and not NOTE.search(classes + element.get("role", "")):
        return True
    if not element.attrib:
        return False
    if element.get("role") in ROLES or not CLASSES.isdisjoint(classes.split()):
        return True
    if not LISTS_OF_LINKS.isdisjoint(classes.split()):
        return _is_mostly_links(element)
    if element.tag not in ("div", "section", "ul", "ol", "form", "a", "p", "table"):
        return False
    # A section's id is made from its heading, which may well be "Sharing" or "Comments".
    name = element.get("id", "").lower()
    if HINT.search(name) and (element.tag in ("section", "a") or _is_named_after_heading(element, name)):
        name = ""
    if not HINT.search(f"{classes} {name}") or element.find(".//h1") is not None:
        return False
    return len(element.text_content()) < page_size / 2 or _is_mostly_links(element)


def _is_named_after_heading(element: HtmlElement, name: str) -> bool:
    first = next(element.iter(*HEADINGS), None)
    words = "" if first is None else words_in(first).lower()
    return "sect" in element.get("class", "") or all(word in words for word in re.findall("[a-z]+", name))


def _is_only_a_heading(section: HtmlElement) -> bool:
    heading = next(section.iter(*HEADINGS[1:]), None)
    return heading is not None and words_in(heading) == words_in(section)


def _is_mostly_links(element: HtmlElement) -> bool:
    return sum(len(words_in(link)) for link in element.iter("a")) > len(words_in(element)) / 2


def _votes(content: HtmlElement) -> list[HtmlElement]:
    """Each "Was this helpful?", with the buttons around it."""
    found = []
    for text in content.xpath(".//text()[contains(., ' this ')][contains(., '?')]")[-MAX_VOTES:]:
        if text.is_text and text.getparent() is not content and ASKS_FOR_A_VOTE.fullmatch(text.strip()):
            element = text.getparent()
            parent = element.getparent()
            others = (other for other in parent.iter("p", "li", *HEADINGS) if other is not element)
            is_alone = parent is not content and next(others, None) is None
            is_a_box = is_alone and len(parent) < 10 and len(words_in(parent)) < MAX_VOTE_LENGTH
            found.append(parent if is_a_box else element)
    return found


def _own_heading(content: HtmlElement) -> HtmlElement | None:
    """The nearest h1, unless the content has several and so uses them for sections."""
    within = [heading for heading in content.iter("h1") if has_text(heading)]
    if within:
        return within[0] if len(within) == 1 else None
    before = content.xpath("preceding::h1[not(ancestor::header[parent::body])][1]")
    return before[0] if before else None
