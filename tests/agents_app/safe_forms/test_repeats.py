"""A form that is sent twice: one after the other, and at one moment to two workers."""

import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import httpx
import pytest
from django.contrib.auth.models import User
from django.urls import reverse
from django.utils import timezone

from agents_app.models import Agent, FormRecord, Tool
from conversations.models import ApiKey, Webhook
from tests.agents_app.admin.editing import form_values, make_team, soup, url_of, values_in
from tests.support.server import Server
from tests.support.tool_servers import RecordingServer


def shown_secret(response):
    return soup(response).select_one("#secret").text


def test_the_second_click_gets_the_first_ones_redirect_and_message(admin_client):
    team, _ = make_team("front")
    url = f"{url_of(Agent, 'add')}?team={team.pk}"
    values = form_values(admin_client, url) | {"name": "Billing"}

    first = admin_client.post(url, values)
    del admin_client.cookies["messages"]  # a browser drops the first answer
    second = admin_client.post(url, values, follow=True)

    assert second.redirect_chain == [(first.url, 302)]
    assert second.text.count("was added successfully") == 1
    assert Agent.objects.filter(name="Billing").count() == 1


def test_a_new_key_is_shown_again_for_a_while_and_never_made_again(admin_client, monkeypatch):
    url = url_of(ApiKey, "add")
    values = form_values(admin_client, url) | {"name": "Shop"}
    key = shown_secret(admin_client.post(url, values))

    assert shown_secret(admin_client.post(url, values)) == key
    assert key not in str(list(FormRecord.objects.values_list()))

    later = time.time() + 3600
    monkeypatch.setattr(time, "time", lambda: later)
    page = admin_client.post(url, values)
    assert (page.status_code, "sent before" in page.text, key in page.text) == (409, True, False)
    assert ApiKey.objects.count() == 1


def test_a_page_drawn_anew_acts_anew(admin_client):
    webhook = Webhook.objects.create(url="https://a.example/", events=["handoff.completed"])
    url = reverse("admin:webhook_secret", args=[webhook.pk])
    one, other = (form_values(admin_client, url_of(webhook)) for _ in range(2))
    secrets = [shown_secret(admin_client.post(url, values)) for values in (one, one, other)]
    assert secrets[0] == secrets[1] != secrets[2] == Webhook.objects.get().secret


def test_a_refused_form_can_be_sent_again(admin_client):
    taken = Tool.objects.create(slug="look", url="https://a.example/")
    url = url_of(Tool, "add")
    values = form_values(admin_client, url) | {"slug": "look", "description": "Looks.", "url": taken.url}
    assert "already a tool" in admin_client.post(url, values).text
    taken.delete()
    assert admin_client.post(url, values).status_code == 302


def test_a_form_whose_worker_died_is_not_run_again(admin_client):
    url = url_of(ApiKey, "add")
    values = form_values(admin_client, url) | {"name": "Shop"}
    admin_client.post(url, values)
    FormRecord.objects.update(sealed="", created_at=timezone.now() - timedelta(hours=1))
    assert admin_client.post(url, values).status_code == 409
    assert ApiKey.objects.count() == 1


def test_old_records_are_cleared(admin_client):
    FormRecord.objects.create(digest="old", expires_at=timezone.now() - timedelta(hours=1))
    url = url_of(ApiKey, "add")
    admin_client.post(url, form_values(admin_client, url))
    assert not FormRecord.objects.filter(digest="old").exists()


@pytest.mark.slow
def test_requests_at_one_moment_to_two_workers(server, admin_client, admin_user):
    def at_once(*posts):
        cookies = {name: admin_client.cookies[name].value for name in ("sessionid", "csrftoken")}
        together = Barrier(len(posts))

        def post(worker, url, values):
            with httpx.Client(cookies=cookies, trust_env=False, timeout=60) as client:
                together.wait()
                return client.post(worker.url + url, data=values)

        with ThreadPoolExecutor(len(posts)) as pool:
            return list(pool.map(post, [server, other] * 2, *zip(*posts, strict=True)))

    with Server(HANDOFF_EMBEDDING_MODEL="") as other, RecordingServer() as shop:
        url = url_of(ApiKey, "add")
        pages = at_once(*[(url, form_values(admin_client, url) | {"name": "Shop"})] * 4)
        assert len(set(map(shown_secret, pages))) == ApiKey.objects.count() == 1

        tool = Tool.objects.create(slug="refund", method="POST", url=shop.url)
        url = reverse("admin:tool_try", args=[tool.pk])
        pages = at_once(*[(url, values_in(admin_client.get(url), ".ho-page form"))] * 4)
        assert ["It worked" in page.text for page in pages] == [True] * 4 and len(shop.requests) == 1

        url = url_of(make_team("billing")[1])
        tab = form_values(admin_client, url)
        pages = at_once(*[(url, tab | {"description": text}) for text in "abcd"])
        assert sorted(page.status_code for page in pages) == [200, 200, 200, 302]

        demotions = []
        for url in map(url_of, (User.objects.create_superuser("second"), admin_user)):
            demotions.append((url, form_values(admin_client, url) | {"is_superuser": ""}))
        at_once(*demotions)
        assert User.objects.filter(is_superuser=True).count() == 1
        assert "Traceback" not in other.log
