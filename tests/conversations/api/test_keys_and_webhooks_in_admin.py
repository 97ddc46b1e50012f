import pytest
from django.urls import reverse

from conversations.models import ApiKey, Delivery, Job, Webhook
from conversations.services.access import identify
from conversations.services.conversations import start_conversation
from conversations.services.errors import Refusal
from tests.agents_app.admin.editing import make_team, refusal, save, signed_in, soup, submit, url_of

pytestmark = pytest.mark.django_db


def secret_in(response):
    assert "no-store" in response.headers["Cache-Control"]
    return soup(response).select_one("#secret").text


@pytest.fixture
def delivery(settings):
    settings.HANDOFF_PRIVATE_HOSTS = ["127.0.0.1"]
    team, _agent = make_team("triage")
    webhook = Webhook.objects.create(url="http://127.0.0.1/hook", events=["handoff"], secret="whsec_AAAA")
    fields = {"event": "handoff", "body": '{"reason": "<b>Why</b>"}', "last_result": "HTTP 500"}
    return webhook.deliveries.create(conversation=start_conversation(team, "api"), status="failed", **fields)


def test_a_key_is_shown_once_and_works_until_it_is_revoked(admin_client):
    team, _agent = make_team("triage")

    secret = secret_in(
        submit(admin_client, url_of(ApiKey, "add"), name="Shop", all_teams="", teams=[team.pk])
    )
    key = identify(secret).key
    save(admin_client, url_of(key), name="Shop backend")

    assert (identify(secret).key.name, key.all_teams, list(key.teams.all())) == (
        "Shop backend",
        False,
        [team],
    )
    for url in (url_of(key), url_of(ApiKey, "changelist")):
        assert secret not in admin_client.get(url).text
    revoke = reverse("admin:key_revoke", args=[key.pk])
    assert admin_client.get(revoke).status_code == 405
    admin_client.post(revoke)
    assert "Revoked" in admin_client.get(url_of(ApiKey, "changelist")).text
    with pytest.raises(Refusal):
        identify(secret)


def test_a_key_whose_settings_contradict_each_other_is_refused(admin_client):
    team, _agent = make_team("triage")

    def complaints(**typed):
        return refusal(admin_client, url_of(ApiKey, "add"), name="Shop", **typed).keys()

    assert complaints(teams=[team.pk]) == complaints(all_teams="") == {"teams"}
    assert complaints(can_edit_shared="on") == {"can_edit_shared"}


def test_a_webhooks_secret_is_shown_once_and_can_be_replaced(admin_client):
    secret = secret_in(
        submit(admin_client, url_of(Webhook, "add"), url="http://127.0.0.1/", events=["handoff"])
    )
    webhook = Webhook.objects.get()
    save(admin_client, url_of(webhook), events=["handoff", "escalation"])

    assert Webhook.objects.values_list("secret", "events").get() == (secret, ["handoff", "escalation"])
    for url in (url_of(webhook), url_of(Webhook, "changelist")):
        assert secret not in admin_client.get(url).text
    replaced = secret_in(admin_client.post(reverse("admin:webhook_secret", args=[webhook.pk])))
    assert secret != replaced == Webhook.objects.get().secret


def test_a_webhook_needs_a_web_address_and_an_event(admin_client):
    for url in ("shop", "ftp://127.0.0.1/", "http://me:pw@127.0.0.1/", "http://127.0.0.1:99999/"):
        assert refusal(admin_client, url_of(Webhook, "add"), url=url).keys() == {"url", "events"}


def test_the_log_shows_a_delivery_and_sends_it_again(admin_client, delivery):
    log = url_of(Delivery, "changelist")

    assert "HTTP 500" in admin_client.get(log, {"webhook__id__exact": delivery.webhook_id}).text
    assert "<b>Why</b>" in soup(admin_client.get(url_of(delivery))).select_one("pre").text
    admin_client.post(reverse("admin:delivery_resend", args=[delivery.pk]))
    assert Delivery.objects.get().status == "pending"
    first = Job.objects.get(key=delivery.pk)
    admin_client.post(log, {"action": "send_again", "_selected_action": [delivery.pk]})
    assert Job.objects.get(key=delivery.pk) != first

    admin_client.post(url_of(delivery.webhook, "delete"), {"post": "yes"})
    assert not Delivery.objects.exists()


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"enabled": False}, "switched off"), ({"url": "http://localhost/"}, "HANDOFF_PRIVATE_HOSTS")],
)
def test_a_delivery_that_cannot_be_sent_again_says_why(admin_client, delivery, change, cause):
    Webhook.objects.update(**change)
    Delivery.objects.update(status="delivered")
    selection = {"action": "send_again", "_selected_action": [delivery.pk]}

    for url in (reverse("admin:delivery_resend", args=[delivery.pk]), url_of(Delivery, "changelist")):
        [message] = admin_client.post(url, selection, follow=True).context["messages"]
        assert (message.level_tag, cause in str(message)) == ("error", True)
    assert (Delivery.objects.get().status, Job.objects.filter(kind="webhook").exists()) == (
        "delivered",
        False,
    )


def test_saving_a_private_address_warns_until_it_is_allowed(admin_client, settings):
    page = submit(admin_client, url_of(Webhook, "add"), url="http://127.0.0.1:5678/", events=["handoff"])
    assert "Nothing will be delivered yet" in page.text
    settings.HANDOFF_PRIVATE_HOSTS = ["127.0.0.1:5678"]
    assert (
        "Nothing will be" not in admin_client.get(save(admin_client, url_of(Webhook.objects.get())).url).text
    )


def test_an_editor_may_touch_none_of_it(delivery):
    editor, key = signed_in("Editor"), ApiKey.objects.create(name="Shop")
    actions = {"key_revoke": key, "webhook_secret": delivery.webhook, "delivery_resend": delivery}

    for name, row in actions.items():
        assert editor.get(url_of(row)).status_code == 403
        assert editor.post(reverse(f"admin:{name}", args=[row.pk])).status_code == 403
