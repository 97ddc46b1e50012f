"""Requests to addresses that staff typed in, kept off the server's own network."""

import asyncio
import ipaddress
import socket
import ssl
from functools import cache
from typing import Any
from urllib.parse import urlsplit

import httpx
from django.conf import settings

Address = ipaddress.IPv4Address | ipaddress.IPv6Address

NAT64 = ipaddress.IPv6Network("64:ff9b::/96")
GLOBAL_UNICAST = ipaddress.IPv6Network("2000::/3")
SECONDS_PER_SPARE_ADDRESS = 2


class BlockedAddress(httpx.TransportError):
    """The host is not on the public internet. Nothing was sent to it."""

    def __init__(self, host: str) -> None:
        super().__init__(
            f"{host} is a private or local address. To allow it, add it to HANDOFF_PRIVATE_HOSTS."
        )


def guarded_client(*, timeout: float | None = 15) -> httpx.AsyncClient:
    """A client that checks every connection it opens, and so every redirect it follows."""
    transport = httpx.AsyncHTTPTransport(verify=tls_context())
    guard(transport)
    # A proxy from the environment would connect on our behalf, unchecked.
    return httpx.AsyncClient(transport=transport, timeout=timeout, trust_env=False)


def guard(transport: Any) -> None:
    """Make an httpx or httpx2 transport connect to permitted addresses only."""
    # Neither library takes a backend as an argument. If they rename these, this raises.
    transport._pool._network_backend = _GuardedBackend(transport._pool._network_backend)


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


async def _public_addresses(host: str, port: int) -> list[str]:
    found = await asyncio.get_running_loop().getaddrinfo(host, port, type=socket.SOCK_STREAM)
    addresses = list(dict.fromkeys(str(entry[4][0]) for entry in found))
    if not all(is_public(ipaddress.ip_address(address)) for address in addresses):
        raise BlockedAddress(host)
    return addresses


class _GuardedBackend:
    """Connects to the very address that it checked, so a second DNS answer cannot change it."""

    def __init__(self, backend: Any) -> None:
        self.backend = backend

    async def connect_tcp(self, host: str, port: int, **options: Any) -> Any:
        if is_exempt(host, port):
            return await self.backend.connect_tcp(host, port, **options)
        try:
            *earlier, last = await _public_addresses(host, port)
        except socket.gaierror as error:
            raise httpx.ConnectError(f"The name {host} was not found.") from error
        for address in earlier:
            try:
                brief = options | {"timeout": SECONDS_PER_SPARE_ADDRESS}
                return await self.backend.connect_tcp(address, port, **brief)
            except Exception:  # each library has its own errors; the last address reports one
                continue
        return await self.backend.connect_tcp(last, port, **options)
