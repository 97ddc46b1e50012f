import pytest
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session

from agents_app.models import FormRecord, Provider, Tool
from tests.agents_app.admin.editing import form_values, soup, submit, url_of, values_in

SECRET = "Key: sk-very-secret"


@pytest.fixture(params=["provider", "tool"])
def holder(request, db):
    """A row, and the names of its address and its secret."""
    if request.param == "provider":
        return (
            Provider.objects.create(slug="a", name="A", base_url="https://a.example/v1"),
            "base_url",
            "api_key",
        )
    return (
        Tool.objects.create(slug="a", description="Looks.", url="https://a.example/v1"),
        "url",
        "secret_headers",
    )


def stored(row, column):
    row.refresh_from_db()
    return getattr(row, column)


def test_a_secret_outlasts_two_mistakes_and_is_nowhere_in_clear(admin_client, holder):
    row, address, column = holder
    first = submit(admin_client, url_of(row), **{address: "nonsense"}, new_secret=SECRET)
    second = admin_client.post(url_of(row), values_in(first))

    assert "is kept" in soup(second).select_one("[name=new_secret]")["placeholder"]
    sessions = [session.get_decoded() for session in Session.objects.all()]
    assert "very-secret" not in f"{first.text}{second.text}{admin_client.cookies}{sessions}"
    assert "very-secret" not in str(list(FormRecord.objects.values_list()))

    admin_client.post(url_of(row), values_in(second) | {address: "https://b.example/v1"})
    assert stored(row, column) == SECRET


def test_a_secret_typed_anew_replaces_the_kept_one(admin_client, holder):
    row, address, column = holder
    page = submit(admin_client, url_of(row), **{address: "nonsense"}, new_secret=SECRET)
    admin_client.post(
        url_of(row), values_in(page) | {address: "https://a.example/v1", "new_secret": "Key: 2"}
    )
    assert stored(row, column) == "Key: 2"


def test_a_secret_waits_until_a_new_address_has_been_seen(admin_client, holder):
    row, address, column = holder
    tab = form_values(admin_client, url_of(row))
    type(row).objects.update(**{address: "https://elsewhere.example/v1"})

    page = admin_client.post(url_of(row), tab | {"new_secret": SECRET})

    assert "Not saved yet" in page.text and stored(row, column) == ""
    assert values_in(page)[address] == "https://elsewhere.example/v1"
    admin_client.post(url_of(row), values_in(page))
    assert stored(row, column) == SECRET


def test_a_new_users_password_outlasts_a_taken_name_but_not_a_mismatch(admin_client):
    url, password = url_of(User, "add"), "a long enough phrase"
    page = submit(admin_client, url, username="jo", password1=password, password2="another")
    assert "_secrets" not in values_in(page)

    page = submit(admin_client, url, username="admin", password1=password, password2=password)
    assert password not in page.text
    admin_client.post(url, values_in(page) | {"username": "jo"})
    assert User.objects.get(username="jo").check_password(password)
