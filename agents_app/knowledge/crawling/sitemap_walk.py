"""Queueing the pages that sitemaps list, through any index of sitemaps."""

import asyncio
from collections import deque
from collections.abc import Iterator

import httpx
from django.utils.translation import gettext as _

from agents_app.knowledge.crawling.fetching import Fetcher, NotFetched
from agents_app.knowledge.crawling.frontier import Frontier
from agents_app.knowledge.crawling.scope import address_of
from agents_app.knowledge.crawling.sitemaps import Sitemap, read_sitemap
from agents_app.knowledge.pages import Skipped, Unreadable

MAX_SITEMAPS = 100


class SitemapWalk:
    def __init__(self, frontier: Frontier, runner: asyncio.Runner, fetcher: Fetcher) -> None:
        self._frontier, self._scope, self._runner, self._fetcher = frontier, frontier.scope, runner, fetcher
        self._waiting: deque[httpx.URL] = deque()
        self._known: set[httpx.URL] = set()
        self._outside = 0

    def add_chosen(self, sitemap: Sitemap) -> list[Skipped]:
        """A sitemap that staff gave as the source."""
        self._add(sitemap)
        problems = list(self._read_waiting(must_exist=True))
        top = self._scope.top
        if not self._frontier:
            cause = _("The sitemap lists no page under %s.") % top
            raise Unreadable(f"{problems[0].key}: {problems[0].cause}" if problems else cause)
        if self._outside:
            cause = _("Addresses in the sitemap that are not under {} were left out: {:,}.")
            problems.append(Skipped(str(top), cause.format(top, self._outside)))
        return problems

    def add_the_sites_own(self) -> list[Skipped]:
        named = list(self._runner.run(self._fetcher.robots(self._scope.top)).sitemaps)
        self._add(Sitemap(sitemaps=["sitemap.xml", *(named or ["/sitemap.xml"])]))
        return list(self._read_waiting(must_exist=False))

    def _read_waiting(self, *, must_exist: bool) -> Iterator[Skipped]:
        for _number in range(MAX_SITEMAPS):
            if not self._waiting or self._frontier.overflowed:
                return
            url = self._waiting.popleft()
            try:
                fetched = self._runner.run(self._fetcher.get(url, within=self._scope.on_origin))
                if (sitemap := read_sitemap(fetched.data)) is None:
                    raise NotFetched(_("It is not a sitemap."))
                self._add(sitemap)
            except NotFetched as error:
                if must_exist or error.temporary:
                    yield Skipped(str(url), str(error), hides_others=not error.gone)
            except Unreadable as error:
                yield Skipped(str(url), str(error), hides_others=True)
        if self._waiting:
            cause = _("Only the first %d sitemaps of a site are read.") % MAX_SITEMAPS
            yield Skipped(str(self._waiting[0]), cause, hides_others=True)

    def _add(self, sitemap: Sitemap) -> None:
        for url in self._addresses(sitemap.pages):
            self._outside += not self._scope.holds(url)
            self._frontier.add(url)
        for url in self._addresses(sitemap.sitemaps):
            if not self._scope.on_origin(url):
                self._outside += 1
            elif url not in self._known and len(self._known) <= MAX_SITEMAPS:
                self._known.add(url)
                self._waiting.append(url)

    def _addresses(self, links: list[str]) -> Iterator[httpx.URL]:
        return (self._scope.secured(url) for link in links if (url := address_of(link, self._scope.top)))
