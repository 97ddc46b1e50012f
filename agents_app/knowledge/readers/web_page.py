"""A web page: its title, its place in the site, and its main content."""

import re

from bs4.dammit import EncodingDetector
from django.utils.translation import gettext as _
from lxml.html import HtmlElement

from agents_app.knowledge.pages import File, Page, Unreadable
from agents_app.knowledge.readers.conversion import parse, to_markdown
from agents_app.knowledge.readers.decoding import text_of
from agents_app.knowledge.readers.elements import HEADINGS, remove, select, words_in
from agents_app.knowledge.readers.folds import mark_anchor
from agents_app.knowledge.readers.furniture import main_content
from agents_app.knowledge.readers.names import absolute

BREADCRUMBS = (
    ".//*[contains(translate(concat(@class, @id, @aria-label, @itemtype), 'B', 'b'), 'breadcrumb')"
    " or contains(@class, 'md-path') or (@class='trail' and ../@role='navigation')]"
    "[not(self::body or .//h1)][.//a]"
)
HOME = re.compile(
    r"home(?: ?page)?|start(?:seite)?|accueil|inicio|all collections|docs|documentation|\W*", re.I
)
SITE_SEPARATOR = re.compile(r" (?:[|–—·•»-]|::) ")


def read(file: File) -> Page:
    root = parse(text_of(file, EncodingDetector.find_declared_encoding(file.data, is_html=True)))
    url = file.url or absolute("", _first(root, "//link[@rel='canonical']/@href"))
    base = absolute(url, _first(root, "//base/@href")) or url
    window_title = _first(root, "//head/title/text()")
    site = _first(root, "//meta[@property='og:site_name']/@content")
    is_an_empty_shell = root.xpath("boolean(//script) and not(//a[@href])")
    trail = _take_breadcrumbs(root)
    content, own_heading = main_content(root)
    title = _take_title(own_heading, content, window_title, site)
    text = to_markdown(content, lambda href: absolute(base, href))
    if not text.strip() and is_an_empty_shell:
        raise Unreadable(_("The page has no text of its own. Text that JavaScript draws cannot be read."))
    return Page(title, text, url, tuple(name for name in trail if name not in (title, site)))


def _first(root: HtmlElement, path: str) -> str:
    return " ".join(root.xpath(f"string({path})").split())


def _take_breadcrumbs(root: HtmlElement) -> list[str]:
    """The linked or listed steps of the first trail, without the home page. Every trail is removed."""
    trails = root.xpath(BREADCRUMBS)
    if not trails:
        return []
    remove(select(trails[0], ".wy-breadcrumbs-aside"))
    steps = select(trails[0], "li") or select(trails[0], "a")
    names = [words_in(step).strip("/>›»→| ") for step in steps if not _leads_home(step)]
    remove(trails)
    return [name for name in names if not HOME.fullmatch(name)]


def _leads_home(step: HtmlElement) -> bool:
    """The top of a site, or of a help centre in one language, whatever its name."""
    href = _first(step, "descendant-or-self::a/@href")
    return bool(href and re.fullmatch(r"(?:https?://[^/]+)?(?:/hc)?(?:/[a-z]{2}(?:-\w{2,3})?)?/?", href))


def _take_title(own_heading: HtmlElement | None, content: HtmlElement, window_title: str, site: str) -> str:
    """The page's h1, or an opening heading that the window's title repeats, or that title less the site."""
    title = _without_site(window_title, site)
    for element in (own_heading, next(content.iter(*HEADINGS), None)):
        if element is not None:
            mark_anchor(element)
            words = words_in(element)
            if words not in ("", site) and (element is own_heading or words in (title, window_title)):
                remove([element])
                return words
    return title


def _without_site(window_title: str, site: str) -> str:
    parts = SITE_SEPARATOR.split(window_title)
    return " - ".join([part for part in parts if part != site] if site in parts[:-1] else parts[:-1] or parts)
