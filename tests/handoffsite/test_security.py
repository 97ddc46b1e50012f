"""HTTPS behind a proxy, browser policies, sign-in, and what the log may say."""

import logging
import os
import re
import subprocess
from ipaddress import ip_network

import pytest
from django.contrib.auth.models import User
from django.test import Client
from pydantic import TypeAdapter, ValidationError

from agents_app.matching import embeddings
from handoffsite.serving.proxies import with_forwarded_client
from handoffsite.settings.logs import Formatter
from tests.support.chat import Chat
from tests.support.provider import Fail, Transfer
from tests.support.server import MANAGE, ROOT, Server

DOCUMENTED = {"HANDOFF_URL": "https://chat.example.com", "HANDOFF_HTTPS": "true"}
SHOP, BLOG = "https://shop.example", "https://blog.example"


@pytest.mark.slow
def test_the_documented_settings_pass_djangos_deployment_checks():
    command = [*MANAGE, "check", "--deploy", "--fail-level=WARNING", "--settings=handoffsite.settings"]
    checked = subprocess.run(command, env=os.environ | DOCUMENTED, capture_output=True, text=True)
    assert "no issues (0 silenced)" in checked.stdout, checked.stderr


def test_every_variable_is_documented():
    files = [*(ROOT / "handoffsite/settings").glob("*.py"), ROOT / "agents_app/defaults.py"]
    source = "".join(path.read_text() for path in files)
    read = set(re.findall(r'(?:env\.\w+|_list)\(\s*"([A-Z_]+)"', source))
    documented = set(re.findall(r"`([A-Z_]+)`", (ROOT / "docs/settings.md").read_text()))
    assert "DATABASE_URL" in read
    assert read <= documented


def test_staff_can_sign_in_through_a_proxy_that_ends_tls(transactional_db):
    User.objects.create_superuser("admin")
    host = {"Host": "chat.example.com"}
    proxied = {**host, "X-Forwarded-Proto": "https", "Origin": DOCUMENTED["HANDOFF_URL"]}
    with Server(**DOCUMENTED, HANDOFF_EMBEDDING_MODEL="") as server:
        assert server.http.get("/", headers=host).headers["Location"] == "https://chat.example.com/"
        form = server.http.get("/admin/login/", headers=proxied)
        assert "max-age=" in form.headers["Strict-Transport-Security"]
        assert "Secure" in form.headers["Set-Cookie"]

        token = form.cookies["csrftoken"]
        proxied |= {"Cookie": f"csrftoken={token}", "X-CSRFToken": token}
        assert server.http.post("/admin/login/", headers=proxied).status_code == 200
        assert server.http.post("/admin/login/", headers={**proxied, "Origin": SHOP}).status_code == 403
        assert server.http.get("/", headers={**proxied, "Host": "other.example"}).status_code == 400
        assert "Traceback" not in server.log


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("192.0.2.1", "198.51.100.1", "192.0.2.1"),
        ("10.0.0.1", "198.51.100.1", "198.51.100.1"),
        ("10.0.0.1", "10.0.0.9, 198.51.100.1, 10.0.0.2", "198.51.100.1"),
        ("::ffff:10.0.0.1", "198.51.100.1:4711", "198.51.100.1"),
        ("10.0.0.1", "[2001:db8::1]:4711", "2001:db8::1"),
        ("10.0.0.1", "198.51.100.1, unknown", "10.0.0.1"),
        ("10.0.0.1", "", "10.0.0.1"),
    ],
)
def test_the_client_is_the_first_hop_that_is_not_a_trusted_proxy(settings, peer, forwarded, client):
    settings.HANDOFF_TRUSTED_PROXIES = [ip_network("10.0.0.0/8")]
    headers = [(b"x-forwarded-for", forwarded.encode()), (b"x-forwarded-proto", b"https")]
    scope = with_forwarded_client({"type": "http", "scheme": "http", "client": [peer, 1], "headers": headers})
    assert (scope["client"][0], scope["scheme"]) == (
        client,
        "http" if peer == client == "192.0.2.1" else "https",
    )


