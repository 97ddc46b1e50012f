"""Polite requests to one site, within limits of time and size."""

import asyncio
import time
import zlib
from collections.abc import Callable
from contextlib import aclosing
from dataclasses import dataclass

import httpx
from django.utils.http import parse_http_date_safe
from django.utils.translation import gettext as _
from protego import Protego

from agents_app.knowledge.crawling.scope import address_of
from agents_app.knowledge.pages import Skipped
from agents_app.knowledge.readers import MAX_FILE_MEGABYTES
from agents_app.network import BlockedAddress, guarded_client

ROBOT_NAME = "Handoff"
HEADERS = {
    "User-Agent": f"{ROBOT_NAME} (reads help pages for a support chat)",
    "Accept": "text/html, */*;q=0.8",
    "Accept-Encoding": "gzip",
}
MAX_REDIRECTS = 10
MAX_ROBOTS_BYTES = 512_000
MAX_CRAWL_DELAY = 10
MAX_RETRY_AFTER = 60
SECONDS_BEFORE_RETRY = 1
SECONDS_PER_REQUEST = 60
SECONDS_OF_SILENCE = 20


class NotFetched(Exception):
    def __init__(self, cause: str, *, gone: bool = False, temporary: bool = False) -> None:
        super().__init__(cause)
        self.gone, self.temporary = gone, temporary

    def skipped(self, url: httpx.URL) -> Skipped:
        return Skipped(str(url), str(self), gone=self.gone, hides_others=self.temporary)


@dataclass(frozen=True)
class Fetched:
    url: httpx.URL  # after any redirects
    headers: httpx.Headers
    data: bytes
    charset: str | None

    @property
    def content_type(self) -> str:
        return self.headers.get("Content-Type", "")


def _anything(*_details: object) -> bool:
    return True


class Fetcher:
    def __init__(self) -> None:
        self._delay = 0.0  # between requests, as robots.txt asks
        self._client = guarded_client(timeout=SECONDS_OF_SILENCE)
        self._robots: dict[httpx.URL, Protego] = {}
        self._not_before = 0.0

    async def close(self) -> None:
        await self._client.aclose()

    async def get(
        self,
        url: httpx.URL,
        *,
        within: Callable[[httpx.URL], bool] = _anything,
        wanted: Callable[[str, str], bool] = _anything,
        obey_robots: bool = True,
    ) -> Fetched:
        """Redirects must stay `within`. A body is left unread unless its path and type are `wanted`."""
        for _hop in range(MAX_REDIRECTS + 1):
            if obey_robots and not (await self.robots(url)).can_fetch(str(url), ROBOT_NAME):
                raise NotFetched(_("The site's robots.txt forbids reading it."), gone=True)
            response, data = await self._request_with_retry(url, wanted)
            if response.is_success:
                return Fetched(url, response.headers, data, response.charset_encoding)
            if not response.has_redirect_location:
                status = f"{response.status_code} {httpx.codes.get_reason_phrase(response.status_code)}"
                gone = response.status_code in (404, 410)
                cause = _("The site answered %s.") % status.strip()
                raise NotFetched(cause, gone=gone, temporary=_is_busy(response))
            target = address_of(response.headers["Location"], url)
            if target is None or not within(target):
                cause = _("It redirects to %s, which is outside this source.")
                raise NotFetched(cause % (target or _("an address")), gone=True)
            url = target
        raise NotFetched(_("It redirects more than %d times.") % MAX_REDIRECTS)

    async def robots(self, url: httpx.URL) -> Protego:
        address = url.copy_with(raw_path=b"/robots.txt")
        if address not in self._robots:
            try:
                data = (await self.get(address, obey_robots=False)).data
            except NotFetched as error:
                if error.__cause__:  # the site cannot be reached at all
                    raise
                if error.temporary:
                    cause = _("A site is not read while its robots.txt fails. %s") % error
                    raise NotFetched(cause, temporary=True) from None
                data = b""
            robots = Protego.parse(data[:MAX_ROBOTS_BYTES].decode("utf-8-sig", "replace"))
            self._robots[address] = robots
            self._delay = min(robots.crawl_delay(ROBOT_NAME) or 0, MAX_CRAWL_DELAY)
            self._hold_back(self._delay)
        return self._robots[address]

    async def _request_with_retry(
        self, url: httpx.URL, wanted: Callable[[str, str], bool]
    ) -> tuple[httpx.Response, bytes]:
        try:
            response, data = await self._request(url, wanted)
        except NotFetched as error:
            # A server may close a connection that has been idle just as it is used again.
            if not isinstance(error.__cause__, httpx.RemoteProtocolError | httpx.ReadError):
                raise
            response, data = await self._request(url, wanted)
        if _is_busy(response):
            self._hold_back(_retry_after(response))
            response, data = await self._request(url, wanted)
            if _is_busy(response) and "Retry-After" in response.headers:
                self._hold_back(_retry_after(response))
        return response, data

    async def _request(
        self, url: httpx.URL, wanted: Callable[[str, str], bool]
    ) -> tuple[httpx.Response, bytes]:
        await self._wait_for_turn()
        request = self._client.build_request("GET", url, headers=HEADERS)
        try:
            async with (
                asyncio.timeout(SECONDS_PER_REQUEST),
                aclosing(await self._client.send(request, stream=True)) as response,
            ):
                is_wanted = response.is_success and wanted(url.path, response.headers.get("Content-Type", ""))
                return response, await _read(response) if is_wanted else b""
        except BlockedAddress as error:
            raise NotFetched(str(error), temporary=True) from error
        except (TimeoutError, httpx.TimeoutException) as error:
            raise NotFetched(_("The site took too long to answer."), temporary=True) from error
        except (httpx.HTTPError, httpx.InvalidURL, OSError, UnicodeError, zlib.error) as error:
            cause = _("The request failed: %s.") % (str(error).rstrip(".") or _("the connection was lost"))
            raise NotFetched(cause, temporary=True) from error

    async def _wait_for_turn(self) -> None:
        while (seconds := self._not_before - time.monotonic()) > 0:
            if seconds > MAX_RETRY_AFTER:
                cause = _("The site is busy, and asks for a wait of more than %d seconds.")
                raise NotFetched(cause % MAX_RETRY_AFTER, temporary=True)
            await asyncio.sleep(seconds)
        self._hold_back(self._delay)

    def _hold_back(self, seconds: float) -> None:
        self._not_before = max(self._not_before, time.monotonic() + seconds)


async def _read(response: httpx.Response) -> bytes:
    # httpx inflates without a limit, so a small compressed body could fill the memory.
    compressed = response.headers.get("Content-Encoding", "").lower() in ("gzip", "deflate")
    inflater = zlib.decompressobj(zlib.MAX_WBITS | 32)
    limit = MAX_FILE_MEGABYTES << 20
    body = bytearray()
    async for chunk in response.aiter_raw():
        body += inflater.decompress(chunk, limit + 1 - len(body)) if compressed else chunk
        if len(body) + len(inflater.unused_data) > limit:
            raise NotFetched(_("It is larger than the limit of %d MB.") % MAX_FILE_MEGABYTES)
    if compressed and body and not inflater.eof:
        raise httpx.ReadError(_("the answer was cut short"))
    return bytes(body)


def _is_busy(response: httpx.Response) -> bool:
    return response.status_code == 429 or response.is_server_error


def _retry_after(response: httpx.Response) -> float:
    value = response.headers.get("Retry-After", "")
    if value.isdecimal():
        return float(value)
    date = parse_http_date_safe(value)
    return date - time.time() if date else SECONDS_BEFORE_RETRY
