"""Rates and sizes, against a real server that believes the proxy on 127.0.0.1."""

import json
import socket
from contextlib import ExitStack, suppress
from itertools import count

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from conversations.events import Note
from conversations.models import ApiKey, Turn
from conversations.runtime import counters
from conversations.services.access import issue_key
from conversations.services.access.rate_limits import network_of
from conversations.services.event_log import locked
from tests.support.chat import Chat, error_of
from tests.support.provider import Hold, Say
from tests.support.server import Server, eventually

MEGABYTE = 1024 * 1024
addresses = (f"192.0.2.{number}" for number in count(1))


@pytest.fixture(scope="module")
def shared_server(django_db_setup):
    rates = {f"HANDOFF_{use}_PER_MINUTE": "3" for use in ("CONVERSATIONS", "MESSAGES", "SOCKETS")}
    with Server(
        **rates,
        HANDOFF_OPEN_SOCKETS="2",
        HANDOFF_STALL_SECONDS="1",
        HANDOFF_TRUSTED_PROXIES="127.0.0.1",
        HANDOFF_EMBEDDING_MODEL="",
    ) as server:
        yield server


@pytest.fixture(autouse=True)
def proxied(server):
    """Each test is a visitor at an address of their own."""
    headers = {"X-Forwarded-For": next(addresses)}
    server.http.headers.update(headers)
    return {"additional_headers": headers}


@pytest.fixture
def chat(start_chat):
    return start_chat("solo", public=True)


def start(server, **options):
    return server.http.post("/api/v1/conversations/", json={"team": "desk"}, **options)


def close_code(tab):
    with pytest.raises(ConnectionClosed) as closed:
        tab.until("nothing")
    return closed.value.rcvd and closed.value.rcvd.code


def test_new_conversations_are_limited_by_address(server, chat, key):
    assert [start(server).status_code for _ in range(3)] == [201] * 3
    refused = start(server)
    assert error_of(refused) == (429, "rate_limited")
    assert 0 < int(refused.headers["Retry-After"]) <= 60

    forged = f"198.51.100.7, {server.http.headers['X-Forwarded-For']}"
    assert start(server, headers={"X-Forwarded-For": forged}).status_code == 429
    assert start(server, headers={"X-Forwarded-For": next(addresses)}).status_code == 201
    assert start(server, headers={"Authorization": f"Bearer {key}"}).status_code == 201


def test_messages_share_one_limit_over_rest_and_the_socket(chat, proxied):
    visitor = chat.as_visitor
    visitor.send("One")
    with visitor.socket(**proxied) as tab:
        for text in ("Two", "Three", "Four"):
            tab.say(text, client_id=text)
        error = tab.until("error")
    assert (error["code"], error["client_id"]) == ("rate_limited", "Four")
    assert 0 < error["retry_after"] <= 60
    assert error_of(visitor.post("messages/", text="Five")) == (429, "rate_limited")
    assert visitor.post("cancel/").status_code == 200
    assert chat.send("Keys have no limit")["status"] == "completed"
    assert Turn.objects.count() == 4


def test_sockets_are_limited_in_number_and_in_rate(chat, proxied):
    def refused():
        with chat.as_visitor.socket(hello=False, **proxied) as tab:
            tab.send(type="hello", token=chat.token)
            return close_code(tab)

    with chat.as_visitor.socket(**proxied), chat.as_visitor.socket(**proxied):
        assert refused() == 4429
    assert refused() == 4429
    with ExitStack() as tabs:
        assert all(tabs.enter_context(chat.socket(**proxied)).of("ready") for _ in range(4))


def test_a_key_with_a_limit_is_held_to_it_on_every_channel(server, chat):
    secret = issue_key(ApiKey(name="limited", requests_per_minute=2))
    limited = Chat(server, chat.id, secret)
    limited.get()
    with limited.socket() as tab:
        tab.say("Hello")
        assert tab.until("error")["code"] == "rate_limited"
    refused = server.http.get("/v1/models", headers={"Authorization": f"Bearer {secret}"})
    assert (refused.json()["error"]["type"], "Retry-After" in refused.headers) == ("rate_limit_error", True)


def test_a_count_starts_again_after_its_minute(monkeypatch):
    local = counters.Counters("")
    monkeypatch.setattr(counters, "WINDOW_SECONDS", 0)
    assert [local.add(name).events for name in "aab"] == [1, 1, 1]
    assert list(local.windows) == ["b"]