def test_only_the_admin_may_evaluate_scripts_and_no_page_may_inline_them(db, client):
    public, admin = (client.get(path)["Content-Security-Policy"] for path in ("/", "/admin/login/"))
    assert "default-src 'self'" in public and "frame-ancestors 'none'" in public and "unsafe" not in public
    assert "script-src 'self' 'unsafe-eval'" in admin.split("; ")


def test_no_page_breaks_the_content_security_policy(page, make_team, sign_in_as, admin_client):
    team = make_team("front", "billing", edges=["front>billing"], public=True)
    complaints = []
    page.on("console", lambda said: "Content Security Policy" in said.text and complaints.append(said.text))
    page.goto("/admin/login/")
    sign_in_as(admin_client)
    for path in ("/", "/chat/desk/", "/admin/", "/admin/inbox/", f"/admin/teams/{team.pk}/", "/api/docs/"):
        assert page.goto(path).ok
    page.get_by_text("Start a conversation").click()
    page.get_by_text("Try it out").wait_for()
    assert not complaints


def test_wrong_passwords_lock_one_name_at_one_address(db):
    User.objects.create_superuser("admin", password="right")
    User.objects.create_superuser("other", password="right")

    def sign_in(name, password, address="192.0.2.1"):
        form = {"username": name, "password": password}
        return Client().post("/admin/login/", form, REMOTE_ADDR=address)

    assert [sign_in("admin", "wrong").status_code for _ in range(5)] == [200, 200, 200, 200, 429]
    locked = sign_in("admin", "right")
    assert (locked.status_code, locked["Retry-After"]) == (429, "900")
    assert b"wait 15 minutes" in locked.content
    assert sign_in("admin", "right", "192.0.2.2").status_code == sign_in("other", "right").status_code == 302


def test_only_a_teams_own_sites_may_call_its_conversations(server, make_team):
    make_team("solo", public=True, chat={"origins": ["https://Shop.example/"]})
    make_team("solo", slug="blog", chat={"origins": [BLOG]})
    chat = Chat.start(server, "desk")

    def welcome(path, origin):
        headers = {"Origin": origin, "Access-Control-Request-Method": "POST"}
        answers = [server.http.request(method, path, headers=headers) for method in ("OPTIONS", "GET")]
        assert not any("Access-Control-Allow-Credentials" in answer.headers for answer in answers)
        (allowed,) = {answer.headers.get("Access-Control-Allow-Origin") for answer in answers}
        return allowed == origin

    messages = f"/api/v1/conversations/{chat.id}/messages/"
    assert welcome("/api/v1/conversations/", SHOP) and welcome(messages, SHOP)
    assert not welcome(messages, BLOG)
    assert not welcome("/api/v1/conversations/", "https://other.example")
    assert not welcome("/admin/login/", SHOP)


def test_the_log_names_turns_and_quotes_nobody(server, start_chat, provider):
    chat = start_chat("front", "billing", edges=["front>billing"])
    provider.say(Transfer("billing", "About Zanzibar"), "Zanzibar it is.", Fail(400, "Cannot read: Zanzibar"))
    turns = [chat.send("I live in Zanzibar") for _ in range(2)]
    for turn in turns:
        assert f"conversation={chat.id} turn={turn['id']} {turn['status']}" in server.log
    assert "Zanzibar" not in server.log
    assert chat.secret not in server.log


def test_a_traceback_leaves_out_the_data_that_an_error_quotes():
    text = "Zanzibar"
    with pytest.raises(ValidationError) as caught:
        TypeAdapter(int).validate_python(text)
    logged = Formatter().formatException((caught.type, caught.value, caught.tb))
    assert text in str(caught.value) and text not in logged
    assert "validate_python" in logged and "1 validation error" in logged


def test_a_server_that_is_still_loading_says_so_without_logging_an_error(db, client, monkeypatch, caplog):
    monkeypatch.setattr(embeddings, "status", lambda: "loading")
    assert client.get("/healthz").status_code == 503
    assert not [record for record in caplog.records if record.levelno >= logging.WARNING]
