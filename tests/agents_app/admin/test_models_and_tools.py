import pytest
from django.urls import reverse

from agents_app.models import LanguageModel, Provider, Tool
from agents_app.teams import revisions
from tests.agents_app.admin.editing import (
    live,
    make_model,
    make_team,
    refusal,
    save,
    signed_in,
    soup,
    submit,
    url_of,
)
from tests.support.provider import NO_QUOTA
from tests.support.tool_servers import McpServer, RecordingServer

SECRET = "sk-very-secret"


@pytest.fixture
def service(provider):
    provider.api_key = SECRET
    return provider


@pytest.fixture(params=["provider", "tool"])
def holder(request, db):
    """A row with a secret, the name of its address, and a way to read the secret back."""
    if request.param == "provider":
        row = Provider.objects.create(slug="a", base_url="https://a.example/v1", api_key=f"Key: {SECRET}")
        return row, "base_url", lambda: Provider.objects.get().api_key
    row = Tool.objects.create(slug="a", url="https://a.example/v1", secret_headers=f"Key: {SECRET}")
    return row, "url", lambda: Tool.objects.get().secret_headers


def test_a_secret_is_in_no_page(admin_client, holder):
    row, address, _ = holder
    pages = [
        *(admin_client.get(url_of(row, view)) for view in ("change", "delete", "history")),
        admin_client.get(url_of(type(row), "changelist")),
        signed_in("Viewer").get(url_of(row)),
        submit(admin_client, url_of(row), **{address: "nonsense"}, new_secret=f"Key: {SECRET}"),
        submit(admin_client, url_of(row), new_secret=f"{SECRET} é"),
    ]
    assert [(page.status_code, SECRET in page.text) for page in pages] == [(200, False)] * len(pages)


def test_a_secret_is_kept_replaced_and_removed(admin_client, holder):
    row, _, stored = holder
    save(admin_client, url_of(row))
    assert stored() == f"Key: {SECRET}"
    save(admin_client, url_of(row), new_secret="Key: new")
    assert stored() == "Key: new"
    save(admin_client, url_of(row), forget_secret="on")
    assert stored() == ""


def test_a_secret_follows_a_new_address_only_if_typed_again(admin_client, holder):
    row, address, stored = holder
    save(admin_client, url_of(row), **{address: "https://b.example/v1"}, new_secret=f"Key: {SECRET}")
    assert stored() == f"Key: {SECRET}"
    response = save(admin_client, url_of(row), **{address: "https://c.example/v1"})
    assert stored() == ""
    assert "cleared" in admin_client.get(response.url).text


def test_a_provider_and_its_models_can_be_added_by_hand(admin_client):
    save(admin_client, url_of(Provider, "add"), name="Our GPU", base_url="http://gpu:8000/v1", new_secret="k")
    provider = Provider.objects.get(slug="our-gpu")
    prices = {"input_price": "0.4", "output_price": "0.8"}
    save(admin_client, url_of(LanguageModel, "add"), name="qwen3:8b", provider=provider.pk, **prices)
    assert LanguageModel.objects.get().config().api_key == "k"


def test_fallbacks_cannot_go_in_a_circle(admin_client):
    small, large = make_model("small"), make_model("large")
    save(admin_client, url_of(small), fallback=large.pk)
    assert "circle" in refusal(admin_client, url_of(large), fallback=small.pk)["fallback"]


def test_deleting_a_model_or_a_tool_is_an_edit_of_the_teams_that_used_it(admin_client, admin_user):
    model, tool = make_model(), Tool.objects.create(slug="refund", url="https://shop.example/")
    team, front = make_team("front", default_model=model)
    front.tools.add(tool)
    for row in (model, tool):
        assert "Support" in soup(admin_client.get(url_of(row, "delete"))).select_one(".ho-bullets").text
        admin_client.post(url_of(row, "delete"), {"post": "yes"})
    assert [revision.author for revision in revisions.history(team.pk)] == [admin_user] * 2
    assert (live(team).default_model, live(team).agents[0].tools) == (None, ())


