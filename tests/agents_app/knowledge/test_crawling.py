import asyncio
import gzip
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import httpx
import pytest

from agents_app.knowledge.crawling import crawl, crawler, fetching, frontier
from agents_app.knowledge.crawling.scope import Scope
from agents_app.knowledge.pages import File, Skipped, Unreadable
from agents_app.models import Library

HTML = "text/html; charset=utf-8"


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        site = self.server
        site.asked.append(self.path)
        site.agent = self.headers["User-Agent"]
        found = site.pages.get(self.path) or site.otherwise(self.path)
        status, headers, body = found.pop(0) if isinstance(found, list) else found
        self.close_connection = status is None or not isinstance(body, bytes)
        if status is None:
            return
        self.send_response(status)
        for name, value in ({"Content-Type": HTML} | headers).items():
            self.send_header(name, value)
        if isinstance(body, bytes):
            self.send_header("Content-Length", str(len(body)))
        with suppress(OSError):
            self.end_headers()
            for chunk in [body] if isinstance(body, bytes) else body:
                self.wfile.write(chunk)

    def log_message(self, *details):
        pass


class Site(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        self.url = f"http://{self.host}"
        self.pages, self.asked = {}, []
        self.otherwise = lambda path: answer(status=404)
        self.hung_up = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def shutdown_request(self, request):
        super().shutdown_request(request)
        self.hung_up.set()

    def __exit__(self, *error):
        self.shutdown()
        self.server_close()

    def add(self, *paths):
        self.pages |= {path: page(path) for path in paths}

    def crawl(self, path="/"):
        """The files and what was skipped, each by its path."""
        results = list(crawl(self.url + path, lambda count: None))
        assert len({each.key for each in results if isinstance(each, File)}) == sum(
            isinstance(each, File) for each in results
        )
        return [
            {each.key.removeprefix(self.url): each for each in results if isinstance(each, kind)}
            for kind in (File, Skipped)
        ]


def answer(body=b"", status=200, **headers):
    headers = {name.replace("_", "-").title(): value for name, value in headers.items()}
    return status, headers, body.encode() if isinstance(body, str) else body


def page(title, *links, head="", text="", **headers):
    anchors = "".join(f'<a href="{link}">more</a>' for link in links)
    return answer(f"<html><head>{head}</head><body><h1>{title}</h1>{text}{anchors}</body></html>", **headers)


def redirect(location):
    return answer(status=301, location=location)


def canonical(address):
    return f'<link rel="canonical" href="{address}">'


def sitemap(*addresses, root="urlset", entry="url"):
    entries = "".join(f"<{entry}><loc>\n{address}\n</loc></{entry}>" for address in addresses)
    return (
        f'<?xml version="1.0"?><{root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{entries}</{root}>'
    )


@pytest.fixture
def site(settings, monkeypatch):
    monkeypatch.setattr(fetching, "SECONDS_BEFORE_RETRY", 0)
    with Site() as site:
        settings.HANDOFF_PRIVATE_HOSTS = [site.host]
        yield site


@pytest.fixture
def elsewhere():
    with Site() as site:
        yield site


@pytest.fixture
def waits(monkeypatch):
    """The crawler's waits, which pass at once on a clock of its own."""
    waits = []

    async def sleep(seconds):
        waits.append(seconds)

    monkeypatch.setattr(fetching, "time", SimpleNamespace(monotonic=lambda: sum(waits), time=lambda: 1e9))
    monkeypatch.setattr(fetching, "asyncio", SimpleNamespace(sleep=sleep, timeout=asyncio.timeout))
    return waits


@pytest.mark.parametrize("start", ["/help", "/help/", "/help/index.html#top"])
def test_a_crawl_stays_under_its_starting_path(site, elsewhere, start):
    unwanted = ["/helpful", "/", "logo.png", "app.zip", "_sources/a.txt", "search.html", "a?q=x", "%2e%2e/x"]
    odd = [elsewhere.url + "/help/", "mailto:a@help.example", "http://[", "javascript:go()"]
    home = page(
        "Help", "billing/tax/vat", "db/search.html", "terms.pdf", "default.html", "out", *unwanted, *odd
    )
    site.pages = {"/help": redirect("/help/"), "/help/": home, "/help/index.html": home}
    site.pages["/help/terms.pdf"] = answer(b"%PDF", content_type="application/pdf")
    site.pages["/help/out"] = redirect("/helpful")
    site.add("/help/billing/tax/vat", "/help/db/search.html", "/help/default.html")
    files, skipped = site.crawl(start)
    assert list(files)[1:] == [
        "/help/billing/tax/vat",
        "/help/db/search.html",
        "/help/terms.pdf",
        "/help/default.html",
    ]
    url = f"{site.url}/help/billing/tax/vat"
    data = site.pages["/help/billing/tax/vat"][2]
    assert files["/help/billing/tax/vat"] == File(url, data, url, HTML, folders=("billing", "tax"))
    assert list(skipped) == ["/help/out"]
    assert set(site.asked) - set(site.pages) == {"/robots.txt", "/sitemap.xml", "/help/sitemap.xml"}
    assert elsewhere.asked == [] and site.agent.startswith("Handoff")


@pytest.mark.parametrize(
    ("typed", "reached", "top"),
    [
        ("/hc/en-us", "/hc/en-us", "/hc/en-us/"),
        ("/", "/hc/en-us", "/hc/en-us/"),
        ("/hc/en-us", "/hc/de", "/hc/de/"),
        ("/help", "/en/help/start", "/en/help/"),
        ("/help", "/help/getting-started/", "/help/"),
        ("/help", "/support", "/support/"),
        ("/", "/en/stable/intro.html", "/en/stable/"),
        ("/docs/v1.2", "/docs/v1.2", "/docs/v1.2/"),
        ("/docs/intro.html", "/docs/intro.html", "/docs/"),
    ],
)
def test_the_scope_follows_the_start(typed, reached, top):
    scope = Scope.starting_at(
        httpx.URL(f"http://a.example{typed}"), httpx.URL(f"https://www.a.example{reached}")
    )
    assert scope.top == f"https://www.a.example{top}"


@pytest.mark.parametrize(
    "move", [redirect, lambda to: page("", head=f'<meta http-equiv=refresh content="0; url={to}">')]
)
def test_a_start_may_move_to_another_origin_if_the_guard_allows(site, elsewhere, settings, move):
    site.pages["/"] = move(elsewhere.url + "/en/")
    elsewhere.pages["/en/"] = page("Home", "a", "/de/a")
    elsewhere.add("/en/a", "/de/a")
    with pytest.raises(Unreadable, match="HANDOFF_PRIVATE_HOSTS"):
        site.crawl()
    assert elsewhere.asked == []
    settings.HANDOFF_PRIVATE_HOSTS = [site.host, elsewhere.host]
    assert list(site.crawl()[0]) == [elsewhere.url + "/en/", elsewhere.url + "/en/a"]


def test_one_page_at_many_addresses_is_read_once(site):
    links = [
        "print/b",
        "b",
        "a/#part",
        "a/?utm_source=mail",
        "a/index.html",
        "a",
        "old",
        "copy",
        "index.html",
    ]
    site.pages = {
        "/": page("Home", *links, "print/c"),
        **{"/a/": page("A"), "/a/index.html": page("A"), "/copy": page("A")},
        **{"/a": redirect("/a/"), "/old": redirect("/a/?utm_medium=old")},
        **{"/b": page("B", "b.md"), "/print/b": page("B", head=canonical("/b"), text="Printed")},
        **{"/c": page("C"), "/print/c": page("C", head=canonical("/c"), text="Printed")},
    }
    files, skipped = site.crawl()
    assert (sorted(files), skipped) == (["/", "/a/", "/b", "/c"], {})


@pytest.mark.parametrize("original", ["/", "/a", "/missing", "{elsewhere}/a"])
def test_a_wrong_canonical_link_loses_no_page(site, elsewhere, original):
    head = canonical(original.format(elsewhere=elsewhere.url))
    site.pages = {path: page(path, "a", "b", head=head) for path in ("/", "/a", "/b")}
    files, skipped = site.crawl()
    assert (sorted(files), skipped, elsewhere.asked) == (["/", "/a", "/b"], {}, [])


def test_robots_rules_are_obeyed(site):
    links = ["private/a", "via", "unlisted", "header", "end", "other"]
    site.pages = {
        "/robots.txt": answer("User-agent: *\nDisallow: /\n\nUser-agent: handoff\nDisallow: /private/"),
        "/": page("Home", *links, text='<a rel="ugc nofollow" href="never">ad</a>'),
        "/via": redirect("/private/b"),
        "/unlisted": page("Unlisted", "behind", head='<meta name="ROBOTS" content="NOINDEX,follow">'),
        "/header": page("Header", "never", x_robots_tag="none"),
        "/end": page("End", "never", head='<meta name="robots" content="nofollow, max-image-preview:none">'),
        "/other": page("Other", x_robots_tag="googlebot: noindex"),
        "/behind": page("Behind"),
    }
    files, skipped = site.crawl()
    assert sorted(files) == ["/", "/behind", "/end", "/other"]
    assert sorted(path for path in skipped if skipped[path].gone) == [
        "/header",
        "/private/a",
        "/unlisted",
        "/via",
    ]
    assert not {"/never", "/private/a", "/private/b"} & set(site.asked)


@pytest.mark.parametrize(
    ("pages", "cause"),
    [
        ({"/robots.txt": answer("User-agent: *\nDisallow: /")}, "robots.txt forbids"),
        ({"/robots.txt": answer(status=503), "/": page("Home")}, "robots.txt fails.*503"),
        ({}, "404 Not Found"),
        ({"/": redirect("/")}, "redirects more than"),
        ({"/": answer(b"png", content_type="image/png")}, "not a page"),
        ({"/": answer(sitemap())}, "lists no page"),
        ({"/": answer(b'<?xml version="1.0" encoding="shift_jis"?><urlset/>')}, "multi-byte encodings"),
        ({"/": answer(sitemap("/a")[:-5])}, "sitemap is damaged"),
        ({"/": answer('<!DOCTYPE urlset [<!ENTITY a "b">]><urlset>&a;</urlset>')}, "XML entities"),
    ],
)
def test_a_start_that_fails_is_unreadable(site, pages, cause):
    site.pages = pages
    with pytest.raises(Unreadable, match=cause):
        site.crawl()


@pytest.mark.parametrize("address", ["", "{}", "ftp://{}/", "http://me:secret@{}/"])
def test_only_a_plain_web_address_is_crawled(site, address):
    with pytest.raises(Unreadable, match="must start with https://"):
        next(crawl(address.format(site.host), lambda count: None))


def test_each_failure_says_what_it_means_for_stored_pages(site, monkeypatch):
    monkeypatch.setattr(fetching, "MAX_FILE_MEGABYTES", 1)
    site.pages = {
        "/gone": answer(status=410),
        "/staff": answer(status=403),
        "/broken": answer(status=500),
        "/cut": answer(gzip.compress(page("Cut")[2])[:-12], content_encoding="gzip"),
        "/endless": answer(iter(lambda: bytes(65536), None)),
        "/packed": answer(gzip.compress(bytes(2 << 20)), content_encoding="gzip"),
        "/slides": answer(b"slides", content_type="application/vnd.ms-powerpoint"),
        "/flaky": [answer(status=502), page("Flaky")],
        "/dropped": [answer(status=None), page("Dropped")],
        "/small": answer(gzip.compress(b"<p>Small</p>"), content_encoding="gzip"),
    }
    site.pages["/"] = page("Home", *site.pages)
    files, skipped = site.crawl()
    assert list(files) == ["/", "/flaky", "/dropped", "/small"] and files["/small"].data == b"<p>Small</p>"
    assert {path: (each.gone, each.hides_others) for path, each in skipped.items()} == {
        "/gone": (True, False),
        **dict.fromkeys(["/broken", "/cut"], (False, True)),
        **dict.fromkeys(["/staff", "/endless", "/packed", "/slides"], (False, False)),
    }
    assert "limit of 1 MB" in skipped["/packed"].cause and site.asked.count("/broken") == 2


def test_a_trickling_answer_is_ended(site, monkeypatch):
    site.pages = {
        "/": page("Home", "slow"),
        "/slow": answer(iter(lambda: time.sleep(0.02) or b" ", None)),
    }
    results = crawl(site.url, lambda count: None)
    next(results)
    monkeypatch.setattr(fetching, "SECONDS_PER_REQUEST", 0.3)
    assert Skipped(f"{site.url}/slow", "The site took too long to answer.", hides_others=True) in list(
        results
    )


@pytest.mark.parametrize(("value", "seconds"), [("7", 7), ("Sun, 09 Sep 2001 01:47:10 GMT", 30)])
def test_retry_after_is_honoured(site, waits, value, seconds):
    site.pages["/"] = [answer(status=429, retry_after=value), page("Home")]
    assert (list(site.crawl()[0]), waits) == (["/"], [seconds])


def test_a_site_that_asks_for_a_long_wait_is_left_alone(site, waits):
    site.pages["/"] = page("Home", *map(str, range(100)))
    site.pages["/sitemap.xml"] = answer(status=429, retry_after="3600")
    *_, last = site.crawl()[1].values()
    assert site.asked == ["/robots.txt", "/", "/sitemap.xml"]
    assert "in a row failed" in last.cause and last.hides_others


@pytest.mark.parametrize(("delay", "seconds"), [(2, 2), (86400, fetching.MAX_CRAWL_DELAY)])
def test_requests_keep_to_the_crawl_delay(site, waits, delay, seconds):
    site.pages = {"/robots.txt": answer(f"User-agent: *\nCrawl-delay: {delay}"), "/": page("Home", "a", "b")}
    site.crawl()
    assert waits == [seconds] * (len(site.asked) - 1)


def test_a_sitemap_gives_only_the_pages_that_it_lists_under_its_folder(site, elsewhere):
    maps = [f"{site.url}/help/{name}" for name in ("a.xml.gz", "b.txt", "sitemap.xml", "down.xml")]
    listed = [f"{site.url}/help/a?id=1&amp;x=2", f"{site.url}/blog/a", f"{elsewhere.url}/help/a"]
    site.pages = {
        "/help/sitemap.xml": answer(sitemap(*maps, root="sitemapindex", entry="sitemap")),
        "/help/a.xml.gz": answer(gzip.compress(sitemap(*listed).encode()), content_type="application/gzip"),
        "/help/b.txt": answer(f"\ufeff{site.url}/help/b\r\n", content_type="text/plain"),
        "/help/down.xml": answer(status=500),
        "/help/a?id=1&x=2": page("A"),
        "/help/b": page("B", "unlisted"),
    }
    files, skipped = site.crawl("/help/sitemap.xml")
    assert sorted(files) == ["/help/a?id=1&x=2", "/help/b"]
    assert skipped["/help/down.xml"].hides_others and "left out: 2" in skipped["/help/"].cause
    assert elsewhere.asked == [] and "/help/unlisted" not in site.asked


@pytest.mark.parametrize(("robots", "path"), [("", "/sitemap.xml"), ("Sitemap: {}/map.xml", "/map.xml")])
def test_a_sites_own_sitemap_adds_pages_that_nothing_links_to(site, robots, path):
    site.add("/help/", "/help/orphan", "/blog/")
    site.pages["/robots.txt"] = answer(robots.format(site.url))
    site.pages[path] = answer(sitemap(f"{site.url}/help/orphan", f"{site.url}/blog/"))
    files, skipped = site.crawl("/help/")
    assert (list(files), skipped) == (["/help/", "/help/orphan"], {})


def test_traps_end_and_pages_with_queries_are_kept(site, monkeypatch):
    monkeypatch.setattr(frontier, "MAX_VARIANTS", 3)
    articles = [f"/article.php?id={number}" for number in range(6)]
    site.add(*articles)
    site.pages["/"] = page("Home", "calendar?day=1", "loop/", *articles)
    site.otherwise = lambda path: page(path, path + "1" if "?" in path else "loop/")
    files, skipped = site.crawl()
    assert set(articles) < set(files) and len(files) == 1 + 6 + 4 + 3
    assert list(skipped) == ["/calendar?…"]


@pytest.mark.parametrize(("links", "notes"), [(4, 0), (20, 1)])
def test_passing_the_page_limit_is_said_once(site, monkeypatch, links, notes):
    monkeypatch.setattr(crawler, "MAX_PAGES", 5)
    site.pages["/"] = page("Home", *map(str, range(links)))
    site.otherwise = page
    counts = []
    results = list(crawl(site.url, counts.append))
    assert [type(each) for each in results] == [File] * 5 + [Skipped] * notes
    assert all("limit of 5 pages" in each.cause and each.hides_others for each in results[5:])
    assert counts[:5] == [5] * 5


def test_the_caller_may_use_the_database_and_stop_early(site, db):
    site.pages["/"] = page("Home", *map(str, range(50)))
    site.otherwise = page
    results = crawl(site.url, lambda count: Library.objects.count())
    for _ in range(2):
        next(results)
        assert Library.objects.count() == 0
    assert len(site.asked) == 3 + crawler.REQUESTS_AT_ONCE
    results.close()
    assert site.hung_up.wait(20)