def test_an_ipv6_subscriber_is_one_visitor():
    assert (
        network_of("2001:db8:0:1::1") == network_of("2001:db8:0:1:ffff::2") != network_of("2001:db8:0:2::1")
    )
    assert network_of("::ffff:192.0.2.1") == "192.0.2.1"


def test_the_longest_message_fits_however_it_is_escaped(chat):
    text = "😀" * 32_000
    headers = {"Authorization": f"Bearer {chat.secret}", "Content-Type": "application/json"}
    url, body = f"/api/v1/conversations/{chat.id}/messages/", json.dumps({"text": text})
    assert chat.server.http.post(url, content=body, headers=headers).status_code == 200
    with chat.socket() as tab:
        tab.say(text, client_id="socket")
        assert tab.until("message", client_id="socket")["text"] == text
        tab.until("turn.ended")


@pytest.mark.parametrize("path", ["/api/v1/conversations/", "/admin/login/", "/admin/", "/v1/models", "/"])
def test_a_huge_body_is_refused_before_it_is_sent(server, path):
    head = (
        f"POST {path} HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\nContent-Length: {10**10}\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", server.port), timeout=20) as connection:
        connection.sendall(head.encode())
        assert connection.recv(1000).startswith(b"HTTP/1.1 413 ")


@pytest.mark.parametrize("chunked", [False, True])
def test_a_client_that_sends_too_much_anyway_is_told_the_limit(server, chunked):
    pieces = [b" " * MEGABYTE] * 3
    refused = server.http.post(
        "/api/v1/conversations/", content=iter(pieces) if chunked else b"".join(pieces)
    )
    assert error_of(refused) == (413, "too_large")
    assert "1 MB" in refused.json()["error"]["detail"]


def test_a_frame_that_is_too_large_or_too_deep_is_refused(chat):
    with chat.socket() as tab:
        tab.connection.send("[" * 100_000)
        assert tab.until("error")["code"] == "bad_frame"
        with suppress(ConnectionClosed):
            tab.say("x" * MEGABYTE)
        assert close_code(tab) == 1009
    headers = {"Content-Type": "application/json"}
    deep = chat.server.http.post("/api/v1/conversations/", content="[" * 100_000, headers=headers)
    assert error_of(deep) == (400, "parse_error")


def test_a_client_that_sends_only_nonsense_is_closed(chat):
    with chat.socket(max_queue=None) as tab:
        for _ in range(101):
            tab.connection.send("nonsense")
        assert close_code(tab) == 4429


def test_a_burst_is_queued_in_order_up_to_the_limit(chat, provider):
    provider.say(Say("Wait ", Hold()))
    with chat.socket(max_queue=None) as tab:
        for number in range(51):
            tab.say(str(number), client_id=str(number))
        assert tab.until("error", client_id="50")["code"] == "too_many_queued"
    assert [message["text"] for message in tab.of("message")] == [str(number) for number in range(50)]
    assert chat.request("DELETE").status_code == 204


@pytest.mark.slow
def test_a_client_that_stops_reading_is_cut_off_and_holds_up_nobody(server, chat):
    with locked(chat.id) as log:
        for _ in range(400):  # more than the kernel will buffer
            log.append(Note("Sam", "x" * 32_000))
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", server.port))
    with chat.socket(hello=False, sock=narrow, max_queue=1, compression=None) as stalled:
        stalled.send(type="hello", token=chat.secret)
        stalled.until("note")
        assert chat.send("Hello")["status"] == "completed"
        eventually(lambda: "stopped reading" in server.log)
        assert close_code(stalled) is None

    with chat.socket(after=stalled.events[-1]["seq"]) as resumed:
        seen = [event["seq"] for event in stalled.events + resumed.events]
    assert seen == list(range(1, chat.get()["last_seq"] + 1))


def test_a_client_that_is_not_a_trusted_proxy_cannot_choose_its_address(server, chat):
    with socket.socket() as probe:
        try:
            probe.bind(("127.0.0.2", 0))
        except OSError:
            pytest.skip("This system has only one loopback address")
    transport = httpx.HTTPTransport(local_address="127.0.0.2")
    with httpx.Client(base_url=server.url, transport=transport, trust_env=False) as client:
        answers = [
            client.post("/api/v1/conversations/", json={"team": "desk"}, headers={"X-Forwarded-For": address})
            for address in (next(addresses) for _ in range(4))
        ]
    assert [answer.status_code for answer in answers] == [201, 201, 201, 429]
