"""A support lead's first hour, by clicks and typing."""

import pytest
from playwright.sync_api import expect

from agents_app.models import Provider, SavedAnswer, Team
from tests.agents_app.admin.editing import live, make_team, url_of

KEY = "sk-very-secret"


@pytest.fixture
def page(page, sign_in_as, admin_client):
    sign_in_as(admin_client)
    page.goto("/admin/")
    return page


def follow(page, link):
    with page.expect_navigation():
        page.get_by_role("link", name=link).last.click()


def press(page, button):
    with page.expect_navigation():
        page.get_by_role("button", name=button, exact=True).click()


def add_agent(page, name, description, examples=""):
    follow(page, "Add an agent")
    page.locator("#id_name").fill(name)
    page.get_by_label("What it handles").fill(description)
    page.get_by_label("Example messages").fill(examples)


def connect_a_model_and_build_a_team_of_three(page, provider):
    """The first half of tests/conversations/admin/test_first_day.py, which runs it."""
    provider.api_key = KEY
    follow(page, "Models")
    follow(page, "Connect a model")
    page.get_by_label("Service").select_option(label="Any other, by address")
    page.get_by_label("Address").fill(provider.url)
    page.get_by_label("API key").fill("sk-mistyped")
    page.get_by_role("button", name="Test and list its models").click()
    expect(page.locator("#test-result")).to_contain_text("did not accept the API key")
    page.get_by_label("API key").fill(KEY)
    page.get_by_role("button", name="Test and list its models").click()
    expect(page.locator("#test-result")).to_contain_text("It works")
    page.get_by_label("Model that answers visitors").select_option("large")
    press(page, "Connect")
    expect(page.get_by_text("large answered, and is connected.")).to_be_visible()

    follow(page, "Teams")
    follow(page, "Add team")
    page.locator("#id_name").fill("Help desk")
    page.get_by_label("Model that answers").select_option(index=1)
    press(page, "Save")
    follow(page, "Teams")
    expect(page.locator("#result_list")).to_contain_text("large")
    follow(page, "Help desk")

    add_agent(page, "Front desk", "Greets people.")
    press(page, "Save")
    add_agent(page, "Billing", "Invoices and refunds.", "I was charged twice\nWhere is my invoice?")
    page.locator("#tabs-items").get_by_text("Saved answers").click()
    page.get_by_text("Add another Saved answer").click()
    page.locator("#id_answers-0-question").fill("When do you bill?")
    page.locator("#id_answers-0-answer").fill("On the first of the month.")
    press(page, "Save")
    add_agent(page, "Our people", "A person.")
    page.get_by_label("A desk of people").check()
    expect(page.locator("#id_system_prompt")).to_be_hidden()
    page.get_by_label("E-mail when nobody answers").fill("desk@example.com")
    press(page, "Save")
    expect(page.locator("#checks")).to_contain_text("Nobody can reach Billing")

    page.get_by_role("button", name="Connect Front desk to another agent").click()
    with page.expect_navigation():
        page.locator(".map").get_by_role("link", name="Billing", exact=True).click()
    expect(page.locator("#checks")).not_to_contain_text("Nobody can reach Billing")
    box = page.locator("[data-agent=billing]").bounding_box()
    with page.expect_navigation():
        page.mouse.click(box["x"] - 40, box["y"] + box["height"] / 2)  # on the arrow that points at it
    page.get_by_label("Card numbers").check()
    press(page, "Save")
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Connect all")
    expect(page.locator(".map-line")).to_have_count(4)

    team = live(Team.objects.get(slug="help-desk"))
    assert (team.default_model, team.entry.slug, Provider.objects.get().api_key) == (
        "large",
        "front-desk",
        KEY,
    )
    assert team.active_agents["billing"].answers[0].answer == "On the first of the month."
    assert team.active_agents["our-people"].is_desk
    assert (team.edges[0].key, team.edges[0].redact) == (("front-desk", "billing"), ("card",))


def test_agents_can_be_connected_by_keyboard(page):
    team, *_ = make_team("front", "billing")
    page.goto(f"/admin/teams/{team.pk}/")
    page.get_by_role("button", name="Connect Front to another agent").press("Enter")
    expect(page.locator(".map-hint")).to_contain_text("who Front may hand over to")
    page.keyboard.press("Escape")
    expect(page.locator(".map-hint")).to_contain_text("Click an agent")

    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    assert [edge.key for edge in live(team).edges] == [("front", "billing")]


def test_the_map_counts_real_handoffs(page, start_chat):
    chat = start_chat("front", "billing", edges=["front>billing", "billing>front"])
    assert chat.post("handoff/", target="billing").status_code == 200
    page.goto(f"/admin/teams/{Team.objects.get().pk}/")
    expect(page.locator(".map-line[data-target=billing] text")).to_have_text("1")
    expect(page.locator(".map-line[data-target=front] text")).to_be_empty()


def test_turning_a_page_of_answers_warns_of_unsaved_edits(page):
    _, front = make_team("front")
    SavedAnswer.objects.bulk_create(SavedAnswer(agent=front, question=f"Q{n}", answer="A") for n in range(30))
    page.goto(url_of(front) + "#answers")
    page.locator("#answers-data").get_by_role("button", name="Q0").press("Enter")
    page.locator("#id_answers-0-answer").fill("Unsaved")
    asked = []
    page.once("dialog", lambda dialog: (asked.append(dialog.type), dialog.dismiss()))
    page.get_by_role("navigation", name="Pages").get_by_text("2").click(no_wait_after=True)
    expect(page.locator("#id_answers-0-answer")).to_have_value("Unsaved")
    assert asked == ["beforeunload"]
