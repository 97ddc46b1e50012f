"""Requests to addresses that staff typed in, kept off the server's own network."""

import asyncio
import ipaddress
import socket
import ssl
from collections import defaultdict
from contextlib import suppress
from functools import cache, partial
from types import ModuleType
from typing import Any
from urllib.parse import urlsplit

import httpx
from django.conf import settings

Address = ipaddress.IPv4Address | ipaddress.IPv6Address

NAT64 = ipaddress.IPv6Network("64:ff9b::/96")
GLOBAL_UNICAST = ipaddress.IPv6Network("2000::/3")
SECONDS_PER_SPARE_ADDRESS = 2
LOCAL_ENDINGS = (".localhost", ".local", ".internal", ".home.arpa")


class BlockedAddress(httpx.TransportError):
    """The host is not on the public internet. Nothing was sent to it."""

    def __init__(self, host: str) -> None:
        super().__init__(
            f"{host} is a private or local address. To allow it, add it to HANDOFF_PRIVATE_HOSTS."
        )


def guarded_client(*, timeout: float | None = 15) -> httpx.AsyncClient:
    """A client that checks the address of every request, and so of every redirect it follows."""
    # A proxy from the environment would connect on our behalf, unchecked.
    return httpx.AsyncClient(transport=GuardedTransport(), timeout=timeout, trust_env=False)


class GuardedTransport(httpx.AsyncBaseTransport):
    """Sends a request to the very IP address that it checked, so a second DNS answer cannot change it."""

    def __init__(self, library: ModuleType = httpx) -> None:
        """`library` is httpx, or httpx2 for the MCP SDK."""
        self._library = library
        # One pool for each host name: a connection's certificate was verified for that name only.
        self._pools: dict[str, Any] = defaultdict(lambda: library.AsyncHTTPTransport(verify=tls_context()))

    async def handle_async_request(self, request: Any) -> Any:
        host = request.url.raw_host.decode()
        port = request.url.port or (443 if request.url.scheme == "https" else 80)
        send = partial(self._send, host)
        if is_exempt(host, port):
            return await send(request)
        *earlier, last = await _public_addresses(host, port)
        for address in earlier:
            # Nothing was sent, so the next address is safe to try.
            with suppress(self._library.ConnectError, self._library.ConnectTimeout):
                return await send(_addressed_to(address, request, connect=SECONDS_PER_SPARE_ADDRESS))
        return await send(_addressed_to(last, request))

    async def _send(self, host: str, request: Any) -> Any:
        try:
            return await self._pools[host].handle_async_request(request)
        except AttributeError as error:
            # uvloop gives None for the socket of a connection that was reset as it opened, and AnyIO uses it.
            if error.name != "getpeername":
                raise
            raise self._library.ConnectError("The connection was reset.") from error

    async def aclose(self) -> None:
        for pool in self._pools.values():
            await pool.aclose()


@cache
def tls_context() -> ssl.SSLContext:
    return httpx.create_ssl_context()


def is_public(address: Address) -> bool:
    if isinstance(address, ipaddress.IPv6Address):
        if address in NAT64:
            return is_public(ipaddress.IPv4Address(address.packed[-4:]))
        if carried := address.ipv4_mapped or address.sixtofour:
            return is_public(carried)
        if address not in GLOBAL_UNICAST:
            return False
    return address.is_global and not address.is_multicast


def is_exempt(host: str, port: int) -> bool:
    """Whether HANDOFF_PRIVATE_HOSTS names this host, alone or with this port."""
    host = host.lower().rstrip(".")
    bracketed = f"[{host}]" if ":" in host else host
    named = {
        (urlsplit(entry).netloc if "://" in entry else entry).strip().lower().rstrip(".")
        for entry in settings.HANDOFF_PRIVATE_HOSTS
    }
    return not named.isdisjoint({host, bracketed, f"{bracketed}:{port}"})


def private_address_warning(url: str) -> str:
    """Why requests to this address will be refused, if its spelling shows that. No name is looked up."""
    try:
        parts = urlsplit(url)
        host, port = (
            (parts.hostname or "").rstrip("."),
            parts.port or (443 if parts.scheme == "https" else 80),
        )
    except ValueError:
        return ""
    try:
        is_private = not is_public(ipaddress.ip_address(host))
    except ValueError:
        is_private = "." not in host or host.endswith(LOCAL_ENDINGS)
    return str(BlockedAddress(host)) if is_private and not is_exempt(host, port) else ""


async def why_unreachable(host: str, port: int) -> str:
    """For a connection that is not HTTP: why it may not be made, or else nothing."""
    try:
        if not is_exempt(host, port):
            await _public_addresses(host, port)
    except httpx.TransportError as error:
        return str(error)
    return ""


async def _public_addresses(host: str, port: int) -> list[str]:
    try:
        found = await asyncio.get_running_loop().getaddrinfo(host, port, type=socket.SOCK_STREAM)
    except socket.gaierror as error:
        raise httpx.ConnectError(f"The name {host} was not found.") from error
    addresses = list(dict.fromkeys(str(entry[4][0]) for entry in found))
    if not all(is_public(ipaddress.ip_address(address)) for address in addresses):
        raise BlockedAddress(host)
    return addresses


def _addressed_to(address: str, request: httpx.Request, **timeouts: float) -> httpx.Request:
    """A copy that goes to an IP address, with the host name kept for the Host header and for TLS."""
    extensions = {
        **request.extensions,
        "sni_hostname": request.url.raw_host.decode(),
        "timeout": request.extensions.get("timeout", {}) | timeouts,
    }
    url, headers = request.url.copy_with(host=address), request.headers
    return type(request)(request.method, url, headers=headers, stream=request.stream, extensions=extensions)