@pytest.mark.parametrize(
    ("field", "typed", "cause"),
    [
        ("slug", "Transfer to billing", "kept for handoffs"),
        ("url", "shop.example/orders", "https://"),
        ("url", "https://shop.example/{order_id}", "{order_id}"),
        ("url", "https://shop.example:port/", "port"),
        ("variables", "customer id", "cannot be used"),
        ("new_secret", "just-a-token", "Name: value"),
    ],
)
def test_a_tool_that_could_not_run_is_refused(admin_client, field, typed, cause):
    values = {"slug": "orders", "url": "https://shop.example/", field: typed}
    assert cause in refusal(admin_client, url_of(Tool, "add"), **values)[field]


def test_a_new_tool_can_be_tried_at_once(admin_client, settings):
    with RecordingServer() as shop:
        trial = save(
            admin_client,
            url_of(Tool, "add"),
            slug="Look up an order",
            url=shop.url + "/orders/{order_id}",
            **{"parameters-0-name": "order_id", "parameters-0-kind": "string"},
            variables="customer_id",
            new_secret=f"Authorization: Bearer {SECRET}",
        ).url
        typed = {"argument-order_id": "7", "variable-customer_id": "c1"}
        assert "HANDOFF_PRIVATE_HOSTS" in admin_client.post(trial, typed).text
        settings.HANDOFF_PRIVATE_HOSTS = ["127.0.0.1"]
        admin_client.get(trial)
        assert not shop.requests

        shop.answer(f"<b>Shipped</b> Bearer {SECRET}")
        page = admin_client.post(trial, typed)

    assert Tool.objects.get().slug == "look_up_an_order"
    assert [request.target for request in shop.requests] == ["/orders/7?customer_id=c1"]
    assert "<b>Shipped</b>" in soup(page).select_one("pre").text
    assert SECRET not in page.text


def test_each_tool_of_an_mcp_server_can_be_tried(admin_client, settings):
    settings.HANDOFF_PRIVATE_HOSTS = ["127.0.0.1"]
    with McpServer() as server:
        tool = Tool.objects.create(slug="shop", kind="mcp", url=server.url, variables=["customer_id"])
        url = reverse("admin:tool_try", args=[tool.pk])
        assert "order_status" in admin_client.get(url).text
        page = admin_client.post(
            url + "?action=refund", {"argument-order_id": "7", "variable-customer_id": "c"}
        )
    assert server.calls == [("refund", {"order_id": "7", "customer_id": "c"})]
    assert "Order 7 is refunded." in page.text


def connect(client, service, **typed):
    values = {"preset": "custom", "base_url": service.url, "api_key": SECRET} | typed
    return client.post(reverse("admin:connect_model"), values)


def test_testing_a_service_lists_its_models_and_stores_nothing(admin_client, service):
    assert connect(admin_client, service, step="test").json() == {"models": ["large", "small"]}
    assert not Provider.objects.exists()


def test_a_wrong_key_says_what_to_fix_without_repeating_it(admin_client, service):
    response = connect(admin_client, service, step="test", api_key="sk-mistyped-key")
    assert "API key" in response.json()["advice"]
    assert "sk-mistyped-key" not in response.text


def test_a_model_that_does_not_answer_is_not_connected(admin_client, service):
    service.say(NO_QUOTA)
    assert "credit" in connect(admin_client, service, name="large").json()["advice"]
    assert not Provider.objects.exists()


def test_a_strong_model_answers_and_a_cheap_one_routes_for_the_chosen_teams(admin_client, service):
    (chosen,), (other,) = make_team(), make_team(slug="other")
    connect(admin_client, service, name="large", cheap_name="small", teams=[chosen.pk])
    spec = live(chosen)
    assert (spec.default_model, spec.router.model, spec.summary_model) == ("large", "small", "small")
    assert live(other).default_model is None
    assert Provider.objects.get().api_key == SECRET
