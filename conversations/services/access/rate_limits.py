"""How much one caller may ask for, over any channel. Visitors are told apart by their address."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import IPv6Address, IPv6Network
from typing import Literal

from django.conf import settings
from django.utils.text import format_lazy
from django.utils.translation import gettext as _

from agents_app.languages import for_visitor_lazy
from conversations.runtime.counters import counters
from conversations.services.access import Caller
from conversations.services.errors import Refusal

Use = Literal["conversations", "messages", "files", "sockets", "requests"]

TOO_MANY = {
    "conversations": for_visitor_lazy("Too many new conversations. Please try again in {seconds} s."),
    "messages": for_visitor_lazy("Too many messages. Please try again in {seconds} s."),
    "files": for_visitor_lazy("Too many files. Please try again in {seconds} s."),
    "sockets": for_visitor_lazy("Too many connections. Please try again in {seconds} s."),
    "requests": for_visitor_lazy("Too many requests. Please try again in {seconds} s."),
}

_open_sockets: Counter[str] = Counter()


def admit(caller: Caller | None, use: Use, address: str) -> None:
    """Count one use, and refuse it if the caller is over their limit. With no caller, it is a stranger's."""
    if caller and caller.key:
        _count(f"key:{caller.key.pk}", caller.key.requests_per_minute, "requests")
    elif caller is None or caller.is_visitor:
        _count(f"{use}:{network_of(address)}", settings.HANDOFF_VISITOR_RATES[use], use)


@contextmanager
def holding_socket(caller: Caller, address: str) -> Iterator[None]:
    """An open socket costs one process its memory, so each process counts its own. For the event loop."""
    if not (caller.is_visitor and settings.HANDOFF_OPEN_SOCKETS):
        yield
        return
    network = network_of(address)
    if _open_sockets[network] >= settings.HANDOFF_OPEN_SOCKETS:
        raise Refusal(429, "rate_limited", _("Too many chats are open at this address."))
    _open_sockets[network] += 1
    try:
        yield
    finally:
        _open_sockets[network] -= 1
        if not _open_sockets[network]:
            del _open_sockets[network]


def network_of(address: str) -> str:
    """One IPv6 subscriber has a whole /64 to choose addresses from."""
    if ":" not in address:
        return address
    parsed = IPv6Address(address)
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False).network_address)


def _count(name: str, limit: int | None, use: Use) -> None:
    if limit and (count := counters.add(name)).events > limit:
        detail = format_lazy(TOO_MANY[use], seconds=count.seconds_left)
        raise Refusal(429, "rate_limited", detail, retry_after=count.seconds_left)
