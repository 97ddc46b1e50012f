"""What a fetched page tells a crawler: where it leads, whether it may be kept, and how to know a copy."""

import re
import warnings
from dataclasses import dataclass, field
from hashlib import sha256

import httpx
from bs4 import BeautifulSoup, XMLParsedAsHTMLWarning

from agents_app.knowledge.crawling.fetching import ROBOT_NAME, Fetched
from agents_app.knowledge.crawling.scope import address_of
from agents_app.knowledge.listing import suffix_of

warnings.filterwarnings("ignore", category=XMLParsedAsHTMLWarning)  # browsers read XHTML as HTML too

REFRESH = re.compile(r"\s*\d\s*[;,]\s*url\s*=\s*['\"]?([^'\"]+)", re.I)
# In X-Robots-Tag, "googlebot: noindex" is meant for that crawler alone.
FOR_ANOTHER_ROBOT = re.compile(rf"\s*(?!{ROBOT_NAME}|max-|unavailable_after)[\w-]+\s*:", re.I)


@dataclass
class Signposts:
    digest: bytes  # of its words
    rules: set[str]  # such as noindex
    outline: bytes = b""  # a digest of its title and headings, if it has headings
    canonical: httpx.URL | None = None
    moved_to: httpx.URL | None = None  # static sites redirect with a page
    links: list[httpx.URL] = field(default_factory=list)

    def forbids(self, rule: str) -> bool:
        return not self.rules.isdisjoint({rule, "none"})


def signposts_of(page: Fetched) -> Signposts:
    rules = [value for value in page.headers.get_list("X-Robots-Tag") if not FOR_ANOTHER_ROBOT.match(value)]
    if "html" not in (page.content_type.lower() or suffix_of(page.url.path) or "html"):
        return Signposts(sha256(page.data).digest(), _words(rules))
    soup = BeautifulSoup(page.data, "lxml", from_encoding=page.charset)
    found = Signposts(_digest(soup.get_text()), set())
    base_tag = soup.find("base", href=True)
    base = (base_tag and address_of(str(base_tag["href"]), page.url)) or page.url
    for meta in soup.find_all("meta", content=True):
        if str(meta.get("name")).lower() in ("robots", ROBOT_NAME.lower()):
            rules.append(str(meta["content"]))
        elif str(meta.get("http-equiv")).lower() == "refresh" and not meta.find_parent("noscript"):
            refresh = REFRESH.match(str(meta["content"]))
            found.moved_to = address_of(refresh[1], base) if refresh else None
    found.rules = _words(rules)
    if canonical := soup.find("link", rel="canonical", href=True):
        found.canonical = address_of(str(canonical["href"]), base)
    if headings := soup.find_all(["h1", "h2", "h3"]):
        found.outline = _digest(" ".join(tag.get_text() for tag in [*soup.find_all("title"), *headings]))
    if not found.forbids("nofollow"):
        links = dict.fromkeys(
            str(tag.get("href") or tag.get("src") or "").partition("#")[0]
            for tag in soup.find_all(["a", "area", "frame", "iframe"])
            if "nofollow" not in str(tag.get("rel")).lower()
        )
        found.links = [url for link in links if link and (url := address_of(link, base))]
    return found


def _words(rules: list[str]) -> set[str]:
    # "max-image-preview: none" is not the rule "none".
    return set(re.findall(r"[\w-]+", re.sub(r"max-[\w-]+\s*:\s*[\w-]+", "", " ".join(rules).lower())))


def _digest(text: str) -> bytes:
    return sha256(" ".join(text.split()).encode(errors="replace")).digest()
