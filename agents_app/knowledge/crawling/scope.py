"""Which addresses belong to a source, and which of them are one page."""

import re
from collections import Counter
from dataclasses import dataclass
from urllib.parse import urljoin

import httpx
from django.conf.locale import LANG_INFO

from agents_app.addresses import is_web_address
from agents_app.knowledge.listing import ASSET_SUFFIXES, suffix_of
from agents_app.knowledge.readers import SUFFIXES

MAX_REPEATS_IN_PATH = 3
FILE_SUFFIXES = {*SUFFIXES, ".php", ".asp", ".aspx", ".jsp", ".xml", ".gz"}
DOWNLOAD_SUFFIXES = {
    *(".zip", ".gz", ".tgz", ".bz2", ".xz", ".tar", ".7z", ".exe", ".msi", ".dmg", ".pkg", ".deb", ".rpm"),
    *(".apk", ".jar", ".iso", ".xml", ".rss", ".atom", ".json", ".yaml", ".yml", ".ics"),
}
INDEX_FILE = re.compile(r"(?<=/)index\.(html?|php)$")
TRACKING = re.compile(
    r"(utm_\w+|mc_[ce]id|_ga|_gl|_hs\w+|__hs\w+|(g|d|fb|ms|y)clid|msclkid|phpsessid|jsessionid)(=|$)",
    re.I,
)
# Another view of pages that have plain addresses too, or a form.
VIEW_PARAMETERS = {
    *("q", "s", "query", "search", "keywords", "highlight", "sort", "sort_by", "order", "orderby", "filter"),
    *("print", "share", "replytocom", "return_to", "redirect", "redirect_to", "next", "oldid", "diff"),
}
GENERATED = re.compile(
    r"/(_sources|_static|_modules|cdn-cgi)/|/(genindex[^/]*|py-modindex|llms(-full)?\.txt)(\.html|/)?$"
)
VERSION = re.compile(r"latest|stable|v?\d[\d.x]*")


def address_of(link: str, base: httpx.URL | str = "") -> httpx.URL | None:
    """A link's full address, with no fragment or tracking. None if it is no address of a public page."""
    try:
        url = httpx.URL(urljoin(str(base), link.strip()))
        query = "&".join(part for part in url.query.decode().split("&") if part and not TRACKING.match(part))
        path = url.raw_path.partition(b"?")[0]
        url = url.copy_with(raw_path=path + (f"?{query}".encode() if query else b""), fragment=None)
        return url if url.host and not url.userinfo and is_web_address(str(url)) else None
    except (ValueError, httpx.InvalidURL):
        return None


def page_id(url: httpx.URL) -> str:
    """The same for each way to write the address of one page of a site."""
    return f"{INDEX_FILE.sub('', url.path)}?{sorted(url.params.multi_items())}"


@dataclass(frozen=True)
class Scope:
    top: httpx.URL  # its path is a folder, and ends in a slash

    @classmethod
    def starting_at(cls, typed: httpx.URL, reached: httpx.URL) -> "Scope":
        """A start that redirects to its first article still stands for the whole of its folder."""
        asked, folder = _folder_of(typed), _folder_of(reached)
        before, found, below = folder.partition(asked)
        if found:
            folder = before + asked + _through_locale(below)
        return cls(reached.copy_with(raw_path=folder.encode()))

    def on_origin(self, url: httpx.URL) -> bool:
        return (url.scheme, url.netloc) == (self.top.scheme, self.top.netloc)

    def holds(self, url: httpx.URL) -> bool:
        climbs = ".." in re.split(r"[/\\]", url.path)  # escaped dots, which a server may resolve
        return self.on_origin(url) and f"{url.path}/".startswith(self.top.path) and not climbs

    def secured(self, url: httpx.URL) -> httpx.URL:
        """Sites that have moved to https often still list their pages under http."""
        is_old = self.top.scheme == "https" and url.scheme == "http" and url.netloc == self.top.netloc
        return url.copy_with(scheme="https") if is_old else url

    def folders_of(self, url: httpx.URL) -> tuple[str, ...]:
        return tuple(filter(None, url.path[len(self.top.path) :].split("/")[:-1]))

    def is_worth_reading(self, url: httpx.URL) -> bool:
        below = url.path[len(self.top.path) - 1 :]
        steps = [step for step in below.split("/") if step]
        # Further down, a page of this name is more likely an article about searching.
        is_search = steps[-1:] in (["search"], ["search.html"]) and (len(steps) == 1 or url.query)
        return not (
            is_search
            or GENERATED.search(below)
            or (not below.endswith("/") and suffix_of(below) in ASSET_SUFFIXES | DOWNLOAD_SUFFIXES)
            or VIEW_PARAMETERS.intersection(name.lower() for name in url.params)
            or max(Counter(steps).values(), default=0) > MAX_REPEATS_IN_PATH
        )


def _folder_of(url: httpx.URL) -> str:
    path = url.raw_path.decode().partition("?")[0]
    parent, _, name = path.rpartition("/")
    return f"{parent}/" if not name or suffix_of(name) in FILE_SUFFIXES else f"{path}/"


def _through_locale(path: str) -> str:
    """The start of a path such as hc/en-us/articles/ or en/stable/intro/ that picks one edition of a site."""
    steps = path.split("/")
    for index, step in enumerate(steps[:2]):
        locale = re.fullmatch(r"([a-z]{2})([-_]([a-z]{2}|han[st]|\d{3}))?", step.lower())
        if locale and locale[1] in {code[:2] for code in LANG_INFO}:
            end = index + (2 if VERSION.fullmatch(steps[index + 1]) else 1)
            return "/".join(steps[:end]) + "/"
    return ""
