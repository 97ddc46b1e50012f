"""Walks every page of the admin, and tries each form on it twice and stale."""

import json
from urllib.parse import urljoin

import pytest
from django.db import connection, transaction
from django.forms import ModelForm
from django.test.utils import CaptureQueriesContext
from django.urls import get_resolver

from agents_app.safe_forms.pages import forms_in, is_refusal
from tests.agents_app.admin.editing import soup, values_of
from tests.handoffsite.test_every_route import callers, routes, url_of, world  # noqa: F401

pytestmark = pytest.mark.slow


@pytest.fixture
def pages(world, callers, admin_client):  # noqa: F811
    urls = [
        url_of(route, world) for route in routes(get_resolver().url_patterns) if route.startswith("/admin/")
    ]
    return {url: page for url in urls if (page := admin_client.get(url)).status_code == 200}


def writes_of(client, url, values):
    with CaptureQueriesContext(connection) as queries:
        response = client.post(url, values)
    writes = [query["sql"] for query in queries if query["sql"].startswith(("INSERT", "UPDATE", "DELETE"))]
    return response, [sql for sql in writes if "formrecord" not in sql]


def test_every_form_acts_once(pages, admin_client):
    acted = set()
    for url, page in pages.items():
        for form in soup(page).select("form[method=post i]"):
            target, values = urljoin(url, form.get("action", "")), values_of(form)
            assert values.get("_ticket"), f"{url} has a form with no ticket"
            if target == "/admin/logout/":
                continue
            with transaction.atomic():
                first, writes = writes_of(admin_client, target, values)
                second, more_writes = writes_of(admin_client, target, values)
                transaction.set_rollback(True)
            if writes and not is_refusal(first):
                acted.add(target)
                assert (second.content, second.get("Location"), more_writes) == (
                    first.content,
                    first.get("Location"),
                    [],
                ), target
    assert len(acted) > 20, acted


def test_every_form_that_edits_a_row_notices_another_edit(pages, admin_client):
    edited = set()
    for url, page in pages.items():
        for form in forms_in(page):
            if (
                not isinstance(form, ModelForm)
                or form.instance._state.adding
                or form.prefix
                or not form.fields
            ):
                continue
            drawn = [each for each in soup(page).select("form[method=post i]") if each.select("[id^=id_]")]
            values = values_of(drawn[-1])
            assert "_seen" in values, f"{url} needs a PlainForm"

            # With digests that match nothing, each field counts as changed by someone else.
            seen = {
                row: dict.fromkeys(fields, "other") for row, fields in json.loads(values["_seen"]).items()
            }
            values["_seen"] = json.dumps(seen)
            text = next(each["name"] for each in drawn[-1].select("textarea, [type=text], [type=url]"))
            with transaction.atomic():
                stale = admin_client.post(url, values | {text: "Typed here"})
                transaction.set_rollback(True)

            assert "Typed here" in stale.text, url
            assert stale.text.count("Someone else changed this too.") == 1, url
            edited.add(form.instance._meta.model_name)
    assert edited >= {"user", "group", "team", "agent", "edge", "savedanswer", "tool", "apikey", "webhook"}
