"""Finds the real client behind trusted proxies. Anyone else's forwarding headers are ignored."""

from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Any

from django.conf import settings

Scope = dict[str, Any]


def with_forwarded_client(scope: Scope) -> Scope:
    client = _address((scope.get("client") or [""])[0])
    if not (client and _is_trusted(client)):
        return scope
    # Each proxy appends the address that called it, so only the right-hand end can be believed.
    for hop in map(_address, reversed(_values(scope, b"x-forwarded-for"))):
        if hop is None or not _is_trusted(client):
            break
        client = hop
    scope = {**scope, "client": [str(client), 0]}
    if scope["type"] == "http" and _values(scope, b"x-forwarded-proto")[-1] == "https":
        scope["scheme"] = "https"
    return scope


def _values(scope: Scope, header: bytes) -> list[str]:
    joined = b",".join(value for name, value in scope["headers"] if name == header)
    return [value.strip() for value in joined.decode("latin-1").split(",")]


def _address(text: str) -> IPv4Address | IPv6Address | None:
    if text.startswith("[") or text.count(":") == 1:  # some load balancers add the port
        text = text.removeprefix("[").partition("]" if text.startswith("[") else ":")[0]
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def _is_trusted(address: IPv4Address | IPv6Address) -> bool:
    return any(address in network for network in settings.HANDOFF_TRUSTED_PROXIES)
