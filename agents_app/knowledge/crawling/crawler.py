"""Walking a site, a few pages at a time."""

import asyncio
from collections import Counter
from collections.abc import Callable, Generator, Iterator

import httpx
from django.utils.translation import gettext as _

from agents_app.knowledge.crawling.fetching import Fetched, Fetcher, NotFetched
from agents_app.knowledge.crawling.frontier import MAX_VARIANTS, Frontier
from agents_app.knowledge.crawling.links import Signposts, signposts_of
from agents_app.knowledge.crawling.scope import Scope, address_of, page_id
from agents_app.knowledge.crawling.sitemap_walk import SitemapWalk
from agents_app.knowledge.crawling.sitemaps import Sitemap, read_sitemap
from agents_app.knowledge.pages import File, Skipped, Unreadable
from agents_app.knowledge.readers import is_readable
from agents_app.text import storable

MAX_PAGES = 5000
MAX_FAILURES_IN_A_ROW = 40
MAX_COPIES_FOLLOWED = 3
REQUESTS_AT_ONCE = 4


def crawl(address: str, on_found: Callable[[int], None]) -> Generator[File | Skipped, None, None]:
    """The event loop runs only while a batch is fetched, so the caller may be slow, and may use the ORM."""
    typed = address_of(address)
    if typed is None:
        raise Unreadable(_("The address must start with https:// or http://, and hold no password."))
    # With a factory, the runner leaves the thread's own event loop setting alone.
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        fetcher = Fetcher()
        try:
            start, sitemap = _fetch_start(typed, runner, fetcher)
            crawler = Crawler(Scope.starting_at(typed, start.url), runner, fetcher)
            for count, result in enumerate(crawler.walk(start, sitemap), start=1):
                on_found(count + min(crawler.waiting, MAX_PAGES - crawler.pages))
                yield result
        finally:
            runner.run(fetcher.close())


def _fetch_start(url: httpx.URL, runner: asyncio.Runner, fetcher: Fetcher) -> tuple[Fetched, Sitemap | None]:
    try:
        start = runner.run(fetcher.get(url))
        sitemap = read_sitemap(start.data)
        if not sitemap and (moved_to := signposts_of(start).moved_to):
            start = runner.run(fetcher.get(moved_to))
        return start, sitemap
    except NotFetched as error:
        raise Unreadable(f"{url}: {error}") from error


