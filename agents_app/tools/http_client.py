"""An HTTP tool's request."""

import re
import zlib
from collections.abc import Mapping
from contextlib import aclosing
from typing import Any
from urllib.parse import quote, unquote, urlsplit

import httpx

from agents_app.network import guarded_client
from agents_app.tools.config import PLACEHOLDER, ToolConfig
from agents_app.tools.invocations import MAX_RESULT_CHARACTERS, BadArguments, Invocation, Outcome
from agents_app.tools.results import unescape_json
from agents_app.variables import as_text

MAX_REDIRECTS = 5
MAX_BODY_BYTES = 13 * MAX_RESULT_CHARACTERS  # more than a full result: an escaped emoji takes 12 bytes
BODY_METHODS = ("POST", "PUT", "PATCH")
DOT_SEGMENT = re.compile(r"[/\\]\.\.?(?:[/\\;]|$)")
NOT_TEXT = ("image/", "audio/", "video/", "application/pdf", "application/zip")


def fill_address(tool: ToolConfig, values: Mapping[str, Any]) -> httpx.URL:
    encoded = {name: quote(as_text(values[name]), safe="") for name in tool.placeholders}
    for name in PLACEHOLDER.findall(urlsplit(tool.url).path):
        if not as_text(values[name]).strip():
            raise BadArguments(f"{name} must not be empty.")
    address = PLACEHOLDER.sub(lambda match: encoded[match[1]], tool.url)
    # Escaping is not enough here: many servers unescape a path before they resolve its dots.
    if DOT_SEGMENT.search(unquote(urlsplit(address).path)):
        raise BadArguments("An argument that goes in the address cannot have “.” or “..” as a path step.")
    try:
        return httpx.URL(address)
    except httpx.InvalidURL as error:
        raise BadArguments(f"These arguments do not make a valid address: {error}") from error


async def send(tool: ToolConfig, invocation: Invocation) -> Outcome:
    """The caller limits the time of the whole exchange."""
    secrets = tool.headers()
    async with guarded_client(timeout=None) as client:
        request = _request(client, tool, invocation.values)
        origin = _origin(request.url)
        for _ in range(MAX_REDIRECTS + 1):
            if _origin(request.url) != origin:
                for name in secrets:
                    request.headers.pop(name, None)
                secrets = {}
            request.headers.update(secrets)
            # Redirects are followed here because httpx would read their bodies whole.
            async with aclosing(await client.send(request, stream=True)) as response:
                if response.next_request is None:
                    return _outcome(response, await _read(response))
                request = response.next_request
    return Outcome(False, f"The server redirected more than {MAX_REDIRECTS} times.")


def _request(client: httpx.AsyncClient, tool: ToolConfig, values: Mapping[str, Any]) -> httpx.Request:
    url = fill_address(tool, values)
    rest = {name: value for name, value in values.items() if name not in tool.placeholders}
    headers = {"Accept-Encoding": "gzip", "User-Agent": "Handoff"}
    if tool.method in BODY_METHODS:
        return client.build_request(tool.method, url, headers=headers, json=rest)
    if rest:
        url = url.copy_merge_params({name: as_text(value) for name, value in rest.items()})
    return client.build_request(tool.method, url, headers=headers)


def _origin(url: httpx.URL) -> tuple[str, str, int | None]:
    return url.scheme, url.host, url.port


async def _read(response: httpx.Response) -> str:
    if (kind := response.headers.get("Content-Type", "")).startswith(NOT_TEXT):
        return f"[{kind} content, which cannot be shown]"
    # httpx inflates without a limit, so a small compressed body could fill the memory.
    compressed = response.headers.get("Content-Encoding", "").lower() in ("gzip", "deflate")
    inflater = zlib.decompressobj(zlib.MAX_WBITS | 32)
    body = b""
    async for chunk in response.aiter_raw():
        body += inflater.decompress(chunk, MAX_BODY_BYTES) if compressed else chunk
        if len(body) >= MAX_BODY_BYTES or inflater.eof:
            break
    text = body.decode(response.encoding or "utf-8", errors="replace")
    return unescape_json(text, whole=len(body) < MAX_BODY_BYTES)


def _outcome(response: httpx.Response, body: str) -> Outcome:
    status = f"HTTP {response.status_code} {httpx.codes.get_reason_phrase(response.status_code)}".strip()
    if response.is_success:
        return Outcome(True, body if body.strip() else status)
    return Outcome(False, f"{status}\n{body}".strip())
