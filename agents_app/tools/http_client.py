"""An HTTP tool's request."""

import re
import zlib
from collections.abc import Iterator, Mapping
from contextlib import aclosing
from typing import Any
from urllib.parse import quote, unquote, unquote_plus, urlencode, urlsplit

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
WHOLE_VALUE = re.compile(r"([^={}]*)=\{([^{}]*)\}")
NOT_TEXT = ("image/", "audio/", "video/", "application/pdf", "application/zip")


def fill_address(tool: ToolConfig, values: Mapping[str, Any]) -> httpx.URL:
    path, _mark, query = tool.url.partition("?")
    for name in PLACEHOLDER.findall(path):
        if values[name] is None or not _joined(values[name]).strip():
            raise BadArguments(f"{name} must not be empty.")
    parts = (_filled_query_part(tool, part, values) for part in query.split("&"))
    address = "?".join(filter(None, [_filled(path, values), "&".join(filter(None, parts))]))
    # Escaping is not enough here: many servers unescape a path before they resolve its dots.
    if DOT_SEGMENT.search(unquote(urlsplit(address).path)):
        raise BadArguments("An argument that goes in the address cannot have “.” or “..” as a path step.")
    try:
        return httpx.URL(address)
    except httpx.InvalidURL as error:
        raise BadArguments(f"These arguments do not make a valid address: {error}") from error


def _filled(template: str, values: Mapping[str, Any]) -> str:
    return PLACEHOLDER.sub(lambda match: quote(_joined(values[match[1]]), safe=""), template)


def _filled_query_part(tool: ToolConfig, part: str, values: Mapping[str, Any]) -> str:
    """One `key=value` of the address. It is left out with its optional parameter."""
    if any(values.get(name) is None for name in PLACEHOLDER.findall(part)):
        return ""
    if whole := WHOLE_VALUE.fullmatch(part):
        return urlencode(_query_pairs(tool, unquote_plus(whole[1]), whole[2], values), quote_via=quote)
    return _filled(part, values)


def _query_pairs(tool: ToolConfig, key: str, name: str, values: Mapping[str, Any]) -> list[tuple[str, Any]]:
    parameter = tool.parameters.get(name)
    with_commas = isinstance(parameter, dict) and parameter.get("explode") is False
    return list(_spread(key, _joined(values[name]) if with_commas else values[name]))


def _spread(key: str, value: Any) -> Iterator[tuple[str, str]]:
    """A list repeats its key, and an object's members are key[member]."""
    if isinstance(value, dict):
        for name, member in value.items():
            yield from _spread(f"{key}[{name}]", member)
    elif isinstance(value, list):
        for index, item in enumerate(value):
            yield from _spread(f"{key}[{index}]" if isinstance(item, list | dict) else key, item)
    elif value is not None:
        yield key, as_text(value)


def _joined(value: Any) -> str:
    return ",".join(map(as_text, value)) if isinstance(value, list) else as_text(value)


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
        url = url.copy_merge_params([pair for name in rest for pair in _query_pairs(tool, name, name, rest)])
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
