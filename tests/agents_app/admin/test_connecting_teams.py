from decimal import Decimal

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from agents_app.models import LanguageModel, Provider, Team
from tests.agents_app.admin.editing import live, make_model, make_team


@pytest.fixture
def connect(admin_client, provider):
    """Posts the form. Returns its answer, with the messages that the next page shows."""

    def post(*teams, **typed):
        values = {
            "preset": "custom",
            "base_url": provider.url,
            "name": "large",
            "teams": [t.pk for t in teams],
        }
        answer = admin_client.post(reverse("admin:connect_model"), values | typed).json()
        return answer | {"said": " ".join(map(str, admin_client.get("/admin/").context["messages"]))}

    return post


def keys():
    return {team.slug: team.default_model.provider.key for team in Team.objects.all()}


@pytest.mark.parametrize("first_key", ["sk-one", ""])
def test_a_second_key_is_for_the_chosen_team_only(connect, first_key):
    (one,), (two,) = make_team(slug="one"), make_team(slug="two")
    connect(one, two, api_key=first_key)
    connect(two, api_key="sk-two")
    assert keys() == {"one": first_key, "two": "sk-two"}
    connect(two, name="small")
    assert (keys(), live(two).default_model) == ({"one": first_key, "two": "sk-two"}, "small")


def test_a_first_key_goes_to_the_provider_that_only_the_chosen_team_uses(connect):
    (team,) = make_team()
    connect(team)
    connect(team, api_key="sk-one")
    assert Provider.objects.get().key == "sk-one"


def test_a_team_moves_whole_or_says_what_stays(connect):
    old = make_model("old")
    team, _, billing = make_team("front", "billing", default_model=old, router_model=old, summary_model=old)
    billing.model = old
    billing.save()
    assert "stay with another provider. Billing: old (acme)." in connect(team)["said"]
    spec = live(team)
    assert (spec.default_model, spec.router.model, spec.summary_model) == ("large", "large", None)


def test_a_listing_that_anyone_gets_proves_no_key(connect, provider):
    provider.api_key, provider.dialect = "sk-right", "openrouter"
    assert connect(step="test", api_key="sk-wrong")["unproven"]
    assert "API key" in connect(api_key="sk-wrong")["advice"]
    assert "unproven" not in connect(step="test", api_key="sk-right", preset="openrouter")


def test_only_unknown_prices_are_asked_for(connect):
    answer = connect(step="prices", preset="openai", api_key="k", name="gpt-4o", cheap_name="home-made")
    assert answer["unpriced"] == ["cheap_name"]
    assert "both prices" in connect(input_price="1")["advice"]
    assert not Provider.objects.exists()
    (team,) = make_team()
    assert "no budget counts its calls" in connect(team)["said"]
    assert "also apply to Support" in connect(input_price="1", output_price="0")["said"]
    assert connect(step="prices")["unpriced"] == []


@pytest.mark.slow
def test_a_model_is_connected_with_its_prices_by_keyboard(page, sign_in_as, admin_client, provider):
    sign_in_as(admin_client)
    page.goto(reverse("admin:connect_model"))
    page.get_by_label("Service").select_option("custom")
    page.get_by_label("Address").fill(provider.url)
    page.get_by_label("Address").press("Enter")
    expect(page.locator("#test-result")).to_contain_text("no key was checked")
    page.get_by_role("button", name="Type its name").click()
    page.get_by_label("Model that answers visitors").fill("large")
    page.locator("#id_input_price").fill("0.5")
    page.locator("#id_output_price").fill("2")
    expect(page.locator("#id_cheap_input_price")).to_be_hidden()
    with page.expect_navigation():
        page.get_by_label("Model that answers visitors").press("Enter")
    assert LanguageModel.objects.values_list("input_price", "output_price").get() == (Decimal("0.5"), 2)
