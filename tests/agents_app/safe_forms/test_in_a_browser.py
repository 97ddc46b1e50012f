import pytest
from django.urls import reverse
from playwright.sync_api import expect

from agents_app.models import Agent, Provider, Tool
from conversations.models import ApiKey, Webhook
from tests.agents_app.admin.editing import make_team, url_of
from tests.support.tool_servers import RecordingServer

pytestmark = pytest.mark.slow


@pytest.fixture
def page(page, sign_in_as, admin_client):
    sign_in_as(admin_client)
    return page


def press(page, button, **options):
    with page.expect_navigation():
        page.get_by_role("button", name=button, exact=True).click(**options)


def test_a_double_click_and_a_reload_make_one_of_each(page):
    team, _ = make_team("front")
    page.goto(f"{url_of(Agent, 'add')}?team={team.pk}")
    page.locator("#id_name").fill("Billing")
    press(page, "Save", click_count=2, delay=20)
    expect(page.get_by_text("was added successfully")).to_be_visible()
    assert Agent.objects.count() == 2

    page.goto(url_of(ApiKey, "add"))
    page.locator("#id_name").fill("Shop")
    press(page, "Save", click_count=2, delay=20)
    key = page.locator("#secret").inner_text()
    page.reload()
    assert page.locator("#secret").inner_text() == key and key.startswith(ApiKey.objects.get().prefix)

    page.goto(url_of(Webhook, "add"))
    page.locator("#id_url").fill("https://shop.example/hooks")
    page.locator("[name=events]").first.check()
    press(page, "Save")
    first = page.locator("#secret").inner_text()
    page.reload()
    assert page.locator("#secret").inner_text() == first == Webhook.objects.get().secret

    page.goto(url_of(Webhook.objects.get()))
    page.on("dialog", lambda dialog: dialog.accept())
    press(page, "Make a new secret")
    second = page.locator("#secret").inner_text()
    page.reload()
    assert page.locator("#secret").inner_text() == second == Webhook.objects.get().secret != first


def test_an_impatient_click_gets_the_result_of_the_trial_that_it_cut_off(page):
    with RecordingServer() as shop:
        tool = Tool.objects.create(slug="refund", method="POST", url=shop.url)
        shop.answer("Refunded.")
        shop.hold()
        page.goto(reverse("admin:tool_try", args=[tool.pk]))
        box = page.get_by_role("button", name="Run it").bounding_box()
        page.mouse.click(box["x"] + 9, box["y"] + 9)
        shop.wait_for()
        with page.expect_event("requestfailed"):
            page.mouse.click(box["x"] + 9, box["y"] + 9)
        with page.expect_navigation():
            shop.release()
        expect(page.locator("pre")).to_contain_text("Refunded.")
        page.reload()
        expect(page.locator("pre")).to_contain_text("Refunded.")
        assert len(shop.requests) == 1

        press(page, "Run it")
        assert len(shop.requests) == 2


def test_an_upload_in_another_tab_is_not_erased(page, tmp_path):
    _, agent = make_team("billing")
    page.goto(url_of(agent))
    other, errors = page.context.new_page(), []
    other.on("pageerror", lambda error: errors.append(error))
    other.goto(reverse("admin:agent_upload", args=[agent.pk]))
    (sheet := tmp_path / "more.csv").write_text("example\nWhere is my invoice?\n")
    other.locator("[type=file]").set_input_files(sheet)
    with other.expect_navigation():
        other.locator(".ho-page form button").click()
    assert not errors

    page.get_by_label("Example messages").fill("I was charged twice")
    press(page, "Save")
    expect(page.get_by_text("below yours: “Where is my invoice?”")).to_be_visible()
    assert Agent.objects.get().examples == ["Where is my invoice?"]
    press(page, "Save")
    assert Agent.objects.get().examples == ["I was charged twice", "Where is my invoice?"]


def test_a_form_outlasts_signing_in_again(page, server):
    page.goto(url_of(make_team("billing")[1]))
    page.get_by_label("What it handles").fill("Invoices.")
    page.context.add_cookies([{"name": "csrftoken", "value": "n" * 32, "url": server.url}])
    press(page, "Save")
    assert Agent.objects.get().description == "Invoices."


def test_a_key_outlasts_a_mistake_in_the_address(page):
    page.goto(url_of(Provider.objects.create(slug="a", name="A", base_url="https://a.example/v1")))
    page.locator("#id_new_secret").fill("sk-very-secret")
    page.locator("#id_base_url").fill("nonsense")
    press(page, "Save")
    assert "very-secret" not in page.content()
    page.locator("#id_base_url").fill("https://b.example/v1")
    press(page, "Save")
    assert Provider.objects.get().api_key == "sk-very-secret"
