import pytest
from django.db import connection
from playwright.sync_api import expect

from agents_app.models import Team
from conversations.models import Job, Mailbox
from conversations.services.mailboxes.status import try_servers
from tests.agents_app.admin.editing import form_values, url_of
from tests.support.chat import error_of
from tests.support.mail_servers import PASSWORD, mailbox_fields
from tests.support.server import eventually

SERVERS = {"imap_host": "127.0.0.1", "imap_port": 1, "smtp_host": "127.0.0.1", "smtp_port": 1}


@pytest.fixture
def saved(db, admin_client):
    """Posts a switched-off mailbox's form with some changes, and gives the errors."""
    team = Team.objects.create(slug="shop", name="Shop")
    usual = {"team": team.pk, "address": "Help@shop.example", "new_password": "s3cret", **SERVERS}

    def save(**changes):
        url = url_of(Mailbox.objects.get()) if Mailbox.objects.exists() else url_of(Mailbox, "add")
        values = form_values(admin_client, url) | ({} if Mailbox.objects.exists() else usual)
        response = admin_client.post(url, {**values, "enabled": "", **changes})
        return {} if response.status_code == 302 else response.context["adminform"].form.errors

    return save


def test_a_password_is_stored_encrypted_and_never_follows_a_changed_server(saved, admin_client):
    assert "new_password" in saved(new_password="")
    assert saved() == {} and saved(replies="at_once") == {}
    for change in ({"imap_host": "other.example"}, {"smtp_host": "other.example"}, {"imap_port": 2}):
        assert list(saved(**change)) == ["new_password"]
    assert list(saved(smtp_username="sender")) == ["new_smtp_password"]
    assert saved(smtp_username="sender", new_smtp_password="0ther", smtp_host="other.example") == {}
    assert list(saved(smtp_username="")) == ["new_password"]

    mailbox = Mailbox.objects.get()
    assert (mailbox.address, mailbox.password, mailbox.smtp_password) == (
        "help@shop.example",
        "s3cret",
        "0ther",
    )
    with connection.cursor() as cursor:
        cursor.execute("SELECT * FROM conversations_mailbox")
        assert "s3cret" not in str(cursor.fetchall()) + admin_client.get(url_of(mailbox)).text
    assert not Job.objects.filter(kind="mailbox").exists()


@pytest.mark.parametrize(
    "mistake", [{"imap_host": "imaps://shop.example:993"}, {"smtp_port": 70000}, {"imap_security": "none"}]
)
def test_a_mistake_is_named_at_its_field(saved, mistake):
    assert list(saved(**mistake)) == list(mistake)


def test_only_a_key_may_give_an_address_at_the_start(make_team, server, key):
    make_team("triage", public=True)

    def start(email, **headers):
        return server.http.post(
            "/api/v1/conversations/", json={"team": "desk", "email": email}, headers=headers
        )

    assert error_of(start("zoe@example.com")) == (403, "key_required")
    assert error_of(start("zoe", Authorization=f"Bearer {key}")) == (400, "invalid_email")
    assert start(" zoe@example.com", Authorization=f"Bearer {key}").json()["email"] == "zoe@example.com"


@pytest.mark.slow
def test_a_private_host_and_an_unknown_certificate_are_refused(make_team, imap, smtp, settings):
    mailbox = Mailbox.objects.create(team=make_team("triage"), **mailbox_fields("a@shop.example", imap, smtp))
    assert all("HANDOFF_PRIVATE_HOSTS" in fault for fault in try_servers(mailbox))

    settings.HANDOFF_PRIVATE_HOSTS = ["127.0.0.1"]  # but only servers trust the tests' authority
    assert all("certificate verify failed" in fault for fault in try_servers(mailbox))


def test_a_mailbox_is_set_up_in_the_admin_and_its_status_is_true(make_team, imap, smtp, page, dana):
    team = make_team("triage")
    dana.user.is_superuser = True
    dana.user.save()
    dana.sign_in(page)
    page.goto(f"/admin/teams/{team.pk}/")
    page.get_by_role("link", name="E-mail").click()
    for name, value in mailbox_fields("setup@shop.example", imap, smtp).items():
        page.fill(
            f"#id_{name.replace('password', 'new_password')}", "wrong" if value == PASSWORD else str(value)
        )
    page.locator("[name=_save]").click()

    status = page.locator("#mailbox-status")
    expect(status).to_contain_text("Reading: The user name or password was refused")
    expect(status).to_contain_text("Sending: 535")

    page.fill("#id_new_password", PASSWORD)
    page.locator("[name=_continue]").click()
    expect(page.get_by_text("Both servers accepted the login")).to_be_visible()
    with page.expect_navigation():
        page.get_by_role("button", name="Test the saved settings").click()
    eventually(Mailbox.objects.filter(status__read_at__isnull=False).exists)
    page.reload()
    expect(status).to_contain_text("Working")
    assert Mailbox.objects.get().team == team and not smtp.received
