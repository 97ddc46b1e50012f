import asyncio
import socket
from ipaddress import ip_address

import httpx
import pytest

from agents_app import network
from agents_app.network import BlockedAddress, guarded_client, is_exempt, is_public


@pytest.mark.parametrize(
    "address",
    [
        *("127.0.0.1", "10.1.2.3", "172.16.0.1", "192.168.1.1", "169.254.1.1", "100.64.0.1", "0.0.0.0"),
        *("224.0.0.1", "255.255.255.255", "198.18.0.1", "::1", "::", "fe80::1", "fd00::1", "fec0::1"),
        *("ff02::1", "::ffff:10.0.0.1", "::10.0.0.1", "64:ff9b::10.0.0.1", "2002:a00:1::", "2001:db8::1"),
    ],
)
def test_addresses_off_the_internet_are_not_public(address):
    assert not is_public(ip_address(address))


@pytest.mark.parametrize("address", ["93.184.216.34", "2606:4700::1", "64:ff9b::93.184.216.34"])
def test_internet_addresses_are_public(address):
    assert is_public(ip_address(address))


@pytest.mark.parametrize(
    ("entry", "host", "exempt"),
    [
        ("CRM.internal", "crm.internal.", True),
        ("crm.internal:8080", "crm.internal", True),
        ("http://crm.internal:8080/", "crm.internal", True),
        ("::1", "::1", True),
        ("[::1]:8080", "::1", True),
        ("crm.internal:9000", "crm.internal", False),
        ("crm.internal", "other.crm.internal", False),
        ("", "localhost", False),
    ],
)
def test_only_named_hosts_are_exempt(settings, entry, host, exempt):
    settings.HANDOFF_PRIVATE_HOSTS = [entry]
    assert is_exempt(host, 8080) is exempt


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "2130706433", "127.1", "[::ffff:127.0.0.1]"])
async def test_loopback_is_refused_however_it_is_spelled(settings, shop, host):
    settings.HANDOFF_PRIVATE_HOSTS = []
    async with guarded_client() as client:
        with pytest.raises(BlockedAddress, match="HANDOFF_PRIVATE_HOSTS"):
            await client.get(f"http://{host}:{shop.port}/")
    assert shop.requests == []


async def test_a_redirect_is_checked_too(settings, shop, elsewhere):
    settings.HANDOFF_PRIVATE_HOSTS = [f"127.0.0.1:{shop.port}"]
    shop.answer(status=302, headers={"Location": elsewhere.url})
    async with guarded_client() as client:
        with pytest.raises(BlockedAddress):
            await client.get(shop.url, follow_redirects=True)
    assert (len(shop.requests), elsewhere.requests) == (1, [])


async def test_a_proxy_in_the_environment_is_not_used(monkeypatch, settings, shop, elsewhere):
    settings.HANDOFF_PRIVATE_HOSTS = ["127.0.0.1"]
    monkeypatch.setenv("http_proxy", elsewhere.url)
    monkeypatch.setenv("no_proxy", "")
    async with guarded_client() as client:
        await client.get(shop.url)
    assert (len(shop.requests), elsewhere.requests) == (1, [])


async def test_the_address_that_was_checked_is_the_one_connected_to(monkeypatch, shop):
    lookups = []

    async def resolve_once(host, port, **options):
        lookups.append(host)
        if len(lookups) > 1:
            raise socket.gaierror
        return [(socket.AF_INET, socket.SOCK_STREAM, 6, "", ("127.0.0.1", port))]

    monkeypatch.setattr(asyncio.get_running_loop(), "getaddrinfo", resolve_once)
    monkeypatch.setattr(network, "is_public", lambda address: address.is_loopback)
    async with guarded_client() as client:
        await client.get(f"http://shop.test:{shop.port}/")
        with pytest.raises(httpx.ConnectError, match="was not found"):
            await client.get(f"http://shop.test:{shop.port}/")
    assert [request.headers["Host"] for request in shop.requests] == [f"shop.test:{shop.port}"]
