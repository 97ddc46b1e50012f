"""Signing in through a real OpenID provider, in a browser."""

import json
import subprocess
import sys
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from django.contrib.auth.models import Group, User
from django.core.exceptions import ImproperlyConfigured
from playwright.sync_api import expect

from handoffsite.oidc.accounts import NotSignedIn, staff_member_for
from handoffsite.oidc.config import VARIABLES, provider_from_environment
from tests.agents_app.admin.editing import save
from tests.support.node import node_module
from tests.support.server import ROOT, Server

ADA = {"email": "Ada@Example.com", "email_verified": True}


@pytest.fixture(scope="module")
def sites(django_db_setup):
    """The provider, a server that knows its secret, and one that has it wrong."""
    node_module("oidc-provider")
    command = ["node", ROOT / "tests/support/oidc_provider.mjs"]
    with ExitStack() as stack:
        provider = stack.enter_context(
            subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        )
        stack.callback(provider.kill)
        issuer = provider.stdout.readline().strip()
        right, wrong = (
            stack.enter_context(Server(**dict(zip(VARIABLES, [issuer, "handoff", secret], strict=True))))
            for secret in ("right", "wrong")
        )
        json.dump([f"{server.url}/admin/oidc/callback/" for server in (right, wrong)], provider.stdin)
        provider.stdin.close()
        assert "ready\n" in provider.stdout
        yield SimpleNamespace(provider=provider, right=right, wrong=wrong)
        assert "Traceback" not in right.log + wrong.log


@pytest.fixture
def ada(transactional_db):
    user = User.objects.create_user("ada", "ada@example.com", is_staff=True)
    user.groups.add(Group.objects.get(name="Operator"))
    return user


@pytest.fixture
def tab(browser, sites, ada):
    with browser.new_context(base_url=sites.right.url) as context:
        tab, logged = context.new_page(), []
        tab.on("console", lambda message: logged.append(message.text))
        yield tab
    assert not [text for text in logged if "Content Security Policy" in text]


def sign_in(tab, claims, at="/admin/"):
    tab.context.clear_cookies()
    tab.goto(at)
    tab.get_by_role("link", name="Use single sign-on").click()
    tab.locator("[name=claims]").fill(json.dumps(claims) if claims else "")
    tab.get_by_role("button", name="Go").click()


def test_a_member_of_staff_signs_in_and_reaches_the_page_that_they_wanted(tab, sites):
    visited = []
    tab.on("request", lambda request: visited.append(request.url))
    sign_in(tab, ADA, at="/admin/inbox/?waiting=1")
    expect(tab.get_by_text("Nobody is waiting.")).to_be_attached()
    assert tab.url == f"{sites.right.url}/admin/inbox/?waiting=1"

    (callback,) = [url for url in visited if url.startswith(f"{sites.right.url}/admin/oidc/callback/")]
    tab.goto(callback)
    expect(tab).to_have_url("/admin/")
    tab.context.clear_cookies()
    tab.goto(callback)
    expect(tab.get_by_text("That sign-in has expired, or began in another browser")).to_be_visible()

    sign_in(tab, ADA, at=f"/admin/login/?next={sites.wrong.url}/")
    expect(tab).to_have_url("/admin/")


def test_each_refusal_names_its_cause_and_signs_nobody_in(tab, sites):
    User.objects.create_user("left", "left@example.com", is_staff=True, is_active=False)
    for claims, at, cause in [
        (ADA | {"email_verified": False}, "", "has not verified that Ada@Example.com is yours"),
        (ADA | {"email": "<b>@example.com"}, "", "No user here has the address <b>@example.com"),
        (ADA | {"email": "left@example.com"}, "", "is inactive, or is not staff"),
        (ADA | {"email": "swapped@example.com"}, "", "sub does not match the ID token"),
        (None, "", "cancelled or refused at the provider"),
        (ADA, sites.wrong.url, "refused this site's HANDOFF_OIDC_CLIENT_ID or HANDOFF_OIDC_CLIENT_SECRET"),
    ]:
        sign_in(tab, claims, at=f"{at}/admin/")
        expect(tab.get_by_text(cause)).to_be_visible()
    assert list(User.objects.values_list("last_login", flat=True)) == [None, None]


def test_a_password_still_works_while_the_provider_is_down(tab, sites, ada, settings):
    """It stops the provider, so it is the last to use it."""
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.PBKDF2PasswordHasher"]
    ada.set_password("a long password")
    ada.save()
    tab.goto("/admin/oidc/")
    state = tab.request.get("/admin/oidc/", max_redirects=0).headers["location"].split("state=")[1]
    sites.provider.kill()
    sites.provider.wait()
    tab.goto(f"/admin/oidc/callback/?code=any&state={state}")
    expect(tab.get_by_text("The provider cannot be reached")).to_be_visible()
    tab.locator("[name=username]").fill("ada")
    tab.locator("[name=password]").fill("a long password")
    tab.get_by_role("button", name="Log in").click()
    expect(tab).to_have_url("/admin/")


@pytest.mark.parametrize(
    ("claims", "cause"),
    [
        ({"email_verified": True}, "gave no e-mail address"),
        ({"email": "kim@example.com"}, "has not verified"),
        ({"email": "kim@example.com", "email_verified": "false"}, "has not verified"),
        ({"email": "\N{KELVIN SIGN}im@example.com", "email_verified": True}, "No user here"),
        ({"email": "kım@example.com", "email_verified": True}, "No user here"),
        ({"email": "twin@example.com", "email_verified": True}, "Several users"),
        ({"email": "guest@example.com", "email_verified": True}, "is not staff"),
    ],
)
def test_only_one_verified_address_of_staff_matches(db, claims, cause):
    for name, email in [("kim", "kim"), ("one", "twin"), ("two", "TWIN"), ("guest", "guest")]:
        User.objects.create_user(name, f"{email}@example.com", is_staff=name != "guest")
    with pytest.raises(NotSignedIn, match=cause):
        staff_member_for(claims)


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        (["https://id.example", "handoff", " "], "also needs HANDOFF_OIDC_CLIENT_SECRET"),
        (["http://id.example", "handoff", "secret"], "must start with https://"),
        (["id.example", "handoff", "secret"], "must start with https://"),
    ],
)
def test_a_wrong_setting_is_named_at_start(monkeypatch, values, cause):
    for name, value in zip(VARIABLES, values, strict=True):
        monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=cause):
        provider_from_environment()


def test_with_it_a_new_user_needs_an_address_or_a_password(admin_client, settings):
    admin_client.get("/admin/login/")  # loads the URLs, which must stay without it
    settings.HANDOFF_OIDC = True
    refused = admin_client.post("/admin/auth/user/add/", {"username": "kim"})
    assert "password1" in refused.context["adminform"].form.errors
    save(admin_client, "/admin/auth/user/add/", username="kim", email="kim@example.com")
    user = staff_member_for({"email": "kim@example.com", "email_verified": True})
    assert (user.username, user.has_usable_password()) == ("kim", False)


def test_unset_it_is_neither_shown_nor_imported(client, db):
    assert "single sign-on" not in client.get("/admin/login/").text
    assert client.get("/admin/oidc/").url.startswith("/admin/login/")
    assert "authlib" not in sys.modules
