"""The HTTP connection to providers: one pool for each event loop."""

import asyncio
import json
import re
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import asynccontextmanager
from functools import cache, lru_cache
from typing import Any

import aiohttp
import httpx
from httpx_aiohttp import HttpxAiohttpClient

from agents_app.providers.presets import preset_for
from agents_app.providers.types import ModelConfig, ProviderError

CONNECT_TIMEOUT = 5.0
# Not the latest version of Anthropic's API: that refuses any temperature, and gateways do not know it.
ANTHROPIC_VERSION = "2023-06-01"
# Removed from the end of an address, because people often paste an endpoint in place of the base URL.
ENDPOINTS = ("/chat/completions", "/responses", "/messages", "/models")

_pools: dict[asyncio.AbstractEventLoop, tuple[httpx.AsyncClient, AsyncGenerator]] = {}
_ssl_context = cache(httpx.create_ssl_context)


@asynccontextmanager
async def send(
    model: ModelConfig, path: str, body: dict[str, Any] | None = None, query: str = ""
) -> AsyncIterator[httpx.Response]:
    """POST a body, or else GET. No redirect is followed, since it would carry the key elsewhere."""
    request = httpx.Request(
        "GET" if body is None else "POST",
        endpoint(model.base_url, path, query),
        headers=_headers(model),
        content=None if body is None else json.dumps(body, ensure_ascii=False).encode(errors="replace"),
        extensions={"timeout": {"connect": CONNECT_TIMEOUT}},
    )
    try:
        response = await (await _client()).send(request, stream=True)
    except (httpx.HTTPError, httpx.InvalidURL, aiohttp.ClientError, UnicodeError) as error:
        cause = re.sub(" ssl:<.*?>", "", str(error)) or type(error).__name__
        raise ProviderError("unreachable", f"Could not reach {request.url.host}: {cause}") from None
    try:
        yield response
    except (httpx.HTTPError, aiohttp.ClientError, aiohttp.http.HttpProcessingError) as error:
        raise ProviderError("cut_short", f"The connection broke during the reply: {error}") from None
    finally:
        await response.aclose()


@lru_cache(maxsize=256)
def endpoint(base_url: str, path: str, query: str = "") -> httpx.URL:
    url = parse_address(base_url)
    url = url.copy_with(path=f"{url.path.rstrip('/')}/{path}")
    return url.copy_merge_params(query) if query else url


def parse_address(base_url: str) -> httpx.URL:
    """A provider's address as someone typed it, reduced to the base of its endpoints."""
    try:
        url = httpx.URL(base_url.strip())
        usable = (
            url.scheme in ("http", "https")
            and "%" not in url.host
            and url.host
            and 0 < (url.port or 1) < 65536
        )
    except (httpx.InvalidURL, UnicodeError):
        usable = False
    if not usable:
        raise ProviderError("refused", "The address must be a URL that starts with http:// or https://.")
    path = url.path.rstrip("/")
    for ending in ENDPOINTS:
        path = path.removesuffix(ending)
    return url.copy_with(path=path, fragment=None)


def _headers(model: ModelConfig) -> dict[str, str]:
    headers = {"Content-Type": "application/json", "Accept-Encoding": "identity", "User-Agent": "Handoff"}
    key_header = preset_for(model.preset, model.base_url).quirks.key_header
    if model.kind == "anthropic":
        headers["anthropic-version"] = ANTHROPIC_VERSION
        key_header = "x-api-key"
    if key := model.api_key.strip():
        if not (key.isascii() and key.isprintable()):
            raise ProviderError("auth", "The API key holds a line break or a character outside ASCII.")
        headers[key_header or "Authorization"] = key if key_header else f"Bearer {key}"
    return headers


async def _client() -> httpx.AsyncClient:
    loop = asyncio.get_running_loop()
    if loop not in _pools:
        lifetime = _client_lifetime(loop)
        _pools[loop] = (await anext(lifetime), lifetime)
    return _pools[loop][0]


async def _client_lifetime(loop: asyncio.AbstractEventLoop) -> AsyncGenerator[httpx.AsyncClient, None]:
    """Owns a loop's client. A loop closes its open generators as it shuts down, which closes the client."""
    # The job runner bounds how many calls run at once, so the pool need not.
    limits = httpx.Limits(max_connections=None, keepalive_expiry=30)
    client = HttpxAiohttpClient(verify=_ssl_context(), limits=limits)
    try:
        yield client
    finally:
        del _pools[loop]
        await client.aclose()
