"""The addresses that a crawl has yet to visit, and what it knows of those that it has."""

from collections import Counter, deque

import httpx

from agents_app.knowledge.crawling.scope import Scope, page_id

MAX_ADDRESSES = 20_000
MAX_VARIANTS = 50


class Frontier:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.outlines: dict[str, bytes] = {}  # of each page that was read, by its page_id
        self.endless: set[str] = set()  # addresses whose queries seem to have no end
        self.overflowed = False
        self._known: set[str] = set()
        self._tried: set[str] = set()
        self._waiting: Counter[str] = Counter()
        self._variants: Counter[str] = Counter()
        # Addresses with a query go last, so that a calendar cannot crowd out the articles.
        self._plain: deque[httpx.URL] = deque()
        self._with_query: deque[httpx.URL] = deque()

    def __len__(self) -> int:
        """How many pages are waiting."""
        return len(self._waiting)

    def add(self, url: httpx.URL, found_on: httpx.URL | None = None) -> None:
        url = self.scope.secured(url)
        if str(url) in self._known or not (self.scope.holds(url) and self.scope.is_worth_reading(url)):
            return
        if found_on and url.path == found_on.path.removesuffix(".html").rstrip("/") + ".md":
            return  # the same page, behind "View as Markdown"
        if found_on and found_on.query and url.query and url.path == found_on.path:
            self._variants[url.path] += 1
            if self._variants[url.path] > MAX_VARIANTS:
                self.endless.add(str(url.copy_with(query=None)))
                return
        if len(self._known) >= MAX_ADDRESSES:
            self.overflowed = True
        elif page_id(url) not in self.outlines:
            self._known.add(str(url))
            self._waiting[page_id(url)] += 1
            (self._with_query if url.query else self._plain).append(url)

    def take(self, count: int) -> list[httpx.URL]:
        urls: list[httpx.URL] = []
        while len(urls) < count and (queue := self._plain or self._with_query):
            url = queue.popleft()
            page = page_id(url)
            self._waiting[page] -= 1
            if self._waiting[page] <= 0:
                del self._waiting[page]
            if self.claim(url):
                urls.append(url)
        return urls

    def claim(self, url: httpx.URL) -> bool:
        """Whether it is still to be fetched. If one spelling of an address fails, another may be tried."""
        is_new = str(url) not in self._tried and page_id(url) not in self.outlines
        self._tried.add(str(url))
        return is_new

    def mark_read(self, url: httpx.URL, outline: bytes) -> None:
        self.outlines[page_id(url)] = outline
        self._waiting.pop(page_id(url), None)