class Crawler:
    def __init__(self, scope: Scope, runner: asyncio.Runner, fetcher: Fetcher) -> None:
        self.pages = 0
        self._scope, self._runner, self._fetcher = scope, runner, fetcher
        self._frontier = Frontier(scope)
        self._batch: dict[httpx.URL, Fetched | NotFetched] = {}
        self._copies: Counter[bytes] = Counter()
        self._follows_links = True
        self._failures_in_a_row = 0

    @property
    def waiting(self) -> int:
        return len(self._frontier) + len(self._batch)

    def walk(self, start: Fetched, sitemap: Sitemap | None) -> Iterator[File | Skipped]:
        for result in self._visit_all(start, sitemap):
            if isinstance(result, File):
                if self.pages == MAX_PAGES:
                    self._frontier.overflowed = True
                    break
                self.pages += 1
            yield result
        for address in sorted(self._frontier.endless):
            cause = _("It links to more than %d variants of itself. To read the rest, give a sitemap.")
            yield Skipped(f"{address}?…", cause % MAX_VARIANTS)
        if self._frontier.overflowed:
            cause = _("The site is past the limit of {:,} pages. Add its sections as separate sources.")
            yield Skipped(f"{self._scope.top}…", cause.format(MAX_PAGES), hides_others=True)

    def _visit_all(self, start: Fetched, sitemap: Sitemap | None) -> Iterator[File | Skipped]:
        sitemaps = SitemapWalk(self._frontier, self._runner, self._fetcher)
        if sitemap:
            self._follows_links = False
            yield from sitemaps.add_chosen(sitemap)
        elif not is_readable(start.url.path, start.content_type):
            raise Unreadable(_("%s is not a page, a document or a sitemap.") % start.url)
        else:
            yield from self._visit(start.url, start)
            if "html" in start.content_type.lower():
                yield from sitemaps.add_the_sites_own()
        while urls := self._frontier.take(REQUESTS_AT_ONCE):
            self._batch.update(zip(urls, self._runner.run(self._fetch_all(urls)), strict=True))
            for url in urls:
                if url in self._batch:
                    yield from self._visit(url, self._batch.pop(url))
            if self._failures_in_a_row >= MAX_FAILURES_IN_A_ROW and self._frontier:
                cause = _("%d requests in a row failed, so the rest of the site was not read.")
                yield Skipped(f"{self._scope.top}…", cause % self._failures_in_a_row, hides_others=True)
                return

    async def _fetch_all(self, urls: list[httpx.URL]) -> list[Fetched | NotFetched]:
        return await asyncio.gather(*map(self._fetch, urls))

    async def _fetch(self, url: httpx.URL) -> Fetched | NotFetched:
        try:
            return await self._fetcher.get(url, within=self._scope.holds, wanted=is_readable)
        except NotFetched as error:
            return error

    def _visit(
        self, url: httpx.URL, page: Fetched | NotFetched, *, is_original: bool = False
    ) -> Iterator[File | Skipped]:
        if isinstance(page, NotFetched):
            self._failures_in_a_row = self._failures_in_a_row + 1 if page.temporary else 0
            if page_id(url) not in self._frontier.outlines and not (is_original and page.gone):
                yield page.skipped(url)
            return
        self._failures_in_a_row = 0
        if not is_readable(page.url.path, page.content_type):
            if not page.content_type.startswith(("image/", "audio/", "video/", "font/")):
                yield Skipped(str(page.url), _("This kind of file cannot be read."))
            return
        signs = signposts_of(page)
        original = signs.canonical and self._scope.secured(signs.canonical)
        if original and (page_id(original) == page_id(page.url) or not self._scope.holds(original)):
            original = None
        if original and not is_original:
            yield from self._visit_original(original)
        if page_id(page.url) not in self._frontier.outlines:
            yield from self._read(page, signs, is_copy=bool(original and self._repeats(original, signs)))

    def _visit_original(self, url: httpx.URL) -> Iterator[File | Skipped]:
        """Out of turn, so that the original is kept and not its copy."""
        if url in self._batch:
            yield from self._visit(url, self._batch.pop(url), is_original=True)
        elif self._frontier.claim(url):
            yield from self._visit(url, self._runner.run(self._fetch(url)), is_original=True)

    def _repeats(self, original: httpx.URL, signs: Signposts) -> bool:
        """Some sites name one address, often their first page's, as the original of every page."""
        is_first_page = page_id(original).replace("/?", "?") == page_id(self._scope.top).replace("/?", "?")
        outline = self._frontier.outlines.get(page_id(original))
        return bool(outline) and outline == signs.outline and not is_first_page

    def _read(self, page: Fetched, signs: Signposts, *, is_copy: bool) -> Iterator[File | Skipped]:
        address = str(page.url)
        if signs.moved_to and page_id(signs.moved_to) != page_id(page.url):
            self._frontier.mark_read(page.url, b"")
            self._frontier.add(signs.moved_to)
            if not self._scope.holds(self._scope.secured(signs.moved_to)):
                cause = _("It redirects to %s, which is outside this source.") % signs.moved_to
                yield Skipped(address, cause, gone=True)
            return
        # A site that answers every address with one page would lead on for ever by its relative links.
        follows = self._follows_links and self._copies[signs.digest] < MAX_COPIES_FOLLOWED
        self._frontier.mark_read(page.url, b"" if signs.forbids("noindex") else signs.outline)
        for link in signs.links if follows else []:
            self._frontier.add(link, found_on=page.url)
        if signs.forbids("noindex"):
            yield Skipped(address, _("The page asks not to be indexed."), gone=True)
            return
        self._copies[signs.digest] += 1
        if self._copies[signs.digest] == 1 and not is_copy:
            folders = tuple(map(storable, self._scope.folders_of(page.url)))
            yield File(address, page.data, address, page.content_type, folders=folders)
