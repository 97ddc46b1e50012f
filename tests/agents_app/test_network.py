import asyncio
import socket
import ssl
import struct
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address

import httpx
import pytest
import uvloop
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from agents_app import network
from agents_app.network import BlockedAddress, guarded_client, is_exempt, is_public
from tests.support import tool_servers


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


def resolve_every_name(monkeypatch, *addresses):
    async def resolve(host, port, **options):
        return [(socket.AF_INET, socket.SOCK_STREAM, 6, "", (address, port)) for address in addresses]

    monkeypatch.setattr(asyncio.get_running_loop(), "getaddrinfo", resolve)
    monkeypatch.setattr(network, "is_public", lambda address: address.is_loopback)


async def test_the_next_address_is_tried_when_one_refuses_the_connection(monkeypatch, shop):
    resolve_every_name(monkeypatch, "127.0.0.2", "127.0.0.1")
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.2", shop.port))
        async with guarded_client() as client:
            response = await client.post(f"http://shop.test:{shop.port}/", content=b"once")
    assert (response.url.host, [request.body for request in shop.requests]) == ("shop.test", [b"once"])


def self_signed(name, path):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    subject = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, name)])
    certificate = (
        x509.CertificateBuilder(subject, subject, key.public_key(), 1, now, now + timedelta(days=1))
        .add_extension(x509.SubjectAlternativeName([x509.DNSName(name)]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    path.write_bytes(private + certificate.public_bytes(pem))
    return path


async def test_a_certificate_is_checked_for_each_name_at_one_address(monkeypatch, tmp_path):
    resolve_every_name(monkeypatch, "127.0.0.1")
    pem, tls = self_signed("shop.test", tmp_path / "shop.pem"), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(pem)
    monkeypatch.setattr(network, "tls_context", lambda: ssl.create_default_context(cafile=pem))
    monkeypatch.setattr(tool_servers._Handler, "protocol_version", "HTTP/1.1")  # keeps connections open
    with tool_servers.RecordingServer(tls) as shop:
        shop.answer("", headers={"Content-Length": "0"})
        async with guarded_client() as client:
            assert (await client.get(f"https://shop.test:{shop.port}/")).is_success
            with pytest.raises(httpx.ConnectError, match="CERTIFICATE_VERIFY_FAILED"):
                await client.get(f"https://other.test:{shop.port}/")
    assert len(shop.requests) == 1


def test_on_uvloop_a_connection_that_is_reset_at_once_is_a_connect_error(settings, monkeypatch):
    settings.HANDOFF_PRIVATE_HOSTS = ["127.0.0.1"]

    async def request(listener):
        loop = asyncio.get_running_loop()
        connect = loop.create_connection

        async def connect_and_be_reset(*args, **kwargs):
            transport, protocol = await connect(*args, **kwargs)
            with listener.accept()[0] as accepted:
                accepted.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            while not transport.is_closing():  # noqa: ASYNC110 (a transport has no event for this)
                await asyncio.sleep(0.01)
            return transport, protocol

        monkeypatch.setattr(loop, "create_connection", connect_and_be_reset)
        async with guarded_client() as client:
            await client.get(f"http://127.0.0.1:{listener.getsockname()[1]}/")

    with socket.create_server(("127.0.0.1", 0)) as listener, pytest.raises(httpx.ConnectError):
        uvloop.run(request(listener))
